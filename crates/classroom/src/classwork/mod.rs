//! What a teacher needs from each game: a mark out of 100, and the choices worth discussing.

mod budget;
mod hamerabi;
mod santa;

use std::collections::BTreeMap;

use realms_rules::{Session, Setup};
use realms_wording::Worded;

/// A heading, and one answer under it.
pub type Choice = (&'static str, String);

pub trait Classwork: Worded {
    /// What the pupil is asked to reflect on.
    const PROMPTS: &[&str];

    /// The result that earns full marks on this session's deal and setup.
    fn par(session: &Session<Self>) -> u32;

    /// A finished game's mark, from 0 to 100.
    fn mark(score: Self::Score, par: u32) -> u8;

    /// The highest mark that a game played this far can have.
    fn most_marks(_session: &Session<Self>, _par: u32) -> u8 {
        100
    }

    /// An answer may be given more than once; it is counted once for each pupil.
    fn choices(session: &Session<Self>) -> Vec<Choice>;
}

/// Marks games, and solves each deal only once.
#[derive(Clone, Default)]
pub struct Pars(BTreeMap<String, u32>);

impl Pars {
    /// `None` until the game is over.
    pub fn mark<G: Classwork>(&mut self, session: &Session<G>) -> Option<u8> {
        session.is_over().then(|| {
            let key = [G::ID.id(), session.deal().key(), &session.setup().to_query()].join(":");
            let par = *self.0.entry(key).or_insert_with(|| G::par(session));
            G::mark(session.state().score(), par).min(G::most_marks(session, par))
        })
    }
}

/// `part / whole` of these marks, rounded down and never more than all of them.
fn share(marks: u8, part: u32, whole: u32) -> u8 {
    let earned = (u64::from(marks) * u64::from(part)).checked_div(whole.into());
    earned.map_or(marks, |earned| earned.min(marks.into()) as u8)
}
