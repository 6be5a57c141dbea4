//! What every mode of Santa's Town shares: the map and its tools, the life of the town, and the music.

pub mod art;
mod camera;
mod controls;
mod elf;
mod horizon;
mod lines;
mod map;
mod month_show;
pub mod music;
mod palette;
mod pieces;
mod tool;
mod townsfolk;
mod walks;

pub use elf::ElfAdvice;
pub use lines::{NewsItem, NewsLine, Status, StatusLine};
pub use map::{Map, Scene};
pub use month_show::{MonthShow, Prowl};
pub use palette::{Palette, short_price};
pub use pieces::{Area, Piece};
pub use tool::{ActiveTool, Target, Tool};
