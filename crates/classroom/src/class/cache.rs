//! What replaying a table's codes came to, kept so that it opens again with no wait.

use std::collections::HashMap;

use realms_rules::{Choice, Details, GameId};
use realms_text::Message;
use serde::{Deserialize, Serialize};

use super::{Class, Entry, Task};

/// By code. It is good only for the release that wrote it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Replayed(pub(super) HashMap<String, ReplayedEntry>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ReplayedEntry {
    task: (GameId, String, String),
    /// With the two that a [`Details`] does not serialise.
    details: (Details, u64, Vec<String>),
    mark: Option<u8>,
    result: Message,
    prompts: Vec<Message>,
    choices: Vec<Choice>,
    moves: String,
}

impl Replayed {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Class {
    pub fn to_replayed(&self) -> Replayed {
        let of = |entry: &Entry| {
            let Entry { task, details, code, mark, result, prompts, choices, moves, .. } =
                entry.clone();
            let task = (
                task.game,
                task.deal.map(|it| it.text().to_owned()).unwrap_or_default(),
                task.setup,
            );
            let details = (details.clone(), details.revision, details.prompts);
            (code, ReplayedEntry { task, details, mark, result, prompts, choices, moves })
        };
        Replayed(self.entries.iter().chain(&self.removed).map(of).collect())
    }

    /// The entry of a code that has been replayed before.
    pub(super) fn recall(&self, code: &str, replayed: &Replayed) -> Option<Entry> {
        let ReplayedEntry { task, details, mark, result, prompts, choices, moves } =
            replayed.0.get(code)?.clone();
        let ((game, deal, setup), (details, revision, own_prompts)) = (task, details);
        let task = Task::from_stored(game, Some(&deal), setup, &self.packs);
        let details = Details { revision, prompts: own_prompts, ..details };
        let (code, other_versions, is_late) = (code.to_owned(), Vec::new(), false);
        Some(Entry {
            task,
            details,
            code,
            mark,
            result,
            prompts,
            other_versions,
            is_late,
            choices,
            moves,
        })
    }
}
