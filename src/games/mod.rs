//! Each game's screens: its implementation of [`Screens`](crate::play::Screens).

mod budget;
mod cabinet;
mod court;
mod frontier;
mod hamerabi;
mod santa;
