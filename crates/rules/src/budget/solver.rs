//! The exact best result from any position, with both decks known.
//!
//! Placing a team costs nothing and shows nothing, so a best line can always place a year's teams
//! first. The table then follows from which cards are funded, which leaves few positions to search.

use rustc_hash::FxHashMap;

use super::{Budget, Move, Priority, Reality, Resources, Sector, TABLE_SIZE, TEAMS};
use crate::{Game, Session};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The final NWP.
    pub best: u16,
    /// The moves from here to the end of the game.
    pub moves: Vec<Move>,
}

/// The most NWP that the session's deal allowed, with hindsight.
pub fn best_of_deal(session: &Session<Budget>) -> u16 {
    solve(session.restarted().state()).best
}

pub fn solve(budget: &Budget) -> Solution {
    if budget.outcome().is_some() {
        return Solution { best: budget.nwp(), moves: Vec::new() };
    }
    let mut search = Search::new(budget);
    let start = Position { year: 0, funded: 0, treasury: budget.treasury() };
    let (gain, _) = search.best_placing(start);
    Solution { best: budget.nwp() + gain, moves: search.line_from(start) }
}

/// One way to place a year's remaining teams.
struct Placing {
    /// A bit for each of [`Sector::ALL`].
    sectors: u8,
    gain: Resources,
}

fn sectors_in(bits: u8) -> impl Iterator<Item = Sector> {
    Sector::ALL.into_iter().filter(move |&sector| bits & (1 << sector as u8) != 0)
}

/// The placings that no other beats in both funds and manpower.
fn useful_placings(reality: Reality, filled: &[Sector]) -> Vec<Placing> {
    let mut useful: Vec<Placing> = Vec::new();
    let teams = u32::from(TEAMS) - filled.len() as u32;
    let rewards = Sector::ALL.map(|sector| reality.reward_of(sector));
    let taken = filled.iter().fold(0, |bits, &sector| bits | 1 << sector as u8);
    for sectors in 0..1_u8 << Sector::ALL.len() {
        if sectors.count_ones() != teams || sectors & taken != 0 {
            continue;
        }
        let gain = sectors_in(sectors).fold(Resources::NONE, |sum, s| sum + rewards[s as usize]);
        if useful.iter().all(|rival| rival.gain.checked_sub(gain).is_none()) {
            useful.retain(|rival| gain.checked_sub(rival.gain).is_none());
            useful.push(Placing { sectors, gain });
        }
    }
    useful
}

#[derive(Clone, Copy)]
struct Position {
    /// Counted from the year that the search starts in.
    year: u8,
    /// A bit for each of [`Search::cards`].
    funded: u16,
    treasury: Resources,
}

impl Position {
    /// One number hashes and compares faster than four.
    fn key(self) -> u64 {
        let Resources { funds, manpower } = self.treasury;
        u64::from(self.year) << 48
            | u64::from(self.funded) << 32
            | u64::from(manpower) << 16
            | u64::from(funds)
    }

    fn gaining(self, gain: Resources) -> Self {
        Self { treasury: self.treasury + gain, ..self }
    }
}

/// A legal move, with what is the same for it in every order of the decks.
pub(super) struct Trial {
    mv: Move,
    treasury: Resources,
    placings: Vec<Placing>,
}

impl Trial {
    pub(super) fn new(budget: &Budget, mv: Move) -> Self {
        let (mut filled, mut treasury) = (budget.sectors_filled().to_vec(), budget.treasury());
        if let Move::Place(sector) = mv {
            filled.push(sector);
            treasury += budget.reality().reward_of(sector);
        }
        Self { mv, treasury, placings: useful_placings(budget.reality(), &filled) }
    }
}

/// What the search asks of a year, worked out once.
struct Year {
    windfall: Resources,
    placings: Vec<Placing>,
    /// The cost and the NWP of each of [`Search::cards`].
    offers: Vec<(Resources, u16)>,
}

pub(super) struct Search {
    /// The table, then the deck.
    cards: Vec<Priority>,
    years: Vec<Year>,
    /// For positions with all teams placed: the NWP still to gain, and the card to fund next.
    known: FxHashMap<u64, (u16, Option<u8>)>,
}

impl Search {
    pub(super) fn new(budget: &Budget) -> Self {
        let deck = budget.unseen_priorities.iter().copied();
        let cards: Vec<Priority> = budget.active_priorities().chain(deck).collect();
        let year = |reality: Reality, filled| Year {
            windfall: reality.windfall(),
            placings: useful_placings(reality, filled),
            offers: cards
                .iter()
                .map(|&card| (reality.cost_of(card), reality.nwp_of(card)))
                .collect(),
        };
        let mut years = vec![year(budget.reality(), budget.sectors_filled())];
        years.extend(budget.unseen_realities.iter().map(|&reality| year(reality, &[])));
        Self { cards, years, known: FxHashMap::default() }
    }

    /// The NWP still to gain, with the move's own. The trial's position has the year and the table
    /// that the search began with, but may have placed more teams.
    pub(super) fn gain_after(&mut self, &Trial { mv, treasury, ref placings }: &Trial) -> u16 {
        let position = Position { year: 0, funded: 0, treasury };
        let (nwp, position) = match mv {
            Move::End => {
                return self.next_year(position).map_or(0, |next| self.best_placing(next).0);
            }
            Move::Place(_) => (0, position),
            Move::Fund(priority) => {
                let card = self.cards.iter().position(|&card| card == priority);
                card.and_then(|card| self.fund(position, card as u8)).expect("the move is legal")
            }
        };
        let gains =
            placings.iter().map(|placing| self.best_funding(position.gaining(placing.gain)).0);
        nwp + gains.max().unwrap_or(0)
    }

    /// The NWP still to gain before teams are placed, and which placing gains it.
    fn best_placing(&mut self, position: Position) -> (u16, usize) {
        let year = usize::from(position.year);
        let results = (0..self.years[year].placings.len()).map(|placing| {
            let placed = position.gaining(self.years[year].placings[placing].gain);
            (self.best_funding(placed).0, placing)
        });
        results.max().unwrap_or_default()
    }

    fn best_funding(&mut self, position: Position) -> (u16, Option<u8>) {
        if let Some(&known) = self.known.get(&position.key()) {
            return known;
        }
        let by_ending = self.next_year(position).map_or(0, |next| self.best_placing(next).0);
        let mut best = (by_ending, None);
        let mut unfunded = !position.funded & ((1 << self.cards.len()) - 1);
        for _ in 0..TABLE_SIZE.min(unfunded.count_ones() as usize) {
            let card = unfunded.trailing_zeros() as u8;
            unfunded &= unfunded - 1;
            if let Some((nwp, next)) = self.fund(position, card) {
                // On a tie, funding beats waiting: people are helped sooner.
                best = best.max((nwp + self.best_funding(next).0, Some(card)));
            }
        }
        self.known.insert(position.key(), best);
        best
    }

    fn fund(&self, position: Position, card: u8) -> Option<(u16, Position)> {
        let (cost, nwp) = self.years[usize::from(position.year)].offers[usize::from(card)];
        let treasury = position.treasury.checked_sub(cost)?;
        Some((nwp, Position { funded: position.funded | 1 << card, treasury, ..position }))
    }

    fn next_year(&self, position: Position) -> Option<Position> {
        let year = position.year + 1;
        Some(Position { year, ..position }.gaining(self.years.get(usize::from(year))?.windfall))
    }

    fn line_from(&mut self, start: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut year_start = Some(start);
        while let Some(mut position) = year_start {
            let (_, placing) = self.best_placing(position);
            let placing = &self.years[usize::from(position.year)].placings[placing];
            moves.extend(sectors_in(placing.sectors).map(Move::Place));
            position = position.gaining(placing.gain);
            while let (_, Some(card)) = self.best_funding(position)
                && let Some((_, next)) = self.fund(position, card)
            {
                moves.push(Move::Fund(self.cards[usize::from(card)]));
                position = next;
            }
            moves.push(Move::End);
            year_start = self.next_year(position);
        }
        moves
    }
}
