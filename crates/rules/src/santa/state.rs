//! The state of a town, and the rules that change it.

use std::mem::discriminant;

use realms_text::Message;
use serde_json::Value;

use super::{BEAR_ODDS, CENSUS_MONTH, LAST_MONTH, advise, classwork, json, mark, messages};
use super::{Building, Economy, Event, Kind, Land, Mode, Move, Outcome, Refusal, Score};
use crate::chance::Chance;
use crate::{Choice, Deal, Game, GameId, Session};
use crate::{Dilemma, Explanation, Finding, LessonKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    economy: Economy,
    land: Land,
    ruins: Vec<Building>,
    census: Option<u32>,
    outcome: Option<Outcome>,
    /// Where the bears' rolls come from. Hidden.
    fate: Option<Deal>,
}

impl Town {
    pub fn economy(&self) -> &Economy {
        &self.economy
    }

    pub fn land(&self) -> &Land {
        &self.land
    }

    /// What the bears destroyed in the month just past.
    pub fn ruins(&self) -> &[Building] {
        &self.ruins
    }

    pub fn exposed(&self) -> impl Iterator<Item = Building> {
        self.land.buildings().filter(|&building| self.land.is_exposed(building))
    }

    /// Straight after a month, the buildings that bears would have destroyed but for the rangers.
    pub fn spared(&self) -> impl Iterator<Item = Building> {
        let is_guarded_prey = |it: &Building| it.kind.tempts_bears() && !self.land.is_exposed(*it);
        self.unlucky(self.land.buildings().filter(is_guarded_prey))
    }

    /// The same town, with the bears' rolls drawn from another deal.
    #[must_use]
    pub fn imagined(&self, deal: &Deal) -> Self {
        Self { fate: Some(deal.clone()), ..self.clone() }
    }

    fn pull_down(&mut self, building: Building) {
        self.land.set(building, false);
        self.economy.counts[building.kind as usize] -= 1;
    }

    fn pass_month(&mut self) -> Vec<Event> {
        let month = self.economy.next_month();
        self.economy = month.after;
        if self.economy.month == CENSUS_MONTH {
            self.census = Some(self.economy.population);
        }
        self.ruins = self.bears_prey();
        for building in self.ruins.clone() {
            self.pull_down(building);
        }
        self.outcome = self.outcome_after_month();

        let mut events = vec![Event::MonthPassed(month.into())];
        events.extend((!self.ruins.is_empty()).then(|| Event::Raided(self.ruins.clone())));
        events.extend(self.outcome.map(Event::Ended));
        events
    }

    fn bears_prey(&self) -> Vec<Building> {
        self.unlucky(self.exposed()).collect()
    }

    /// Each month and tile has a stream of its own, so no building's roll depends on another.
    fn unlucky(&self, buildings: impl Iterator<Item = Building>) -> impl Iterator<Item = Building> {
        let mut chance = self.fate.as_ref().map(|deal| Chance::new(GameId::Santa, deal, 0));
        let month = u64::from(self.economy.month);
        buildings.filter(move |Building { at, .. }| {
            chance.as_mut().is_some_and(|chance| {
                chance.start_stream(month << 32 | u64::from(at.y) << 16 | u64::from(at.x));
                chance.below(BEAR_ODDS) == 0
            })
        })
    }

    fn outcome_after_month(&self) -> Option<Outcome> {
        let Economy { mode, month, money, population, toys, .. } = self.economy;
        let is_due = mode.deadline() == Some(month);
        let endings = [
            (is_due && mode.toys_due().is_some_and(|due| toys >= due), Outcome::Delivered),
            (population == 0, Outcome::Abandoned),
            (money < 0, Outcome::Bankrupt),
            (is_due, Outcome::Missed),
            (month == LAST_MONTH, Outcome::Retired),
        ];
        endings.into_iter().find_map(|(reached, outcome)| reached.then_some(outcome))
    }
}

impl Game for Town {
    const ID: GameId = GameId::Santa;

    type Setup = Mode;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;
    type Score = Score;

    fn start(deal: &Deal, &mode: &Mode) -> (Self, Vec<Event>) {
        let (economy, land, fate) =
            (Economy::opening(mode), Land::bare(mode.size()), Some(deal.clone()));
        (Self { economy, land, ruins: Vec::new(), census: None, outcome: None, fate }, Vec::new())
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        match mv {
            _ if self.outcome.is_some() => Err(Refusal::GameOver),
            Move::Build(building) => {
                self.land.check_fit(building)?;
                match building.kind.cost() - self.economy.money {
                    short @ 1.. => Err(Refusal::CannotAfford(short)),
                    _ => Ok(()),
                }
            }
            Move::Demolish(tile) if !self.land.contains(tile) => Err(Refusal::OffTheLand),
            Move::Demolish(tile) if self.land.building_on(tile).is_none() => {
                Err(Refusal::NothingThere)
            }
            Move::Retire if !self.economy.mode.allows_retiring() => {
                Err(Refusal::NoRetiringFromTheOrder)
            }
            Move::Demolish(_) | Move::Month | Move::Retire => Ok(()),
        }
    }

    fn apply(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        self.check(mv)?;
        Ok(match mv {
            Move::Build(building) => {
                self.land.set(building, true);
                self.economy.build(building.kind);
                vec![Event::Built(building)]
            }
            Move::Demolish(tile) => {
                let building = self.land.building_on(tile).ok_or(Refusal::NothingThere)?;
                self.pull_down(building);
                vec![Event::Demolished(building)]
            }
            Move::Month => self.pass_month(),
            Move::Retire => {
                self.outcome = Some(Outcome::Retired);
                vec![Event::Ended(Outcome::Retired)]
            }
        })
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let on_tile = |at| Kind::ALL.map(|kind| Move::Build(Building { kind, at }));
        let builds = self.land.tiles().flat_map(on_tile);
        let moves =
            builds.chain(self.land.tiles().map(Move::Demolish)).chain([Move::Retire, Move::Month]);
        moves.filter(|&mv| self.check(mv).is_ok())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn score(&self) -> Score {
        match self.economy.mode {
            Mode::Classic { .. } => match (self.census, self.outcome) {
                (None, Some(Outcome::Abandoned | Outcome::Bankrupt)) => Score::Failed,
                (census, _) => Score::Population(census.unwrap_or(self.economy.population)),
            },
            Mode::Order => Score::Toys {
                toys: self.economy.toys,
                delivered: self.outcome == Some(Outcome::Delivered),
            },
        }
    }

    fn turns_finished(&self) -> u32 {
        self.economy().month
    }

    fn is_irrevocable(event: &Event) -> bool {
        matches!(event, Event::MonthPassed(_) | Event::Ended(_))
    }

    fn as_seen(&self) -> Self {
        Self { fate: None, ..self.clone() }
    }

    fn advised_move(&self) -> Option<Move> {
        self.outcome.is_none().then(|| advise(self).mv)
    }

    fn par(session: &Session<Self>) -> u32 {
        mark::par(session)
    }

    fn mark(session: &Session<Self>, par: u32) -> u8 {
        mark::mark(session.state(), par)
    }

    async fn judge(
        session: &Session<Self>,
        pause: &impl AsyncFn(),
        mut found: impl FnMut(Finding<Explanation>, LessonKind),
    ) {
        let tell = |it: Finding<super::Decision>| {
            found(it.told(super::explain), LessonKind::of(discriminant(&it.detail.cause)))
        };
        super::judge(session, pause, tell).await;
    }

    fn dilemmas(session: &Session<Self>) -> Vec<Dilemma> {
        classwork::dilemmas(session)
    }

    fn choices(session: &Session<Self>) -> Vec<Choice> {
        classwork::choices(session)
    }

    fn prompts(_: &Mode) -> Vec<Message> {
        classwork::prompts()
    }

    fn describe_event(event: &Event) -> Option<Message> {
        Some(messages::event(event))
    }

    fn describe_refusal(refusal: Refusal) -> Message {
        messages::refusal(refusal)
    }

    fn describe_score(score: Score) -> Message {
        messages::score(score)
    }

    fn describe_progress(&self) -> Message {
        messages::progress(self)
    }

    fn describe_league(&mode: &Mode) -> Message {
        messages::league(mode)
    }

    fn bot_json(&self, events: &[Event]) -> Value {
        json::for_bot(self, events)
    }

    fn state_json(&self, events: &[Event]) -> Value {
        json::state(self, events)
    }
}
