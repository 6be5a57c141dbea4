//! Players that are not people: the advisor, and the careless pupils of a sample class.

use std::mem::discriminant;

use crate::chance::Chance;
use crate::{Deal, Game, Session};

/// A game with no end of its own is compared at this point.
const LONGEST_GAME: u32 = 60;
/// With this few kinds of answer, a move is a matter of opinion.
const FEW_MOVES: usize = 3;

/// The advisor's game from this position, to its end or for as long as a game is marked on.
pub(crate) async fn advised_game<G: Game>(
    mut session: Session<G>,
    pause: &impl AsyncFn(),
) -> Session<G> {
    while let Some(mv) = session.state().advised_move() {
        if has_gone_on_long(&session) {
            break;
        }
        session.apply(mv).expect("advice is legal");
        pause().await;
    }
    session
}

/// The same session, once `choose` has no more moves to give.
pub(crate) fn played_out<G: Game>(
    mut session: Session<G>,
    choose: &mut dyn FnMut(&G) -> Option<G::Move>,
) -> Session<G> {
    while let Some(mv) = choose(session.state()) {
        session.apply(mv).expect("a bot's moves are legal");
    }
    session
}

/// The score after these moves, and then each plan that `advise` gives until one is empty.
pub(crate) fn score_after<G: Game>(
    mut state: G,
    moves: &[G::Move],
    advise: fn(&G) -> Vec<G::Move>,
) -> G::Score {
    let mut plan = moves.to_vec();
    while !plan.is_empty() {
        for mv in plan {
            state.apply(mv).expect("a plan is legal");
        }
        plan = advise(&state);
    }
    state.score()
}

/// A reign may be longer than a town is marked on, but it has an end.
fn has_gone_on_long<G: Game>(session: &Session<G>) -> bool {
    session.state().turns_finished() >= LONGEST_GAME && giving_up(session.state()).is_some()
}

/// The move that ends a game at the player's wish, where there is one.
fn giving_up<G: Game>(state: &G) -> Option<G::Move> {
    kinds_of_move(state).iter().map(|kind| kind[0]).find(|&mv| {
        let ends = |it: G| it.outcome().is_some() && it.turns_finished() == state.turns_finished();
        state.forecast(mv).is_ok_and(ends)
    })
}

fn kinds_of_move<G: Game>(state: &G) -> Vec<Vec<G::Move>> {
    let moves: Vec<G::Move> = state.legal_moves().collect();
    moves.chunk_by(|a, b| discriminant(a) == discriminant(b)).map(Vec::from).collect()
}

/// Each kind of move is as likely as any other, however many ways there are to make it.
pub(crate) fn random_move<G: Game>(state: &G, chance: &mut Chance) -> Option<G::Move> {
    let mut kinds = kinds_of_move(state);
    (!kinds.is_empty()).then(|| {
        let mut kind = chance.take(&mut kinds);
        chance.take(&mut kind)
    })
}

/// A finished game by a bot that mostly takes advice. Each `number` is another bot, with a
/// carelessness of its own.
pub async fn sample_game<G: Game>(
    opening: &Session<G>,
    number: u32,
    pause: &impl AsyncFn(),
) -> Session<G> {
    let seed = Deal::new(&format!("bot {number}")).expect("a short text");
    let (mut session, mut chance) = (opening.clone(), Chance::new(G::ID, &seed, 0));
    let carelessness = 2 + chance.below(24);
    while !session.is_over() {
        let state = session.state();
        let is_opinion = session.steps().is_empty() || state.legal_moves().nth(FEW_MOVES).is_none();
        let is_random = chance.below(100) < if is_opinion { 50 } else { carelessness };
        let mv = match is_random {
            _ if has_gone_on_long(&session) => giving_up(state),
            true => random_move(state, &mut chance).filter(|&mv| Some(mv) != giving_up(state)),
            false => None,
        };
        let mv = mv.or_else(|| state.advised_move()).or_else(|| random_move(state, &mut chance));
        session.apply(mv.expect("the game is not over")).expect("a bot's moves are legal");
        pause().await;
    }
    session
}
