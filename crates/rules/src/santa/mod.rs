//! Santa's Town, from a KU Leuven course project: build a North Pole town and keep the bears off.

mod classwork;
mod common;
mod economy;
mod elf;
mod hindsight;
mod json;
mod judge;
mod land;
mod mark;
mod messages;
mod moves;
mod score;
mod setup;
mod state;

pub use common::{Building, Kind, describe_buildings, dollars};
pub use economy::{Economy, Month, Need, Provision, Trend};
pub use elf::{Advice, Reason, advise};
pub use hindsight::{costliest_need, elfs_town, losses};
pub use judge::{Cause, Decision, Lesson, explain, judge};
pub use land::Land;
pub use moves::{Event, Move, Refusal};
pub use score::{Outcome, Score, pace};
pub use setup::{Mode, SIDES};
pub use state::Town;

pub const ORDER_MONTHS: u32 = 36;
/// The toys that earn one, two and three stars. The first delivers the Order.
pub const STAR_TOYS: [u32; 3] = [4500, 5100, 5600];
/// Classic towns rank by their population in this month.
pub const CENSUS_MONTH: u32 = 60;
pub const LAST_MONTH: u32 = 1200;
/// Bears destroy an exposed building one month in this many.
pub const BEAR_ODDS: u32 = 20;
