//! What Cabinet shares with the original: the drawings, the skyline, the coach's bar and the sounds.

pub mod art;
mod coach;
pub mod skyline;
pub mod sounds;

pub use coach::CoachBar;
