//! What happened, and why a move is refused.

use realms_rules::Game;
use realms_rules::hamerabi::{
    Disaster, Event, Food, GOAL, Hamerabi, Mode, Outcome, Peril, Refusal, Report, Score, Terrain,
};

use crate::{Worded, count, list, people, place, thousands};

/// To a tenth, rounded down: `36.8`.
pub fn food(food: Food) -> String {
    match (thousands(food.whole().into()), food.exact() % Food::ONE * 10 / Food::ONE) {
        (whole, 0) => whole,
        (whole, tenths) => format!("{whole}.{tenths}"),
    }
}

pub fn peril_name(peril: Peril) -> &'static str {
    ["Flood", "War", "Pestilence", "Drought"][peril as usize]
}

pub fn terrain_name(terrain: Terrain) -> &'static str {
    ["the Euphrates", "fields", "desert", "hills", "the city"][terrain as usize]
}

pub fn warning(Disaster { peril, .. }: Disaster) -> String {
    let sign = match peril {
        Peril::Flood => "the river rising",
        Peril::War => "the dust of raiders",
        Peril::Pestilence => "sickness near the city",
        Peril::Drought => "the fields cracking",
    };
    format!("The lookout sees {sign}: {} comes next year, at half its cost.", peril.id())
}

pub fn losses(Disaster { peril, seen, .. }: Disaster, report: &Report) -> String {
    let losses = [
        (report.killed, people(report.killed)),
        (report.harvest_lost, format!("{} food", thousands(report.harvest_lost.into()))),
        (report.work_lost, format!("{} garden work", report.work_lost)),
    ];
    let taken = list(losses.iter().filter(|(amount, _)| *amount > 0).map(|(_, words)| words));
    let how = if seen { "as foreseen" } else { "unseen" };
    format!(
        "{} came {how}, and took {}.",
        peril_name(peril),
        if taken.is_empty() { "nothing" } else { &taken }
    )
}

impl Worded for Hamerabi {
    fn tell(event: &Event) -> Option<String> {
        Some(match *event {
            Event::SiteChosen { site, terrain, yield_percent } => format!(
                "The Gardens will stand in the {} at {}, where work yields {yield_percent}%.",
                terrain_name(terrain),
                place(site)
            ),
            Event::YearPassed { year, report, struck, hungry_years } => {
                let disaster =
                    struck.map(|disaster| losses(disaster, &report) + " ").unwrap_or_default();
                let hunger = match report.starved {
                    0 => String::new(),
                    starved => {
                        format!("{} starved: hungry year {hungry_years} of 3. ", people(starved))
                    }
                };
                let after = report.after;
                let state = format!(
                    "{}, {} food, {} garden work",
                    people(after.population),
                    food(after.food),
                    thousands(after.garden.into())
                );
                format!("Year {year}: {disaster}{hunger}{state}.")
            }
            Event::TerraceRaised(terraces) => {
                format!("{} of 10 built.", count(terraces, "terrace", "terraces"))
            }
            Event::Sighted(disaster) => warning(disaster),
            Event::Ended { year, outcome } => match outcome {
                Outcome::Won => format!("The Hanging Gardens were finished in year {year}."),
                Outcome::Extinct => format!("In year {year}, nobody was left."),
                Outcome::Mob => format!("In year {year}, the mob came for the king."),
                Outcome::Unfinished => {
                    format!("In year {year}, the Gardens were still unfinished.")
                }
            },
        })
    }

    fn league(mode: &Mode) -> String {
        super::lesson::mode(*mode).0.into()
    }

    fn why_not(refusal: Refusal) -> String {
        match refusal {
            Refusal::GameOver => "the reign is over".into(),
            Refusal::TooManyWorkers(excess) => {
                format!(
                    "that is {} than there are people",
                    count(excess, "more worker", "more workers")
                )
            }
            Refusal::SiteFirst => "a chronicle begins with the choice of a site".into(),
            Refusal::SiteAlreadyChosen => "the site is already chosen".into(),
            Refusal::NoMapInClassic => "a classic reign has no map".into(),
            Refusal::OffTheMap => "that tile is off the map".into(),
            Refusal::CannotBuildOn(terrain) => {
                format!("the Gardens cannot stand in {}", terrain_name(terrain))
            }
        }
    }

    fn score_text(Score { outcome, year, starved, garden }: Score) -> String {
        let starved = if starved == 0 { "nobody".to_owned() } else { thousands(starved) };
        match outcome {
            Some(Outcome::Won) => format!("Year {year}, {starved} starved"),
            _ => format!("{garden} of {} built, {starved} starved", thousands(GOAL.into())),
        }
    }

    fn progress(&self) -> String {
        let (year, garden) = (self.year(), self.kingdom().garden);
        match self.outcome() {
            Some(Outcome::Won) => format!("finished in year {year}"),
            Some(_) => format!("lost in year {year}"),
            None => format!("year {year}, {garden} garden work"),
        }
    }
}
