//! The host's buttons.

use leptos::prelude::*;
use realms_protocol::{Chat, Phase, Request};
use realms_rules::GameId;
use realms_wording::{count, title};

use super::{Hosting, invitation, plan_form};
use crate::rooms::connection::State;
use crate::ui::{self, Confirm, Modal, button, focus, keyed, select, text, when};

pub fn controls(hosting: Hosting) -> AnyView {
    let heading = move || {
        let game = hosting.room.read().as_ref().and_then(|room| GameId::from_id(&room.game));
        format!("{}, round {}", game.map_or("", title), hosting.round())
    };
    let is_inviting = RwSignal::new(false);
    let poster = move || {
        view! {
            <Modal title="Join the room" class="inviting" on_close=move || is_inviting.set(false)>
                {invitation(hosting)}
            </Modal>
        }
        .into_any()
    };
    let is_locked = move || hosting.room.read().as_ref().is_some_and(|room| room.locked);
    let set = move |locked, ranks| hosting.ask(Request::Set { locked, chat: None, ranks });
    let warning = move || match hosting.connection.state.get() {
        State::Lost => Some("The server cannot be reached. Pupils can play on. Still trying…"),
        _ => (hosting.store.is_forgetful())
            .then_some("Storage is blocked or full, so you will lose the room if you reload."),
    };
    view! {
        <section class="card host-controls">
            <div>
                <h2>{text(heading)}</h2>
                <p class="soft">{text(move || progress(hosting))}</p>
            </div>
            <button
                type="button"
                class="plain code-button"
                aria-haspopup="dialog"
                on:click=move |_| is_inviting.set(true)
            >
                "Room "
                <b translate="no">{hosting.code()}</b>
            </button>
            <fieldset class="buttons" disabled=move || !hosting.connection.is_open()>
                {keyed(move || hosting.phase(), move |phase| steps(hosting, phase))}
            </fieldset>
            <fieldset class="buttons switches" disabled=move || !hosting.connection.is_open()>
                {switch("Lock the room", is_locked, move |on| set(Some(on), None))}
                {switch(
                    "Hide names",
                    move || hosting.hides_names(),
                    move |on| hosting.hide_names(on),
                )}
                {switch(
                    "Hide ranks",
                    move || !hosting.shows_ranks(),
                    move |on| set(None, Some(!on)),
                )}
                <Confirm
                    label="Delete the room…"
                    question="Delete the room?"
                    loss="Its games, reflections and chat will be deleted from the server. Export the CSV first to keep the results."
                    on_yes=move || hosting.ask(Request::Delete)
                />
            </fieldset>
            <div class="host-warning" role="alert">
                {ui::warning(warning)}
            </div>
            {when(move || is_inviting.get(), poster)}
        </section>
    }
    .into_any()
}

fn progress(hosting: Hosting) -> String {
    let players = count(hosting.players.read().len() as u64, "player", "players");
    let finished = hosting.standings.read().iter().filter(|standing| standing.over).count();
    let deal = hosting.room.read().as_ref().and_then(|room| room.deal.clone()).unwrap_or_default();
    match hosting.phase() {
        None | Some(Phase::Waiting) => format!("{players} so far"),
        Some(Phase::Playing) => format!("{finished} of {players} finished · deal {deal}"),
        Some(Phase::Paused) => format!("Paused · {finished} of {players} finished"),
        Some(Phase::Ended) => format!("Ended · {finished} of {players} finished · deal {deal}"),
    }
}

/// What moves the round on from here.
fn steps(hosting: Hosting, phase: Option<Phase>) -> AnyView {
    // The button that had focus has just gone.
    if focus::current().is_some_and(|it| it.closest(".host-controls").is_ok_and(|it| it.is_some()))
    {
        focus::send_to(".host-controls .primary");
    }
    let asks =
        |label, request: Request| button("primary", label, move || hosting.ask(request.clone()));
    let end = || {
        view! {
            <Confirm
                label="End the round…"
                question="End the round?"
                loss="Later moves will not count. Pupils who have finished can still write their reflections."
                on_yes=move || hosting.ask(Request::End)
            />
        }
        .into_any()
    };
    match phase {
        None | Some(Phase::Waiting) => asks("Start", Request::Start),
        Some(Phase::Playing) => vec![asks("Pause", Request::Pause), end()].into_any(),
        Some(Phase::Paused) => vec![asks("Resume", Request::Start), end()].into_any(),
        Some(Phase::Ended) => another_round(hosting),
    }
}

fn another_round(hosting: Hosting) -> AnyView {
    let is_choosing = RwSignal::new(false);
    let dialog = move || {
        view! {
            <Modal title="Another round" class="wide" on_close=move || is_choosing.set(false)>
                <p class="soft">
                    "It starts at once. Let the class finish their reflections first."
                </p>
                {plan_form(
                    hosting,
                    "Start the round",
                    move |plan| hosting.ask(Request::Next { plan }),
                )}
            </Modal>
        }
        .into_any()
    };
    let choose = button("primary", "Another round…", move || is_choosing.set(true));
    vec![choose, when(move || is_choosing.get(), dialog)].into_any()
}

fn switch(
    label: &'static str,
    is_on: impl Fn() -> bool + Copy + Send + Sync + 'static,
    turn: impl Fn(bool) + 'static,
) -> AnyView {
    view! {
        <button
            type="button"
            class="plain switch"
            role="switch"
            aria-checked=move || is_on().to_string()
            on:click=move |_| turn(!untrack(is_on))
        >
            {label}
        </button>
    }
    .into_any()
}

pub fn chat_setting(hosting: Hosting) -> AnyView {
    const SETTINGS: [Chat; 3] = [Chat::Off, Chat::Phrases, Chat::Free];
    let field = move |(chat, _is_open): (Chat, bool)| {
        if focus::current().is_some_and(|it| it.matches(".host-chat select") == Ok(true)) {
            focus::send_to(".host-chat select");
        }
        let labels = ["Nothing", "Set phrases only", "Free text"].map(String::from).to_vec();
        select("Pupils can send", labels, chat as usize, move |index| {
            hosting.ask(Request::Set { locked: None, chat: Some(SETTINGS[index]), ranks: None });
        })
    };
    let chat = move || hosting.room.read().as_ref().map(|room| room.chat).unwrap_or_default();
    // A choice that was made with no connection is put back when there is one.
    keyed(move || (chat(), hosting.connection.is_open()), field)
}
