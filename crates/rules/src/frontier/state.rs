//! A year on the frontier: the town, and the chance that is still to come.

use realms_text::{Message, msg};
use serde_json::Value;

use super::{Building, Event, Kind, Letter, MONTHS, Move, Outpost, Refusal, Standard};
use super::{advisor, classwork, dealing, json, messages};
use crate::{Choice, Deal, Game, GameId, RulesId, Session, share_of_marks};
use crate::{Dilemma, Explanation, Finding, LessonKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frontier {
    town: Outpost,
    /// Where later weather, bears and letters come from. Hidden.
    fate: Option<Deal>,
}

/// The sleigh has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departed;

impl Frontier {
    pub fn town(&self) -> &Outpost {
        &self.town
    }

    /// The same town, with what is unseen drawn from another deal.
    #[must_use]
    pub fn imagined(&self, deal: &Deal) -> Self {
        Self { town: self.town, fate: Some(deal.clone()) }
    }

    fn begin_month(&mut self) -> Vec<Event> {
        let town = &mut self.town;
        if town.is_over() {
            return vec![Event::Departed { toys: town.toys }];
        }
        let Some(deal) = &self.fate else { return Vec::new() };
        dealing::begin_month(town, deal);
        let [now, next] = town.weather;
        let bear = town.bear.and_then(|bear| {
            let prey = town.land.building_on(bear.target)?;
            Some(Event::BearOut { bear, prey, is_stopped: town.threatened().is_none() })
        });
        let forecast = Event::Forecast(now, (town.month + 1 < MONTHS).then_some(next));
        [Some(forecast), bear, town.post.map(Event::Post)].into_iter().flatten().collect()
    }
}

impl Game for Frontier {
    const ID: GameId = GameId::Santa;
    const RULES: RulesId = RulesId::Frontier;

    type Setup = Standard;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Departed;
    /// The toys on the sleigh.
    type Score = u32;

    fn start(deal: &Deal, _: &Standard) -> (Self, Vec<Event>) {
        let mut frontier = Self { town: dealing::opening(deal), fate: Some(deal.clone()) };
        let events = frontier.begin_month();
        (frontier, events)
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.town.check(mv)
    }

    fn apply(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        self.check(mv)?;
        let event = match mv {
            Move::Build(building) => Some(Event::Built(building)),
            Move::Clear(at) => self.town.land.obstacle_at(at).map(|it| Event::Cleared(at, it)),
            Move::Take(letter) => self.town.offer(letter).map(Event::Took),
            Move::Month => {
                let passed = Event::MonthPassed(self.town.pass_month());
                return Ok([vec![passed], self.begin_month()].concat());
            }
        };
        self.town.make(mv);
        Ok(event.into_iter().collect())
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let land = &self.town.land;
        let builds = Kind::ALL.into_iter().flat_map(|kind| {
            land.sites(kind).iter().map(move |at| Move::Build(Building { kind, at }))
        });
        let clearings = (land.clearable() | land.covered()).iter().map(Move::Clear);
        let moves = builds.chain(clearings).chain(Letter::ALL.map(Move::Take)).chain([Move::Month]);
        moves.filter(|&mv| self.check(mv).is_ok())
    }

    fn outcome(&self) -> Option<Departed> {
        self.town.is_over().then_some(Departed)
    }

    fn score(&self) -> u32 {
        self.town.toys
    }

    fn turns_finished(&self) -> u32 {
        self.town.month
    }

    fn is_irrevocable(event: &Event) -> bool {
        matches!(event, Event::MonthPassed(_))
    }

    fn as_seen(&self) -> Self {
        Self { town: self.town, fate: None }
    }

    fn advised_move(&self) -> Option<Move> {
        (!self.town.is_over()).then(|| advisor::advised_move(&self.town))
    }

    fn par(session: &Session<Self>) -> u32 {
        advisor::elfs_year(session).state().score()
    }

    fn mark(session: &Session<Self>, par: u32) -> u8 {
        share_of_marks(100, session.state().score(), par)
    }

    async fn judge(
        session: &Session<Self>,
        pause: &impl AsyncFn(),
        mut found: impl FnMut(Finding<Explanation>, LessonKind),
    ) {
        let tell = |it: Finding<super::Comparison>| {
            found(it.told(super::explain), it.detail.lesson_kind())
        };
        super::judge(session, pause, tell).await;
    }

    fn dilemmas(session: &Session<Self>) -> Vec<Dilemma> {
        classwork::dilemmas(session)
    }

    fn choices(session: &Session<Self>) -> Vec<Choice> {
        classwork::choices(session)
    }

    fn prompts(_: &Standard) -> Vec<Message> {
        classwork::prompts()
    }

    fn describe_event(event: &Event) -> Option<Message> {
        Some(messages::event(event))
    }

    fn describe_refusal(refusal: Refusal) -> Message {
        messages::refusal(refusal)
    }

    fn describe_score(count: u32) -> Message {
        msg!("frontier-score", count)
    }

    fn describe_progress(&self) -> Message {
        let score = Self::describe_score(self.score());
        match self.outcome() {
            None => msg!("frontier-progress-playing", month = self.town.month + 1, score),
            Some(Departed) => msg!("frontier-progress-departed", score),
        }
    }

    fn describe_league(_: &Standard) -> Message {
        msg!("frontier-league")
    }

    fn state_json(&self, _: &[Event]) -> Value {
        json::state(&self.town)
    }
}
