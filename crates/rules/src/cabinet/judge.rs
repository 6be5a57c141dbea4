//! Judges each year's budget by what was known then. It and a rival are both played out by the
//! advisor, over many draws of the unseen cards and events, under the player's own mandate.

use std::mem::discriminant;

use super::advisor::{best_plan, mandate_moves};
use super::appraising::Appraiser;
use super::lesson::{Budgeted, Lesson, lessons};
use super::{Accounts, Cabinet, Move, advised_plan};
use crate::bots::score_after;
use crate::finding::{clear_gap, one_for_each_lesson};
use crate::turns::{Turn, turns};
use crate::{Deal, Finding, Game, Session};

const DRAWS: usize = 24;
/// A smaller gap, in points, is not worth a pupil's attention.
const LEAST_GAP: i64 = 2;

/// A year's budget, against another that was open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The position, as the player saw it.
    pub before: Cabinet,
    pub played: Vec<Move>,
    pub other: Vec<Move>,
    /// The average gap between them, in tenths of a point.
    pub tenths: u32,
    pub lesson: Lesson,
}

/// The result of these moves, and then the advisor's, in each draw of what is unseen.
async fn results(seen: &Cabinet, moves: &[Move], pause: &impl AsyncFn()) -> Vec<i64> {
    let mut results = Vec::new();
    for draw in 0..DRAWS {
        results.push(score_after(seen.imagined(&Deal::unseen(draw)), moves, advised_plan).into());
        pause().await;
    }
    results
}

/// A clear fault against the advisor's budget, or else praise against a tempting one.
async fn verdict(
    seen: Cabinet,
    played: Vec<Move>,
    pause: &impl AsyncFn(),
) -> Option<(bool, Comparison)> {
    let (own, short_sighted) =
        (Budgeted::new(&seen, &played), Appraiser::new(&seen).short_sighted());
    let rivals = [
        (false, advised_plan(&seen)),
        (true, best_plan(&seen, &|accounts| short_sighted.worth(accounts).total())),
        (true, best_plan(&seen, &points_on_cards(&seen))),
    ];
    let mut own_results = None;
    for (is_praise, other) in rivals {
        let rival = Budgeted::new(&seen, &other);
        let (better, worse) = if is_praise { (&own, &rival) } else { (&rival, &own) };
        let mut lessons = lessons(&seen, better, worse);
        // Money left over is as often an oversight as a plan.
        lessons.retain(|(lesson, _)| !is_praise || *lesson != Lesson::KeptResources);
        let best_lesson = lessons.into_iter().max_by_key(|(_, gain)| *gain);
        let Some((lesson, _)) = best_lesson else { continue };
        if own_results.is_none() {
            own_results = Some(results(&seen, &played, pause).await);
        }
        let pairs = own_results.iter().flatten().zip(results(&seen, &other, pause).await);
        let gaps: Vec<i64> =
            pairs.map(|(own, rival)| if is_praise { own - rival } else { rival - own }).collect();
        match clear_gap(&gaps, LEAST_GAP) {
            Some(tenths) => {
                return Some((
                    is_praise,
                    Comparison { before: seen, played, other, tenths, lesson },
                ));
            }
            // A budget that is probably well short of the advisor's earns no praise either.
            None if !is_praise && gaps.iter().sum::<i64>() >= LEAST_GAP * DRAWS as i64 => {
                return None;
            }
            None => {}
        }
    }
    None
}

/// Values a year as someone would who looks only at the cards' points, and then at the money.
fn points_on_cards(seen: &Cabinet) -> impl Fn(Accounts) -> i32 + use<> {
    let opening = seen.accounts();
    move |accounts| {
        let is_taxed =
            accounts.wellbeing.iter().zip(opening.wellbeing).any(|(now, then)| *now < then);
        let raises_revenue = is_taxed || accounts.reserves < opening.reserves;
        let points = i32::from(accounts.nwp + accounts.mandate_nwp);
        1000 * points - 500 * i32::from(raises_revenue) + i32::from(accounts.treasury.funds)
    }
}

/// At most one finding for each finished year, and one for each lesson, in the order of play.
pub async fn judge(session: &Session<Cabinet>, pause: &impl AsyncFn()) -> Vec<Finding<Comparison>> {
    let mut findings = Vec::new();
    for Turn { step, opening, moves } in
        turns(session, mandate_moves(session), |mv| *mv == Move::End)
    {
        if let Some((is_praise, detail)) = verdict(opening.as_seen(), moves, pause).await {
            findings.push(Finding { step, is_praise, weight: detail.tenths, detail });
        }
    }
    let kept =
        one_for_each_lesson(&findings, |a, b| discriminant(&a.lesson) == discriminant(&b.lesson));
    findings.iter().filter(|it| kept.iter().any(|kept| kept.step == it.step)).cloned().collect()
}
