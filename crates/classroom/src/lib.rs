//! What a teacher sets and gets back: lessons, packs, pupils' saved games, what an LMS is told, the
//! class table and the debrief.

pub mod another_go;
#[cfg(feature = "collect")]
pub mod class;
#[cfg(feature = "collect")]
pub mod debrief;
pub mod downloads;
#[cfg(feature = "collect")]
pub mod editor;
mod lesson;
#[cfg(feature = "collect")]
pub mod lessons;
pub mod lms;
pub mod packs;
mod pupil;
mod reflections;
pub mod route;
pub mod saves;

pub use lesson::{Counts, Lesson, MAXIMUM_MARKS, Terms};
pub use pupil::{Pupil, name_key};
pub use reflections::Reflections;
