//! The year's Global Reality: its dialog, its banner, and its marks on what it changes.

use leptos::prelude::*;
use realms_rules::budget::{Budget, Event, Reality, YEARS};
use realms_text::t;

use super::common::art;
use crate::play::use_game;
use crate::ui::{Art, Keyed, LabelledArt, Modal, When, carried, glossed};

#[component]
pub fn EventBanner() -> impl IntoView {
    let game = use_game::<Budget>();
    let (year, reality) = (game.memo(Budget::round), game.memo(Budget::reality));
    // Keyed, so that each year has a new picture and a new dialog.
    view! {
        <section class="event" aria-label=t!("budget-event-banner")>
            <Keyed each=move || [reality.get()] key=|reality| *reality let:reality>
                <EventSummary reality />
            </Keyed>
        </section>
        <Keyed each=move || [year.get()] key=|year| *year let:year>
            <EventDialog year reality=reality.get_untracked() />
        </Keyed>
    }
}

#[component]
pub fn EventSummary(reality: Reality) -> impl IntoView {
    view! {
        <Art class="event-art" svg=art::reality(reality) />
        <p>
            <b>{reality.describe().to_string()}</b>
            " "
            <span>{glossed(reality.describe_effect())}</span>
        </p>
    }
}

/// Opens with the year, but not when a game is continued after that year's first move.
#[component]
fn EventDialog(year: u8, reality: Reality) -> impl IntoView {
    let game = use_game::<Budget>();
    let is_new_year = |event: &Event| matches!(event, Event::YearBegan { .. });
    let has_just_begun =
        untrack(|| game.session(|session| session.latest_events().iter().any(is_new_year)));
    let is_open = carried("event", || has_just_begun && !game.is_replay());
    let close = move || is_open.set(false);
    let actions = move || {
        view! {
            <button type="button" class="primary" on:click=move |_| close()>
                {t!("budget-plan-year")}
            </button>
        }
    };
    view! {
        <When is=move || is_open.get()>
            <Modal
                title=reality.describe()
                class="event-modal"
                is_read=true
                on_close=close
                actions=actions().into_any()
            >
                <Art class="event-art" svg=art::reality(reality) />
                <div>
                    <p class="kicker">{t!("budget-event-kicker", year, years = YEARS)}</p>
                    <p class="event-text">{glossed(reality.describe_effect())}</p>
                    <p class="soft">{glossed(question(reality))}</p>
                </div>
            </Modal>
        </When>
    }
}

/// Why an event from far away reaches Singapore, and a question to think over.
fn question(reality: Reality) -> String {
    match reality {
        Reality::G1 => t!("budget-g1-question"),
        Reality::G2 => t!("budget-g2-question"),
        Reality::G3 => t!("budget-g3-question"),
        Reality::G4 => t!("budget-g4-question"),
        Reality::G5 => t!("budget-g5-question"),
        Reality::G6 => t!("budget-g6-question"),
    }
}

/// The value printed on a card, struck through beside the one that applies this year.
#[component]
pub fn PrintedValue(#[prop(into)] value: String) -> impl IntoView {
    view! {
        " "
        <span class="visually-hidden">{t!("budget-instead-of")}" "</span>
        <s>{value}</s>
    }
}

#[component]
pub fn EventMark(reality: Reality) -> impl IntoView {
    let label = t!("budget-changed-by", event = reality.describe());
    view! { <LabelledArt class="event-mark" svg=art::reality(reality) label /> }
}
