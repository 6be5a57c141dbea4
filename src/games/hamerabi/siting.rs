//! A chronicle's first choice: where the Gardens will stand.

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::Tile;
use realms_rules::hamerabi::{self, Hamerabi, Land, Move, Peril};
use realms_wording::hamerabi::{lesson, terrain_name};
use realms_wording::{Worded, place};
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::{art, map};
use crate::play::{Advisor, Table};
use crate::ui::{self, focus};

const ALL_TERRACES: u8 = 10;

#[component]
pub fn Siting(table: Table<Hamerabi>, vizier: Advisor) -> impl IntoView {
    let Some(land) = table.state(|reign| reign.land().cloned()) else { return ().into_any() };
    let beside_city = land.sites().min_by_key(|site| site.steps_to(land.city()));
    let cursor = RwSignal::new(beside_city.unwrap_or(land.city()));
    let land = StoredValue::new(land);
    let is_zoomed = RwSignal::new(false);

    let point_at = move |tile: Tile| {
        if land.read_value().contains(tile) {
            cursor.set(tile);
            focus::reveal(".map .chosen");
        }
    };
    let build = move || table.play(Move::Site(cursor.get_untracked()));
    let on_click = move |event: MouseEvent| {
        let index = event_target::<Element>(&event).closest("[data-tile]").ok().flatten();
        let index = index.and_then(|tile| tile.get_attribute("data-tile")?.parse().ok());
        index.and_then(|index| land.read_value().tiles().nth(index)).into_iter().for_each(point_at);
    };
    let on_key = move |event: KeyboardEvent| {
        match (ui::arrow_step(&event.key()), event.key().as_str()) {
            (Some(step), _) => point_at(cursor.get_untracked().moved(step)),
            (_, "Enter") => build(),
            _ => return,
        }
        event.prevent_default();
    };
    let toggle_zoom = move |_| {
        is_zoomed.update(|is_zoomed| *is_zoomed = !*is_zoomed);
        focus::reveal(".map .chosen");
    };
    let advice = move || {
        let best = hamerabi::best_site(&land.read_value());
        let words =
            format!("Build at {}. {}", best.map(place).unwrap_or_default(), lesson::SITE_ADVICE);
        vizier.speech(move || words.clone(), "Show me", move || best.into_iter().for_each(point_at))
    };
    let refusal = move || table.state(|reign| reign.check(Move::Site(cursor.get())).err());
    view! {
        <div class="siting">
            <h2>"Where will the Gardens stand?"</h2>
            <div
                class="survey"
                class:zoomed=move || is_zoomed.get()
                role="application"
                tabindex="0"
                aria-label="Map. The arrow keys choose a tile, and Enter builds there."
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
                "Zoom"
            </button>
            <div class="site-notes">
                <p class="soft">{lesson::SITE_HELP}</p>
                <div id="prospect" aria-live="polite">
                    {ui::live(move || prospect(
                        &land.read_value(),
                        cursor.get(),
                        refusal().map(Hamerabi::why_not),
                    ))}
                </div>
                {perils()}
            </div>
            <div class="turn">
                {vizier.button(table)}
                <button
                    type="button"
                    class="primary"
                    data-step
                    disabled=move || refusal().is_some()
                    on:click=move |_| build()
                >
                    "Build here"
                </button>
            </div>
            <div class="advice" aria-live="polite">
                {ui::when(move || vizier.is_speaking(), advice)}
            </div>
        </div>
    }
    .into_any()
}

fn prospect(land: &Land, tile: Tile, refusal: Option<String>) -> AnyView {
    let heading = format!(
        "{}, height {}, at {}",
        terrain_name(land.terrain(tile)),
        land.height(tile),
        place(tile)
    );
    let details = match refusal {
        Some(reason) => ui::paragraph("problem", format!("Choose again: {reason}.")),
        None => {
            let figures =
                lesson::prospect(land.prospect(tile, 0), land.prospect(tile, ALL_TERRACES));
            view! { <dl>{ui::terms(figures)}</dl> }.into_any()
        }
    };
    view! {
        <h3>{heading}" "</h3>
        {details}
    }
    .into_any()
}

pub fn perils() -> AnyView {
    let item = |peril| {
        view! { <li>{ui::art("icon", art::peril(peril))}{lesson::peril(peril)}</li> }.into_any()
    };
    view! { <ul class="perils">{ui::each(Peril::ALL, item)}</ul> }.into_any()
}
