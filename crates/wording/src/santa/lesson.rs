//! The teaching: the modes, the rules, what each thing does, the elf's reasons and the endings.

use realms_rules::Game;
use realms_rules::santa::{self, CENSUS_MONTH, STAR_TOYS};
use realms_rules::santa::{
    Advice, Building, Economy, Kind, Land, Mode, Month, Move, Need, Outcome, Provision, Reason,
    Town,
};

use super::{dollars, kind_name, kinds, trend};
use crate::{Worded, count, people, place, thousands};

pub const PITCH: &str =
    "Santa needs more toys. You have bare snow, 100 people and $4,500,000. The bears have noticed.";

pub const AIMS: [(&str, &str); 3] = [
    ("Look after people", "A happy town grows, but only into spare beds and spare food."),
    ("Make toys", "Factories need workers, and workers need jackets."),
    ("Mind the bears", "Rangers guard the ground around them. The rest is at risk."),
];

pub fn mode(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Order => ("Santa's Order", "Make 4,500 toys in 36 months."),
        Mode::Classic { .. } => ("Classic", "Your own land, and no deadline."),
    }
}

/// Above about this many tiles, the stations that safety needs cost more than a new town has.
const LARGE_LAND: u16 = 26 * 26;

pub fn land_warning(mode: Mode) -> Option<String> {
    let (width, height) = mode.size();
    let stations = (width * height).div_ceil(Kind::RangerStation.serves() as u16);
    (width * height > LARGE_LAND).then(|| format!("This land needs {stations} ranger stations. Your budget cannot buy enough for the town to grow."))
}

pub const RULES: [(&str, &str); 8] = [
    (
        "Santa's Order",
        "Make 4,500 toys in 36 months. Santa pays $1,000 for each. Two stars take 5,100, and three 5,600.",
    ),
    (
        "Classic",
        "Grow for as long as you like, then retire. Towns rank by their people in month 60.",
    ),
    (
        "Growth",
        "Above 85 well-being people move in, and below it they leave. They come only to spare beds and spare food. Of 100 points, housing gives 30, food 25, safety 20, leisure 15 and work 10; cold takes up to 20 away.",
    ),
    (
        "Bears",
        "Each month, a building with no guarded tile has a 5% chance of being destroyed. Fishing holes are safe.",
    ),
    (
        "Mouse",
        "Pick a building and click. Drag to lay a row. Drag with Inspect to pan, and scroll to zoom.",
    ),
    ("Touch", "Tap to preview, and tap again to build. Swipe to pan, and pinch to zoom."),
    (
        "Keys, on the map",
        "Arrows move, Enter builds, 1 to 8 pick a tool, + and − zoom, and N goes to the next month.",
    ),
    ("The elf", "It advises whenever you ask. A town that asks is marked in the high scores."),
];

pub fn purpose(kind: Kind) -> &'static str {
    match kind {
        Kind::Igloo => "Beds for 5",
        Kind::FishingHole => "Food for 20",
        Kind::RangerStation => "Guards 5 × 5 tiles",
        Kind::SkatingRink => "Fun for 100",
        Kind::JacketFactory => "50 jobs; warms 250",
        Kind::ToyFactory => "100 jobs; makes toys",
    }
}

/// `$50k`, `$1M`.
pub fn price(kind: Kind) -> String {
    match kind.cost() / 1000 {
        thousands @ ..1000 => format!("${thousands}k"),
        thousands => format!("${}M", thousands / 1000),
    }
}

pub const CATALOGUE_HEADINGS: [&str; 5] =
    ["Building", "Gives", "Cost", "Monthly tax", "Monthly upkeep"];

pub fn catalogue_row(kind: Kind) -> [String; 5] {
    let (tax, upkeep) = (dollars(kind.tax()), dollars(kind.upkeep()));
    [kind_name(kind).into(), purpose(kind).into(), price(kind), tax, upkeep]
}

fn takings(kind: Kind) -> String {
    format!("Tax {} and upkeep {} a month.", dollars(kind.tax()), dollars(kind.upkeep()))
}

pub fn offer(kind: Kind) -> String {
    format!("{}, {}. {}. {}", kind_name(kind), dollars(kind.cost()), purpose(kind), takings(kind))
}

fn risk(land: &Land, building: Building) -> &'static str {
    match building.kind {
        Kind::FishingHole => "Bears leave it alone.",
        _ if land.is_exposed(building) => "Exposed: a 5% risk of bears each month.",
        _ => "Guarded from bears.",
    }
}

/// A building that stands: its takings, its staff and its risk.
pub fn inspection(town: &Town, building: Building) -> String {
    let (kind, economy) = (building.kind, town.economy());
    let staff = match kind.is_factory() {
        true => format!(
            "{} of {} jobs filled",
            economy.workers(kind) / economy.count(kind).max(1),
            kind.serves()
        ),
        false => format!("{}; no staff", purpose(kind)),
    };
    format!("{}. {staff}. {} {}", kind_name(kind), takings(kind), risk(town.land(), building))
}

/// A building that fits, before it is built.
pub fn prospect(land: &Land, building: Building) -> String {
    if building.kind != Kind::RangerStation {
        return format!("{} fits. {}", kind_name(building.kind), risk(land, building));
    }
    let gained = land.beat_tiles(building.at).filter(|&tile| !land.is_guarded(tile)).count();
    format!(
        "Ranger station fits. It would guard {}.",
        count(gained as u64, "more tile", "more tiles")
    )
}

/// What would meet a need, or how much is spare.
pub fn remedy(provision: Provision) -> String {
    let (need, buildings) = (provision.need, provision.buildings_short());
    match (need, provision.spare()) {
        (_, ..0) => format!("{buildings} more {}", kinds(need.met_by(), buildings)),
        (Need::Housing, spare) => count(spare.unsigned_abs(), "spare bed", "spare beds"),
        (Need::Food, spare) => format!("{spare} spare food"),
        _ => "met".into(),
    }
}

pub fn direction(month: &Month) -> String {
    let direction = ["Shrinking", "Not growing", "Growing"][(month.moved_in.signum() + 1) as usize];
    format!("{direction}: {}.", trend(month))
}

pub fn forecast(economy: &Economy) -> String {
    let Month { after, toys_made, .. } = economy.next_month();
    let ruin = match after {
        Economy { population: 0, .. } => " That ends the game!",
        Economy { money: ..0, .. } => " That is bankruptcy!",
        _ => "",
    };
    let toys = count(toys_made, "toy", "toys");
    format!("Next month: {}, {}, +{toys}.{ruin}", dollars(after.money), people(after.population))
}

/// How the town stands against the pace for this many toys.
pub fn pace(economy: &Economy, goal: u32) -> String {
    match santa::pace(goal, economy.month).saturating_sub(economy.toys) {
        _ if economy.toys >= goal => "made".into(),
        _ if economy.month == 0 => thousands(goal.into()),
        0 => "on pace".into(),
        behind => format!("{} behind", thousands(behind.into())),
    }
}

/// The first month teaches the opening, a step at a time.
pub fn tip(economy: &Economy) -> Option<&'static str> {
    let is_short = |need| economy.provision(need).short() > 0;
    let tips = [
        (
            economy.count(Kind::RangerStation) == 0,
            "Start with a ranger station. Bears raid anything outside its square.",
        ),
        (
            is_short(Need::Housing),
            "Now build igloos on the green, guarded ground, until everyone has a bed.",
        ),
        (is_short(Need::Food), "Fishing holes next. Bears ignore them, so they can go anywhere."),
        (
            is_short(Need::Warmth) || is_short(Need::Industry),
            "Your people need work and coats: one toy factory and one jacket factory.",
        ),
        (
            is_short(Need::Safety) || is_short(Need::Leisure),
            "Look at Needs for what is still missing, or press the elf for advice.",
        ),
        (true, "Leave some spare beds and food to grow into, then press Next Month."),
    ];
    tips.into_iter().find_map(|(applies, tip)| (applies && economy.month == 0).then_some(tip))
}

pub fn advice(Advice { mv, reason }: Advice, economy: &Economy) -> String {
    let why = match reason {
        Reason::Meet(Need::Safety) => "people want a station for every 25 tiles".into(),
        Reason::Meet(need) => {
            let lack =
                ["a bed", "food", "", "anywhere to skate", "work", "a jacket"][need as usize];
            format!(
                "{} without {lack}",
                count(economy.provision(need).short(), "person is", "people are")
            )
        }
        Reason::RoomToGrow(Need::Housing) => "newcomers need spare beds".into(),
        Reason::RoomToGrow(_) => "newcomers need spare food".into(),
        Reason::FirstToys => "nobody is making toys, and toys pay for everything".into(),
        Reason::Guard(buildings) => {
            format!("it guards {}", count(buildings, "exposed building", "exposed buildings"))
        }
        Reason::SafeGroundFor(kind) => format!("the next {} needs guarded ground", kinds(kind, 1)),
        Reason::SaveFor(kind) => {
            format!("we are keeping the money for the next {}", kinds(kind, 1))
        }
        Reason::NothingNeeded => "nothing more would help just now".into(),
    };
    match mv {
        Move::Build(Building { kind, at }) => {
            format!("{} at {}: {why}.", kind_name(kind), place(at))
        }
        _ => format!("Let the month pass: {why}."),
    }
}

/// A finished town's headline and story.
pub fn ending(town: &Town) -> (&'static str, String) {
    let Economy { month, toys, population, .. } = *town.economy();
    let made = count(toys, "toy", "toys");
    let next_star = STAR_TOYS
        .iter()
        .find(|&&needed| needed > toys)
        .map(|needed| thousands((needed - toys).into()));
    match (town.outcome(), next_star) {
        (Some(Outcome::Delivered), None) => (
            "The sleigh can barely fly!",
            format!("{made}, and all three stars. Santa is asking for a bigger sack."),
        ),
        (Some(Outcome::Delivered), Some(more)) => (
            "The Order is delivered!",
            format!("{made} are on their way. Another {more} would have earned the next star."),
        ),
        (Some(Outcome::Missed), more) => (
            "The sleigh leaves light",
            format!(
                "You made {made}, which is {} short. A town that keeps growing can staff more toy factories.",
                more.unwrap_or_default()
            ),
        ),
        (Some(Outcome::Abandoned), _) => (
            "The last light goes out",
            format!(
                "Everyone had left by month {month}. People stay where there are beds and food for all, so build those first."
            ),
        ),
        (Some(Outcome::Bankrupt), _) => (
            "The money has run out",
            format!(
                "In month {month} the town could not pay its upkeep. Igloos and fishing holes earn; ranger stations only cost."
            ),
        ),
        _ => {
            let rank = if month >= CENSUS_MONTH {
                format!(" It ranks by month 60: {}.", Town::score_text(town.score()))
            } else {
                String::new()
            };
            (
                "Cocoa by the fire",
                format!(
                    "You retire after {}, from a town of {} that made {made}.{rank}",
                    count(month, "month", "months"),
                    people(population)
                ),
            )
        }
    }
}
