//! A reign: the realm, its map and its laws, and the chance that is still to come.

use std::sync::Arc;

use realms_text::{Message, msg};
use serde_json::Value;

use super::plan::spread_of_orders;
use super::{Content, Danger, Event, Law, Move, Orders, Outcome, Petition, Realm, Refusal};
use super::{Report, SEQUEL_YEARS, Verdict, classwork, dealing, json, messages, vizier};
use crate::hamerabi::{Land, TERRACES, Terrain};
use crate::{About, Choice, Deal, Game, GameId, RulesId, Session, Tile, share_of_marks};
use crate::{Dilemma, Explanation, Finding, LessonKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Court {
    content: Content,
    land: Arc<Land>,
    site: Option<Tile>,
    realm: Realm,
    /// It waits for a ruling.
    petition: Option<Arc<Petition>>,
    laws: Vec<Law>,
    last_report: Option<Report>,
    /// Where later rivers, petitions and unseen dangers come from. Hidden.
    fate: Option<Deal>,
}

impl Court {
    pub fn realm(&self) -> &Realm {
        &self.realm
    }

    pub fn land(&self) -> &Arc<Land> {
        &self.land
    }

    pub fn site(&self) -> Option<Tile> {
        self.site
    }

    pub fn petition(&self) -> Option<&Arc<Petition>> {
        self.petition.as_ref()
    }

    /// Oldest first.
    pub fn laws(&self) -> &[Law] {
        &self.laws
    }

    pub fn last_report(&self) -> Option<&Report> {
        self.last_report.as_ref()
    }

    /// The law whose case is due to come back this year.
    pub fn returning_law(&self) -> Option<&Law> {
        let is_due = |law: &&Law| law.year + SEQUEL_YEARS == self.realm.year();
        self.laws.iter().find(is_due).filter(|law| law.ruling().sequel.is_some())
    }

    /// Whether, for all that the king knows, a disaster may strike unannounced this year.
    pub fn may_be_surprised(&self) -> bool {
        self.realm.year() >= dealing::FIRST_DANGER && self.realm.warning.is_none()
    }

    /// The same reign, with what is unseen drawn from another deal.
    #[must_use]
    pub fn imagined(&self, deal: &Deal) -> Self {
        Self { fate: Some(deal.clone()), ..self.clone() }
    }

    /// The realm, if the Gardens stood here.
    pub fn realm_at(&self, site: Tile) -> Realm {
        let perils_seen = self.land.perils_seen();
        let sight = [0, TERRACES].map(|terraces| perils_seen(site, terraces));
        Realm { yield_percent: self.land.yield_percent(site), sight, ..self.realm }
    }

    fn check_site(&self, site: Tile) -> Result<(), Refusal> {
        match self.land.contains(site).then(|| self.land.terrain(site)) {
            None => Err(Refusal::OffTheMap),
            Some(it @ (Terrain::River | Terrain::City)) => Err(Refusal::CannotBuildOn(it)),
            Some(_) => Ok(()),
        }
    }

    fn choose_site(&mut self, site: Tile) -> Vec<Event> {
        (self.site, self.realm) = (Some(site), self.realm_at(site));
        let (terrain, yield_percent) = (self.land.terrain(site), self.realm.yield_percent);
        [vec![Event::SiteChosen { site, terrain, yield_percent }], self.tidings()].concat()
    }

    fn rule(&mut self, verdict: Verdict) -> Vec<Event> {
        let Some(petition) = self.petition.take() else { return Vec::new() };
        let (law, before) = (Law { year: self.realm.year(), petition, verdict }, self.realm);
        self.realm = before.ruled(law.ruling());
        self.laws.push(law.clone());
        vec![Event::Ruled(law, before)]
    }

    fn pass_year(&mut self, orders: Orders) -> Vec<Event> {
        let struck = self.realm.warning.or_else(|| self.danger().filter(|it| !it.is_seen));
        let report = self.realm.pass_year(orders, struck);
        (self.realm, self.last_report) = (report.after, Some(report));
        let next = match self.realm.outcome() {
            Some(outcome) => {
                vec![Event::Ended { outcome, year: self.realm.years, renown: self.score() }]
            }
            None => self.begin_year(),
        };
        [vec![Event::YearPassed(Box::new(report))], next].concat()
    }

    fn begin_year(&mut self) -> Vec<Event> {
        let Some(deal) = &self.fate else { return Vec::new() };
        self.realm.rivers[1] = dealing::river(deal, self.realm.year() + 1, self.realm.rivers[0]);
        self.realm.warning = self.danger().filter(|it| it.is_seen);
        self.petition = self.next_petition();
        self.tidings()
    }

    /// This year's, seen or not. The lookout stands on the terraces that last year left.
    fn danger(&self) -> Option<Danger> {
        let (site, terraces) = (self.site?, self.last_report?.after.terraces());
        let sees = |origin| self.land.sees(site, terraces, origin);
        dealing::danger(self.fate.as_ref()?, &self.land, self.realm.year(), sees)
    }

    /// A sequel takes the place of the year's own. None comes twice.
    fn next_petition(&self) -> Option<Arc<Petition>> {
        let (pack, deal) = (&self.content, self.fate.as_ref()?);
        let sequel = self.returning_law().and_then(|law| law.ruling().sequel);
        let sequel = pack.petitions.iter().find(|it| Some(it.id) == sequel).cloned();
        let is_new = |it: &Arc<Petition>| self.laws.iter().all(|law| law.petition != *it);
        sequel.into_iter().chain(dealing::petition(deal, pack, self.realm.year())).find(is_new)
    }

    /// What the king is told as a year begins.
    fn tidings(&self) -> Vec<Event> {
        let realm = &self.realm;
        let (year, river, next_river) = (realm.year(), realm.rivers[0], realm.next_river());
        let petition = self.petition.clone().map(Event::Petitioned);
        [
            Some(Event::YearBegan { year, river, next_river }),
            realm.warning.map(Event::Sighted),
            petition,
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Game for Court {
    const ID: GameId = GameId::Hamerabi;
    const RULES: RulesId = RulesId::Court;

    type Setup = Content;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;
    /// Renown.
    type Score = u32;

    fn start(deal: &Deal, content: &Content) -> (Self, Vec<Event>) {
        let court = Self {
            content: content.clone(),
            land: Arc::new(Land::generate(deal).for_court()),
            site: None,
            realm: Realm::opening(dealing::first_rivers(deal)),
            petition: dealing::petition(deal, content, 1),
            laws: Vec::new(),
            last_report: None,
            fate: Some(deal.clone()),
        };
        (court, Vec::new())
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        match (mv, self.site, &self.petition) {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            (Move::Site(site), None, _) => self.check_site(site),
            (Move::Site(_), Some(_), _) => Err(Refusal::SiteAlreadyChosen),
            (_, None, _) => Err(Refusal::SiteFirst),
            (Move::Rule(_), _, Some(_)) => Ok(()),
            (Move::Rule(_), _, None) => Err(Refusal::NoPetition),
            (Move::Year(_), _, Some(_)) => Err(Refusal::RulingFirst),
            (Move::Year(orders), _, None) => self.realm.check(orders),
        }
    }

    fn apply(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        self.check(mv)?;
        Ok(match mv {
            Move::Site(site) => self.choose_site(site),
            Move::Rule(verdict) => self.rule(verdict),
            Move::Year(orders) => self.pass_year(orders),
        })
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let sites = self.land.tiles().map(Move::Site);
        let moves = sites.chain(Verdict::ALL.map(Move::Rule));
        moves
            .chain(spread_of_orders(self.realm).map(Move::Year))
            .filter(|&mv| self.check(mv).is_ok())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.realm.outcome()
    }

    fn score(&self) -> u32 {
        self.realm.renown().total()
    }

    fn turns_finished(&self) -> u32 {
        self.realm.years
    }

    fn is_irrevocable(event: &Event) -> bool {
        matches!(event, Event::YearPassed(_))
    }

    fn as_seen(&self) -> Self {
        Self { fate: None, ..self.clone() }
    }

    fn advised_move(&self) -> Option<Move> {
        vizier::next_move(self)
    }

    fn par(session: &Session<Self>) -> u32 {
        vizier::viziers_reign(session).state().score()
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

    fn laws(session: &Session<Self>) -> Vec<Choice> {
        classwork::laws(session)
    }

    fn prompts(_: &Content) -> Vec<Message> {
        classwork::prompts()
    }

    fn describe_event(event: &Event) -> Option<Message> {
        Some(messages::event(event))
    }

    fn describe_refusal(refusal: Refusal) -> Message {
        messages::refusal(refusal)
    }

    fn describe_score(renown: u32) -> Message {
        msg!("court-score", renown)
    }

    fn describe_progress(&self) -> Message {
        messages::progress(&self.realm)
    }

    fn about(content: &Content) -> About {
        content.about()
    }

    fn describe_league(content: &Content) -> Message {
        content.league(msg!("court-league"))
    }

    fn state_json(&self, _: &[Event]) -> Value {
        json::state(self)
    }

    fn bot_json(&self, _: &[Event]) -> Value {
        json::for_bot(self)
    }
}
