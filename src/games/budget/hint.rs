//! The optional hint. Taking one marks the attempt as advised.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::budget::Budget;
use realms_rules::{Attempt, Session};

use crate::host::modules;
use crate::play::Table;
use crate::ui::maybe;

#[derive(Clone, Copy)]
pub struct Hint {
    table: Table<Budget>,
    words: RwSignal<String>,
    /// The moves that the words follow on from.
    asked_after: RwSignal<String>,
}

impl Hint {
    pub fn new(table: Table<Budget>) -> Self {
        Self {
            table,
            words: RwSignal::new(String::new()),
            asked_after: RwSignal::new(String::new()),
        }
    }

    fn moves(self) -> String {
        self.table.session(|session| session.moves().map(|mv| mv.to_string()).collect())
    }

    pub fn words(self) -> Option<String> {
        Some(self.words.get())
            .filter(|words| !words.is_empty() && self.asked_after.get() == self.moves())
    }

    pub fn button(self) -> AnyView {
        maybe(self.table.allows_advice().then(|| {
            view! {
                <button
                    type="button"
                    class="plain"
                    disabled=move || self.table.session(Session::is_over)
                    on:click=move |_| untrack(|| self.ask())
                >
                    "Hint"
                </button>
            }
            .into_any()
        }))
    }

    fn ask(self) {
        let (moves, attempt) = (self.moves(), self.table.attempt(Attempt::to_json));
        self.asked_after.set(moves.clone());
        self.words.set("Thinking…".into());
        spawn_local(async move {
            let words = match modules::review(realms_rules::GameId::Budget).await {
                Some(module) if !self.words.is_disposed() => {
                    self.table.mark_advised();
                    module.hint(attempt).await.as_string().unwrap_or_default()
                }
                _ => modules::NOT_FETCHED.into(),
            };
            if self.asked_after.try_get_untracked() == Some(moves) {
                self.words.set(words);
            }
        });
    }
}
