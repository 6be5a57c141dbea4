//! Which attempts count, and the order that they are listed in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use realms_text::{Message, msg, series};

use super::{Class, Entry, Task, pupil_key};
use crate::{Counts, Lesson};

#[derive(Clone, Debug, PartialEq)]
pub struct Row<'a> {
    pub entry: &'a Entry,
    /// The pupil's name, which the teacher may have given. It may be empty.
    pub pupil: &'a str,
    /// The try whose reflections are shown. For the try that counts, they are the pupil's latest.
    pub reflected: &'a Entry,
    /// For the try that counts, all of its pupil's tries.
    pub tries: Vec<&'a Entry>,
    /// Whether this is the attempt that gives its pupil's mark.
    pub counts: bool,
    pub notes: Vec<Note>,
}

impl Row<'_> {
    pub fn name(&self) -> Message {
        if self.pupil.is_empty() { self.entry.name() } else { Message::verbatim(self.pupil) }
    }

    pub fn describe_notes(&self) -> Message {
        series(self.notes.iter().map(|note| note.describe(self)))
    }
}

/// Why an attempt does not count, or what else the teacher should know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    OtherGame,
    OtherDealOrSetup,
    Practice,
    Unfinished,
    NoMove,
    Advised,
    Late,
    TwoNames,
    TwoVersions,
    Merged,
    SameName,
    OtherTryCounts,
}

impl Note {
    fn describe(self, row: &Row) -> Message {
        match self {
            Self::OtherGame => msg!("teacher-note-other-game"),
            Self::OtherDealOrSetup => msg!("teacher-note-other-deal"),
            Self::Practice => msg!("teacher-note-practice"),
            Self::Unfinished => msg!("teacher-note-unfinished"),
            Self::Advised => msg!("teacher-note-advised"),
            Self::NoMove => msg!("teacher-note-no-move"),
            Self::Late => msg!("teacher-note-late"),
            Self::TwoNames => msg!("teacher-note-two-names"),
            Self::TwoVersions => msg!("teacher-note-two-versions"),
            Self::Merged => msg!("teacher-note-merged", name = row.entry.name()),
            Self::SameName => msg!("teacher-note-same-name"),
            Self::OtherTryCounts => msg!("teacher-note-other-try"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Mark,
    Try,
    Notes,
}

/// Pupils often put their register number in their name, and 2 comes before 10.
fn with_numbers_padded(name: &str) -> String {
    let chars: Vec<char> = name.chars().collect();
    let runs = chars.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let width = |run: &[char]| if run[0].is_ascii_digit() { 10 } else { 0 };
    runs.map(|run| format!("{:0>1$}", String::from_iter(run), width(run))).collect()
}

/// Ties keep the order that they had.
pub fn sort(rows: &mut [Row], column: Column, is_descending: bool) {
    let key = |row: &Row| match column {
        Column::Name => (0, with_numbers_padded(&pupil_key(row.pupil))),
        Column::Mark => (row.entry.mark.map_or(0, |mark| u32::from(mark) + 1), String::new()),
        Column::Try => (row.entry.details.try_number, String::new()),
        Column::Notes => (0, row.describe_notes().to_string()),
    };
    if is_descending {
        rows.sort_by_cached_key(|row| Reverse(key(row)));
    } else {
        rows.sort_by_cached_key(key);
    }
}

impl Class {
    /// Each deal that was played, the commonest first; then each game with any deal.
    pub fn tasks(&self) -> Vec<Task> {
        let mut played: BTreeMap<String, (usize, usize, Task)> = BTreeMap::new();
        for (index, Entry { task, .. }) in self.entries.iter().enumerate() {
            for task in [task.clone(), Task { deal: None, ..task.clone() }] {
                played.entry(task.key()).or_insert((0, index, task)).0 += 1;
            }
        }
        let mut played: Vec<_> = played.into_values().collect();
        played.sort_by_key(|(times, first, task)| (task.deal.is_none(), Reverse(*times), *first));
        played.into_iter().map(|(.., task)| task).collect()
    }

    /// The table's own task, or the commonest if nobody here played that.
    pub fn shown_task(&self) -> Option<Task> {
        let played = self.tasks();
        self.task.clone().filter(|task| played.contains(task)).or(played.into_iter().next())
    }

    /// A table takes the lesson that was set when its first results came, and then keeps it.
    pub fn take_lesson(&mut self, lesson: Option<Lesson>) {
        if self.counts.is_none() {
            self.counts = Some(lesson.as_ref().map(|it| it.terms.counts).unwrap_or_default());
            self.task = self.task.take().or(lesson.map(Task::from));
        }
    }

    pub fn rows(&self, task: &Task, counts: Counts) -> Vec<Row<'_>> {
        let mut rows: Vec<_> = self.entries.iter().map(|entry| self.row(entry, task)).collect();
        let mut by_pupil: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, row) in rows.iter().enumerate() {
            if task.includes(&row.entry.task) && !row.pupil.is_empty() {
                by_pupil.entry(pupil_key(row.pupil)).or_default().push(index);
            }
        }
        let settled: BTreeSet<_> = self.merged.values().map(|name| pupil_key(name)).collect();
        for (pupil, games) in by_pupil {
            let mut tries: Vec<_> = games.iter().copied().filter(|&it| rows[it].counts).collect();
            let try_of = |&index: &usize| self.entries[index].details.try_number;
            tries.sort_by_key(try_of);
            // One pupil has one first try on a deal. Two may be two pupils, so neither is dropped.
            let is_namesake = |pair: &[usize]| {
                try_of(&pair[0]) == try_of(&pair[1])
                    && self.entries[pair[0]].task == self.entries[pair[1]].task
            };
            if tries.windows(2).any(is_namesake) && !settled.contains(&pupil) {
                tries.iter().for_each(|&index| rows[index].notes.push(Note::SameName));
                continue;
            }
            if counts == Counts::Best {
                tries.sort_by_key(|&index| Reverse(self.entries[index].mark));
            }
            let Some((&counted, others)) = tries.split_first() else { continue };
            for &index in others {
                rows[index].counts = false;
                rows[index].notes.push(Note::OtherTryCounts);
            }
            // Of equals the last is taken, which is the counted try's own if it has any.
            let written = games.iter().chain([&counted]).map(|&index| &self.entries[index]);
            let written = written.filter(|entry| entry.details.has_reflections());
            let latest = written.max_by_key(|entry| entry.details.revision);
            rows[counted].tries = games.iter().map(|&index| &self.entries[index]).collect();
            rows[counted].reflected = latest.unwrap_or(&self.entries[counted]);
        }
        rows
    }

    /// One row for each pupil, by name: the try that counts, or else the furthest that is unfinished.
    pub fn pupils(&self) -> Vec<Row<'_>> {
        let Some(task) = self.shown_task() else { return Vec::new() };
        let (mut pupils, mut others): (Vec<_>, Vec<_>) = self
            .rows(&task, self.counts.unwrap_or_default())
            .into_iter()
            .partition(|row| row.counts);
        others.retain(|row| {
            task.includes(&row.entry.task)
                && row.notes.contains(&Note::Unfinished)
                && !row.entry.details.practice
        });
        others.sort_by_key(|row| Reverse(row.entry.moves().matches(';').count()));
        let mut names: BTreeSet<_> = pupils.iter().map(|row| pupil_key(row.pupil)).collect();
        pupils.extend(
            others
                .into_iter()
                .filter(|row| row.pupil.is_empty() || names.insert(pupil_key(row.pupil))),
        );
        sort(&mut pupils, Column::Name, false);
        pupils
    }

    /// With what can be said of an entry before its pupil's other tries are looked at.
    fn row<'a>(&'a self, entry: &'a Entry, task: &Task) -> Row<'a> {
        let pupil = self.name_of(entry);
        let is_same_game = entry.task.game == task.game;
        let faults = [
            (!is_same_game, Note::OtherGame),
            (is_same_game && !task.includes(&entry.task), Note::OtherDealOrSetup),
            (entry.details.practice, Note::Practice),
            (entry.mark.is_none() && entry.has_moved(), Note::Unfinished),
            (!entry.has_moved(), Note::NoMove),
        ];
        let mut copies = self.positions[entry.identity()].iter().map(|&at| &self.entries[at]);
        let is_anothers = |copy: &Entry| {
            copy.task == entry.task && pupil_key(self.name_of(copy)) != pupil_key(pupil)
        };
        let remarks = [
            (entry.details.advised, Note::Advised),
            (entry.is_late, Note::Late),
            (copies.any(is_anothers), Note::TwoNames),
            (!entry.other_versions.is_empty(), Note::TwoVersions),
            (self.given_name(entry).is_some(), Note::Merged),
        ];
        let counts = faults.iter().all(|(is, _)| !is);
        let notes = faults.into_iter().chain(remarks).filter_map(|(is, note)| is.then_some(note));
        Row { entry, pupil, reflected: entry, tries: Vec::new(), counts, notes: notes.collect() }
    }
}
