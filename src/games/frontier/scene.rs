//! What the map shows of a frontier town.

use leptos::prelude::*;
use realms_rules::frontier::{
    Bear, Event, Frontier, Kind, Move, Outpost, Raid, Report, SIDE, Weather,
};

use super::elf::Elf;
use super::letters::Letterbox;
use super::sites::{Coverage, SiteMarks, good_sites, next_site};
use super::terrain::Terrain;
use super::{status, supplies};
use crate::games::santa::common::{ActiveTool, Area, Map, MonthShow, Piece, Prowl, Scene};
use crate::play::use_game;
use crate::ui::Keyed;

/// About what the elf makes in a year.
const FULL_SLEIGH: u32 = 10_000;

#[component]
pub fn FrontierMap() -> impl IntoView {
    let (game, elf) = (use_game::<Frontier>(), expect_context::<Elf>());
    let (active, letterbox) = (expect_context::<ActiveTool>(), expect_context::<Letterbox>());
    let scene = Scene {
        size: (SIDE, SIDE),
        pieces: game.memo(|it| pieces(it.town())),
        people: game.memo(|it| supplies::figures(it.town()).workers()),
        load: game.memo(|it| it.town().toys.div_ceil(FULL_SLEIGH / 100)),
        month: Memo::new(move |_| match game.fresh_events().first() {
            Some(Event::MonthPassed(report)) => Some(month_show(report)),
            _ => None,
        }),
        suggested: Signal::derive(move || match elf.advice.get()? {
            Move::Build(building) => Some(building),
            Move::Clear(_) | Move::Take(_) | Move::Month => None,
        }),
    };
    let sites = good_sites();
    let to_clear = move || match elf.advice.get()? {
        Move::Clear(at) => Some(Area::of_tile(at).draw("piece suggested")),
        Move::Build(_) | Move::Take(_) | Move::Month => None,
    };
    let ground = view! {
        <Terrain />
        <Coverage />
    };
    let marks = view! {
        <div class="snowfall"></div>
        <Track />
        <SiteMarks sites />
        {to_clear}
    };
    view! {
        <Map
            scene
            describe=move |tile| game.state(|it| status::describe_tile(it.town(), tile, active))
            next_month=move || letterbox.open_or_pass_month()
            next_site=Callback::new(move |()| next_site(
                &sites.read_untracked(),
                active.cursor.get_untracked(),
            ))
            ground=ground.into_any()
            marks=marks.into_any()
        />
    }
}

fn pieces(town: &Outpost) -> Vec<Piece> {
    let (threatened, jacketed) = (town.threatened(), town.survey().jacketed);
    let is_blizzard_near = town.weather.contains(&Weather::Blizzard);
    let piece = |building| {
        let warning = match building {
            _ if threatened == Some(building) => Some("exposed"),
            it if it.kind == Kind::Igloo && is_blizzard_near && !jacketed.has(it.at) => {
                Some("cold")
            }
            _ => None,
        };
        Piece { building, warning }
    };
    let mut pieces: Vec<_> = town.land.buildings().map(piece).collect();
    pieces.sort_unstable_by_key(|it| (it.building.at.y, it.building.at.x));
    pieces
}

fn month_show(report: &Report) -> MonthShow {
    let prowl = |(Bear { den, target }, raid)| Prowl {
        from: (den.x.into(), den.y.into()),
        to: if let Raid::TurnedBack(tile) = raid { tile } else { target },
        wrecks: report.wrecked(),
    };
    let (month, toys) = (report.month, report.figures.toys() + report.gifts);
    MonthShow { month, toys, bears: report.raid.map(prowl).into_iter().collect() }
}

/// This month's bear, and the way that it will go.
#[component]
fn Track() -> impl IntoView {
    let raid = use_game::<Frontier>().memo(|it| {
        let town = it.town();
        Some((town.month, town.bear?, town.outlook().raid?.1))
    });
    let draw = |(_, bear, raid): (u32, Bear, Raid)| {
        let stop = if let Raid::TurnedBack(tile) = raid { Some(tile) } else { None };
        let prints =
            bear.walk().take_while(|&tile| Some(tile) != stop && tile != bear.target).skip(1);
        let faces_left = bear.target.x < bear.den.x;
        view! {
            <div class="layer track" class:stopped=stop.is_some() class:leftward=faces_left>
                {prints.map(|tile| Area::of_tile(tile).draw("piece paws")).collect_view()}
                {Area::of_tile(bear.den).draw("piece waiting-bear")}
                {Area::of_tile(stop.unwrap_or(bear.target)).draw("piece track-end")}
            </div>
        }
    };
    view! { <Keyed each=move || raid.get() key=|&it| it children=draw /> }
}
