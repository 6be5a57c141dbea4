//! Cabinet as a [`Game`].

use std::mem::discriminant;

use realms_text::{Message, msg};
use serde_json::Value;

use super::Cabinet;
use crate::cabinet::dealing::{self, Unseen};
use crate::cabinet::{Accounts, Content, Event, Finished, Move, Refusal, Resources};
use crate::cabinet::{advisor, classwork, explain, json, judge, messages};
use crate::chance::Chance;
use crate::{About, Choice, Deal, Game, GameId, RulesId, Session, share_of_marks};
use crate::{Dilemma, Explanation, Finding, LessonKind};

impl Game for Cabinet {
    const ID: GameId = GameId::Budget;
    const RULES: RulesId = RulesId::Cabinet;
    /// The mandate, where the pack has them.
    const MOVES_IN_PAR: usize = 1;

    type Setup = Content;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Finished;
    type Score = u16;

    fn start(deal: &Deal, content: &Content) -> (Self, Vec<Event>) {
        let (pack, mut chance) = (content, Chance::new(GameId::Budget, deal, 0));
        let households = dealing::households(pack, &mut chance);
        let mandates = dealing::mandates(pack, &mut chance);
        let priorities = dealing::shuffled(pack.priorities.clone(), &mut chance);
        let first = dealing::first_event(pack, &mut chance);
        let outlooks = dealing::outlooks(pack, std::slice::from_ref(&first), None, &mut chance);
        let mut cabinet = Self {
            content: content.clone(),
            accounts: Accounts {
                treasury: Resources::new(pack.funds.into(), 0),
                reserves: pack.reserves.map_or(0, |it| it.funds.into()),
                wellbeing: std::array::from_fn(|at| {
                    households.get(at).map_or(0, |it| it.wellbeing.into())
                }),
                ..Accounts::default()
            },
            households: households.into(),
            mandates: mandates.into(),
            mandate: None,
            realities: Vec::new(),
            outlook: None,
            table: Default::default(),
            funded: Vec::new(),
            dropped: Vec::new(),
            staffed: Vec::new(),
            tax_raised: None,
            has_drawn: false,
            is_finished: false,
            unseen: Unseen { priorities, outlooks },
        };
        let events = cabinet.begin_year(first);
        (cabinet, events)
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.event_of(mv).map(drop)
    }

    fn apply(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        let Some(event) = self.event_of(mv)? else { return Ok(self.end_year()) };
        self.enact(&event);
        Ok(vec![event])
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        (self.mandates.iter().map(|it| Move::Mandate(it.id)))
            .chain(self.pack().ministries.iter().map(|it| Move::Place(it.id)))
            .chain(self.pack().taxes.iter().map(|it| Move::Tax(it.id)))
            .chain([Move::Draw])
            .chain(self.waiting().map(|it| Move::Fund(it.id)))
            .chain([Move::End])
            .filter(|&mv| self.check(mv).is_ok())
    }

    fn outcome(&self) -> Option<Finished> {
        self.is_finished.then_some(Finished)
    }

    fn score(&self) -> u16 {
        self.tally().total()
    }

    fn turns_finished(&self) -> u32 {
        (self.year() - u8::from(!self.is_finished)).into()
    }

    fn is_irrevocable(event: &Event) -> bool {
        matches!(event, Event::YearEnded { .. })
    }

    fn as_seen(&self) -> Self {
        Self { unseen: Unseen::default(), ..self.clone() }
    }

    fn advised_move(&self) -> Option<Move> {
        advisor::advised_plan(self).first().copied()
    }

    async fn advisors_game(session: &Session<Self>, _: &impl AsyncFn()) -> Session<Self> {
        advisor::advisors_term(session)
    }

    fn par(session: &Session<Self>) -> u32 {
        advisor::advisors_term(session).state().score().into()
    }

    fn mark(session: &Session<Self>, par: u32) -> u8 {
        share_of_marks(100, session.state().score().into(), par)
    }

    async fn judge(
        session: &Session<Self>,
        pause: &impl AsyncFn(),
        mut found: impl FnMut(Finding<Explanation>, LessonKind),
    ) {
        for it in judge(session, pause).await {
            found(it.told(explain), LessonKind::of(discriminant(&it.detail.lesson)));
        }
    }

    fn dilemmas(session: &Session<Self>) -> Vec<Dilemma> {
        classwork::dilemmas(session)
    }

    fn choices(session: &Session<Self>) -> Vec<Choice> {
        classwork::choices(session)
    }

    fn prompts(content: &Content) -> Vec<Message> {
        classwork::prompts(content)
    }

    fn about(content: &Content) -> About {
        messages::about(content)
    }

    fn describe_event(event: &Event) -> Option<Message> {
        messages::event(event)
    }

    fn describe_refusal(refusal: Refusal) -> Message {
        messages::refusal(refusal)
    }

    fn describe_score(points: u16) -> Message {
        msg!("cabinet-plain-points", points)
    }

    fn describe_result(&self) -> Message {
        self.names().points(self.score())
    }

    fn describe_progress(&self) -> Message {
        messages::progress(self)
    }

    fn describe_league(content: &Content) -> Message {
        content.league(msg!("cabinet-league"))
    }

    fn state_json(&self, _: &[Event]) -> Value {
        json::state(self)
    }
}
