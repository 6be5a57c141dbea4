//! The drawings, in the order of the names that a pack chooses them by.

use leptos::prelude::*;
use realms_rules::budget::{self, Category, Sector};
use realms_rules::cabinet::{Cabinet, Id, Ministry, Pack, Setting, pictures};

use crate::games::budget::common::art as original;
pub use crate::games::budget::common::art::{FUNDS, MANPOWER, TEAM, WELLBEING, YEAR};
use crate::games::budget::common::skyline::{Scenery, Stage, skyline_of};
use crate::ui::{choose, drawings};

pub const HOME: &str = include_str!("art/home.svg");

pub fn people(picture: Id) -> &'static str {
    let people = drawings!("people": "pensioners", "reader", "gardener", "rider", "assistant", "cooks", "parents", "relatives", "artist", "scientist", "professionals", "haulier");
    choose(&picture, &pictures::HOUSEHOLDS, people)
}

pub fn event(picture: Id) -> &'static str {
    let more = drawings!("event": "flood", "hacking", "heat", "visitors", "baby", "volunteers", "exams", "festival", "repairs", "gift");
    choose(
        &picture,
        &pictures::EVENTS,
        budget::Reality::ALL.map(original::reality).into_iter().chain(more),
    )
}

pub fn mandate(picture: Id) -> &'static str {
    choose(
        &picture,
        &pictures::MANDATES,
        drawings!("mandate": "care", "security", "growth", "future"),
    )
}

pub fn building(ministry: &Ministry) -> &'static str {
    let more = drawings!("ministry": "sport", "arts", "food", "transport");
    let buildings = Sector::ALL.map(original::ministry).into_iter().chain(more);
    choose(&ministry.picture, &pictures::MINISTRIES, buildings)
}

const CATEGORIES: [Category; 6] = {
    use Category::{Defence, Economy, Education, Health, Social, Sustainability};
    [Health, Defence, Economy, Social, Sustainability, Education]
};

/// The class that gives a ministry and its cards their colour.
pub fn colour(ministry: &Ministry) -> &'static str {
    let classes =
        CATEGORIES.map(Category::id).into_iter().chain(["sport", "arts", "food", "transport"]);
    choose(&ministry.picture, &pictures::MINISTRIES, classes)
}

pub fn icon(ministry: &Ministry) -> &'static str {
    let more = drawings!("category": "sport", "arts", "food", "transport");
    let icons = CATEGORIES.map(original::category).into_iter().chain(more);
    choose(&ministry.picture, &pictures::MINISTRIES, icons)
}

fn scenery(pack: &Pack) -> Scenery {
    let Scenery { backdrop, buildings: mut city, .. } = Scenery::singapore();
    let [school, ferry, hills] = drawings!("town": "school", "ferry", "backdrop");
    let place = pack.names.place.message();
    let (backdrop, buildings) = match pack.setting {
        Setting::Singapore => (backdrop, city),
        Setting::Country | Setting::Town => {
            // One flies Singapore's flag, and a town has no navy.
            city[budget::Priority::P6 as usize] = school;
            if pack.setting == Setting::Town {
                city[budget::Priority::P10 as usize] = ferry;
            }
            (hills, city)
        }
        Setting::School => (
            include_str!("art/school/backdrop.svg"),
            drawings!("school": "clinic", "technology", "community", "safety", "energy", "school", "care", "shops", "homes", "outdoors", "garden", "hall"),
        ),
    };
    Scenery { place, backdrop, buildings }
}

/// The pack's skyline. `stage` is given each building's name, and may be reactive.
pub fn skyline(pack: &Pack, stage: impl Fn(&str) -> Stage + Send + Sync + 'static) -> AnyView {
    skyline_of(scenery(pack), Callback::new(move |at: usize| stage(pictures::PRIORITIES[at])))
}

/// Several priorities share each of the skyline's buildings, and any of them builds it.
pub fn stage(cabinet: &Cabinet, building: &str) -> Stage {
    if cabinet.funded().iter().any(|it| it.picture.as_str() == building) {
        Stage::Built
    } else if cabinet.waiting().any(|it| it.picture.as_str() == building) {
        Stage::Offered
    } else {
        Stage::Unplanned
    }
}
