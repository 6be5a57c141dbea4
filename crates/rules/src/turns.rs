//! A session's moves, a year or a month at a time.

use crate::{Game, Session};

/// A year or a month that was played to its end.
pub(crate) struct Turn<G: Game> {
    /// How many moves came before it.
    pub step: usize,
    pub opening: G,
    pub moves: Vec<G::Move>,
}

/// The finished turns, from this move on.
pub(crate) fn turns<G: Game>(
    session: &Session<G>,
    from: usize,
    ends_turn: fn(&G::Move) -> bool,
) -> Vec<Turn<G>> {
    let (mut turns, mut open) = (Vec::new(), None);
    for (step, (opening, mv)) in session.decisions().enumerate().skip(from) {
        open.get_or_insert(Turn { step, opening, moves: Vec::new() }).moves.push(mv);
        turns.extend(open.take_if(|_| ends_turn(&mv)));
    }
    turns
}
