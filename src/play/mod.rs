//! What every game gets: its intro, menus, saves, high scores, review, LMS reports and seat in a
//! room. A game implements [`Screens`], and its board plays through [`ActiveGame`].

mod active_game;
mod advisor;
mod announcer;
mod another_go;
mod app;
mod buttons;
mod dialogs;
mod exhibit;
mod intro;
mod introduced;
mod judging;
mod launcher;
mod lesson;
mod listeners;
mod menus;
mod mode_choice;
mod music;
mod my_games;
mod navigation;
mod notation;
mod notice;
mod player;
mod reflections;
mod reporting;
mod review;
pub(crate) mod room;
mod saves;
mod screens;
mod starters;

pub use active_game::{ActiveGame, use_game};
pub use advisor::{Advisor, AdvisorButton, AdvisorSpeech};
pub use announcer::Announcer;
pub use buttons::{ResultButton, UndoButton};
pub(crate) use intro::welcome;
pub use lesson::CurrentLesson;
pub use mode_choice::ModeChoice;
pub use music::{Bar, Tune};
pub use notation::{Phrase, Scale};
pub use realms_rules::Explanation;
pub use screens::{Ending, EndingPlace, Screens, TurnSummary};

use crate::browser::page;
pub use crate::browser::sound::{Note, Voice};

/// Starts a game's page.
pub fn launch<G: Screens>() {
    page::mount(G::RULES.about().title, app::App::<G>);
}
