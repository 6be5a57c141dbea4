//! A class as the browser keeps it. It holds only codes, so no mark is taken on trust.

use std::collections::BTreeMap;

use realms_rules::{Fields, GameId, UncheckedAttempt, read_text};
use realms_text::{Message, t};
use serde::{Deserialize, Serialize};

use super::{Broken, Class, Entry, Replayed, Task};
use crate::Counts;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredClass {
    format: u32,
    codes: Vec<String>,
    #[serde(default)]
    removed: Vec<String>,
    #[serde(default)]
    merged: BTreeMap<String, String>,
    /// Those of the codes that came after their room's round had ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    late: Vec<String>,
    /// By id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    packs: BTreeMap<String, String>,
    task: Option<StoredTask>,
    counts: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredTask {
    game: String,
    deal: Option<String>,
    setup: String,
}

impl Class {
    pub fn to_stored(&self) -> StoredClass {
        let codes = |entries: &[Entry]| entries.iter().flat_map(Entry::codes).collect::<Vec<_>>();
        let unreadable = self.unreadable.iter().map(|(code, _)| code.clone());
        let waiting = self.waiting.iter().map(|it| it.text.clone());
        let tasks = self.entries.iter().chain(&self.removed).map(|it| &it.task).chain(&self.task);
        let pack = |task: &Task| {
            let id = Fields::from_query(&task.setup).pack()?.to_owned();
            Some((id, task.pack.as_deref()?.to_owned()))
        };
        StoredClass {
            packs: tasks.filter_map(pack).collect(),
            format: FORMAT,
            codes: codes(&self.entries).into_iter().chain(unreadable).chain(waiting).collect(),
            removed: codes(&self.removed),
            late: self.entries.iter().filter(|it| it.is_late).map(|it| it.code.clone()).collect(),
            merged: self.merged.clone(),
            task: self.task.clone().map(|Task { game, deal, setup, .. }| StoredTask {
                game: game.id().to_owned(),
                deal: deal.map(|deal| deal.text().to_owned()),
                setup,
            }),
            counts: self.counts.map(|counts| counts.id().to_owned()),
        }
    }

    /// `None` if it is a newer release's. A damaged code costs only itself.
    pub async fn from_stored(stored: &StoredClass, pause: &impl AsyncFn()) -> Option<Self> {
        Self::from_stored_with(stored, &Replayed::default(), pause).await
    }

    /// The same, replaying only the codes that have not been replayed before.
    pub async fn from_stored_with(
        stored: &StoredClass,
        replayed: &Replayed,
        pause: &impl AsyncFn(),
    ) -> Option<Self> {
        (stored.format == FORMAT).then_some(())?;
        let mut class = Self { packs: stored.packs.clone(), ..Self::default() };
        class.add_codes_with(&stored.removed, replayed, pause).await;
        let removed = std::mem::take(&mut class.entries);
        class.positions.clear();
        class.add_codes_with(&stored.codes, replayed, pause).await;
        class.entries.iter_mut().for_each(|it| it.is_late = stored.late.contains(&it.code));
        class.removed = removed;
        class.merged.clone_from(&stored.merged);
        class.task = stored.task.clone().and_then(|StoredTask { game, deal, setup }| {
            Some(Task::from_stored(GameId::from_id(&game)?, deal.as_deref(), setup, &stored.packs))
        });
        let is_stored = |counts: &Counts| stored.counts.as_deref() == Some(counts.id());
        class.counts = [Counts::Best, Counts::First].into_iter().find(is_stored);
        Some(class)
    }

    /// For codes that this program wrote, awaiting `pause` after each.
    pub async fn add_codes(&mut self, codes: &[String], pause: &impl AsyncFn()) {
        self.add_codes_with(codes, &Replayed::default(), pause).await;
    }

    /// The same, replaying only those that have not been replayed before.
    pub async fn add_codes_with(
        &mut self,
        codes: &[String],
        replayed: &Replayed,
        pause: &impl AsyncFn(),
    ) {
        for code in codes {
            if self.recall(code, replayed).is_some_and(|entry| self.add(entry).is_ok()) {
                continue;
            }
            // A record is kept as it came while it waits for its pack.
            let read = if code.starts_with('{') { read_text } else { UncheckedAttempt::from_code };
            if let Err(cause) =
                read(code).map_err(|it| it.describe()).and_then(|it| self.take(it, Ok))
            {
                self.unreadable.push((code.clone(), cause));
            }
            pause().await;
        }
    }

    /// Adds the games and the names of another copy of this table. What was removed here stays so.
    pub(crate) async fn add_stored(&mut self, other: StoredClass, pause: &impl AsyncFn()) {
        let Some(mut other) = Self::from_stored_with(&other, &self.to_replayed(), pause).await
        else {
            return;
        };
        other.entries.retain(|it| self.removed.iter().all(|removed| !it.repeats(removed)));
        let removed = std::mem::take(&mut other.removed).into_iter().filter(|it| !self.holds(it));
        self.removed.extend(Vec::from_iter(removed));
        other.unreadable.retain(|it| !self.unreadable.contains(it));
        self.unreadable.append(&mut other.unreadable);
        other.merged.append(&mut self.merged);
        self.merged = std::mem::take(&mut other.merged);
        self.absorb(other);
    }

    pub fn unreadable(&self) -> Vec<Broken> {
        let broken = |(code, cause): &(String, Message)| {
            Broken::new(t!("teacher-saved-table"), code, cause.clone())
        };
        self.unreadable.iter().map(broken).collect()
    }
}
