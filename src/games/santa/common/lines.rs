//! The two lines of words beside the map: the news, and what the tool would do.

use leptos::prelude::*;
use realms_rules::santa::{Kind, dollars};
use realms_text::{Message, msg};

use super::Target;
use crate::ui::glossed;

#[derive(Clone, PartialEq)]
pub struct NewsItem {
    /// `tip`, `raid` or none.
    pub class: &'static str,
    pub words: Message,
}

#[component]
pub fn NewsLine(item: Memo<Option<NewsItem>>) -> impl IntoView {
    let paragraph = |NewsItem { class, words }| view! { <p class=class>{glossed(words)}</p> };
    view! { <div class="news">{move || item.get().map(paragraph)}</div> }
}

#[derive(PartialEq)]
pub struct Status {
    pub words: Message,
    is_refused: bool,
}

impl Status {
    pub fn allowed(words: Message) -> Self {
        Self { words, is_refused: false }
    }

    pub fn refused(reason: &Message) -> Self {
        Self { words: msg!("santa-status-refused", reason), is_refused: true }
    }

    pub fn of_row(kind: Kind, row: &[Target]) -> Self {
        let count = row.iter().filter(|target| target.refusal.is_none()).count() as u32;
        let cost = dollars(kind.cost() * i64::from(count));
        let words = msg!("santa-status-row", buildings = kind.counted(count), cost);
        Self { words, is_refused: count == 0 }
    }
}

#[component]
pub fn StatusLine(status: Memo<Status>) -> impl IntoView {
    view! {
        <div class="status">
            <p class:problem=move || {
                status.read().is_refused
            }>{move || status.read().words.to_string()}</p>
        </div>
    }
}
