//! Components that know no game.

mod art;
pub mod chart;
mod choice;
mod copy;
mod field;
mod flow;
pub mod focus;
mod gauge;
mod glossary;
mod input;
mod menu;
mod modal;
mod prose;
mod read_aloud;
mod retelling;
mod settings;
mod whole_number;

pub(crate) use art::drawings;
pub use art::{Art, HomeLink, LabelledArt, choose};
pub use choice::{Panel, Radio, Radios, Select, Switcher};
pub use copy::CopyBox;
pub use field::TextField;
pub use flow::{Keyed, When};
pub use gauge::{Gauge, Meter};
pub use glossary::glossed;
pub use input::{arrow_step, shortcut};
pub use menu::{Menu, MenuBar, MenuItem};
pub use modal::{Confirm, Modal};
pub use prose::{Definitions, Emphasis, FigureTable, LabelledValues, list_items};
pub use read_aloud::ReadAloud;
pub use retelling::{carried, in_each_language};
pub use settings::SettingsButton;
pub use whole_number::read_whole;
