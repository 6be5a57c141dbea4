//! The board: dashboard, skyline, ministries, priorities and the next step.

use leptos::prelude::*;
use realms_rules::budget::{Budget, Move, Sector, TABLE_SIZE};
use realms_text::t;

use super::coach::Coach;
use super::common::skyline::{Skyline, Stage};
use super::dashboard::Dashboard;
use super::event::EventBanner;
use super::facts::RealSingapore;
use super::preview::Preview;
use super::priority_card::PriorityPlace;
use super::sector_card::SectorCard;
use super::team::PoolIcons;
use crate::play::use_game;

#[component]
pub fn Board() -> impl IntoView {
    let game = use_game::<Budget>();
    let preview = Preview::default();
    provide_context(preview);
    provide_context(PoolIcons::default());

    let stage = move |priority| match game.state(|budget| Stage::in_game(budget, priority)) {
        Stage::Offered if preview.get() == Some(Move::Fund(priority)) => Stage::Previewed,
        stage => stage,
    };
    let cards_in_deck = game.memo(Budget::cards_in_deck);
    view! {
        <div class="board">
            <Dashboard />
            <EventBanner />
            <div class="city">
                <Skyline stage />
                <RealSingapore />
            </div>
            <section class="sectors" aria-labelledby="sectors-title">
                <h2 id="sectors-title">
                    {t!("budget-sectors")}" "<small>{t!("budget-sectors-detail")}</small>
                </h2>
                <div class="sector-grid">
                    {Sector::ALL.map(|sector| view! { <SectorCard sector /> })}
                </div>
            </section>
            <section class="priorities" aria-labelledby="priorities-title">
                <h2 id="priorities-title">
                    {t!("budget-priorities")}" "
                    <small>{move || t!("budget-cards-in-deck", cards = cards_in_deck.get())}</small>
                </h2>
                <div class="priority-row">
                    {(0..TABLE_SIZE).map(|place| view! { <PriorityPlace place /> }).collect_view()}
                </div>
            </section>
            <Coach />
        </div>
    }
}
