//! What is learnt of each game by replaying it, and then by judging it.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use realms_rules::{Choice, Dilemma, Explanation, Finding, Game, LessonKind, Marker, with_game};
use realms_text::Message;
use serde::{Deserialize, Serialize};

use crate::class::{Entry, Row};

/// Games with the same moves on the same deal share one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Studies {
    games: HashMap<u64, Study>,
    /// The advisor's result and mark, on the deal of the game with this key.
    advisors: HashMap<u64, (Message, Option<u8>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Study {
    pub dilemmas: Vec<Dilemma>,
    pub laws: Vec<Choice>,
    /// `None` until it has been judged.
    pub findings: Option<Vec<(Finding<Explanation>, LessonKind)>>,
}

fn key(entry: &Entry) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one((entry.task.key(), entry.moves()))
}

/// The positions of the finished games with the lowest, the middle and the highest mark.
pub(super) fn standouts(pupils: &[Row]) -> Option<[usize; 3]> {
    let mark = |&at: &usize| pupils[at].entry.mark;
    let mut finished: Vec<_> = (0..pupils.len()).filter(|at| mark(at).is_some()).collect();
    finished.sort_by_key(mark);
    let last = finished.len().checked_sub(1)?;
    Some([0, last / 2, last].map(|rank| finished[rank]))
}

/// The finished game in the middle of the class, or else any.
fn middle<'a>(pupils: &[Row<'a>]) -> Option<&'a Entry> {
    let at = standouts(pupils).map_or(0, |[_, middle, _]| middle);
    Some(pupils.get(at)?.entry)
}

impl Studies {
    pub(super) fn of(&self, entry: &Entry) -> Option<&Study> {
        self.games.get(&key(entry))
    }

    pub(super) fn advisor(&self, pupils: &[Row]) -> Option<(Message, Option<u8>)> {
        self.advisors.get(&key(middle(pupils)?)).cloned()
    }

    /// Replays each game, and has the advisor play. All but the last slides can then be made.
    pub async fn replay(&mut self, pupils: &[Row<'_>], pause: &impl AsyncFn()) {
        for Row { entry, .. } in pupils {
            self.games.entry(key(entry)).or_insert_with(|| {
                with_game!(entry.task.rules(), G => {
                    let session = entry.open::<G>().session;
                    Study { dilemmas: G::dilemmas(&session), laws: <G as Game>::laws(&session), findings: None }
                })
            });
            pause().await;
        }
        if let Some(entry) = middle(pupils).filter(|_| self.advisor(pupils).is_none()) {
            let result = with_game!(entry.task.rules(), G => {
                let game = G::advisors_game(&entry.open::<G>().session, pause).await;
                (game.describe_standing(), Marker::default().mark(&game))
            });
            self.advisors.insert(key(entry), result);
        }
    }

    /// Judges one game that has been replayed, unless it has been judged. Says whether it did.
    pub async fn judge(&mut self, entry: &Entry, pause: &impl AsyncFn()) -> bool {
        let Some(study) = self.games.get_mut(&key(entry)).filter(|it| it.findings.is_none()) else {
            return false;
        };
        let mut found = Vec::new();
        with_game!(entry.task.rules(), G => {
            G::judge(&entry.open::<G>().session, pause, |finding, kind| found.push((finding, kind))).await;
        });
        study.findings = Some(found);
        true
    }
}
