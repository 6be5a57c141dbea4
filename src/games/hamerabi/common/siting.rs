//! A reign's first choice: where the Gardens will stand.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use realms_rules::hamerabi::{Land, TERRACES};
use realms_rules::{Game, Tile};
use realms_text::{Message, t};
use web_sys::{KeyboardEvent, MouseEvent};

use super::{AskVizier, map};
use crate::play::{ActiveGame, Advisor, AdvisorSpeech};
use crate::ui::{Keyed, LabelledValues, When, arrow_step, carried, focus};

#[component]
pub fn Siting<G: Game>(
    game: ActiveGame<G>,
    land: Arc<Land>,
    build_at: fn(Tile) -> G::Move,
    help: String,
    /// More notes, where there is room.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let vizier = expect_context::<Advisor>();
    let beside_city = land.sites().min_by_key(|site| site.steps_to(land.city()));
    let cursor = carried("site", || beside_city.unwrap_or(land.city()));
    let land = StoredValue::new(land);

    let point_at = move |tile: Tile| {
        if land.read_value().contains(tile) {
            cursor.set(tile);
            focus::reveal(map::CHOSEN_TILE);
        }
    };
    let build = move || game.play(build_at(cursor.get()));
    let refusal =
        move |tile| game.state(|it| it.check(build_at(tile)).err().map(G::describe_refusal));
    let advice = move || {
        let advised = untrack(|| game.state(G::advised_move));
        let site = land.read_value().sites().find(|&site| Some(build_at(site)) == advised)?;
        Some(view! {
            <AdvisorSpeech
                advisor=vizier
                words=t!("hamerabi-vizier-site", place = site.describe())
                accept_label=t!("hamerabi-vizier-show-site")
                on_accept=move || point_at(site)
            />
        })
    };
    view! {
        <div class="siting">
            <h2>{t!("hamerabi-site-heading")}</h2>
            <Survey land cursor on_point=point_at on_build=build />
            <div class="site-notes">
                <p class="soft">{help}</p>
                <div id="prospect" aria-live="polite">
                    // New elements for each tile, so that a screen reader reads the labels too.
                    <Keyed each=move || [cursor.get()] key=|tile| (tile.x, tile.y) let:tile>
                        <SiteFacts land=land.get_value() tile refusal=untrack(|| refusal(tile)) />
                    </Keyed>
                </div>
                {children.map(|notes| notes())}
            </div>
            <div class="turn">
                <AskVizier game />
                <button
                    type="button"
                    class="primary"
                    data-step
                    disabled=move || refusal(cursor.get()).is_some()
                    on:click=move |_| build()
                >
                    {t!("hamerabi-site-build")}
                </button>
            </div>
            <div class="advice" aria-live="polite">
                <When is=move || vizier.is_speaking()>{advice()}</When>
            </div>
        </div>
    }
}

/// The map as it would be seen from the cursor, and its zoom button.
#[component]
fn Survey(
    land: StoredValue<Arc<Land>>,
    #[prop(into)] cursor: Signal<Tile>,
    on_point: impl Fn(Tile) + Copy + 'static,
    on_build: impl Fn() + 'static,
) -> impl IntoView {
    let is_zoomed = RwSignal::new(false);
    let toggle_zoom = move |_| {
        is_zoomed.update(|is_zoomed| *is_zoomed = !*is_zoomed);
        focus::reveal(map::CHOSEN_TILE);
    };
    let on_click = move |event: MouseEvent| {
        if let Some(tile) = map::tile_at(&land.get_value(), &event_target(&event)) {
            on_point(tile);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match (arrow_step(&event.key()), event.key().as_str()) {
            (Some(step), _) => on_point(cursor.get().moved(step)),
            (_, "Enter") => on_build(),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class="survey"
            class:zoomed=is_zoomed
            role="application"
            tabindex="0"
            aria-label=t!("hamerabi-site-map")
            aria-describedby="prospect"
            on:click=on_click
            on:keydown=on_key
        >
            <div
                class="landscape"
                aria-hidden="true"
                inner_html=move || map::drawing(&land.read_value(), cursor.get(), 0, &[])
            ></div>
        </div>
        <button
            type="button"
            class="plain zoom"
            aria-pressed=move || is_zoomed.get().to_string()
            on:click=toggle_zoom
        >
            {t!("hamerabi-site-zoom")}
        </button>
    }
}

/// What a tile would yield and see, or why the Gardens cannot stand there.
#[component]
fn SiteFacts(land: Arc<Land>, tile: Tile, refusal: Option<Message>) -> impl IntoView {
    let heading = t!(
        "hamerabi-site-tile",
        terrain = land.terrain(tile).name(),
        height = land.height(tile),
        place = tile.describe(),
    );
    let details = match refusal {
        Some(reason) => {
            Either::Left(view! { <p class="problem">{t!("hamerabi-site-refused", reason)}</p> })
        }
        None => Either::Right(view! {
            <dl>
                <LabelledValues items=figures(&land, tile) />
            </dl>
        }),
    };
    view! {
        <h3>{heading}" "</h3>
        {details}
    }
}

fn figures(land: &Land, tile: Tile) -> [(String, String); 3] {
    let (first, last) = (land.prospect(tile, 0), land.prospect(tile, TERRACES));
    let rising = |first: u32, last: u32| t!("hamerabi-site-percent-rising", first, last);
    [
        (t!("hamerabi-site-yield"), t!("hamerabi-site-percent", percent = first.yield_percent)),
        (t!("hamerabi-site-land"), rising(first.land_seen_percent, last.land_seen_percent)),
        (t!("hamerabi-site-perils"), rising(first.perils_seen_percent, last.perils_seen_percent)),
    ]
}
