//! An advisor who speaks when asked. Asking marks the attempt as advised.

use leptos::prelude::*;

use super::{Playable, Table};
use crate::ui::{art, button, text};

#[derive(Clone, Copy)]
pub struct Advisor {
    pub ask: &'static str,
    pub portrait: &'static str,
    is_speaking: RwSignal<bool>,
}

impl Advisor {
    pub fn new(ask: &'static str, portrait: &'static str) -> Self {
        Self { ask, portrait, is_speaking: RwSignal::new(false) }
    }

    pub fn is_speaking(self) -> bool {
        self.is_speaking.get()
    }

    pub fn button<G: Playable>(self, table: Table<G>) -> AnyView {
        if !table.allows_advice() {
            return view! { <span></span> }.into_any();
        }
        let toggle = move |_| {
            table.mark_advised();
            self.is_speaking.update(|is_speaking| *is_speaking = !*is_speaking);
        };
        view! {
            <button
                type="button"
                class="plain ask"
                aria-label=self.ask
                title=self.ask
                aria-expanded=move || self.is_speaking().to_string()
                disabled=move || table.session(|session| session.is_over())
                on:click=toggle
            >
                {art("portrait", self.portrait)}
                <span>{self.ask}</span>
            </button>
        }
        .into_any()
    }

    /// What is said, with the button that takes the advice. It belongs in a live region.
    /// Only the words change, so the button keeps its focus from one piece of advice to the next.
    pub fn speech(
        self,
        words: impl Fn() -> String + Send + Sync + 'static,
        accept: &'static str,
        on_accept: impl Fn() + 'static,
    ) -> AnyView {
        fn erased(portrait: AnyView, words: AnyView, accept: AnyView) -> AnyView {
            view! { <div class="speech">{portrait}<p>{words}</p>{accept}</div> }.into_any()
        }
        let accept = button("primary accept", accept, on_accept);
        erased(art("portrait", self.portrait), text(words), accept)
    }
}
