//! The map's frame, its buttons and its cursor.

use leptos::prelude::*;
use realms_rules::Tile;
use realms_rules::santa::Building;
use realms_text::{Message, t};

use super::art;
use super::camera::Camera;
use super::controls::{Controls, ZOOM_STEP};
use super::horizon::Horizon;
use super::month_show::{Bears, MonthShow, Parcels};
use super::pieces::{Area, Ghosts, Piece, Pieces};
use super::tool::{ActiveTool, Tool};
use super::townsfolk::Townsfolk;
use crate::browser::page;
use crate::ui::{Art, Keyed};

/// On larger land, smoke, fish and skaters stand still to spare the device.
const LIVELY_TILES: u16 = 30 * 30;

/// What the map shows of a town, in any mode.
#[derive(Clone, Copy)]
pub struct Scene {
    pub size: (u16, u16),
    /// Row by row.
    pub pieces: Memo<Vec<Piece>>,
    pub people: Memo<u32>,
    /// How full the sleigh is, in hundredths.
    pub load: Memo<u32>,
    /// The month that has just been played.
    pub month: Memo<Option<MonthShow>>,
    /// What the elf would build.
    pub suggested: Signal<Option<Building>>,
}

#[component]
pub fn Map(
    scene: Scene,
    /// A tile, and what the tool would do there, for a screen reader. Reactive.
    #[prop(into)]
    describe: Callback<(Tile,), Message>,
    #[prop(into)] next_month: Callback<()>,
    #[prop(optional)] next_site: Option<Callback<(), Option<Tile>>>,
    /// The mode's own drawing, beneath the buildings.
    ground: AnyView,
    /// The same, above them.
    marks: AnyView,
) -> impl IntoView {
    let (active, camera) = (expect_context::<ActiveTool>(), Camera::new(scene.size));
    let controls = Controls::new(camera, next_month, next_site);
    let (width, height) = scene.size;
    let is_lively = width * height <= LIVELY_TILES;
    let (is_visible, overlay_chosen) = (page::visibility(), RwSignal::new(false));
    let is_building = move || matches!(active.tool.get(), Tool::Build(_));
    let zoom_button = |sign: &'static str, label: String, factor: f64| {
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
    };
    view! {
        <div class="sky"></div>
        <div
            node_ref=camera.viewport
            class="viewport"
            class:still=move || !is_visible.get()
            role="grid"
            tabindex="0"
            aria-label=t!("santa-map")
            aria-rowcount=height.to_string()
            aria-colcount=width.to_string()
            aria-activedescendant=move || active.cursor.get().map(cell_id)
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
            <div class="world" style=move || camera.style()>
                <Horizon load=scene.load />
                <div
                    node_ref=camera.land
                    class="land"
                    class:lively=is_lively
                    class:building=is_building
                    class:overlaid=overlay_chosen
                    role="rowgroup"
                >
                    <div class="on-land" aria-hidden="true">
                        {ground}
                        <Townsfolk scene />
                        <Pieces scene />
                        {marks}
                        <Bears month=scene.month />
                        <Ghosts />
                    </div>
                    <Parcels scene />
                    <Cursor describe />
                </div>
            </div>
        </div>
        <div class="map-buttons">
            {zoom_button("+", t!("santa-zoom-in"), ZOOM_STEP)}
            {zoom_button("−", t!("santa-zoom-out"), 1.0 / ZOOM_STEP)}
            <button
                type="button"
                class="plain"
                aria-label=t!("santa-overlay")
                title=t!("santa-overlay")
                aria-pressed=move || overlay_chosen.get().to_string()
                on:click=move |_| overlay_chosen.update(|chosen| *chosen = !*chosen)
            >
                <Art class="icon" svg=art::SAFETY />
            </button>
        </div>
    }
}

fn cell_id(Tile { x, y }: Tile) -> String {
    format!("tile-{x}-{y}")
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Cell {
    at: Tile,
    has_cursor: bool,
    label: Message,
}

/// The grid's one real cell. The row and column counts tell a screen reader of the rest.
#[component]
fn Cursor(describe: Callback<(Tile,), Message>) -> impl IntoView {
    let active = expect_context::<ActiveTool>();
    let cell = move || {
        let cursor = active.cursor.get();
        let at = cursor.unwrap_or(Tile::ORIGIN);
        [Cell { at, has_cursor: cursor.is_some(), label: describe.run((at,)) }]
    };
    let draw = |Cell { at, has_cursor, label }| {
        view! {
            <div role="row" aria-rowindex=(at.y + 1).to_string()>
                <div
                    role="gridcell"
                    id=cell_id(at)
                    class:cursor=has_cursor
                    style=Area::of_tile(at).style()
                    aria-colindex=(at.x + 1).to_string()
                    aria-label=label.to_string()
                ></div>
            </div>
        }
    };
    // Keyed, since a screen reader speaks when the active cell is a new element.
    view! { <Keyed each=cell key=Cell::clone children=draw /> }
}
