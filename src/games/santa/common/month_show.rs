//! A month, played out in about a second. The rules have already moved on, so nothing waits for it.

use leptos::prelude::*;
use realms_rules::Tile;
use realms_rules::santa::{Building, Kind};
use realms_text::t;

use super::map::Scene;
use super::pieces::loose_piece;
use crate::ui::Keyed;

/// How many toy factories are seen to send parcels.
const MOST_SENDERS: usize = 4;
const PARCELS_EACH: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct MonthShow {
    pub month: u32,
    pub toys: u32,
    pub bears: Vec<Prowl>,
}

/// A bear's walk.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Prowl {
    /// A tile's column and row. It may be off the land.
    pub from: (i32, i32),
    pub to: Tile,
    /// `None` if it goes back with nothing.
    pub wrecks: Option<Building>,
}

#[component]
pub fn Bears(month: Memo<Option<MonthShow>>) -> impl IntoView {
    let prowl = |Prowl { from: (x, y), to, wrecks }| {
        let class = if wrecks.is_some() { "prowler" } else { "prowler turned-back" };
        let facing = if i32::from(to.x) < x { -1 } else { 1 };
        let style =
            format!("--from: {x}em, {y}em; --to: {}em, {}em; --facing: {facing}", to.x, to.y);
        view! {
            {wrecks.map(|building| loose_piece("doomed", building))}
            <div class=class style=style></div>
        }
    };
    let show = move |month: MonthShow| {
        view! {
            <div class="daybreak"></div>
            {month.bears.into_iter().map(prowl).collect_view()}
        }
    };
    view! { <Keyed each=move || month.get() key=|it| it.month children=show /> }
}

#[component]
pub fn Parcels(scene: Scene) -> impl IntoView {
    let parcel = |(Tile { x, y }, nth): (Tile, usize)| {
        let style = format!("--from: {x}.8em, {y}.6em; animation-delay: {}ms", 130 * nth);
        view! { <div class="parcel" style=style></div> }
    };
    let show = move |MonthShow { toys, .. }| {
        let pieces = scene.pieces.read_untracked();
        let factories = pieces.iter().filter(|it| it.building.kind == Kind::ToyFactory);
        let sent = factories
            .take(MOST_SENDERS)
            .flat_map(|it| (0..PARCELS_EACH).map(|nth| (it.building.at, nth)));
        view! {
            <div class="layer" aria-hidden="true">
                {sent.map(parcel).collect_view()}
                <b class="gain">{t!("santa-toys-gained", toys)}</b>
            </div>
        }
    };
    view! {
        <Keyed
            each=move || scene.month.get().filter(|it| it.toys > 0)
            key=|it| it.month
            children=show
        />
    }
}
