//! The board: dashboard, skyline, ministries, priorities and the next step.

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::budget::{Budget, Move, Sector, TABLE_SIZE};
use realms_wording::budget::lesson;
use realms_wording::{Worded, count};

use super::dashboard::Dashboard;
use super::event::EventBanner;
use super::facts::RealSingapore;
use super::hint::Hint;
use super::priority_card::PriorityPlace;
use super::sector_card::SectorCard;
use super::skyline::{self, Stage};
use crate::play::Table;
use crate::ui::{each, keyed, text};

/// The move that the pointer or the keyboard is resting on.
#[derive(Clone, Copy)]
pub struct Preview(RwSignal<Option<Move>>);

impl Preview {
    pub fn get(self) -> Option<Move> {
        self.0.get()
    }

    /// A tap has no resting, so it previews nothing.
    pub fn on_pointer(self, event: &web_sys::PointerEvent, mv: Move) {
        self.0.set((event.pointer_type() != "touch").then_some(mv));
    }

    pub fn on_focus(self, event: &web_sys::FocusEvent, mv: Move) {
        if event_target::<web_sys::Element>(event).matches(":focus-visible") == Ok(true) {
            self.0.set(Some(mv));
        }
    }

    pub fn clear(self) {
        self.0.try_set(None);
    }
}

#[component]
pub fn Board(table: Table<Budget>) -> impl IntoView {
    let preview = Preview(RwSignal::new(None));
    let stage = move |priority| match table.state(|budget| Stage::in_game(budget, priority)) {
        Stage::Offered if preview.get() == Some(Move::Fund(priority)) => Stage::Previewed,
        stage => stage,
    };
    let deck = table.derive(|budget| {
        format!("{} in the deck", count(budget.cards_in_deck() as u64, "card", "cards"))
    });
    view! {
        <div class="board">
            <Dashboard table preview />
            <EventBanner table />
            <div class="city">{skyline::drawing(stage)}<RealSingapore table /></div>
            <section class="sectors" aria-labelledby="sectors-title">
                <h2 id="sectors-title">
                    "National Sectors "<small>"Send a team to raise resources"</small>
                </h2>
                <div class="sector-grid">
                    {each(
                        Sector::ALL,
                        |sector| view! { <SectorCard table sector preview /> }.into_any(),
                    )}
                </div>
            </section>
            <section class="priorities" aria-labelledby="priorities-title">
                <h2 id="priorities-title">"National Priorities "<small>{text(deck)}</small></h2>
                <div class="priority-row">
                    {each(
                        0..TABLE_SIZE,
                        |place| view! { <PriorityPlace table place preview /> }.into_any(),
                    )}
                </div>
            </section>
            <Coach table />
        </div>
    }
}

/// Says what to do next, beside the buttons that take a move back and end the year.
#[component]
fn Coach(table: Table<Budget>) -> impl IntoView {
    let hint = Hint::new(table);
    let tip = move || hint.words().unwrap_or_else(table.derive(lesson::next_step));
    let is_teaching = table.derive(|budget| budget.round() == 1);
    let is_over = table.derive(|budget| budget.outcome().is_some());
    let end_refusal = table.derive(|budget| budget.check(Move::End).err());
    let only_end_is_left = table.derive(|budget| budget.legal_moves().eq([Move::End]));
    let end_year = move || {
        view! {
            <button
                type="button"
                class="primary end-year"
                class:beckoning=only_end_is_left
                data-step
                aria-describedby="tip"
                title=move || end_refusal().map(Budget::why_not).unwrap_or_default()
                disabled=move || end_refusal().is_some()
                on:click=move |_| table.play(Move::End)
            >
                "End Fiscal Year"
            </button>
        }
        .into_any()
    };
    view! {
        <div class="coach" class:teaching=is_teaching>
            <p id="tip" aria-live="polite">
                {text(tip)}
            </p>
            {hint.button()}
            {table.undo_button()}
            {keyed(
                is_over,
                move |is_over| match is_over {
                    true => table.result_button(),
                    false => end_year(),
                },
            )}
        </div>
    }
}
