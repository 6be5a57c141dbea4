//! What Cabinet shares with the original: the drawings, the skyline and the sounds.

pub mod art;
pub mod skyline;
pub mod sounds;
