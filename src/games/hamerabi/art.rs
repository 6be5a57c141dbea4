use realms_rules::hamerabi::Peril;

use super::mood::Mood;
use crate::ui::drawings;

pub const YEAR: &str = include_str!("art/icon/year.svg");
pub const PEOPLE: &str = include_str!("art/icon/people.svg");
pub const FOOD: &str = include_str!("art/icon/food.svg");
pub const GARDEN: &str = include_str!("art/icon/garden.svg");
pub const MOB: &str = include_str!("art/icon/mob.svg");
pub const JOBS: [&str; 3] = drawings!("icon": "farm", "children", "build");
pub const VIZIER: &str = include_str!("art/vizier.svg");
pub const MAP_SPRITES: &str = include_str!("art/map.svg");
pub const LAND: &str = include_str!("art/scene/land.svg");
pub const TERRACES: [&str; 10] = drawings!("scene": "tier1", "tier2", "tier3", "tier4", "tier5", "tier6", "tier7", "tier8", "tier9", "tier10");

pub fn peril(peril: Peril) -> &'static str {
    drawings!("disaster": "flood", "war", "pestilence", "drought")[peril as usize]
}

pub fn weather(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => "",
        Mood::Plenty => include_str!("art/weather/plenty.svg"),
        Mood::Hunger => include_str!("art/weather/hunger.svg"),
        Mood::Struck(peril) => {
            drawings!("weather": "flood", "war", "pestilence", "drought")[peril as usize]
        }
        Mood::Revolt => include_str!("art/weather/revolt.svg"),
        Mood::Triumph => include_str!("art/weather/triumph.svg"),
        Mood::Ruin => include_str!("art/weather/ruin.svg"),
    }
}
