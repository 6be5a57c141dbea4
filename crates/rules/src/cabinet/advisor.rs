//! The advisor tries every way to finish the year, and takes the one whose position looks best.

use super::appraising::Appraiser;
use super::{Accounts, Cabinet, Effect, Id, Move};
use crate::{Game, Session};

/// Searches the ways to finish a year.
struct Planner<'a> {
    cabinet: &'a Cabinet,
    value: &'a dyn Fn(Accounts) -> i32,
    ministries: Vec<(Id, Effect)>,
    taxes: Vec<(Move, Effect)>,
    draw: Option<Effect>,
    /// Each with its ministry.
    cards: Vec<(Move, Effect, Id)>,
    moves: Vec<Move>,
    best: Option<(i32, Vec<Move>)>,
}

impl Planner<'_> {
    fn with(&mut self, mv: Move, accounts: Option<Accounts>, go_on: impl Fn(&mut Self, Accounts)) {
        if let Some(accounts) = accounts {
            self.moves.push(mv);
            go_on(self, accounts);
            self.moves.pop();
        }
    }

    fn place(&mut self, accounts: Accounts, from: usize, teams: u8) {
        if teams == 0 {
            return self.tax(accounts);
        }
        for at in from..self.ministries.len() {
            let (id, effect) = self.ministries[at];
            self.with(Move::Place(id), accounts.after(&effect), |it, accounts| {
                it.place(accounts, at + 1, teams - 1);
            });
        }
    }

    fn tax(&mut self, accounts: Accounts) {
        self.draw(accounts);
        for at in 0..self.taxes.len() {
            let (mv, effect) = self.taxes[at];
            self.with(mv, accounts.after(&effect), Self::draw);
        }
    }

    fn draw(&mut self, accounts: Accounts) {
        self.fund(accounts, 0);
        let drawn = self.draw.and_then(|effect| accounts.after(&effect));
        self.with(Move::Draw, drawn, |it, accounts| it.fund(accounts, 0));
    }

    fn fund(&mut self, accounts: Accounts, from: usize) {
        let value = (self.value)(accounts);
        if self.best.as_ref().is_none_or(|(best, _)| value > *best) {
            self.best = Some((value, self.moves.clone()));
        }
        for at in from..self.cards.len() {
            let (mv, effect, ministry) = self.cards[at];
            if self.moves.contains(&Move::Place(ministry))
                || self.cabinet.staffed().contains(&ministry)
            {
                self.with(mv, accounts.after(&effect), |it, accounts| it.fund(accounts, at + 1));
            }
        }
    }
}

/// The rest of the year's moves that give the greatest value.
/// The mandate must have been chosen.
pub(super) fn best_plan(cabinet: &Cabinet, value: &dyn Fn(Accounts) -> i32) -> Vec<Move> {
    let (pack, is_legal) = (cabinet.pack(), |mv| cabinet.check(mv).is_ok());
    let ministries = pack.ministries.iter().filter(|it| is_legal(Move::Place(it.id)));
    let taxes = pack.taxes.iter().map(|it| (Move::Tax(it.id), cabinet.effect_of_taxing(it)));
    let cards = cabinet.waiting();
    let mut planner = Planner {
        cabinet,
        value,
        ministries: ministries.map(|it| (it.id, cabinet.effect_of_placing(it))).collect(),
        taxes: taxes.filter(|&(mv, _)| is_legal(mv)).collect(),
        draw: is_legal(Move::Draw).then(|| cabinet.effect_of_drawing()),
        cards: cards
            .map(|it| (Move::Fund(it.id), cabinet.effect_of_funding(it), it.ministry))
            .collect(),
        moves: Vec::new(),
        best: None,
    };
    planner.place(cabinet.accounts(), 0, cabinet.teams_left());
    let (_, mut moves) = planner.best.expect("a year can always be ended");
    moves.push(Move::End);
    moves
}

/// What the advisor would do with the rest of the year. Before a mandate is chosen, it is only that.
pub fn advised_plan(cabinet: &Cabinet) -> Vec<Move> {
    if cabinet.outcome().is_some() {
        return Vec::new();
    }
    if cabinet.awaits_mandate() {
        let on_table = |id| {
            cabinet
                .waiting()
                .filter(|it| it.mandate == Some(id))
                .map(|it| u32::from(it.nwp))
                .sum::<u32>()
        };
        let best = cabinet.mandates().iter().max_by_key(|it| on_table(it.id));
        return best.map(|it| Move::Mandate(it.id)).into_iter().collect();
    }
    let appraiser = Appraiser::new(cabinet);
    best_plan(cabinet, &|accounts| appraiser.worth(accounts).total())
}

/// How many of a term's first moves choose its mandate, which is never judged.
pub(super) fn mandate_moves(session: &Session<Cabinet>) -> usize {
    session.setup().mandates.len().min(Cabinet::MOVES_IN_PAR)
}

/// The advisor's whole term on this session's deal, under the player's mandate.
pub fn advisors_term(session: &Session<Cabinet>) -> Session<Cabinet> {
    let mut term = session.up_to(mandate_moves(session));
    while !term.is_over() {
        for mv in advised_plan(term.state()) {
            term.apply(mv).expect("advice is legal");
        }
    }
    term
}
