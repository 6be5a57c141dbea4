//! Reasons to play again, outside a lesson: today's deal, a friend's challenge, and what to try next.

pub mod challenge;
pub mod daily;
mod suggestion;

pub use suggestion::Suggestion;
