//! Live rooms in the page: the way in, the player's seat, and what they share with the host's screen.

pub(crate) mod chat;
pub(crate) mod connection;
pub mod join;
pub mod seat;
pub(crate) mod server;
pub(crate) mod standings;
mod ticket;
