//! The frame around every game: the top bar, the current screen, dialogs and the live region.

use leptos::ev;
use leptos::prelude::*;
use realms_wording::title;

use super::intro::Intro;
use super::menus::Menus;
use super::notice::notice;
use super::popups::Popups;
use super::{Playable, Popup, Screen, Table, attendance, music, reviewing, shelf};
use crate::host::page;
use crate::ui::{self, focus, live, text};

#[expect(non_snake_case, reason = "a component with a type parameter and no props")]
pub fn App<G: Playable>() -> impl IntoView {
    let table = Table::<G>::new();
    table.navigation.follow_history();
    window_event_listener(ev::keydown, move |event| on_key(table, &event));

    attendance::connect(table);
    if let Some(code) = table.navigation.link().setup.get("review") {
        match shelf::open(code.as_bytes()) {
            Ok(attempt) => table.visit(attempt),
            Err(reason) => table.open(Popup::FileRefused(reason)),
        }
    }
    if let Some(tune) = G::TUNE {
        music::follow(table, tune);
    }

    let screen = move || {
        let screen = table.navigation.screen();
        let content = untrack(|| match screen {
            Screen::Intro => view! { <Intro table offer_continue=true /> }.into_any(),
            Screen::NewGame => view! { <Intro table offer_continue=false /> }.into_any(),
            Screen::Board => G::board(table),
            Screen::Review => reviewing::screen(table),
        });
        view! { <main tabindex="-1">{content}</main> }.into_any()
    };
    let playing = move || {
        table.attempt(|attempt| match attempt.details.name.as_str() {
            _ if !table.navigation.is_at_table() => String::new(),
            _ if attempt.details.practice => format!("Practice · Deal: {}", attempt.session.deal()),
            "" => format!("Deal: {}", attempt.session.deal()),
            name => format!("{name} · Deal: {}", attempt.session.deal()),
        })
    };
    view! {
        <div class="app">
            <header class="topbar">
                {ui::home_link(!page::is_single_file())} <h1>{title(G::ID)}</h1> <Menus table />
                <p class="playing">{text(playing)}</p> <div id="room"></div> {notice(table)}
                <p class="visually-hidden" role="status">
                    {text(move || table.announcement.get())}
                </p>
            </header>
            {live(screen)}
            <Popups table />
        </div>
    }
}

fn on_key<G: Playable>(table: Table<G>, event: &web_sys::KeyboardEvent) {
    // Autofill sends key events that have no key.
    if !wasm_bindgen::JsCast::is_instance_of::<web_sys::KeyboardEvent>(event) {
        return;
    }
    let key = event.key();
    let is_typing =
        focus::current().is_some_and(|focused| focused.matches("input, textarea") == Ok(true));
    if key == "Enter" && event.repeat() && !is_typing {
        // Focus moves on after each move, so a held key would play the game by itself.
        event.prevent_default();
    } else if key == "z"
        && (event.ctrl_key() || event.meta_key())
        && !is_typing
        && focus::find("dialog").is_none()
        && untrack(|| table.navigation.screen()) == Screen::Board
    {
        event.prevent_default();
        table.undo();
    }
}
