//! Budget Blueprint SG on screen.

mod best_score;
mod board;
mod coach;
pub(super) mod common;
mod dashboard;
mod ending;
mod event;
mod facts;
mod help;
mod hint;
mod lesson_fields;
mod preview;
mod priority_card;
mod review;
mod sector_card;
mod team;

use leptos::prelude::*;
use realms_rules::budget::{Budget, Decks, Event};
use realms_rules::{Finding, Game, Session};
use realms_text::{Message, msg};

use crate::play::{Ending, EndingPlace, Explanation, Note, Screens, TurnSummary};
use crate::ui::chart::Charts;
use board::Board;
use common::skyline::{Skyline, Stage};
use common::sounds;
use help::Help;
use lesson_fields::EventFields;

impl Screens for Budget {
    const POSTER: &'static str = include_str!("art/poster.svg");
    const READ_ALOUD: &'static str = ".event p, .card, #tip";

    fn intro_picture(_: &Self::Setup) -> impl IntoView {
        view! { <Skyline stage=Stage::in_intro /> }
    }

    fn lesson_fields(setup: RwSignal<Option<Decks>>) -> impl IntoView {
        view! { <EventFields setup /> }
    }

    fn help(_: &Self::Setup) -> impl IntoView {
        view! { <Help /> }
    }

    fn board() -> impl IntoView {
        view! { <Board /> }
    }

    fn miniature(budget: Signal<Self>) -> impl IntoView {
        view! { <Skyline stage=move |priority| Stage::in_game(&budget.read(), priority) /> }
    }

    fn ending(session: &Session<Self>, place: EndingPlace) -> Ending {
        ending::ending(session, place)
    }

    fn sound_of(event: &Event) -> &'static [Note] {
        sounds::of(event)
    }

    fn aside(&self) -> Option<Message> {
        let amount = self.treasury().describe();
        self.outcome().is_none().then(|| msg!("budget-you-have", amount))
    }

    fn review_method(_: &Decks) -> Message {
        msg!("budget-review-method")
    }

    fn charts(session: &Session<Self>) -> Option<Charts> {
        Some(review::charts(session))
    }

    fn turn_summaries(session: &Session<Self>) -> Vec<TurnSummary> {
        review::year_summaries(session)
    }

    async fn review_sections(
        session: &Session<Self>,
        _: &[Finding<Explanation>],
        _: &impl AsyncFn(),
    ) -> Vec<ViewFn> {
        review::sections(session)
    }
}
