//! Passing a finished game on to friends.

use itertools::Itertools;
use leptos::prelude::*;
use realms_classroom::another_go::{challenge, daily};
use realms_rules::Attempt;
use realms_text::t;

use super::mark_of;
use crate::browser::address;
use crate::play::player::name_problem;
use crate::play::{ActiveGame, Screens};
use crate::ui::{CopyBox, Modal, TextField};

#[component]
pub fn ChallengeDialog<G: Screens>(game: ActiveGame<G>, on_close: Callback<()>) -> impl IntoView {
    // Empty whoever has played, so that a name travels only by choice.
    let name = RwSignal::new(String::new());
    let problem = Signal::derive(move || name_problem(&name.read()));
    let link = Signal::derive(move || {
        address::absolute(&game.attempt(|attempt| challenge::route(attempt, &name.read())))
    });
    view! {
        <Modal title=t!("challenge-a-friend") on_close>
            <p>{t!("challenge-help")}</p>
            <TextField id="challenger" label=t!("challenge-name") value=name problem />
            <CopyBox label=t!("play-link") text=link comes_later=true />
        </Modal>
    }
}

#[component]
pub fn DailyResultDialog<G: Screens>(game: ActiveGame<G>, on_close: Callback<()>) -> impl IntoView {
    let text = game.attempt(|attempt @ Attempt { session, .. }| {
        let lines = daily::result_lines(attempt, daily::mode_of(session)?, mark_of(attempt));
        let link = address::absolute(&address::of_deal(G::ID, session.deal(), session.setup()));
        Some(format!("{}\n{link}", lines.iter().join("\n")))
    });
    view! {
        <Modal title=t!("daily-copy") class="daily-result" on_close>
            <p>{t!("daily-help")}</p>
            <CopyBox label=t!("daily-result") text=text.unwrap_or_default() copy_now=true />
        </Modal>
    }
}
