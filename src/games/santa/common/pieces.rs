//! The buildings on the land. One `em` is a tile.
//!
//! Everything that lasts is keyed, so a move redraws only the tiles that it changed, and only a new
//! piece plays its animation.

use leptos::prelude::*;
use realms_rules::Tile;
use realms_rules::santa::Building;

use super::map::Scene;
use super::tool::{ActiveTool, Target, Tool};
use crate::ui::{Keyed, focus};

/// A rectangle of tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub corner: Tile,
    pub width: u16,
    pub height: u16,
}

impl Area {
    pub fn of_tile(corner: Tile) -> Self {
        Self { corner, width: 1, height: 1 }
    }

    pub fn of_building(Building { kind, at }: Building) -> Self {
        let (width, height) = kind.size();
        Self { corner: at, width, height }
    }

    pub fn style(self) -> String {
        let Self { corner: Tile { x, y }, width, height } = self;
        format!("left: {x}em; top: {y}em; width: {width}em; height: {height}em")
    }

    pub fn draw(self, class: impl Into<String>) -> AnyView {
        view! { <div class=class.into() style=self.style()></div> }.into_any()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    pub building: Building,
    /// The class of a danger that it is marked with.
    pub warning: Option<&'static str>,
}

#[component]
pub fn Pieces(scene: Scene) -> impl IntoView {
    let suggestion = |building| {
        focus::reveal(".suggested");
        loose_piece("suggested", building)
    };
    let row = |y| view! { <Row y pieces=scene.pieces /> };
    view! {
        <div class="pieces">{(0..scene.size.1).map(row).collect_view()}</div>
        <Keyed each=move || scene.suggested.get() key=|&building| building children=suggestion />
    }
}

/// Each row is laid out and painted apart from the others, which keeps a large town quick.
#[component]
fn Row(y: u16, pieces: Memo<Vec<Piece>>) -> impl IntoView {
    let standing = Memo::new(move |_| {
        let pieces = pieces.read();
        let [first, end] = [y, y + 1].map(|y| pieces.partition_point(|it| it.building.at.y < y));
        pieces[first..end].to_vec()
    });
    let draw = |Piece { building: Building { kind, at }, warning }| {
        let class = format!("piece {} {}", kind.id(), warning.unwrap_or_default());
        let (width, height) = kind.size();
        let place = format!("margin-left: {}em; width: {width}em; height: {height}em", at.x);
        view! {
            <div class=class style=place>
                {warning.map(|_| view! { <i></i> })}
            </div>
        }
    };
    view! {
        <div class="row" style=format!("top: {y}em")>
            <Keyed each=move || standing.get() key=|&piece| piece children=draw />
        </div>
    }
}

/// What the tool would build where it points.
#[component]
pub fn Ghosts() -> impl IntoView {
    let active = expect_context::<ActiveTool>();
    let ghost = |kind, Target { at, refusal }| {
        loose_piece(
            if refusal.is_some() { "ghost refused" } else { "ghost" },
            Building { kind, at },
        )
    };
    let ghosts = move || match active.tool.get() {
        // What has just been built is not in its own way.
        Tool::Build(kind)
            if active.is_in_hand.get()
                || active.targets.read().iter().all(|it| it.refusal.is_none()) =>
        {
            active.targets.get().into_iter().map(|it| ghost(kind, it)).collect()
        }
        _ => Vec::new(),
    };
    // A finger on it does not scroll the map. It must outlast the drag that it begins.
    let handle = Memo::new(move |_| {
        let previewed = active.cursor.get().filter(|_| active.awaits_tap.get());
        active.anchor.get().or(previewed).filter(|_| active.tool.get().lays_rows())
    });
    view! {
        <div>{ghosts}</div>
        <Keyed
            each=move || handle.get()
            key=|&at| at
            children=|at| Area::of_tile(at).draw("handle")
        />
    }
}

pub(super) fn loose_piece(class: &str, building: Building) -> AnyView {
    Area::of_building(building).draw(format!("piece {class} {}", building.kind.id()))
}
