//! Moodle's runtime.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use realms_classroom::lms::{ScormApi, length};

type Values = RefCell<BTreeMap<String, String>>;

#[derive(Default)]
pub struct MoodleServer {
    pub values: Values,
    pub is_offline: Cell<bool>,
    pub commits: Cell<usize>,
}

impl MoodleServer {
    pub fn value(&self, element: &str) -> String {
        self.values.borrow().get(element).cloned().unwrap_or_default()
    }

    /// What its Interactions report shows of the answer at this position.
    pub fn answer(&self, index: usize) -> String {
        let part =
            |part| self.value(&format!("cmi.interactions.{}.student_response", 2 * index + part));
        part(0) + &part(1)
    }
}

/// A commit sends only what has changed, takes it as sent, and succeeds even with no network.
pub struct Moodle {
    server: Rc<MoodleServer>,
    current: Values,
    sent: Values,
}

impl Moodle {
    pub fn launch(server: &Rc<MoodleServer>) -> Self {
        Self { server: server.clone(), current: server.values.clone(), sent: server.values.clone() }
    }
}

impl ScormApi for Moodle {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let mut current = self.current.borrow_mut();
        match (method, arguments) {
            ("LMSGetLastError", _) => return Some("0".into()),
            ("LMSGetValue", ["cmi.interactions._count"]) => {
                return Some(current.keys().filter(|key| key.ends_with(".id")).count().to_string());
            }
            ("LMSGetValue", [element]) => {
                return Some(current.get(*element).cloned().unwrap_or_default());
            }
            ("LMSSetValue", [element, value]) => {
                let held = current.entry((*element).into()).or_default();
                match *element {
                    "cmi.comments" => *held += &value.replace('\n', "\r\n"),
                    _ => *held = (*value).into(),
                }
                let limit = if element.starts_with("cmi.interactions") { 255 } else { 4096 };
                assert!(length(held) <= limit, "{element} is too long");
            }
            ("LMSCommit" | "LMSFinish", _) => {
                self.server.commits.update(|commits| commits + 1);
                let sent = self.sent.replace(current.clone());
                let changed =
                    current.clone().into_iter().filter(|(it, value)| sent.get(it) != Some(value));
                if !self.server.is_offline.get() {
                    self.server.values.borrow_mut().extend(changed);
                }
            }
            _ => {}
        }
        Some("true".into())
    }
}
