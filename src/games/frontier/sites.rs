//! With a tool in hand, the map shows where it would do well, and which neighbours cause it.

use leptos::prelude::*;
use realms_rules::frontier::{Building, Frontier, Kind, Move, Prospect, Tiles};
use realms_rules::{Game, Tile};
use realms_text::number;

use crate::games::santa::common::{ActiveTool, Area, Tool};
use crate::play::use_game;
use crate::ui::Keyed;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GoodSite {
    at: Tile,
    gives: i32,
    is_best: bool,
    stops_bear: bool,
}

/// For the tool in hand, the best first. There are none once it cannot be used.
pub fn good_sites() -> Memo<Vec<GoodSite>> {
    let active = expect_context::<ActiveTool>();
    use_game::<Frontier>().memo(move |frontier| {
        let (town, Tool::Build(kind)) = (frontier.town(), active.tool.get()) else {
            return Vec::new();
        };
        let (survey, track) = (town.survey(), town.open_track());
        let ranked = town.good_sites(kind).into_iter().enumerate();
        let sites =
            ranked.flat_map(|(rank, class)| class.into_iter().map(move |site| (rank, site)));
        let legal = sites.filter(|&(_, (site, _))| frontier.check(Move::Build(site)).is_ok());
        let good = |(rank, (site, Prospect { gives, .. })): (usize, (Building, Prospect))| {
            let stops_bear = kind == Kind::RangerStation && survey.reach(site).meets(track);
            GoodSite { at: site.at, gives, is_best: rank == 0, stops_bear }
        };
        let mut good: Vec<_> = legal.map(good).collect();
        // While a bear can be stopped, other sites are a distraction.
        if good.iter().any(|site| site.stops_bear) {
            good.retain(|site| site.stops_bear);
        }
        good
    })
}

/// The one after the cursor's, for the keyboard.
pub fn next_site(sites: &[GoodSite], cursor: Option<Tile>) -> Option<Tile> {
    let next = sites.iter().position(|site| Some(site.at) == cursor).map_or(0, |at| at + 1);
    sites.get(next).or(sites.first()).map(|site| site.at)
}

fn tint(tiles: Tiles, class: &'static str) -> impl IntoView + use<> {
    tiles.iter().map(|tile| Area::of_tile(tile).draw(class)).collect_view()
}

/// The ground that is already served by the kind of building in hand, and that which is guarded.
#[component]
pub fn Coverage() -> impl IntoView {
    let (game, active) = (use_game::<Frontier>(), expect_context::<ActiveTool>());
    let guarded = game.memo(|it| it.town().survey().guarded);
    let served = game.memo(move |it| {
        let survey = it.town().survey();
        match active.tool.get() {
            Tool::Build(Kind::RangerStation) => survey.guarded,
            Tool::Build(Kind::JacketFactory) => survey.jacketed,
            Tool::Build(Kind::SkatingRink) => survey.by_rinks,
            Tool::Build(Kind::FishingHole) => survey.fished,
            _ => Tiles::NONE,
        }
    });
    let layer = |tiles: Memo<Tiles>, class: &'static str| {
        view! { <div class="layer">{move || tint(tiles.get(), class)}</div> }
    };
    [layer(served, "served"), layer(guarded, "served guarded")]
}

#[component]
pub fn SiteMarks(sites: Memo<Vec<GoodSite>>) -> impl IntoView {
    let (game, active) = (use_game::<Frontier>(), expect_context::<ActiveTool>());
    let badge = |GoodSite { at, gives, is_best, stops_bear }| {
        view! {
            <div
                class="site"
                class:best=is_best
                class:stops=stops_bear
                style=Area::of_tile(at).style()
            >
                {(gives > 0).then(|| view! { <b>{number(gives)}</b> })}
            </div>
        }
    };
    let pointed = game.memo(move |frontier| {
        let (Tool::Build(kind), [target]) = (active.tool.get(), &active.targets.get()[..]) else {
            return None;
        };
        let (survey, site) = (frontier.town().survey(), Building { kind, at: target.at });
        target.refusal.is_none().then(|| (survey.reach(site), survey.prospect(site)))
    });
    let causes = move || {
        let (reach, Prospect { helps, hurts, .. }) = pointed.get()?;
        let (corner, last) = (reach.iter().next()?, reach.iter().last()?);
        let (width, height) = (last.x + 1 - corner.x, last.y + 1 - corner.y);
        let reach = Area { corner, width, height }.draw("reach");
        Some((reach, tint(helps, "cause helps"), tint(hurts, "cause hurts")))
    };
    view! {
        <div class="layer sites" class:dimmed=move || pointed.read().is_some()>
            <Keyed each=move || sites.get() key=|&site| site children=badge />
        </div>
        <div class="layer">{causes}</div>
    }
}
