//! An advisor who speaks when asked. Asking marks the attempt as advised.

use leptos::prelude::*;

use super::{Playable, Table};
use crate::ui::{art, focus};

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
    pub fn speech(
        self,
        words: String,
        accept: &'static str,
        on_accept: impl Fn() + 'static,
    ) -> AnyView {
        let on_accept = move |_| {
            on_accept();
            // Accepting may bring new advice, and with it a new button.
            focus::send_to(".speech .accept");
        };
        view! {
            <div class="speech">
                {art("portrait", self.portrait)} <p>{words}</p>
                <button type="button" class="primary accept" on:click=on_accept>
                    {accept}
                </button>
            </div>
        }
        .into_any()
    }
}
