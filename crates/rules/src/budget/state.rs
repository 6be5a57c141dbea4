//! The state of a game, and the rules that change it.

use std::collections::VecDeque;
use std::mem::discriminant;

use realms_text::{Message, msg};
use serde_json::Value;

use super::{Decks, Event, Judge, Move, Priority, Reality, Refusal, Resources, Sector, Solution};
use super::{TABLE_SIZE, TEAMS, YEARS, best_of_deal, classwork, json, messages, solve};
use crate::{BestPlay, Choice, Deal, Game, GameId, Session, at_once, share_of_marks};
use crate::{Dilemma, Explanation, Finding, LessonKind};

const OPENING_TREASURY: Resources = Resources::new(10, 0);

/// The only outcome: the fourth year has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    round: u8,
    treasury: Resources,
    nwp: u16,
    sectors_filled: Vec<Sector>,
    /// A new card takes the funded one's place, so that the others stay put on screen.
    table: [Option<Priority>; TABLE_SIZE],
    /// Every card seen so far, in draw order.
    drawn: Vec<Priority>,
    reality: Reality,
    realities_met: Vec<Reality>,
    finished: bool,
    pub(super) unseen_priorities: VecDeque<Priority>,
    pub(super) unseen_realities: VecDeque<Reality>,
}

impl Budget {
    pub fn round(&self) -> u8 {
        self.round
    }

    pub fn treasury(&self) -> Resources {
        self.treasury
    }

    pub fn nwp(&self) -> u16 {
        self.nwp
    }

    pub fn workers_available(&self) -> u8 {
        TEAMS - self.sectors_filled.len() as u8
    }

    /// This year's sectors, in the order that teams went to them.
    pub fn sectors_filled(&self) -> &[Sector] {
        &self.sectors_filled
    }

    /// The table's places. One is empty only once the deck has run out.
    pub fn table(&self) -> [Option<Priority>; TABLE_SIZE] {
        self.table
    }

    /// The cards on the table, in draw order.
    pub fn active_priorities(&self) -> impl Iterator<Item = Priority> {
        self.drawn.iter().copied().filter(|&card| self.is_on_table(card))
    }

    pub fn is_on_table(&self, priority: Priority) -> bool {
        self.table.contains(&Some(priority))
    }

    pub fn is_funded(&self, priority: Priority) -> bool {
        self.drawn.contains(&priority) && !self.is_on_table(priority)
    }

    pub fn cards_in_deck(&self) -> usize {
        Priority::ALL.len() - self.drawn.len()
    }

    pub fn reality(&self) -> Reality {
        self.reality
    }

    pub(super) fn realities_met(&self) -> &[Reality] {
        &self.realities_met
    }

    fn draw_into(&mut self, place: usize) -> Option<Event> {
        self.table[place] = self.unseen_priorities.pop_front();
        self.drawn.extend(self.table[place]);
        self.table[place].map(Event::Drew)
    }

    /// A forecast has no deck, and so reveals no event.
    fn begin_year(&mut self) -> Option<Event> {
        self.round += 1;
        self.sectors_filled.clear();
        self.reality = self.unseen_realities.pop_front()?;
        self.realities_met.push(self.reality);
        self.treasury += self.reality.windfall();
        Some(Event::YearBegan { year: self.round, reality: self.reality })
    }

    fn place(&mut self, sector: Sector) -> Vec<Event> {
        let gained = self.reality.reward_of(sector);
        self.treasury += gained;
        self.sectors_filled.push(sector);
        vec![Event::Placed { sector, gained }]
    }

    fn fund(&mut self, priority: Priority) -> Vec<Event> {
        let (paid, nwp) = (self.reality.cost_of(priority), self.reality.nwp_of(priority));
        self.treasury = self.treasury.saturating_sub(paid);
        self.nwp += nwp;
        let mut events = vec![Event::Funded { priority, paid, nwp }];
        let place = self.table.iter().position(|&card| card == Some(priority));
        events.extend(place.and_then(|place| self.draw_into(place)));
        events
    }

    fn end_year(&mut self) -> Vec<Event> {
        let mut events = vec![Event::YearEnded { year: self.round, kept: self.treasury }];
        if self.round == YEARS {
            self.finished = true;
            events.push(Event::Finished { nwp: self.nwp });
        } else {
            events.extend(self.begin_year());
        }
        events
    }
}

impl Game for Budget {
    const ID: GameId = GameId::Budget;

    type Setup = Decks;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Finished;
    type Score = u16;

    fn start(deal: &Deal, decks: &Decks) -> (Self, Vec<Event>) {
        let realities = decks.events(deal);
        let mut budget = Self {
            round: 0,
            treasury: OPENING_TREASURY,
            nwp: 0,
            sectors_filled: Vec::new(),
            table: [None; TABLE_SIZE],
            drawn: Vec::new(),
            reality: realities[0],
            realities_met: Vec::new(),
            finished: false,
            unseen_priorities: decks.priorities(deal).into(),
            unseen_realities: realities.into(),
        };
        let mut events: Vec<Event> = budget.begin_year().into_iter().collect();
        events.extend((0..TABLE_SIZE).filter_map(|place| budget.draw_into(place)));
        (budget, events)
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        let teams = self.workers_available();
        match mv {
            _ if self.finished => Err(Refusal::GameOver),
            Move::Place(sector) if self.sectors_filled.contains(&sector) => {
                Err(Refusal::SectorUsed(sector))
            }
            Move::Place(_) if teams == 0 => Err(Refusal::NoTeamLeft),
            Move::Fund(priority) if !self.is_on_table(priority) => {
                Err(Refusal::NotOnTable(priority))
            }
            Move::Fund(priority) => {
                match self.reality.cost_of(priority).saturating_sub(self.treasury) {
                    Resources::NONE => Ok(()),
                    short => Err(Refusal::CannotAfford { priority, short }),
                }
            }
            Move::End if teams > 0 => Err(Refusal::TeamsUnplaced(teams)),
            Move::Place(_) | Move::End => Ok(()),
        }
    }

    fn apply(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        self.check(mv)?;
        Ok(match mv {
            Move::Place(sector) => self.place(sector),
            Move::Fund(priority) => self.fund(priority),
            Move::End => self.end_year(),
        })
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        Move::all().filter(|&mv| self.check(mv).is_ok())
    }

    fn outcome(&self) -> Option<Finished> {
        self.finished.then_some(Finished)
    }

    fn score(&self) -> u16 {
        self.nwp
    }

    fn turns_finished(&self) -> u32 {
        (self.round - u8::from(!self.finished)).into()
    }

    fn is_irrevocable(event: &Event) -> bool {
        matches!(event, Event::Drew(_) | Event::YearEnded { .. })
    }

    fn as_seen(&self) -> Self {
        let mut seen = self.clone();
        seen.unseen_priorities.clear();
        seen.unseen_realities.clear();
        seen
    }

    fn advised_move(&self) -> Option<Move> {
        at_once(Judge::default().hint(self, &async || {}))
    }

    fn par(session: &Session<Self>) -> u32 {
        best_of_deal(session).into()
    }

    fn mark(session: &Session<Self>, par: u32) -> u8 {
        share_of_marks(100, session.state().nwp.into(), par)
    }

    async fn judge(
        session: &Session<Self>,
        pause: &impl AsyncFn(),
        mut found: impl FnMut(Finding<Explanation>, LessonKind),
    ) {
        for it in super::lessons(session, pause).await {
            found(it.told(super::explain), LessonKind::of(discriminant(&super::Lesson::of(&it))));
        }
    }

    fn dilemmas(session: &Session<Self>) -> Vec<Dilemma> {
        classwork::dilemmas(session)
    }

    fn choices(session: &Session<Self>) -> Vec<Choice> {
        classwork::choices(session)
    }

    fn prompts(_: &Decks) -> Vec<Message> {
        classwork::prompts()
    }

    fn describe_event(event: &Event) -> Option<Message> {
        Some(messages::event(*event))
    }

    fn describe_refusal(refusal: Refusal) -> Message {
        messages::refusal(refusal)
    }

    fn describe_score(nwp: u16) -> Message {
        msg!("budget-nwp", nwp)
    }

    fn describe_progress(&self) -> Message {
        messages::progress(self)
    }

    fn describe_league(decks: &Decks) -> Message {
        messages::league(decks)
    }

    fn describe_setup(decks: &Decks) -> Option<Message> {
        messages::stacked_cards(decks)
    }

    fn state_json(&self, _: &[Event]) -> Value {
        json::state(self)
    }

    fn bot_json(&self, _: &[Event]) -> Value {
        json::for_bot(self)
    }

    fn best_play(&self, _ruthless: bool) -> Result<Option<BestPlay<Move>>, Message> {
        let Solution { best, moves } = solve(self);
        Ok(Some(BestPlay { result: best.into(), description: Self::describe_score(best), moves }))
    }
}
