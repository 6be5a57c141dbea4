//! Judges each month's work by what was known then. It and a rival are both played out by the elf,
//! over several draws of the weather, bears and letters that were still to come.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::lesson::{Played, lesson};
use super::{Frontier, Lesson, Move, Outpost, Supply, advised_month};
use crate::finding::clear_gap;
use crate::turns::turns;
use crate::{Deal, Finding, Game, Session};

const DRAWS: usize = 12;
/// A smaller gap, in toys, is not worth a pupil's attention.
const LEAST_GAP: i64 = 120;
/// How many of the likeliest faults are played out in every draw. Half as many praises are.
const MOST_TRIED: usize = 5;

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

/// The result of these moves and then the elf's, in one draw of what is unseen.
fn result(seen: &Frontier, moves: &[Move], draw: usize) -> i64 {
    // The deals are fixed, so the judgement depends on nothing that is hidden.
    let mut frontier = seen.imagined(&Deal::new(&format!("unseen {draw}")).expect("a short text"));
    let mut plan = moves.to_vec();
    while !plan.is_empty() {
        plan.into_iter().for_each(|mv| drop(frontier.apply(mv).expect("a plan is legal")));
        plan = advised_month(frontier.town());
    }
    frontier.score().into()
}

/// How much better than the other the better line is, in one draw.
fn gap(finding: &Finding<Comparison>, draw: usize) -> i64 {
    let Comparison { before, played, other, .. } = &finding.detail;
    let gain = result(before, played, draw) - result(before, other, draw);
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
            if let first_gap @ LEAST_GAP.. = gap(&finding, DRAWS) {
                likely.push((first_gap, finding));
                break;
            }
        }
    }
    likely.sort_by_cached_key(|(first_gap, finding)| (finding.is_praise, Reverse(*first_gap)));

    let (mut taught, mut tries_left) = (Vec::new(), [MOST_TRIED, MOST_TRIED.div_ceil(2)]);
    for (_, mut finding) in likely {
        let (lesson, tries) =
            (discriminant(&finding.detail.lesson), &mut tries_left[usize::from(finding.is_praise)]);
        if taught.contains(&lesson) || *tries == 0 {
            continue;
        }
        *tries -= 1;
        let mut gaps = Vec::new();
        for draw in 0..DRAWS {
            pause().await;
            gaps.push(gap(&finding, draw));
        }
        if let Some(tenths) = clear_gap(&gaps, LEAST_GAP) {
            (finding.weight, finding.detail.toys) = (tenths, tenths / 10);
            taught.push(lesson);
            found(finding);
        }
    }
}
