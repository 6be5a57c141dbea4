//! A class's results, collected from codes and replayed.

mod entry;
mod files;
mod spreadsheet;
mod table;

use std::collections::BTreeMap;

use realms_rules::{Found, read_all};
use realms_wording::{errors, thousands};
use serde::{Deserialize, Serialize};

use crate::Pars;
pub use entry::{Entry, Task};
pub use files::MAX_FILE_BYTES;
pub use spreadsheet::to_csv;
pub use table::{Column, Row, Summary, Tally, sort};

pub const MAX_ATTEMPTS: usize = 5000;
const FORMAT: u32 = 1;
const EXCERPT_CHARS: usize = 60;

/// A code or a record that could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Broken {
    /// The file and the line.
    pub place: String,
    /// How that line begins, which in an export is with the pupil's name.
    pub excerpt: String,
    pub cause: String,
}

/// What came of one paste or one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    pub added: usize,
    pub merged: usize,
    pub broken: Vec<Broken>,
}

#[derive(Clone, Default)]
pub struct Class {
    entries: Vec<Entry>,
    /// Where the entries that share an attempt's id, or have no id and share a code, are.
    positions: BTreeMap<String, Vec<usize>>,
    pars: Pars,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    codes: Vec<String>,
}

impl Class {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Adds every attempt in a paste or a file, awaiting `pause` after each.
    ///
    /// # Errors
    /// Why none of it could be read. Nothing has been added.
    pub async fn collect(
        &mut self,
        name: &str,
        bytes: &[u8],
        pause: &impl AsyncFn(),
    ) -> Result<Intake, String> {
        let files::Contents { texts, skipped, .. } = files::contents(name, bytes)?;
        let found: Vec<Vec<Found>> = texts.iter().map(|(_, text)| read_all(text)).collect();
        match found.iter().map(Vec::len).sum() {
            0 if skipped.is_empty() => {
                return Err("No code was found. A code begins with SR1-.".into());
            }
            // An export may hold each code twice: as resume data, and as feedback.
            count if count > 2 * MAX_ATTEMPTS => {
                return Err(format!("There are {} codes. {}", thousands(count as u64), too_many()));
            }
            _ => {}
        }
        let mut intake = Intake { broken: skipped, ..Intake::default() };
        for ((name, text), found) in texts.iter().zip(found) {
            let lines: Vec<&str> = text.lines().collect();
            for Found { line, parcel } in found {
                let entry = (parcel.map_err(|error| errors::not_read(&error)))
                    .and_then(|parcel| Entry::replay(&parcel, &mut self.pars));
                match entry.and_then(|entry| self.add(entry)) {
                    Ok(true) => intake.added += 1,
                    Ok(false) => intake.merged += 1,
                    Err(cause) => intake.broken.push(Broken {
                        place: format!("{name}, line {line}"),
                        excerpt: lines[line - 1].trim().chars().take(EXCERPT_CHARS).collect(),
                        cause,
                    }),
                }
                pause().await;
            }
        }
        Ok(intake)
    }

    /// Whether it is new. A repeat takes the place of what it repeats, unless that had gone further.
    fn add(&mut self, entry: Entry) -> Result<bool, String> {
        let identity = if entry.details.id.is_empty() { &entry.code } else { &entry.details.id };
        let positions = self.positions.entry(format!("{identity} {}", entry.pupil())).or_default();
        if let Some(&at) = positions.iter().find(|&&at| entry.repeats(&self.entries[at])) {
            if entry.extent() >= self.entries[at].extent() {
                self.entries[at] = entry;
            }
            return Ok(false);
        }
        if self.entries.len() == MAX_ATTEMPTS {
            return Err(too_many());
        }
        positions.push(self.entries.len());
        self.entries.push(entry);
        Ok(true)
    }

    pub fn remove(&mut self, code: &str) {
        self.positions.clear();
        for entry in std::mem::take(&mut self.entries) {
            if entry.code != code {
                self.add(entry).expect("there was room for it before");
            }
        }
    }

    /// Only codes are stored, so every mark is worked out again when they are read.
    pub fn to_stored(&self) -> String {
        let codes = self.entries.iter().map(|entry| entry.code.clone()).collect();
        serde_json::to_string(&Stored { format: FORMAT, codes }).expect("text always serialises")
    }

    /// `None` if it is damaged, or a newer release's.
    pub async fn from_stored(text: &str, pause: &impl AsyncFn()) -> Option<Self> {
        let stored = serde_json::from_str::<Stored>(text).ok().filter(|it| it.format == FORMAT)?;
        let mut class = Self::default();
        for code in stored.codes {
            let entry = Entry::replay(&realms_rules::read(code.as_bytes()).ok()?, &mut class.pars);
            class.add(entry.ok()?).ok()?;
            pause().await;
        }
        Some(class)
    }
}

fn too_many() -> String {
    format!("The table holds at most {} games.", thousands(MAX_ATTEMPTS as u64))
}
