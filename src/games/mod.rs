//! Each game's screens: its implementation of [`Screens`](crate::play::Screens).

mod budget;
mod cabinet;
mod court;
mod frontier;
mod hamerabi;
mod santa;

use leptos::prelude::*;
use realms_rules::{Game, Session};

/// A review's sections, each of which is drawn from the finished game.
fn sections_of<G: Game>(session: &Session<G>, draws: &[fn(&Session<G>) -> AnyView]) -> Vec<ViewFn> {
    let section = |&draw: &fn(&Session<G>) -> AnyView| {
        let session = session.clone();
        ViewFn::from(move || draw(&session))
    };
    draws.iter().map(section).collect()
}
