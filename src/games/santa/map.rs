//! The town itself. One `em` is a tile.

use leptos::prelude::*;
use realms_rules::Tile;
use realms_rules::santa::{Building, Kind, Need, Town};

use super::art;
use super::camera::Camera;
use super::controls::{Controls, ZOOM_STEP};
use super::tool::{Hand, Tool};
use crate::play::Table;
use crate::ui::{self, focus};

/// On larger land, smoke and skaters stand still to spare the device.
const LIVELY_TILES: u16 = 30 * 30;

fn area(at: Tile, (width, height): (u16, u16)) -> String {
    format!("left: {}em; top: {}em; width: {width}em; height: {height}em", at.x, at.y)
}

fn patch(class: String, at: Tile, size: (u16, u16)) -> AnyView {
    view! { <div class=class style=area(at, size)></div> }.into_any()
}

fn piece(class: &str, building: Building) -> AnyView {
    patch(format!("{class} {}", building.kind.id()), building.at, building.kind.size())
}

fn suggestion(building: Building) -> AnyView {
    focus::reveal(".suggested");
    piece("piece suggested", building)
}

/// `suggested` is the building that the elf is pointing at.
#[component]
pub fn Map(
    table: Table<Town>,
    hand: Hand,
    suggested: impl Fn() -> Option<Building> + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (width, height) = table.state(|town| town.land().size());
    let camera = Camera::new((width, height));
    let controls = Controls::new(table, hand, camera);
    let overlay_chosen = RwSignal::new(false);
    // Guarded ground matters whenever something is being placed.
    let shows_overlay = move || overlay_chosen.get() || matches!(hand.tool.get(), Tool::Build(_));
    let cell_id = move || hand.cursor.get().map(|Tile { x, y }| format!("tile-{x}-{y}"));
    let zoom_button = |label: &'static str, sign: &'static str, factor: f64| {
        view! {
            <button
                type="button"
                class="plain"
                aria-label=label
                on:click=move |_| camera.zoom(factor)
            >
                {sign}
            </button>
        }
        .into_any()
    };
    view! {
        <div
            class="viewport"
            role="grid"
            tabindex="0"
            aria-label="Town map. Arrows move, Enter uses the tool, 1 to 8 pick one."
            aria-rowcount=height.to_string()
            aria-colcount=width.to_string()
            aria-activedescendant=cell_id
            on:pointerdown=move |event| controls.press(&event)
            on:pointermove=move |event| controls.glide(&event)
            on:pointerup=move |event| controls.release(&event)
            on:pointerleave=move |event| controls.abandon(&event)
            on:touchmove=move |event| controls.pinch(&event)
            on:wheel=move |event| controls.wheel(&event)
            on:contextmenu=|event| event.prevent_default()
            on:keydown=move |event| controls.key(&event)
            on:focus=move |_| controls.focus()
        >
            <div
                class="land"
                class:lively=width * height <= LIVELY_TILES
                class:overlaid=shows_overlay
                style=move || camera.style()
                role="rowgroup"
            >
                <div aria-hidden="true">
                    <Pieces table />
                    {ui::keyed(suggested, |building| ui::maybe(building.map(suggestion)))}
                    <div>{ui::live(move || ghosts(table, hand))}</div>
                </div>
                {ui::live(move || cursor(hand))}
            </div>
        </div>
        <div class="map-buttons">
            {zoom_button("Zoom in", "+", ZOOM_STEP)}
            {zoom_button("Zoom out", "−", 1.0 / ZOOM_STEP)}
            <button
                type="button"
                class="plain"
                aria-label="Ranger overlay"
                title="Ranger overlay"
                aria-pressed=move || overlay_chosen.get().to_string()
                on:click=move |_| overlay_chosen.update(|chosen| *chosen = !*chosen)
            >
                {ui::art("icon", art::need(Need::Safety))}
            </button>
        </div>
    }
}

/// Keyed by building, so that a move redraws only the tiles that it changed.
#[component]
fn Pieces(table: Table<Town>) -> impl IntoView {
    // Each row is laid out and painted apart from the others, which keeps a large town quick.
    let row = |y| {
        let standing = Memo::new(move |_| {
            table.state(|town| {
                let land = town.land();
                land.buildings_in_row(y)
                    .map(|building| (building, land.is_exposed(building)))
                    .collect::<Vec<_>>()
            })
        });
        let draw = |(Building { kind, at }, is_exposed): (Building, bool)| {
            let class = format!("piece {} {}", kind.id(), if is_exposed { "exposed" } else { "" });
            let (width, height) = kind.size();
            let place = format!("margin-left: {}em; width: {width}em; height: {height}em", at.x);
            view! { <div class=class style=place></div> }
        };
        view! {
            <div class="row" style=format!("top: {y}em")>
                <For each=move || standing.get() key=|&piece| piece children=draw />
            </div>
        }
        .into_any()
    };
    let stations = table.derive(|town| {
        let stations =
            town.land().buildings().filter(|building| building.kind == Kind::RangerStation);
        stations.map(|station| station.at).collect::<Vec<_>>()
    });
    let beats =
        move |stations: Vec<Tile>| ui::each(stations, |station| beat(table, "beat", station));
    let ruins = |ruins: Vec<Building>| {
        ui::each(ruins, |ruin| patch("ruin".into(), ruin.at, ruin.kind.size()))
    };
    view! {
        <div class="layer">{ui::keyed(stations, beats)}</div>
        <div class="layer">{ui::keyed(table.derive(|town| town.ruins().to_vec()), ruins)}</div>
        <div class="pieces">{ui::each(0..table.state(|town| town.land().size().1), row)}</div>
    }
}

fn beat(table: Table<Town>, class: &str, station: Tile) -> AnyView {
    let (corner, width, height) = table.state(|town| town.land().beat(station));
    patch(class.into(), corner, (width, height))
}

fn ghosts(table: Table<Town>, hand: Hand) -> AnyView {
    let Tool::Build(kind) = hand.tool.get() else { return ui::maybe(None) };
    ui::each(hand.verdicts(), |(at, verdict)| {
        let class = if verdict.is_ok() { "piece ghost" } else { "piece ghost refused" };
        let beat = (kind == Kind::RangerStation).then(|| beat(table, "beat ghost", at));
        vec![ui::maybe(beat), piece(class, Building { kind, at })].into_any()
    })
}

/// The grid's one real cell. The row and column counts tell a screen reader of the rest.
fn cursor(hand: Hand) -> AnyView {
    let tile = hand.cursor.get();
    let at = tile.unwrap_or(Tile::ORIGIN);
    view! {
        <div role="row" aria-rowindex=(at.y + 1).to_string()>
            <div
                role="gridcell"
                id=format!("tile-{}-{}", at.x, at.y)
                class=if tile.is_some() { "cursor" } else { "" }
                style=area(at, (1, 1))
                aria-colindex=(at.x + 1).to_string()
                aria-label=hand.describe(at)
            ></div>
        </div>
    }
    .into_any()
}
