//! A game being played: its record, its state and undo.

use realms_text::Message;

use crate::{Deal, Game};

/// A move that was made, and what it did.
#[derive(Clone, Debug, PartialEq)]
pub struct Step<G: Game> {
    pub mv: G::Move,
    pub events: Vec<G::Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<M> {
    Apply(M),
    Undo(M),
}

/// A change to a session. They are numbered from 1, so a consumer can keep them in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operation<M> {
    pub number: u32,
    pub action: Action<M>,
}

/// No move has been made since the turn began or something was revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NothingToUndo;

#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    deal: Deal,
    setup: G::Setup,
    opening: Vec<G::Event>,
    steps: Vec<Step<G>>,
    state: G,
    /// The earliest state that undo can reach, and how many steps led to it.
    floor: (G, usize),
    operations: u32,
}

impl<G: Game> Session<G> {
    pub fn new(deal: Deal, setup: G::Setup) -> Self {
        let (state, opening) = G::start(&deal, &setup);
        let floor = (state.clone(), 0);
        Self { deal, setup, opening, steps: Vec::new(), state, floor, operations: 0 }
    }

    /// The same deal and setup, before any move.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self::new(self.deal.clone(), self.setup.clone())
    }

    /// The same game after only its first moves.
    #[must_use]
    pub fn up_to(&self, steps: usize) -> Self {
        let mut session = self.restarted();
        for mv in self.moves().take(steps) {
            session.apply(mv).expect("it was legal the first time");
        }
        session
    }

    /// Each move, with the state that it was made in.
    pub fn decisions(&self) -> impl Iterator<Item = (G, G::Move)> {
        let (mut state, _) = G::start(&self.deal, &self.setup);
        self.moves().map(move |mv| {
            let before = state.clone();
            state.apply(mv).expect("it was legal the first time");
            (before, mv)
        })
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    pub fn steps(&self) -> &[Step<G>] {
        &self.steps
    }

    pub fn moves(&self) -> impl Iterator<Item = G::Move> {
        self.steps.iter().map(|step| step.mv)
    }

    /// Everything that has happened, from the opening on.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &G::Event> {
        self.opening.iter().chain(self.steps.iter().flat_map(|step| &step.events))
    }

    /// What the last move did, or the opening if there has been none.
    pub fn latest_events(&self) -> &[G::Event] {
        self.steps.last().map_or(&self.opening, |step| &step.events)
    }

    /// Whether it is played on this deal and setup.
    pub fn is_on(&self, deal: &Deal, setup: &G::Setup) -> bool {
        self.deal == *deal && self.setup == *setup
    }

    /// Whether this session began with all of the other's moves.
    pub fn follows(&self, other: &Self) -> bool {
        self.moves().take(other.steps.len()).eq(other.moves())
    }

    pub fn is_over(&self) -> bool {
        self.state.outcome().is_some()
    }

    /// Its result, or how far it has got if it has none yet.
    pub fn describe_standing(&self) -> Message {
        if self.is_over() { self.state.describe_result() } else { self.state.describe_progress() }
    }

    /// # Errors
    /// Why the move is illegal. The session is left as it was.
    pub fn apply(&mut self, mv: G::Move) -> Result<Operation<G::Move>, G::Refusal> {
        let events = self.state.apply(mv)?;
        if events.iter().any(G::is_irrevocable) {
            self.floor = (self.state.clone(), self.steps.len() + 1);
        }
        self.steps.push(Step { mv, events });
        Ok(self.numbered(Action::Apply(mv)))
    }

    pub fn can_undo(&self) -> bool {
        self.steps.len() > self.floor.1
    }

    /// Takes back the last move.
    ///
    /// # Errors
    /// That move ended a turn or revealed something, or there is none.
    pub fn undo(&mut self) -> Result<Operation<G::Move>, NothingToUndo> {
        let allowed = self.can_undo();
        let undone = self.steps.pop_if(|_| allowed).ok_or(NothingToUndo)?;
        self.state = self.floor.0.clone();
        for step in &self.steps[self.floor.1..] {
            let replayed = self.state.apply(step.mv);
            debug_assert!(replayed.is_ok(), "it was legal the first time");
        }
        Ok(self.numbered(Action::Undo(undone.mv)))
    }

    fn numbered(&mut self, action: Action<G::Move>) -> Operation<G::Move> {
        self.operations += 1;
        Operation { number: self.operations, action }
    }
}

/// Sessions are equal when their records are, whatever was undone on the way.
impl<G: Game> PartialEq for Session<G> {
    fn eq(&self, other: &Self) -> bool {
        self.is_on(&other.deal, &other.setup) && self.moves().eq(other.moves())
    }
}
