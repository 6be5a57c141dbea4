//! What Court shares with the other modes: the picture, the map, the music and the parts of the board.

pub mod art;
mod forecast;
mod job;
pub mod map;
mod mood;
pub mod music;
mod news;
mod panels;
mod perils;
mod scene;
mod siting;
mod turn;
mod years;

pub use forecast::{Forecast, Line};
pub use job::{Job, JobFields};
pub use mood::Mood;
pub use news::{Alarm, Alarms};
pub use panels::{Panel, Panels};
pub use perils::Perils;
pub use scene::{Picture, Scene};
pub use siting::Siting;
pub use turn::{AskVizier, YearButtons};
pub use years::{SaveYears, Years};
