//! What a review finds, in any game.
//!
//! Judging takes a while, so each game's `judge` is `async` and awaits a `pause` between small
//! pieces of work. A page yields to its input there; anything else uses [`at_once`].

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hash};
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use realms_text::Message;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

const TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding<D> {
    /// How many moves came before the decision.
    pub step: usize,
    pub is_praise: bool,
    /// How much it mattered, against the same game's other findings.
    pub weight: u32,
    pub detail: D,
}

impl<D> Finding<D> {
    /// The same finding, with its detail put into words.
    pub fn told<T>(&self, tell: impl FnOnce(&Self) -> T) -> Finding<T> {
        Finding {
            step: self.step,
            is_praise: self.is_praise,
            weight: self.weight,
            detail: tell(self),
        }
    }
}

/// A finding, as the review tells it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Explanation {
    pub when: Message,
    pub done: Message,
    /// What would have been better, or for praise what it beat.
    pub other: Message,
    pub worth: Message,
    /// Findings with the same reason teach the same lesson, and only the weightiest is shown.
    pub why: Message,
}

impl Explanation {
    pub fn teaches_the_same(&self, other: &Self) -> bool {
        self.why == other.why
    }
}

/// Equal for findings that teach the same lesson, in any game of one mode. It is for counting them
/// across a class, and may differ from one release to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LessonKind(u64);

impl LessonKind {
    pub(crate) fn of(lesson: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one(lesson))
    }
}

/// The weightiest finding of each lesson: the faults, and then the praise.
pub(crate) fn one_for_each_lesson<D>(
    findings: &[Finding<D>],
    same_lesson: fn(&D, &D) -> bool,
) -> Vec<&Finding<D>> {
    let mut all: Vec<&Finding<D>> = findings.iter().collect();
    all.sort_by_cached_key(|finding| (finding.is_praise, Reverse(finding.weight)));
    let mut ranked: Vec<&Finding<D>> = Vec::new();
    for finding in all {
        if !ranked.iter().any(|kept| same_lesson(&kept.detail, &finding.detail)) {
            ranked.push(finding);
        }
    }
    ranked
}

/// The average of these gaps in tenths, if it is at least `least` and three standard errors.
pub(crate) fn clear_gap(gaps: &[i64], least: i64) -> Option<u32> {
    let (count, sum) = (gaps.len() as i64, gaps.iter().sum::<i64>());
    let squares: i64 = gaps.iter().map(|gap| gap.pow(2)).sum();
    let is_beyond_noise = sum * sum * (count - 1) > 9 * (count * squares - sum * sum);
    (sum >= least * count && is_beyond_noise).then(|| ((sum * 10 + count / 2) / count) as u32)
}

/// How a judge checks its suspicions, by playing both lines out in several draws of what was unseen.
pub(crate) struct PlayOuts<D> {
    pub draws: usize,
    /// A smaller gap is not worth a pupil's attention.
    pub least_gap: i64,
    /// How many of the likeliest faults are played out. Half as many praises are.
    pub most_tried: usize,
    /// How much better the better line does, in one draw.
    pub gap: fn(&Finding<D>, usize) -> i64,
    pub lesson: fn(&D) -> LessonKind,
}

impl<D> PlayOuts<D> {
    /// Tries the weightiest first, and gives at most one for each step and each lesson. Its weight
    /// is then its average gap, in tenths.
    pub async fn confirm(
        &self,
        mut likely: Vec<Finding<D>>,
        pause: &impl AsyncFn(),
        mut found: impl FnMut(Finding<D>),
    ) {
        likely.sort_by_cached_key(|finding| (finding.is_praise, Reverse(finding.weight)));
        let (mut told, mut tries_left) =
            (Vec::new(), [self.most_tried, self.most_tried.div_ceil(2)]);
        for finding in likely {
            let lesson = (self.lesson)(&finding.detail);
            let tries = &mut tries_left[usize::from(finding.is_praise)];
            if *tries == 0 || told.iter().any(|&(step, it)| step == finding.step || it == lesson) {
                continue;
            }
            *tries -= 1;
            let mut gaps = Vec::new();
            for draw in 0..self.draws {
                pause().await;
                gaps.push((self.gap)(&finding, draw));
            }
            if let Some(weight) = clear_gap(&gaps, self.least_gap) {
                told.push((finding.step, lesson));
                found(Finding { weight, ..finding });
            }
        }
    }
}

/// The weightiest findings in the order of play: faults first, but with room for one of praise.
/// Of findings that teach the same lesson, only the weightiest is kept.
pub fn turning_points<D: Clone>(
    findings: &[Finding<D>],
    same_lesson: fn(&D, &D) -> bool,
) -> Vec<Finding<D>> {
    let mut ranked = one_for_each_lesson(findings, same_lesson);
    if let Some(praise @ TURNING_POINTS..) = ranked.iter().position(|finding| finding.is_praise) {
        ranked.swap(praise, TURNING_POINTS - 1);
    }
    ranked.truncate(TURNING_POINTS);
    ranked.sort_by_cached_key(|finding| finding.step);
    ranked.into_iter().cloned().collect()
}

/// Runs a judgement whose pauses never wait.
pub fn at_once<T>(judgement: impl Future<Output = T>) -> T {
    let mut judgement = pin!(judgement);
    loop {
        if let Poll::Ready(result) =
            judgement.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return result;
        }
    }
}
