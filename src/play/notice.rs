//! The strip under the top bar that says when a game is not being kept.

use leptos::prelude::*;

use super::{Playable, Popup, Table};
use crate::ui::{button, focus, keyed, maybe, when};

const NO_STORAGE: &str = "Storage is blocked or full, so this game will not be saved. To keep it, choose Share, then Copy code.";

pub fn notice<G: Playable>(table: Table<G>) -> AnyView {
    let dismissed = RwSignal::new(String::new());
    let words = move || {
        let words = table
            .attendance
            .warning()
            .or_else(|| table.store.is_forgetful().then(|| NO_STORAGE.into()));
        words.filter(|words| *words != dismissed.get())
    };
    let strip = move |words: String| {
        let shown = words.clone();
        let dismiss = move |_| {
            dismissed.set(shown.clone());
            focus::restore(None);
        };
        let has_code =
            move || table.attendance.warning().is_some() && table.navigation.is_at_table();
        view! {
            <div class="notice">
                <p role="alert">{words}</p>
                {when(
                    has_code,
                    move || button("plain", "My code", move || table.open(Popup::Code)),
                )}
                <button
                    type="button"
                    class="dismiss"
                    aria-label="Dismiss"
                    on:click=dismiss
                ></button>
            </div>
        }
        .into_any()
    };
    keyed(words, move |words| maybe(words.map(strip)))
}
