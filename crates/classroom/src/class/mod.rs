//! A class's results, collected from codes and replayed.

mod cache;
mod collecting;
mod entry;
mod files;
pub(crate) mod grid;
mod list;
mod marking;
mod moving;
mod names;
mod packs;
mod register;
mod sheet;
mod spreadsheet;
mod stored;
mod summary;
mod table;
mod task;

use std::collections::BTreeMap;

use realms_rules::Marker;
use realms_text::{Message, msg};

pub use cache::Replayed;
pub use collecting::{Broken, Collected};
pub use entry::Entry;
pub use files::{MAX_ARCHIVE_BYTES, MAX_FILE_BYTES};
pub use list::{MAX_PUPILS, ReadList, read_list};
pub use marking::{Grade, Length, MAX_COMMENT_CHARS, MOST_POINTS, Marking};
pub use names::pupil_key;
pub use packs::{FoundPacks, find_packs};
pub(crate) use register::likeness;
pub use register::{Register, Unmatched, suggestions};
pub(crate) use spreadsheet::as_text;
pub use spreadsheet::to_csv;
pub use stored::StoredClass;
pub use summary::{Summary, Tally};
pub use table::{Column, Note, Row, sort};
pub use task::Task;

use crate::{Counts, Lesson};

pub const MAX_ATTEMPTS: usize = 5000;

#[derive(Clone, Default)]
pub struct Class {
    /// What the class was set, which is the table's own once it is known.
    pub task: Option<Task>,
    pub counts: Option<Counts>,
    entries: Vec<Entry>,
    /// Where the entries that share an [`Entry::identity`] are.
    positions: BTreeMap<String, Vec<usize>>,
    /// The latest comes last.
    removed: Vec<Entry>,
    /// The name that the teacher has given to each [`Entry::signature`].
    merged: BTreeMap<String, String>,
    /// Stored codes that no longer replay, each with why. They are kept as they are.
    unreadable: Vec<(String, Message)>,
    /// The packs that codes may name, by id.
    packs: BTreeMap<String, String>,
    waiting: Vec<packs::Waiting>,
    /// Whether what is added from now on comes after a room's round.
    is_closed: bool,
    marker: Marker,
}

impl Class {
    /// An empty table for this lesson.
    pub fn of_lesson(lesson: &Lesson) -> Self {
        let mut class = Self::default();
        class.know_packs(lesson.packed());
        class.take_lesson(Some(lesson.clone()));
        class
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn removed(&self) -> &[Entry] {
        &self.removed
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
            && self.removed.is_empty()
            && self.unreadable.is_empty()
            && self.waiting.is_empty()
    }

    /// Any game that is added or taken further from now on is noted as late.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// Whether it is new. A repeat is merged with what it repeats.
    fn add(&mut self, mut entry: Entry) -> Result<bool, Message> {
        entry.is_late |= self.is_closed;
        self.removed.retain(|removed| !entry.repeats(removed));
        let positions = self.positions.entry(entry.identity().to_owned()).or_default();
        if let Some(&at) = positions.iter().find(|&&at| entry.repeats(&self.entries[at])) {
            self.entries[at].merge(entry);
            return Ok(false);
        }
        if self.entries.len() == MAX_ATTEMPTS {
            return Err(msg!("teacher-table-full", limit = MAX_ATTEMPTS));
        }
        positions.push(self.entries.len());
        self.entries.push(entry);
        Ok(true)
    }

    pub fn remove(&mut self, code: &str) {
        self.removed.extend(self.entries.extract_if(.., |entry| entry.code == code));
        self.find_positions();
    }

    fn find_positions(&mut self) {
        self.positions.clear();
        for (at, entry) in self.entries.iter().enumerate() {
            self.positions.entry(entry.identity().to_owned()).or_default().push(at);
        }
    }

    /// Undoes [`Self::remove`], unless the table has filled since.
    pub fn put_back(&mut self, code: &str) {
        let Some(entry) = self.removed.iter().find(|entry| entry.code == code).cloned() else {
            return;
        };
        if self.add(entry.clone()).is_err() {
            self.removed.push(entry);
        }
    }

    /// Says that whoever signed this game is the pupil of that name. Given the game's own name, it
    /// says that everyone of that name is one pupil.
    pub fn merge_pupil(&mut self, code: &str, name: &str) {
        let Some(entry) = self.entries.iter().find(|entry| entry.code == code) else { return };
        let former = pupil_key(self.name_of(entry));
        self.merged.insert(entry.signature(), name.to_owned());
        for given in self.merged.values_mut().filter(|given| pupil_key(given) == former) {
            name.clone_into(given);
        }
    }

    /// Says whose this one game is, where two pupils typed the same name.
    pub fn name_game(&mut self, code: &str, name: &str) {
        if let Some(entry) = self.entries.iter().find(|entry| entry.code == code) {
            self.merged.insert(entry.own_signature(), name.to_owned());
        }
    }

    /// Undoes [`Self::merge_pupil`] and [`Self::name_game`].
    pub fn separate_pupil(&mut self, code: &str) {
        if let Some(entry) = self.entries.iter().find(|entry| entry.code == code) {
            self.merged
                .remove(&entry.own_signature())
                .or_else(|| self.merged.remove(&entry.signature()));
        }
    }

    fn name_of<'a>(&'a self, entry: &'a Entry) -> &'a str {
        self.given_name(entry).unwrap_or(&entry.details.name).trim()
    }

    fn given_name(&self, entry: &Entry) -> Option<&String> {
        self.merged.get(&entry.own_signature()).or_else(|| self.merged.get(&entry.signature()))
    }
}
