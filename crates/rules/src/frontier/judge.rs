//! Judges each month's work by what was known then. It and a rival are both played out by the elf,
//! over several draws of the weather, bears and letters that were still to come.

use std::mem::discriminant;

use super::lesson::{Played, lesson};
use super::{Frontier, Lesson, Move, Outpost, Supply, advised_month};
use crate::bots::score_after;
use crate::finding::PlayOuts;
use crate::turns::turns;
use crate::{Deal, Finding, Game, LessonKind, Session};

/// Its gaps are in toys.
const PLAY_OUTS: PlayOuts<Comparison> =
    PlayOuts { draws: 12, least_gap: 120, most_tried: 5, gap, lesson: Comparison::lesson_kind };

/// A month's work, against another way to spend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The position, as the player saw it.
    pub before: Frontier,
    pub played: Vec<Move>,
    pub other: Vec<Move>,
    /// The average gap between them.
    pub toys: u32,
    pub lesson: Lesson,
}

impl Comparison {
    pub(super) fn lesson_kind(&self) -> LessonKind {
        LessonKind::of(discriminant(&self.lesson))
    }
}

/// How much better the better month does in one draw, if the elf plays on from each.
fn gap(finding: &Finding<Comparison>, draw: usize) -> i64 {
    let Comparison { before, played, other, .. } = &finding.detail;
    let result = |moves: &[Move]| {
        let frontier = before.imagined(&Deal::unseen(draw));
        i64::from(score_after(frontier, moves, |it| advised_month(it.town())))
    };
    let gain = result(played) - result(other);
    if finding.is_praise { gain } else { -gain }
}

/// The month of someone who takes the same letter, and then only adds to the scarcest thing that they can.
fn hasty_month(town: &Outpost, played: &[Move]) -> Vec<Move> {
    let mut moves: Vec<Move> =
        played.iter().copied().filter(|mv| matches!(mv, Move::Take(_))).collect();
    let mut town = *town;
    for _ in 0..town.crews {
        let figures = |town: &Outpost| town.survey().figures(town.weather[0]);
        let addition = |supply: Supply| {
            let mv = Move::Build(town.best_sites(supply.given_by()).first()?.0);
            let mut after = town;
            town.check(mv).ok().inspect(|()| after.make(mv))?;
            (figures(&after).of(supply) > figures(&town).of(supply)).then_some(mv)
        };
        let mut supplies = Supply::ALL;
        supplies.sort_by_cached_key(|&supply| figures(&town).of(supply));
        if let Some(mv) = supplies.into_iter().find_map(addition) {
            town.make(mv);
            moves.push(mv);
        }
    }
    moves.push(Move::Month);
    moves
}

/// A possible fault against the elf's month, and possible praise against a hasty one.
fn suspicions(step: usize, before: &Frontier, played: &[Move]) -> Vec<Finding<Comparison>> {
    let (town, own) = (before.town(), Played::new(before.town(), played));
    let rivals = [(false, advised_month(town)), (true, hasty_month(town, played))];
    let suspicion = |(is_praise, other): (bool, Vec<Move>)| {
        let rival = Played::new(town, &other);
        let lesson = if is_praise { lesson(&own, &rival) } else { lesson(&rival, &own) }?;
        let (before, played) = (before.as_seen(), played.to_vec());
        let detail = Comparison { before, played, other, toys: 0, lesson };
        Some(Finding { step, is_praise, weight: 0, detail })
    };
    rivals.into_iter().filter_map(suspicion).collect()
}

/// Gives at most one finding for each month, and one for each lesson.
pub async fn judge(
    session: &Session<Frontier>,
    pause: &impl AsyncFn(),
    mut found: impl FnMut(Finding<Comparison>),
) {
    let mut likely = Vec::new();
    for month in turns(session, 0, |mv| *mv == Move::Month) {
        // A month that looks well short of the elf's earns no praise either.
        for finding in suspicions(month.step, &month.opening, &month.moves) {
            pause().await;
            // The estimate comes from a draw that will not be used to confirm it.
            let estimate = gap(&finding, PLAY_OUTS.draws);
            if estimate >= PLAY_OUTS.least_gap {
                likely.push(Finding { weight: estimate as u32, ..finding });
                break;
            }
        }
    }
    let tell = |mut finding: Finding<Comparison>| {
        finding.detail.toys = finding.weight / 10;
        found(finding);
    };
    PLAY_OUTS.confirm(likely, pause, tell).await;
}
