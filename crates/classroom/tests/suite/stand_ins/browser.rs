//! A browser's storage. The fuzzer uses it too.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use realms_classroom::saves::Device;
use serde::Serialize;

/// Its clones are tabs on one device.
#[derive(Clone, Default)]
pub struct Browser {
    pub storage: Rc<RefCell<BTreeMap<String, String>>>,
    ticks: Rc<Cell<u64>>,
}

impl Browser {
    /// With the same clock, and empty storage.
    pub fn another(&self) -> Self {
        Self { storage: Rc::default(), ticks: self.ticks.clone() }
    }

    pub fn wait(&self, milliseconds: u64) {
        self.ticks.set(self.ticks.get() + milliseconds);
    }
}

impl Device for Browser {
    fn keys(&self) -> BTreeSet<String> {
        self.storage.borrow().keys().cloned().collect()
    }

    fn text(&self, key: &str) -> Option<String> {
        self.storage.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, value: &impl Serialize, outdated: Option<&str>) {
        let held =
            self.storage.borrow_mut().insert(key.into(), serde_json::to_string(value).unwrap());
        assert_eq!(held, None, "no key is written twice");
        outdated.into_iter().for_each(|outdated| self.remove(outdated));
    }

    fn rename(&self, key: &str, new_key: &str) {
        let mut storage = self.storage.borrow_mut();
        let text = storage.remove(key);
        storage.extend(text.map(|text| (new_key.to_owned(), text)));
    }

    fn remove(&self, key: &str) {
        self.storage.borrow_mut().remove(key);
    }

    fn now_ms(&self) -> u64 {
        self.wait(1);
        1_798_000_000_000 + self.ticks.get()
    }

    fn random_id(&self) -> String {
        self.wait(1);
        format!("{:010x}", self.ticks.get())
    }
}

#[cfg(feature = "collect")]
impl realms_classroom::lessons::Database for Browser {
    async fn keys(&self) -> Vec<String> {
        self.storage.borrow().keys().cloned().collect()
    }

    async fn read(&self, key: &str) -> Option<String> {
        self.text(key)
    }

    async fn write(&self, changes: Vec<(String, Option<String>)>) -> bool {
        for (key, text) in changes {
            self.remove(&key);
            self.storage.borrow_mut().extend(text.map(|text| (key, text)));
        }
        true
    }

    fn now_ms(&self) -> u64 {
        Device::now_ms(self)
    }

    fn random_id(&self) -> String {
        Device::random_id(self)
    }
}
