//! The dialogs that every game has. They stack: closing one shows the one beneath.

mod hand_in;
mod high_scores;
mod share;

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::Session;
use realms_wording::{credit, title};

use super::{Playable, Screen, Table, attendance};
use crate::host::{modules, pacing, page};
use crate::ui::{Modal, button, each, keyed, maybe, paragraph};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Popup {
    Ending,
    HandIn,
    Restart,
    HighScores,
    Link,
    Code,
    File,
    Load,
    FileRefused(String),
    /// The text of a save that cannot be read.
    SetAside(String),
    Help,
    About,
}

/// A dialog's parts, before they are put in a [`Modal`].
struct Sheet {
    title: String,
    class: &'static str,
    body: AnyView,
    actions: Option<AnyView>,
}

impl Sheet {
    fn new(title: impl Into<String>, body: impl IntoAny) -> Self {
        Self { title: title.into(), class: "", body: body.into_any(), actions: None }
    }

    fn with_actions(self, actions: impl IntoAny) -> Self {
        Self { actions: Some(actions.into_any()), ..self }
    }
}

#[component]
pub fn Popups<G: Playable>(table: Table<G>) -> impl IntoView {
    stacked_from(table, 0)
}

/// The dialog at this depth of the stack, and those above it.
fn stacked_from<G: Playable>(table: Table<G>, depth: usize) -> AnyView {
    let dialog = move |popup: Popup| {
        let Sheet { title, class, body, actions } = sheet(table, &popup);
        let close = move || table.popups.write().truncate(depth);
        view! {
            <Modal title class on_close=close nostrip:actions=actions>
                {body}
            </Modal>
            {stacked_from(table, depth + 1)}
        }
        .into_any()
    };
    keyed(move || table.popups.read().get(depth).cloned(), move |popup| maybe(popup.map(dialog)))
}

fn sheet<G: Playable>(table: Table<G>, popup: &Popup) -> Sheet {
    match popup {
        Popup::Ending => {
            // Fetched once the ending is drawn, so that Review opens at once.
            spawn_local(async {
                pacing::next_frame().await;
                drop(modules::review(G::ID).await);
            });
            let (title, body) = G::ending(table);
            let review = button("primary", "Review", move || table.show(Screen::Review));
            let body = vec![attendance::standing(table), body];
            let actions = vec![review, after_game_actions(table)];
            Sheet { class: "ending", ..Sheet::new(title, body).with_actions(actions) }
        }
        Popup::HandIn => hand_in::sheet(table),
        Popup::Restart => restart(table),
        Popup::HighScores => Sheet { class: "wide", ..high_scores::sheet(table) },
        Popup::Link => share::link(table),
        Popup::Code => share::code(table),
        Popup::File => share::file(table),
        Popup::Load => share::load(table),
        Popup::FileRefused(reason) => share::file_refused(reason.clone()),
        Popup::SetAside(text) => share::set_aside(text.clone()),
        Popup::Help => Sheet { class: "wide", ..Sheet::new("How to play", G::help()) },
        Popup::About => about::<G>(),
    }
}

impl<G: Playable> Table<G> {
    /// An ending's picture. The review leaves it out, and opens on the turning points.
    pub fn picture(self, draw: impl FnOnce() -> AnyView) -> AnyView {
        maybe((!self.is_spectating).then(draw))
    }

    /// Stands in for a board's next-turn button once the game is over.
    pub fn result_button(self) -> AnyView {
        view! {
            <button
                type="button"
                class="primary"
                data-step
                on:click=move |_| self.open(Popup::Ending)
            >
                "See result"
            </button>
        }
        .into_any()
    }

    pub fn undo_button(self) -> AnyView {
        view! {
            <button
                type="button"
                class="plain undo"
                disabled=move || !self.session(realms_rules::Session::can_undo)
                on:click=move |_| self.undo()
            >
                "Undo"
            </button>
        }
        .into_any()
    }
}

pub fn after_game_actions<G: Playable>(table: Table<G>) -> AnyView {
    // The room has the game already.
    if table.attendance.is_in_room {
        return maybe(None);
    }
    vec![button("primary", "Hand in", move || table.open(Popup::HandIn)), restart_actions(table)]
        .into_any()
}

fn restart_actions<G: Playable>(table: Table<G>) -> AnyView {
    let is_free = table.navigation.link().set_deal().is_none();
    vec![
        button("plain", "Restart this deal", move || table.restart(true)),
        maybe(
            is_free
                .then(|| button("plain", "Restart with a new deal", move || table.restart(false))),
        ),
    ]
    .into_any()
}

fn restart<G: Playable>(table: Table<G>) -> Sheet {
    let warning = if table.session(Session::is_over) {
        "The same deal brings the same luck, so you can try another plan."
    } else {
        "The moves that you have made in this game will be lost."
    };
    let keep = button("primary", "Cancel", move || drop(table.popups.write().pop()));
    Sheet::new("Restart?", paragraph("", warning)).with_actions(vec![keep, restart_actions(table)])
}

fn about<G: Playable>() -> Sheet {
    let kept = match page::is_lms_package() {
        true => "Your games go to your lesson's site, and nothing stays on this device.",
        false => "Saves and high scores stay in this browser.",
    };
    let lines = [
        format!("{} is one of the Small Realms. {}", title(G::ID), credit(G::ID)),
        format!("There are no accounts and no tracking. {kept}"),
        concat!("Version ", env!("CARGO_PKG_VERSION"), ", under the MIT licence.").into(),
    ];
    Sheet::new("About", each(lines, |line| paragraph("", line)))
}
