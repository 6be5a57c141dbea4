//! The board: the households, and beside them the mandates or the year's table.

use leptos::prelude::*;
use realms_rules::cabinet::{Cabinet, TABLE_SIZE};
use realms_text::t;

use super::art;
use super::card::CardPlace;
use super::coach::Coach;
use super::dashboard::Dashboard;
use super::household::HouseholdTile;
use super::mandate::Mandates;
use super::ministry::MinistryButton;
use super::news::News;
use super::pointing::Pointer;
use super::revenue::Revenue;
use crate::play::use_game;
use crate::ui::When;

#[component]
pub fn Board() -> impl IntoView {
    let game = use_game::<Cabinet>();
    provide_context(Pointer::default());
    let pack = untrack(|| game.state(|it| it.pack().clone()));
    let is_opening = game.memo(Cabinet::awaits_mandate);
    let tiles = 0..untrack(|| game.state(|it| it.households().len()));
    let households = pack.has_households().then(|| {
        view! {
            <section class="households" aria-labelledby="households-title">
                <h2 id="households-title" class="visually-hidden">
                    {t!("cabinet-households")}
                </h2>
                <ul>{tiles.map(|at| view! { <HouseholdTile at /> }).collect_view()}</ul>
            </section>
        }
    });
    let is_quick = !pack.has_households();
    view! {
        <div class="board cabinet" class:opening=is_opening class:quick=is_quick>
            <Dashboard />
            <News />
            {households}
            {art::skyline(&pack, move |building| game.state(|it| art::stage(it, building)))}
            <When is=move || !is_opening.get() fallback=Mandates>
                <Table />
            </When>
            <Coach />
        </div>
    }
}

#[component]
fn Table() -> impl IntoView {
    let pack = untrack(|| use_game::<Cabinet>().state(|it| it.pack().clone()));
    let ministries = pack.ministries.iter().cloned();
    let ministries = ministries.map(|ministry| view! { <MinistryButton ministry /> });
    let has_revenue = pack.reserves.is_some() || !pack.taxes.is_empty();
    let cards = (0..TABLE_SIZE).map(|place| view! { <CardPlace place /> });
    [
        (
            "ministries",
            t!("cabinet-ministries", setting = pack.setting.id()),
            ministries.collect_view().into_any(),
        ),
        ("cards", t!("cabinet-priorities"), cards.collect_view().into_any()),
        ("revenue", t!("cabinet-revenue"), view! { <Revenue /> }.into_any()),
    ]
    .into_iter()
    .filter(|(class, ..)| has_revenue || *class != "revenue")
    .map(|(class, title, content)| {
        view! {
            <section class=class aria-label=title.clone()>
                <h2 class="visually-hidden">{title.clone()}</h2>
                {content}
            </section>
        }
    })
    .collect_view()
}
