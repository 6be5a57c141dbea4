//! A class's results: collecting them, and what they add up to.

mod collect;
mod details;
mod edit;
mod feedback;
mod outcome;
mod reflections;
mod report;
mod selection;
mod summary;
mod table;
mod views;

pub use collect::CollectResults;
pub use edit::ClassEdit;
pub use outcome::Outcome;
pub use report::{ClassReport, export};
pub use summary::{Histogram, bar_style};
