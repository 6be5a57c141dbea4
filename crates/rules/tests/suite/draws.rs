//! What a deal leads to. Saves are replayed, so any change here would spoil those that users have.

use std::fmt::Write;

use expect_test::expect_file;
use realms_rules::budget::{self, Budget};
use realms_rules::hamerabi::{self, Hamerabi, Land, Terrain};
use realms_rules::santa::{self, Building, Kind, Town};
use realms_rules::{Deal, Game, Tile};

const DEALS: [&str; 6] = ["3A Monday", "vimo-tare-47", "Straße", "美玲", "ur", "7"];

fn for_each_deal(describe: impl Fn(&Deal, &mut String) -> std::fmt::Result) -> String {
    let mut text = String::new();
    for deal in DEALS {
        text += &format!("# {deal}\n");
        describe(&Deal::new(deal).unwrap(), &mut text).unwrap();
    }
    text
}

#[test]
fn budget_decks_are_those_of_format_1() {
    let text = for_each_deal(|deal, text| {
        let (mut budget, mut events) = Budget::start(deal, &Default::default());
        for mv in budget::solve(&budget).moves {
            events.extend(budget.apply(mv).unwrap());
        }
        let cards = events.iter().filter_map(|event| match event {
            budget::Event::Drew(card) => Some(card.id()),
            budget::Event::YearBegan { reality, .. } => Some(reality.id()),
            _ => None,
        });
        let (mut realities, mut priorities): (Vec<_>, Vec<_>) =
            cards.partition(|id| id.starts_with('g'));
        // How far the deck is drawn after these depends on the solver's line.
        priorities.truncate(9);
        realities.extend(priorities);
        writeln!(text, "{}", realities.join(" "))
    });
    expect_file!["../formats/1-budget-draws.txt"].assert_eq(&text);
}

/// Terrain, height, work lost in hex, and what is seen from a site with no terraces and with all.
fn draw_map(land: &Land, site: Tile, text: &mut String) -> std::fmt::Result {
    let sign = |terrain| match terrain {
        Terrain::River => '~',
        Terrain::Field => '"',
        Terrain::Desert => '.',
        Terrain::Hills => '^',
        Terrain::City => '@',
    };
    let digit = |value| char::from_digit(value, 16).unwrap();
    let seen = |terraces, tile| if land.sees(site, terraces, tile) { '#' } else { '.' };
    let layers: [&dyn Fn(Tile) -> char; 5] = [
        &|tile| sign(land.terrain(tile)),
        &|tile| digit(land.height(tile).into()),
        &|tile| digit(100 - land.yield_percent(tile)),
        &|tile| seen(0, tile),
        &|tile| seen(10, tile),
    ];
    for y in 0..land.depth() {
        let row = || Tile { x: 0, y }.block(land.width(), 1);
        writeln!(text, "{}", layers.map(|layer| String::from_iter(row().map(layer))).join(" "))?;
    }
    Ok(())
}

#[test]
fn hamerabi_maps_and_disasters_are_those_of_format_1() {
    let text = for_each_deal(|deal, text| {
        let (mut reign, _) = Hamerabi::start(deal, &hamerabi::Mode::Chronicle);
        let land = reign.land().unwrap().clone();
        let site = land.sites().nth(64).unwrap();
        draw_map(&land, site, text)?;
        reign.apply(hamerabi::Move::Site(site)).unwrap();
        while reign.year() < 30 {
            let shares =
                hamerabi::Allocation::new(7, 2, 1).rescaled(10, reign.kingdom().population);
            reign.apply(hamerabi::Move::Year(shares)).unwrap();
            if let Some(hamerabi::Disaster { peril, origin: Tile { x, y }, seen }) = reign.struck()
            {
                let (year, hamerabi::Kingdom { population, food, garden }) =
                    (reign.year(), reign.kingdom());
                let left = format!("{population} people, {} food, {garden} work", food.whole());
                writeln!(text, "year {year}: {} at {x} {y}, seen {seen}: {left}", peril.id())?;
            }
        }
        Ok(())
    });
    expect_file!["../formats/1-hamerabi-draws.txt"].assert_eq(&text);
}

#[test]
fn santa_raids_are_those_of_format_1() {
    let text = for_each_deal(|deal, text| {
        let (mut town, _) = Town::start(deal, &santa::Mode::Order);
        for at in (Tile { x: 3, y: 5 }).block(6, 5) {
            town.apply(santa::Move::Build(Building { kind: Kind::Igloo, at })).unwrap();
        }
        for month in 1..=4 {
            town.apply(santa::Move::Month).unwrap();
            let ruins = town.ruins().iter().map(|ruin| format!(" {},{}", ruin.at.x, ruin.at.y));
            writeln!(text, "month {month}:{}", String::from_iter(ruins))?;
        }
        Ok(())
    });
    expect_file!["../formats/1-santa-draws.txt"].assert_eq(&text);
}
