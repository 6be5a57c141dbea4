//! Frontier, the deeper mode of Santa's Town: twelve months on a dealt land, where it matters what
//! stands beside what.

mod advisor;
mod bears;
mod classwork;
mod dealing;
mod explaining;
mod json;
mod judge;
mod land;
mod lesson;
mod letters;
mod messages;
mod moves;
mod outpost;
mod projecting;
mod setup;
mod state;
mod survey;
mod tiles;

pub use advisor::{advised_month, advised_move, elfs_year};
pub use bears::{Bear, Raid};
pub use classwork::reports;
pub use explaining::explain;
pub use judge::{Comparison, judge};
pub use land::{Ground, Land, Obstacle};
pub use lesson::Lesson;
pub use letters::{Letter, Letters, Request};
pub use messages::month_name;
pub use moves::{Event, Move, Refusal};
pub use outpost::{Outpost, Report, Weather};
pub use setup::Standard;
pub use state::{Departed, Frontier};
pub use survey::{Figures, Prospect, Supply, Survey};
pub use tiles::{SIDE, Tiles};

pub use crate::santa::{Building, Kind};

pub const MONTHS: u32 = 12;
/// Letters come this often, and each must be answered before the next.
pub const QUARTER: u32 = 3;
pub const CREWS: u32 = 3;
/// What Santa pays for a toy.
pub const TOY_PRICE: i64 = 1000;
/// A worker makes a toy each month for this many points of well-being.
pub const WELLBEING_PER_TOY: u32 = 10;
/// On Christmas Eve the townsfolk add this many home-made toys for each point of well-being.
pub const GIFTS_PER_POINT: u32 = 10;
