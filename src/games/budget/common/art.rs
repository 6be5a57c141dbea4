//! The drawings, in the order of the rules' own lists.

use realms_rules::budget::{Category, Priority, Reality, Sector};

use crate::ui::drawings;

pub const TEAM: &str = include_str!("art/team.svg");
pub const BACKDROP: &str = include_str!("art/skyline/backdrop.svg");
pub const YEAR: &str = include_str!("art/resource/year.svg");
pub const FUNDS: &str = include_str!("art/resource/funds.svg");
pub const MANPOWER: &str = include_str!("art/resource/manpower.svg");
pub const WELLBEING: &str = include_str!("art/resource/wellbeing.svg");

pub fn category(category: Category) -> &'static str {
    drawings!("category": "health", "economy", "social", "defence", "sustainability", "education")
        [category as usize]
}

pub fn ministry(sector: Sector) -> &'static str {
    drawings!("ministry": "moh", "mindef", "mti", "msf", "mse", "moe")[sector as usize]
}

pub fn reality(reality: Reality) -> &'static str {
    drawings!("event": "g1", "g2", "g3", "g4", "g5", "g6")[reality as usize]
}

pub fn building(priority: Priority) -> &'static str {
    drawings!("skyline": "p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8", "p9", "p10", "p11", "p12")
        [priority as usize]
}
