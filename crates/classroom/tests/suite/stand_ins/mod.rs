mod browser;
mod moodle;

pub use browser::Browser;
pub use moodle::{Moodle, MoodleServer};
