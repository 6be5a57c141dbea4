//! Judges each decision by the finishing year that it leaves in reach. In classic that is exact. In a
//! chronicle the vizier's plan suggests what to look at, and it counts only if play bears it out.

use std::cmp::Reverse;

use super::solver::solve_gently;
use super::{Allocation, Conscience, Hamerabi, LAST_YEAR, Mode, Move, Outcome, Prospect};
use super::{advise, best_site, site_delay};
use crate::finding::clear_gap;
use crate::{Deal, Finding, Game, Session, Tile};

/// Sites within this many hundredths of a year of the best are as good as it.
const SITE_MARGIN: u32 = 50;
/// High scores put kindness before speed, and so do the weights.
const WEIGHT_OF_HUNGER: u32 = 10_000;
/// How many of a chronicle's likeliest faults are played out. Half as many praises are.
const MOST_TRIED: usize = 6;
const DRAWS: usize = 24;
/// A play-out stops after this many years, and trusts the vizier's plan for the rest.
const HORIZON: u32 = 25;
/// A smaller gap, in tenths of a year, is not worth a pupil's attention.
const LEAST_GAP: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Against the best site, or for praise the worst. The delay is in hundredths of a year.
    Site { chosen: (Tile, Prospect), other: (Tile, Prospect), delay: u32 },
    /// Against the best allocation, or for praise last year's shares. The first orders are year 1's.
    Year { year: u32, played: Allocation, other: Allocation, cost: Cost },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Years(u32),
    /// This many more starved than would have, in a year whose forecast showed hunger.
    Starved(u32),
    /// The Gardens could have been finished before it, and not after.
    TheReign,
    /// Hundredths of a year, over draws of what was unseen.
    YearsOnAverage(u32),
    /// This many were forecast to starve, but an unseen disaster left fewer to feed.
    Risked(u32),
}

impl Decision {
    /// The move that was played, and the one that it is set against.
    pub fn moves(self) -> [Move; 2] {
        match self {
            Self::Site { chosen, other, .. } => [chosen.0, other.0].map(Move::Site),
            Self::Year { played, other, .. } => [played, other].map(Move::Year),
        }
    }
}

/// The finishing year in reach, and the coming year's part in that.
async fn outlook(reign: &Hamerabi, pause: &impl AsyncFn()) -> Option<(u32, Allocation)> {
    pause().await;
    if let Some(outcome) = reign.outcome() {
        return (outcome == Outcome::Won).then(|| (reign.year(), Allocation::default()));
    }
    match reign.mode() {
        Mode::Classic => {
            let solution = solve_gently(reign, Conscience::NobodyStarves, pause).await?;
            Some((solution.finishing_year, *solution.years.first()?))
        }
        Mode::Chronicle => {
            let advice = advise(reign);
            Some((advice.finishing_year?, advice.allocation))
        }
    }
}

fn judge_site(step: usize, reign: &Hamerabi, chosen: Tile) -> Option<Finding<Decision>> {
    let land = reign.land()?;
    let best = best_site(land)?;
    let is_praise = site_delay(land, chosen) <= site_delay(land, best) + SITE_MARGIN;
    let other =
        if is_praise { land.sites().max_by_key(|&site| site_delay(land, site))? } else { best };
    let delay = site_delay(land, chosen).abs_diff(site_delay(land, other));
    let [chosen, other] = [chosen, other].map(|site| (site, land.prospect(site, 0)));
    Some(Finding {
        step,
        is_praise,
        weight: delay,
        detail: Decision::Site { chosen, other, delay },
    })
}

/// Hunger is a fault only if the forecast showed it, and it costs only the lives that it really took.
fn hunger(reign: &Hamerabi, played: Allocation, best: Allocation) -> Option<(u32, Cost)> {
    let starved = |mut reign: Hamerabi, allocation| {
        reign.apply(Move::Year(allocation)).map_or(0, |_| reign.starved())
    };
    let more =
        |reign: Hamerabi| starved(reign.clone(), played).saturating_sub(starved(reign, best));
    match (more(reign.as_seen()), more(reign.clone())) {
        (0, _) => None,
        (feared, 0) => (starved(reign.clone(), played) == 0)
            .then_some((WEIGHT_OF_HUNGER, Cost::Risked(feared))),
        (_, lives) => Some((WEIGHT_OF_HUNGER + lives, Cost::Starved(lives))),
    }
}

/// Only a change of course is praised. Gives last year's shares, and the years that they would lose.
async fn habit_beaten(
    reign: &Hamerabi,
    played: Allocation,
    best_year: u32,
    pause: &impl AsyncFn(),
) -> Option<(Allocation, u32)> {
    let habit = reign.last_shares();
    if (habit.parents > habit.builders) == (played.parents > played.builders) {
        return None;
    }
    // Shares that would starve people are no rival.
    let kept_on = reign.forecast(Move::Year(habit)).ok().filter(|it| it.starved() == 0)?;
    let (later, _) = outlook(&kept_on, pause).await?;
    (later > best_year).then(|| (habit, later - best_year))
}

/// What the plan says of each decision.
async fn appraise(
    session: &Session<Hamerabi>,
    pause: &impl AsyncFn(),
    mut found: impl FnMut(Finding<Decision>),
) {
    let mut carried = None;
    for (step, (reign, mv)) in session.decisions().enumerate() {
        let played = match mv {
            Move::Year(played) => played,
            Move::Site(site) => {
                judge_site(step, &reign, site).into_iter().for_each(&mut found);
                continue;
            }
        };
        let before = match carried.take() {
            Some(outlook) => outlook,
            None => outlook(&reign, pause).await,
        };
        let (Some((best_year, best)), Ok(next)) = (before, reign.forecast(mv)) else { continue };
        let after = outlook(&next, pause).await;
        carried = match reign.mode() {
            // With no luck, what a move was forecast to leave is what the next one starts from.
            Mode::Classic => Some(after),
            Mode::Chronicle => None,
        };

        let mut report = |is_praise, weight, other, cost| {
            let detail = Decision::Year { year: reign.year() + 1, played, other, cost };
            found(Finding { step, is_praise, weight, detail });
        };
        let lost = after.map(|(year, _)| year.saturating_sub(best_year));
        match (hunger(&reign, played, best), if played == best { Some(0) } else { lost }) {
            (Some((weight, cost)), _) => report(false, weight, best, cost),
            (_, None) => report(false, WEIGHT_OF_HUNGER, best, Cost::TheReign),
            (_, Some(lost @ 1..)) => report(false, 100 * lost, best, Cost::Years(lost)),
            (_, Some(0)) => {
                if let Some((habit, years)) = habit_beaten(&reign, played, best_year, pause).await {
                    report(true, 100 * years, habit, Cost::Years(years));
                }
            }
        }
    }
}

/// The finishing year after this move and then the vizier's, in one draw of what is unseen.
fn finishing_year(reign: &Hamerabi, mv: Move, draw: usize) -> Option<u32> {
    let mut imagined = reign.imagined(&Deal::unseen(draw));
    imagined.apply(mv).ok()?;
    while imagined.outcome().is_none() {
        let advice = advise(&imagined);
        if advice.finishing_year.is_none() || imagined.year() >= reign.year() + HORIZON {
            return advice.finishing_year;
        }
        imagined.apply(Move::Year(advice.allocation)).ok()?;
    }
    (imagined.outcome() == Some(Outcome::Won)).then(|| imagined.year())
}

/// The finding with the gap that play shows, unless that is unclear.
async fn borne_out(
    reign: &Hamerabi,
    mut finding: Finding<Decision>,
    pause: &impl AsyncFn(),
) -> Option<Finding<Decision>> {
    let [played, other] = finding.detail.moves();
    let [better, worse] = if finding.is_praise { [played, other] } else { [other, played] };
    let mut gaps = Vec::new();
    for draw in 0..DRAWS {
        pause().await;
        let tenths = |mv| 10 * i64::from(finishing_year(reign, mv, draw).unwrap_or(LAST_YEAR));
        // One reign that is lost must not drown the rest.
        let widest = 10 * i64::from(HORIZON);
        gaps.push((tenths(worse) - tenths(better)).clamp(-widest, widest));
    }
    let hundredths = clear_gap(&gaps, LEAST_GAP)?;
    match &mut finding.detail {
        Decision::Year { cost: Cost::TheReign, .. } => return Some(finding),
        Decision::Year { cost, .. } => *cost = Cost::YearsOnAverage(hundredths),
        Decision::Site { delay, .. } => *delay = hundredths,
    }
    Some(Finding { weight: hundredths.min(WEIGHT_OF_HUNGER - 1), ..finding })
}

/// In classic, `found` hears of every year that was lost. A chronicle's luck is not judged.
pub async fn judge(
    session: &Session<Hamerabi>,
    pause: &impl AsyncFn(),
    mut found: impl FnMut(Finding<Decision>),
) {
    let mut likely = Vec::new();
    let sort = |finding: Finding<Decision>| match (session.setup(), finding.detail) {
        (Mode::Classic, _)
        | (Mode::Chronicle, Decision::Year { cost: Cost::Starved(_) | Cost::Risked(_), .. }) => {
            found(finding);
        }
        (Mode::Chronicle, _) => likely.push(finding),
    };
    appraise(session, pause, sort).await;

    likely.sort_by_cached_key(|finding| Reverse(finding.weight));
    let (praises, faults): (Vec<_>, Vec<_>) = likely.into_iter().partition(|it| it.is_praise);
    for finding in
        faults.into_iter().take(MOST_TRIED).chain(praises.into_iter().take(MOST_TRIED / 2))
    {
        let before = session.up_to(finding.step);
        borne_out(before.state(), finding, pause).await.into_iter().for_each(&mut found);
    }
}

/// The same deal, played by the vizier: in classic, the best reign there is.
pub async fn viziers_reign(
    session: &Session<Hamerabi>,
    pause: &impl AsyncFn(),
) -> Session<Hamerabi> {
    let mut reign = session.restarted();
    let plan: Vec<Move> = match reign.state().mode() {
        // One search gives every year's move.
        Mode::Classic => {
            let best = solve_gently(reign.state(), Conscience::NobodyStarves, pause).await;
            best.into_iter().flat_map(|best| best.years).map(Move::Year).collect()
        }
        Mode::Chronicle => Vec::new(),
    };
    let mut plan = plan.into_iter();
    while let Some(mv) = plan.next().or_else(|| reign.state().advised_move()) {
        reign.apply(mv).expect("the vizier's advice is legal");
        pause().await;
    }
    reign
}
