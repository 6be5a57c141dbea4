//! The teaching: the modes, the rules, the forecast, the vizier's reasons and the endings.

use realms_rules::Game;
use realms_rules::hamerabi::{
    Advice, Allocation, GOAL, Hamerabi, Mode, Outcome, Peril, Prospect, Reason,
};

use super::{food, peril_name};
use crate::{list, people, thousands};

pub const PITCH: &str = "You are King Hamerabi. You have 100 people, a full granary, and a garden to build that will astonish the world.";

pub const AIMS: [(&str, &str); 3] = [
    ("Farm", "One farmer feeds two. Three hungry years bring the mob."),
    ("Raise children", "More people now means more builders later."),
    ("Build", "The Gardens take 1,000 years' work. How soon can you finish?"),
];

pub fn mode(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Chronicle => ("Chronicle", "Choose a site, and watch for disasters."),
        Mode::Classic => ("Classic", "No luck at all: just you and the numbers."),
    }
}

pub const RULES: [(&str, &str); 8] = [
    (
        "The goal",
        "Put 1,000 years' work into the Hanging Gardens, as early as you can and with nobody starved.",
    ),
    ("Farmers", "Each grows 2 food. Everyone eats 1 a year, and half of what is stored rots."),
    ("Parents", "Every two add one person. Each year, 1 in 20 people dies of old age."),
    ("Builders", "Each adds 1 to the Gardens. Every 100 raises a terrace."),
    (
        "Hunger",
        "Anyone without food starves. After three hungry years in a row, the mob ends your reign.",
    ),
    (
        "The site (Chronicle)",
        "High ground sees further, but work there yields less. Each terrace widens the view.",
    ),
    (
        "Disasters (Chronicle)",
        "One that begins in view is announced a year ahead, and costs half. Spare food softens a drought.",
    ),
    ("The vizier", "He advises whenever you ask. A reign that asks is marked in the high scores."),
];

/// What a forecast of next year says, and whether it is bad news.
pub fn forecast(next: &Hamerabi) -> (String, bool) {
    let Some(report) = next.last_report() else { return Default::default() };
    let after = report.after;
    let starving = people(report.starved);
    match next.outcome() {
        Some(Outcome::Won) if report.starved == 0 => {
            ("This finishes the Gardens, and nobody starves!".into(), false)
        }
        Some(Outcome::Won) => {
            (format!("This finishes the Gardens, but {starving} would starve."), true)
        }
        Some(Outcome::Mob) => {
            (format!("{starving} would starve, and the mob would end your reign!"), true)
        }
        Some(Outcome::Extinct) if report.starved == 0 => ("Nobody would be left.".into(), true),
        _ if report.starved > 0 => {
            (format!("{starving} would starve! One more farmer feeds two."), true)
        }
        _ => {
            let unless = if next.land().is_some() && next.year() > 2 && next.struck().is_none() {
                ", barring disaster"
            } else {
                ""
            };
            let work = thousands(report.work.into());
            (
                format!(
                    "Next year: {}, {} food, +{work} garden work. Nobody starves{unless}.",
                    people(after.population),
                    food(after.food)
                ),
                false,
            )
        }
    }
}

pub fn idle_warning(idle: u32) -> String {
    format!("{} idle: they eat, but do no work.", crate::count(idle, "person is", "people are"))
}

/// A first reign's tips, a year at a time.
pub fn tip(year: u32) -> Option<&'static str> {
    let tips = [
        "Share out your people with the sliders. The forecast shows what would happen. Then go to next year.",
        "Try more parents. It slows the Gardens now, but a bigger kingdom builds faster later.",
    ];
    tips.get(year as usize).copied()
}

pub fn prospect(now: Prospect, finished: Prospect) -> [(&'static str, String); 3] {
    [
        ("Work yields", format!("{}%", now.yield_percent)),
        (
            "Land in view",
            format!("{}%, rising to {}%", now.land_seen_percent, finished.land_seen_percent),
        ),
        (
            "Dangers seen",
            format!("{}%, rising to {}%", now.perils_seen_percent, finished.perils_seen_percent),
        ),
    ]
}

pub const SITE_HELP: &str = "Pick a tile. The Gardens are your lookout too: a disaster that begins on bright land is seen coming, and costs half.";

pub fn peril(peril: Peril) -> String {
    let origin = match peril {
        Peril::Flood => "on the river",
        Peril::War => "in the desert or the hills",
        Peril::Pestilence => "near the city",
        Peril::Drought => "in the fields",
    };
    let blow = peril.blow(false);
    let shares = [
        (blow.people_percent, "people"),
        (blow.harvest_percent, "harvest"),
        (blow.work_percent, "Gardens"),
    ];
    let taken = shares
        .iter()
        .filter(|(percent, _)| *percent > 0)
        .map(|(percent, of)| format!("{percent}% of the {of}"));
    format!("{} begins {origin}. Unseen, it takes {}.", peril_name(peril), list(taken))
}

pub const SITE_ADVICE: &str =
    "It has the best view of trouble, sire, for the least carrying of water.";

pub fn advice(Advice { allocation, reason, finishing_year }: Advice, mode: Mode) -> String {
    let Allocation { farmers, parents, builders } = allocation;
    let [farmers, parents, builders] =
        [farmers, parents, builders].map(|people| thousands(people.into()));
    let why = match reason {
        Reason::Grow => "children now are builders later",
        Reason::GrowAndBuild => "the kingdom is nearly big enough, so the work can begin",
        Reason::Build => "more children would not repay their keep in time",
        Reason::Finish => "one last effort will do it",
        Reason::Brace(Peril::Drought) => "this feeds everyone, even with the smaller harvest",
        Reason::Brace(_) => "the coming disaster will leave fewer mouths to feed",
        Reason::HungerUnavoidable => {
            "hunger cannot be avoided if the Gardens are to be finished, and this is the quickest way"
        }
        Reason::Hopeless => "we are too few ever to finish, so let us at least all eat",
    };
    let outlook = match (finishing_year, mode) {
        (None, _) => String::new(),
        (Some(year), Mode::Classic) => format!(" We finish in year {year}."),
        (Some(year), Mode::Chronicle) => {
            format!(" I allow for droughts, and hope for year {year}.")
        }
    };
    format!("Let {farmers} farm, {parents} raise children and {builders} build: {why}.{outlook}")
}

/// A finished reign's headline and epitaph.
pub fn ending(reign: &Hamerabi) -> (&'static str, String) {
    let (year, kingdom, starved) = (reign.year(), reign.kingdom(), reign.score().starved);
    let finished = format!("The Hanging Gardens were finished in year {year}");
    let built = format!("{} of {}", kingdom.garden, thousands(GOAL.into()));
    match reign.outcome() {
        Some(Outcome::Won) if kingdom.population == 0 => (
            "A garden for nobody",
            format!("{finished}, and not one person is left to walk in them."),
        ),
        Some(Outcome::Won) if starved > 0 => (
            "A wonder, at a price",
            format!("{finished}. On the way {} starved, and Babylon remembers.", people(starved)),
        ),
        Some(Outcome::Won) => (
            "A wonder of the world!",
            format!("{finished}, and nobody starved. Even the scribes are smiling."),
        ),
        Some(Outcome::Mob) => (
            "The mob is at the gate",
            format!(
                "After three hungry years, the people killed their king in year {year}. The Gardens stop at {built}. Next time, heed the forecast."
            ),
        ),
        Some(Outcome::Extinct) => (
            "Babylon falls silent",
            format!(
                "By year {year} nobody was left, and the Gardens stop at {built}. It takes half the people to feed a kingdom, and a tenth to keep it from shrinking."
            ),
        ),
        _ => (
            "A thousand years of scaffolding",
            format!(
                "The scribes ran out of clay in year {year}, with the Gardens at {built}. Somebody has to build."
            ),
        ),
    }
}

/// For a classic reign that was won.
pub fn against_the_best(reign: &Hamerabi, best_year: u32) -> String {
    if reign.year() == best_year && reign.score().starved == 0 {
        "No king could finish sooner without starving anyone.".into()
    } else {
        format!(
            "It can be done by year {best_year} with nobody starved. Grow first, and build later."
        )
    }
}
