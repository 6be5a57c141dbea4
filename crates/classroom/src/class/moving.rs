//! Moving games from one table to another, without replaying them.

use realms_text::Message;

use super::{Broken, Class, Entry};

impl Class {
    /// A table of only these games, with their packs.
    pub(crate) fn part(&self, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self {
            entries: entries.into_iter().collect(),
            packs: self.packs.clone(),
            ..Self::default()
        }
    }

    /// The games that wait for a pack, as a table of their own.
    pub(crate) fn waiting_part(&self) -> Self {
        Self { waiting: self.waiting.clone(), ..Self::default() }
    }

    /// Whether it has this attempt, even if that has been removed.
    pub(crate) fn holds(&self, entry: &Entry) -> bool {
        self.positions.contains_key(entry.identity()) || self.has_removed(entry)
    }

    pub(crate) fn has_removed(&self, entry: &Entry) -> bool {
        self.removed.iter().any(|it| it.identity() == entry.identity())
    }

    /// An LMS leaves a teacher's prompts out of a code that has no answers.
    pub(crate) fn ask(&mut self, prompts: &[String]) {
        let is_blank =
            |it: &&mut Entry| it.details.prompts.is_empty() && !it.details.has_reflections();
        for entry in self.entries.iter_mut().filter(is_blank).filter(|_| !prompts.is_empty()) {
            entry.prompts = prompts.iter().map(Message::verbatim).collect();
        }
    }

    /// Adds another table's games. Returns how many were new, and those that there was no room for.
    pub(crate) fn absorb(&mut self, other: Self) -> (usize, Vec<Broken>) {
        self.packs.extend(other.packs);
        for game in other.waiting {
            self.waiting.retain(|it| it.text != game.text);
            self.waiting.push(game);
        }
        let (mut added, mut refused) = (0, Vec::new());
        for entry in other.entries {
            let name = entry.name().to_string();
            match self.add(entry) {
                Ok(is_new) => added += usize::from(is_new),
                Err(cause) => refused.push(Broken::new(name, "", cause)),
            }
        }
        (added, refused)
    }

    /// Takes a room's games as they now stand, unless a code that was pasted is later. What the
    /// teacher has removed stays removed.
    pub(crate) fn follow_room(&mut self, mut room: Self) {
        let is_outdated = |own: &Entry| {
            let is_as_late = |it: &Entry| {
                it.moves.len() >= own.moves.len() && it.details.revision >= own.details.revision
            };
            room.entries.iter().any(|it| it.identity() == own.identity() && is_as_late(it))
        };
        self.entries.retain(|own| !is_outdated(own));
        self.find_positions();
        room.entries.retain(|it| self.removed.iter().all(|removed| !it.repeats(removed)));
        self.absorb(room);
    }
}
