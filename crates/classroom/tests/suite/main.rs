mod another_go;
#[cfg(feature = "collect")]
mod collecting;
mod days;
#[cfg(feature = "collect")]
mod debrief;
#[cfg(feature = "collect")]
mod editor;
#[cfg(feature = "collect")]
mod files;
#[cfg(feature = "collect")]
mod lessons;
#[cfg(feature = "collect")]
mod lists;
mod lms;
mod marks;
#[cfg(feature = "collect")]
mod packs;
mod saves;
#[cfg(feature = "collect")]
mod schema;
mod stand_ins;
#[cfg(feature = "collect")]
mod table;

use realms_rules::budget::{self, Budget};
use realms_rules::{Attempt, Deal, Details, Game, Session};

/// Always takes the first legal move.
fn played_out<G: Game>(mut session: Session<G>) -> Session<G> {
    loop {
        let Some(mv) = session.state().legal_moves().next() else { return session };
        session.apply(mv).unwrap();
    }
}

fn opening(deal: &str) -> Session<Budget> {
    Session::new(Deal::new(deal).unwrap(), Default::default())
}

fn signed<G: Game>(session: Session<G>, id: &str, name: &str) -> Attempt<G> {
    Attempt { details: Details { id: id.into(), name: name.into(), ..Details::default() }, session }
}

fn weak(id: &str, name: &str) -> Attempt<Budget> {
    signed(played_out(opening("3A")), id, name)
}

fn perfect(id: &str, name: &str) -> Attempt<Budget> {
    let mut session = opening("3A");
    for mv in budget::solve(session.state()).moves {
        session.apply(mv).unwrap();
    }
    signed(session, id, name)
}

#[cfg(feature = "collect")]
fn class_of<G: Game>(attempts: &[Attempt<G>]) -> realms_classroom::class::Class {
    let mut class = realms_classroom::class::Class::default();
    let codes: Vec<_> = attempts.iter().map(Attempt::to_code).collect();
    realms_rules::at_once(class.add_codes(&codes, &async || ()));
    class
}
