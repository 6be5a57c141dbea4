//! Judges the site and each year's orders by what was known then. A rival differs from them in one
//! decision, and both are played out by the vizier over several draws of what was still to come.
//!
//! Rulings are left alone: renown cannot say which of two was the better.

use std::mem::discriminant;

use super::vizier::{best_plan, prospects, site_worth};
use super::{Court, GOAL, Move, Orders, Plan, Realm, best_site};
use crate::bots::score_after;
use crate::finding::PlayOuts;
use crate::{Deal, Finding, Game, LessonKind, Session, Tile};

/// Its gaps are in renown.
const PLAY_OUTS: PlayOuts<Comparison> =
    PlayOuts { draws: 32, least_gap: 5, most_tried: 6, gap, lesson: Comparison::lesson_kind };

/// What set the better move above the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Site,
    /// The other was forecast to starve more people.
    Fed,
    /// The other left people with no work.
    Idle,
    Answered,
    FewerDefenders,
    /// It stored grain from a river that was higher than the next.
    Stored,
    /// It stored grain against what could not be seen.
    Reserve,
    FewerFarmers,
    MoreChildren,
    FewerChildren,
}

/// A move, against another that could have been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The position, as the player saw it.
    pub before: Court,
    pub played: Move,
    pub other: Move,
    /// The average gap between them.
    pub renown: u32,
    pub lesson: Lesson,
}

impl Comparison {
    pub(super) fn lesson_kind(&self) -> LessonKind {
        LessonKind::of(discriminant(&self.lesson))
    }
}

/// A rival, with how much better than the move played the vizier reckons it, in tenths.
struct Rival {
    mv: Move,
    gain: i64,
    lesson: Lesson,
}

/// The vizier's site, and a middling one.
fn site_rivals(court: &Court, played: Tile) -> Vec<Rival> {
    let worth = site_worth(court.land());
    let mut ranked: Vec<Tile> = court.land().sites().collect();
    ranked.sort_by_cached_key(|&site| worth(site));
    let sites = [best_site(court), ranked.get(ranked.len() / 2).copied()];
    let rival = |site| Rival {
        mv: Move::Site(site),
        gain: worth(site) - worth(played),
        lesson: Lesson::Site,
    };
    sites.into_iter().flatten().map(rival).collect()
}

/// The same orders with one decision changed: to the vizier's, or to one that takes no thought.
fn year_rivals(realm: &Realm, played: Orders) -> Vec<Rival> {
    let (forecast, advised) = (realm.forecast(played), best_plan(realm));
    let own = Plan { parents: played.parents, defenders: played.defenders, spare: forecast.spare };
    // Nobody needs praise for having no children at the very end.
    let is_tempting = 2 * own.parents <= realm.most_parents() && 3 * realm.garden < 2 * GOAL;
    let other_parents = if is_tempting { realm.most_parents() } else { 0 };
    let plans = [
        own,
        Plan { defenders: advised.defenders, ..own },
        Plan { spare: advised.spare, ..own },
        Plan { parents: advised.parents, ..own },
        Plan { defenders: 0, ..own },
        Plan { spare: 0, ..own },
        Plan { parents: other_parents, ..own },
    ];
    // Hunger or idleness would cloud any other comparison.
    let is_sound = forecast.starved == 0 && forecast.idle() == 0;
    let own_prospects = prospects(realm, Some(played));
    let rival = |plan: Plan| {
        let other = plan.orders(realm);
        let gain = prospects(realm, Some(other)) - own_prospects;
        let [better, worse] = if gain > 0 { [other, played] } else { [played, other] };
        Some(Rival { mv: Move::Year(other), gain, lesson: lesson(realm, better, worse)? })
    };
    plans.into_iter().take(if is_sound { plans.len() } else { 1 }).filter_map(rival).collect()
}

fn lesson(realm: &Realm, better: Orders, worse: Orders) -> Option<Lesson> {
    let [ours, theirs] = [better, worse].map(|orders| realm.forecast(orders));
    let has_stored = better.farmers > worse.farmers && ours.after.grain > theirs.after.grain;
    let lessons = [
        (ours.starved < theirs.starved, Lesson::Fed),
        (ours.idle() < theirs.idle(), Lesson::Idle),
        (better.defenders > worse.defenders && ours.losses != theirs.losses, Lesson::Answered),
        (better.defenders < worse.defenders, Lesson::FewerDefenders),
        (ours.born > theirs.born, Lesson::MoreChildren),
        (ours.born < theirs.born, Lesson::FewerChildren),
        (has_stored && realm.is_worth_storing(), Lesson::Stored),
        (has_stored, Lesson::Reserve),
        (ours.spare < theirs.spare && ours.work > theirs.work, Lesson::FewerFarmers),
    ];
    lessons.into_iter().find_map(|(holds, lesson)| holds.then_some(lesson))
}

/// How much better the better move does in one draw, if the vizier plays on from each.
fn gap(finding: &Finding<Comparison>, draw: usize) -> i64 {
    let Comparison { ref before, played, other, .. } = finding.detail;
    let result = |mv| {
        let court = before.imagined(&Deal::unseen(draw));
        i64::from(score_after(court, &[mv], |it| Vec::from_iter(it.advised_move())))
    };
    let gain = result(played) - result(other);
    if finding.is_praise { gain } else { -gain }
}

/// What is worth playing out about one move: its faults, or if it has none, what it beat.
fn suspicions(step: usize, court: &Court, played: Move) -> Vec<Finding<Comparison>> {
    let mut rivals = match played {
        Move::Site(site) => site_rivals(court, site),
        Move::Rule(_) => Vec::new(),
        Move::Year(orders) => year_rivals(court.realm(), orders),
    };
    rivals.retain(|rival| rival.gain.abs() >= 10 * PLAY_OUTS.least_gap);
    let is_praise = rivals.iter().all(|it| it.gain < 0) || court.advised_move() == Some(played);
    let suspicion = |Rival { mv: other, gain, lesson }| {
        let detail = Comparison { before: court.as_seen(), played, other, renown: 0, lesson };
        Finding { step, is_praise, weight: gain.unsigned_abs() as u32, detail }
    };
    rivals.into_iter().filter(|it| is_praise == (it.gain < 0)).map(suspicion).collect()
}

/// Gives at most one finding for each move, and one for each lesson.
pub async fn judge(
    session: &Session<Court>,
    pause: &impl AsyncFn(),
    mut found: impl FnMut(Finding<Comparison>),
) {
    let mut likely = Vec::new();
    for (step, (court, mv)) in session.decisions().enumerate() {
        pause().await;
        likely.extend(suspicions(step, &court, mv));
    }
    let tell = |mut finding: Finding<Comparison>| {
        finding.detail.renown = (finding.weight + 5) / 10;
        found(finding);
    };
    PLAY_OUTS.confirm(likely, pause, tell).await;
}
