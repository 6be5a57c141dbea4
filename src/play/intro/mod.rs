//! A game's first screen: Continue where a game is under way, and otherwise Start.

mod form;
mod saves;

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::{Deal, Setup};
use realms_wording::errors;

use super::shelf::{self, Entry, Listing};
use super::{Playable, Screen, Table, attendance};
use crate::host::page;
use crate::host::store::Kind;
use crate::ui::{button, focus, live, maybe, paragraph};
use form::StartForm;
pub use form::name_problem;
use saves::{OtherGames, describe, whose};

/// Listed so that a pupil who forgot to hand in can find their way back.
const RECENT_RESULTS: usize = 8;

#[component]
pub fn Intro<G: Playable>(table: Table<G>, offer_continue: bool) -> impl IntoView {
    let link = table.navigation.link();
    let linked_setup = G::Setup::from_fields(&link.setup);
    let link_problem = linked_setup.as_ref().err().map(|error| {
        format!("This link is wrong. {} You can still play without it.", errors::bad_setup(error))
    });
    let is_named =
        |setup: &G::Setup| setup.fields().iter().any(|(key, _)| link.setup.get(key).is_some());
    let is_lesson = link.terms().is_some();
    let linked_setup = linked_setup.ok().filter(|setup| is_lesson || is_named(setup));
    let setup = RwSignal::new(Some(linked_setup.clone().unwrap_or_else(G::suggested_setup)));
    let deal = RwSignal::new(link.deal.clone());

    let listing = RwSignal::new(None::<Listing<G>>);
    let refresh = Callback::new(move |()| {
        spawn_local(async move {
            let mut saves = shelf::list(table.store, Kind::Save, usize::MAX).await;
            for kind in [Kind::Score, Kind::Guest] {
                saves.entries.extend(shelf::list(table.store, kind, RECENT_RESULTS).await.entries);
            }
            listing.try_set(Some(saves));
        });
    });
    refresh.run(());

    let offering = RwSignal::new(offer_continue);
    let is_linked = move |entry: &Entry<G>| {
        let session = &entry.attempt.session;
        entry.key.starts_with(&Kind::Save.key_prefix(G::ID))
            && (link.deal.is_empty() || Deal::new(&link.deal).as_ref() == Ok(session.deal()))
            && linked_setup.as_ref().is_none_or(|setup| setup == session.setup())
    };
    let panel = move || {
        // Nothing is shown until the saves are listed, so that Start never flashes before Continue.
        if !table.attendance.is_ready.get() {
            return Some(paragraph("soft", "Looking for your saved game…"));
        }
        if table.attendance.is_in_room {
            return Some(attendance::in_room(table));
        }
        let mut listing = listing.get()?;
        let offered = listing.entries.iter().position(|entry| is_linked(entry) && offering.get());
        let main = match offered {
            Some(index) => continue_panel(table, listing.entries.remove(index), offering),
            None => view! { <StartForm table deal setup /> }.into_any(),
        };
        Some(
            view! {
                {main}
                <OtherGames table listing on_change=refresh />
            }
            .into_any(),
        )
    };
    view! {
        <div class="intro">
            {G::welcome()}
            <div class="intro-panel">
                {maybe(link_problem.map(|problem| paragraph("problem", problem)))}
                {table.attendance.receipt()} {live(move || maybe(panel()))}
            </div>
        </div>
    }
}

fn continue_panel<G: Playable>(
    table: Table<G>,
    entry: Entry<G>,
    offering: RwSignal<bool>,
) -> AnyView {
    let name = entry.attempt.details.name.clone();
    let new_game_for = move |name: String| {
        table.player.set(name);
        offering.set(false);
        focus::send_to("#player-name");
    };
    view! {
        <h2>{whose(&entry.attempt)}" is under way"</h2>
        <p class="soft">{describe(&entry.attempt)}</p>
        <div class="intro-buttons">
            {button("primary", "Continue", move || table.resume(entry.clone(), Screen::Board))}
            {maybe(
                (!page::is_lms_package())
                    .then(|| button(
                        "plain",
                        "I'm someone else",
                        move || new_game_for(String::new()),
                    )),
            )} {button("plain", "New game", move || new_game_for(name.clone()))}
        </div>
    }
    .into_any()
}
