//! The state of a term. Only this module and its two parts can change it.

mod game;
mod playing;

use std::sync::Arc;

use super::dealing::{self, Unseen};
use super::{Accounts, Content, Household, Id, Mandate, Names, Priority, Reality};
use super::{TABLE_SIZE, TEAMS, Tally};
use crate::chance::Chance;
use crate::{Deal, GameId};

/// A priority on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub priority: Arc<Priority>,
    /// It was passed over last year, and will be dropped if that happens again.
    pub has_waited: bool,
    pub is_funded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cabinet {
    content: Content,
    households: Arc<[Arc<Household>]>,
    mandates: Arc<[Arc<Mandate>]>,
    mandate: Option<Arc<Mandate>>,
    accounts: Accounts,
    realities: Vec<Arc<Reality>>,
    outlook: Option<[Arc<Reality>; 2]>,
    /// A new card takes an old one's place, so that the others stay put on screen.
    table: [Option<Card>; TABLE_SIZE],
    funded: Vec<Arc<Priority>>,
    dropped: Vec<Arc<Priority>>,
    staffed: Vec<Id>,
    tax_raised: Option<Id>,
    has_drawn: bool,
    is_finished: bool,
    unseen: Unseen,
}

impl Cabinet {
    pub fn pack(&self) -> &Content {
        &self.content
    }

    pub fn names(&self) -> &Arc<Names> {
        &self.content.names
    }

    pub fn year(&self) -> u8 {
        self.realities.len() as u8
    }

    /// After this one.
    pub fn years_left(&self) -> u8 {
        self.pack().years - self.year()
    }

    pub fn households(&self) -> &[Arc<Household>] {
        &self.households
    }

    /// Those that the deal offers.
    pub fn mandates(&self) -> &[Arc<Mandate>] {
        &self.mandates
    }

    pub fn mandate(&self) -> Option<&Arc<Mandate>> {
        self.mandate.as_ref()
    }

    /// Whether one is on offer, and has yet to be chosen.
    pub fn awaits_mandate(&self) -> bool {
        self.mandate.is_none() && !self.mandates.is_empty()
    }

    pub fn accounts(&self) -> Accounts {
        self.accounts
    }

    pub fn reality(&self) -> &Arc<Reality> {
        self.realities.last().expect("the first year begins with the game")
    }

    /// Each year's event so far.
    pub fn realities(&self) -> &[Arc<Reality>] {
        &self.realities
    }

    /// One of these comes next year. There is none in the last year.
    pub fn outlook(&self) -> Option<&[Arc<Reality>; 2]> {
        self.outlook.as_ref()
    }

    /// The table's places. One is empty only once the deck has run out.
    pub fn table(&self) -> &[Option<Card>; TABLE_SIZE] {
        &self.table
    }

    /// The cards on the table that have not been funded.
    pub fn waiting(&self) -> impl Iterator<Item = &Arc<Priority>> {
        self.table.iter().flatten().filter(|card| !card.is_funded).map(|card| &card.priority)
    }

    pub fn funded(&self) -> &[Arc<Priority>] {
        &self.funded
    }

    /// Every priority that came up and has not been funded.
    pub fn undone(&self) -> impl Iterator<Item = &Arc<Priority>> {
        self.dropped.iter().chain(self.waiting())
    }

    /// This year's ministries, in the order that teams went to them.
    pub fn staffed(&self) -> &[Id] {
        &self.staffed
    }

    pub fn teams_left(&self) -> u8 {
        TEAMS - self.staffed.len() as u8
    }

    /// This year.
    pub fn tax_raised(&self) -> Option<Id> {
        self.tax_raised
    }

    /// This year.
    pub fn has_drawn(&self) -> bool {
        self.has_drawn
    }

    /// What the reserves will return in each later year, as they now stand.
    pub fn returns(&self) -> u16 {
        self.pack().reserves.map_or(0, |it| self.accounts.reserves / u16::from(it.per_return))
    }

    /// What a household loses in a year with no help.
    pub fn slip(&self) -> u8 {
        if self.households.is_empty() { 0 } else { self.pack().slip }
    }

    /// Nothing counts as handed on until the term is over.
    pub fn tally(&self) -> Tally {
        let tally = self.accounts.tally();
        if self.is_finished { tally } else { Tally { handed_on: 0, ..tally } }
    }

    /// The same position, with all that is hidden drawn afresh from this deal.
    #[must_use]
    pub fn imagined(&self, deal: &Deal) -> Self {
        let mut chance = Chance::new(GameId::Budget, deal, 0);
        let mut cards = self.pack().priorities.clone();
        cards.retain(|card| self.funded.iter().chain(self.undone()).all(|it| it.id != card.id));
        let priorities = dealing::shuffled(cards, &mut chance);
        let outlooks =
            dealing::outlooks(self.pack(), &self.realities, self.outlook.clone(), &mut chance);
        Self { unseen: Unseen { priorities, outlooks }, ..self.clone() }
    }
}
