//! Which attempts count, and what they add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Class, Entry, Task};
use crate::Counts;

#[derive(Clone, Debug, PartialEq)]
pub struct Row<'a> {
    pub entry: &'a Entry,
    /// Whether this is the attempt that gives its pupil's mark.
    pub counts: bool,
    pub notes: Vec<&'static str>,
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
        Column::Name => (0, with_numbers_padded(&row.entry.pupil())),
        Column::Mark => (row.entry.mark.map_or(0, |mark| u32::from(mark) + 1), String::new()),
        Column::Try => (row.entry.details.try_number, String::new()),
        Column::Notes => (0, row.notes.concat()),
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

    pub fn rows(&self, task: &Task, counts: Counts) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        let mut by_pupil: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let faults = [
                (entry.task.game != task.game, "another game"),
                (
                    entry.task.game == task.game && !task.includes(&entry.task),
                    "another deal or setup",
                ),
                (entry.details.practice, "practice"),
                (entry.mark.is_none(), "unfinished"),
            ];
            let mut notes: Vec<_> =
                faults.iter().filter(|(is, _)| *is).map(|(_, note)| *note).collect();
            let counts = notes.is_empty();
            if counts && !entry.pupil().is_empty() {
                by_pupil.entry(entry.pupil()).or_default().push(index);
            }
            notes.extend(entry.details.advised.then_some("advised"));
            rows.push(Row { entry, counts, notes });
        }
        for mut tries in by_pupil.into_values() {
            let try_of = |&index: &usize| self.entries[index].details.try_number;
            tries.sort_by_key(try_of);
            // One pupil has one first try on a deal. Two may be two pupils, so neither is dropped.
            let is_namesake = |pair: &[usize]| {
                try_of(&pair[0]) == try_of(&pair[1])
                    && self.entries[pair[0]].task == self.entries[pair[1]].task
            };
            if tries.windows(2).any(is_namesake) {
                tries.iter().for_each(|&index| rows[index].notes.push("same name as another"));
                continue;
            }
            if counts == Counts::Best {
                tries.sort_by_key(|&index| Reverse(self.entries[index].mark));
            }
            for &index in &tries[1..] {
                rows[index].counts = false;
                rows[index].notes.push("another try counts");
            }
        }
        rows
    }
}

/// A heading, and how many pupils gave each answer, the commonest first.
pub type Tally = (&'static str, Vec<(String, usize)>);

/// The attempts that count, with no names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// From the lowest.
    pub marks: Vec<u8>,
    pub choices: Vec<Tally>,
}

impl Summary {
    pub fn of(rows: &[Row]) -> Self {
        let counted = || rows.iter().filter(|row| row.counts).map(|row| row.entry);
        let mut marks: Vec<u8> = counted().filter_map(|entry| entry.mark).collect();
        marks.sort_unstable();
        let mut tallies: BTreeMap<&str, BTreeMap<&str, usize>> = BTreeMap::new();
        for (heading, answer) in counted().flat_map(|entry| &entry.choices) {
            *tallies.entry(heading).or_default().entry(answer).or_default() += 1;
        }
        let mut choices: Vec<Tally> = Vec::new();
        for (heading, answers) in tallies {
            let mut answers: Vec<_> =
                answers.into_iter().map(|(answer, n)| (answer.to_owned(), n)).collect();
            answers.sort_by_key(|(_, pupils)| Reverse(*pupils));
            choices.push((heading, answers));
        }
        choices.sort_by_key(|(_, answers)| Reverse(answers.len()));
        Self { marks, choices }
    }

    pub fn median(&self) -> Option<f32> {
        let upper = *self.marks.get(self.marks.len() / 2)?;
        Some((f32::from(upper) + f32::from(self.marks[(self.marks.len() - 1) / 2])) / 2.0)
    }

    /// How many marks are in each ten, with 100 among the nineties.
    pub fn spread(&self) -> [usize; 10] {
        let mut bands = [0; 10];
        self.marks.iter().for_each(|&mark| bands[usize::from(mark.min(99) / 10)] += 1);
        bands
    }
}
