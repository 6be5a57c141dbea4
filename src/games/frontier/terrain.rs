//! The dealt land: its lakes, pines, rocks, springs and dens.

use std::fmt::Write;

use leptos::prelude::*;
use realms_rules::Tile;
use realms_rules::frontier::{Frontier, Ground, Land, SIDE, Tiles};

use crate::games::santa::common::Area;
use crate::play::use_game;
use crate::ui::Keyed;

/// What is drawn on each tile that is not plain snow or ice, row by row.
pub fn features(land: &Land) -> impl Iterator<Item = (Tile, Ground)> {
    let ground = Tiles::ALL.iter().filter_map(|tile| Some((tile, land.ground_at(tile)?)));
    ground.filter(|(_, ground)| !matches!(ground, Ground::Snow | Ground::Ice))
}

/// The lakes, stretched over whatever holds them.
pub fn lakes(land: &Land) -> impl IntoView + use<> {
    let [all, thin] = [land.ice(), land.tiles_of(Ground::ThinIce)].map(outline);
    view! {
        <svg
            class="lakes"
            aria-hidden="true"
            viewBox=format!("0 0 {SIDE} {SIDE}")
            preserveAspectRatio="none"
        >
            <path class="shore" d=all.clone() />
            <path class="bank" d=all.clone() />
            <path class="ice" d=all />
            <path class="ice thin" d=thin />
        </svg>
    }
}

/// Each tile's middle, joined to its neighbours'. A thick round stroke makes one shape of them.
fn outline(ice: Tiles) -> String {
    let mut path = String::new();
    for tile in ice.iter() {
        for (dx, dy) in [(0, 0), (1, 0), (0, 1)] {
            if ice.has(tile.moved((dx, dy))) {
                _ = write!(path, "M{}.27 {}.27h{dx}.46v{dy}.46h-{dx}.46z", tile.x, tile.y);
            }
        }
        if tile.block(2, 2).all(|it| ice.has(it)) {
            _ = write!(path, "M{}.5 {}.5h1v1h-1z", tile.x, tile.y);
        }
    }
    path
}

#[component]
pub fn Terrain() -> impl IntoView {
    let game = use_game::<Frontier>();
    let features = game.memo(|it| features(&it.town().land).collect::<Vec<_>>());
    let draw = |(tile, ground): (Tile, Ground)| {
        Area::of_tile(tile).draw(format!("piece ground-{}", ground.id()))
    };
    view! {
        {untrack(|| game.state(|it| lakes(&it.town().land)))}
        <div class="layer terrain">
            <Keyed each=move || features.get() key=|&it| it children=draw />
        </div>
    }
}
