//! What the map shows of a classic town or the Order's.

use leptos::prelude::*;
use realms_rules::Tile;
use realms_rules::santa::{Building, Event, Kind, Land, Move, STAR_TOYS, Town};
use realms_text::msg;

use super::common::{ActiveTool, Area, Map, MonthShow, Piece, Prowl, Scene, Tool};
use super::elf::Elf;
use super::status;
use crate::play::{Announcer, use_game};
use crate::ui::Keyed;

/// How many of a raid's bears are seen to walk in.
const MOST_BEARS: usize = 6;

#[component]
pub fn TownMap() -> impl IntoView {
    let (game, elf) = (use_game::<Town>(), expect_context::<Elf>());
    let (active, announcer) = (expect_context::<ActiveTool>(), expect_context::<Announcer>());
    let month = Memo::new(move |_| {
        let [Event::MonthPassed(month), ..] = &game.fresh_events()[..] else { return None };
        let bears = game.state(bears);
        Some(MonthShow { month: month.after.month, toys: month.toys_made, bears })
    });
    // It changes nothing, so it is no event of the rules', but a screen reader is told what is shown.
    Effect::new(move || {
        let spared =
            month.read().as_ref().and_then(|_| untrack(|| game.state(|it| it.spared().next())));
        if let Some(Building { kind, at }) = spared {
            announcer.add(msg!("santa-spared", building = kind.noun(), place = at.describe()));
        }
    });
    let scene = Scene {
        size: untrack(|| game.state(|town| town.land().size())),
        pieces: game.memo(|town| {
            let warning = |building| town.land().is_exposed(building).then_some("exposed");
            let piece = |building| Piece { building, warning: warning(building) };
            town.land().buildings().map(piece).collect()
        }),
        people: game.memo(|town| town.economy().population),
        load: game.memo(|town| town.economy().toys.div_ceil(STAR_TOYS[2] / 100)),
        month,
        suggested: Signal::derive(move || elf.suggested_building()),
    };
    let beats = move || {
        let is_station = active.tool.get() == Tool::Build(Kind::RangerStation);
        let beat = |at| game.state(|town| beat(town.land(), at)).draw("beat ghost");
        active.cursor.get().filter(|_| is_station).map(beat)
    };
    view! {
        <Map
            scene
            describe=move |tile| game.state(|town| status::describe_tile(town, tile, active))
            next_month=move || game.play(Move::Month)
            ground=view! { <Ground /> }.into_any()
            marks=beats.into_any()
        />
    }
}

#[component]
fn Ground() -> impl IntoView {
    let game = use_game::<Town>();
    let guarded = game.memo(|town| {
        let stations = town.land().buildings().filter(|it| it.kind == Kind::RangerStation);
        stations.map(|station| beat(town.land(), station.at)).collect::<Vec<_>>()
    });
    let ruins = game.memo(|town| town.ruins().to_vec());
    let ruin = |ruin| Area::of_building(ruin).draw("ruin");
    view! {
        <div class="layer">
            <Keyed each=move || guarded.get() key=|&area| area children=|area| area.draw("beat") />
        </div>
        <div class="layer">
            <Keyed each=move || ruins.get() key=|&ruin| ruin children=ruin />
        </div>
    }
}

fn beat(land: &Land, station: Tile) -> Area {
    let (corner, width, height) = land.beat(station);
    Area { corner, width, height }
}

/// The bears of the month just played. Each comes straight in from the nearest edge.
fn bears(town: &Town) -> Vec<Prowl> {
    let land = town.land();
    let (width, height) = land.size();
    let way_in = |Tile { x, y }: Tile| {
        let ways = [(x, (1, 0)), (width - 1 - x, (-1, 0)), (y, (0, 1)), (height - 1 - y, (0, -1))];
        ways.into_iter().min_by_key(|&(steps, _)| steps).expect("there are four")
    };
    let prowl = |building: Building, is_wrecked: bool| {
        let (steps, (dx, dy)) = way_in(building.at);
        let way = (0..=steps as i16).rev().map(|back| building.at.moved((-dx * back, -dy * back)));
        let to = way
            .into_iter()
            .find(|&tile| !is_wrecked && land.is_guarded(tile))
            .unwrap_or(building.at);
        let from = (i32::from(to.x) - 3 * i32::from(dx), i32::from(to.y) - 3 * i32::from(dy));
        Prowl { from, to, wrecks: is_wrecked.then_some(building) }
    };
    let raids = town.ruins().iter().take(MOST_BEARS).map(|&ruin| prowl(ruin, true));
    raids.chain(town.spared().next().map(|spared| prowl(spared, false))).collect()
}
