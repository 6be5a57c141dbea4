//! Judges a town by what the elf could still make of it. What the bears rolled is left out: a risk is
//! judged by what stood exposed, whether or not they came.
//!
//! The elf's quick estimate finds the months that look costly or good. Each is then checked by
//! having the elf really play on, from what was done and from its alternative.

mod cause;
mod explaining;
mod line;
mod suspects;

use std::cmp::Reverse;

use super::{Advice, Building, Kind, Move, Town, advise};
use crate::finding::clear_gap;
use crate::{Deal, Finding, Game, Session};
pub use cause::Cause;
pub use explaining::explain;
use line::{Line, played_on};
use suspects::{Suspect, suspects};

/// The elf is not exact, so a gap counts only if it is this many hundredths of the result.
const LEAST_GAP_PERCENT: u32 = 2;
/// The draws of the bears' rolls in which a gap must hold, if either line leaves something exposed.
const DRAWS: usize = 8;
/// How many faults, and how much praise, are checked.
const MOST_TRIED: [usize; 2] = [5, 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The month that was about to be played.
    pub month: u32,
    pub built: Vec<Kind>,
    pub lesson: Lesson,
    /// The position, as the player saw it.
    pub before: Town,
    /// The moves of one month, or of several that lost a little each.
    pub played: Vec<Move>,
    /// What they are set against.
    pub other: Vec<Move>,
    pub cause: Cause,
}

/// Results are toys in the Order, and people in classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// With what the elf would have built as well, or else instead.
    Lost { result: u32, better: Advice, as_well: bool },
    /// Against building nothing.
    Gained { result: u32 },
    /// What it all cost to build, when a station would have been worth it.
    Exposed { value: i64, station: Building },
}

fn least_gap(result: u32) -> u32 {
    (result * LEAST_GAP_PERCENT).div_ceil(100).max(1)
}

/// Gives at most one finding for each cause.
pub async fn judge(
    session: &Session<Town>,
    pause: &impl AsyncFn(),
    mut found: impl FnMut(Finding<Decision>),
) {
    let mut suspects = suspects(session, pause).await;
    suspects.sort_by_cached_key(|suspect| (suspect.is_praise, Reverse(suspect.estimate)));
    let (mut taught, mut tries_left) = (Vec::new(), MOST_TRIED);
    for suspect in suspects {
        let tries = &mut tries_left[usize::from(suspect.is_praise)];
        if *tries == 0 {
            continue;
        }
        let Some(suspect) = suspect.with_rival(pause).await else { continue };
        let [better, worse] = suspect.lines().map(|moves| Line::new(&suspect.before, moves));
        let cause = match suspect.station {
            Some(_) => Some(Cause::Exposed),
            None => Cause::of(&suspect.before, &better, &worse),
        };
        let Some(cause) = cause.filter(|cause| !taught.contains(cause)) else { continue };
        *tries -= 1;
        if let Some(gap) = checked_gap(&suspect, pause).await {
            taught.push(cause);
            found(finding(suspect, cause, gap));
        }
    }
}

/// How much better the better line is, if it clearly is.
async fn checked_gap(suspect: &Suspect, pause: &impl AsyncFn()) -> Option<u32> {
    let [ours, theirs] = suspect.lines();
    let (better, better_risks) = played_on(suspect.before.clone(), ours, pause).await;
    let (worse, worse_risks) = played_on(suspect.before.clone(), theirs, pause).await;
    // A bear comes too seldom for a few draws to show it, so its toll is reckoned instead.
    if suspect.station.is_some() {
        let gap = (better + suspect.estimate).saturating_sub(worse);
        return (gap >= least_gap(better / 4) && 2 * gap >= suspect.estimate).then_some(gap);
    }
    let gap = better.checked_sub(worse).filter(|&gap| gap >= least_gap(better))?;
    if !better_risks && !worse_risks {
        return Some(gap);
    }
    let mut gaps = Vec::new();
    for draw in 0..DRAWS {
        let deal = Deal::unseen(draw);
        let (better, _) = played_on(suspect.before.imagined(&deal), ours, pause).await;
        let (worse, _) = played_on(suspect.before.imagined(&deal), theirs, pause).await;
        gaps.push(i64::from(better) - i64::from(worse));
    }
    clear_gap(&gaps, least_gap(better).into()).map(|tenths| tenths / 10)
}

fn finding(suspect: Suspect, cause: Cause, result: u32) -> Finding<Decision> {
    let Suspect { step, is_praise, before, played, other, station, .. } = suspect;
    let own = Line::new(&before, &played);
    let lesson = match station {
        Some(station) => {
            Lesson::Exposed { value: own.end.exposed().map(|it| it.kind.cost()).sum(), station }
        }
        None if is_praise => Lesson::Gained { result },
        None => {
            let better = advise(&before);
            let as_well = better.mv != Move::Month && played.iter().all(|&mv| mv == Move::Month);
            Lesson::Lost { result, better, as_well }
        }
    };
    let month = before.turns_finished() + 1;
    let detail = Decision { month, built: own.built(), lesson, before, played, other, cause };
    Finding { step, is_praise, weight: result, detail }
}
