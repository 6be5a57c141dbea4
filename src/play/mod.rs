//! What every game gets: the session signal, saves, menus, dialogs and high scores.

mod advisor;
mod app;
mod attendance;
mod intro;
mod menus;
mod music;
mod navigation;
mod notation;
mod notice;
mod popups;
mod reviewing;
mod shelf;
mod table;

use leptos::prelude::*;
use realms_wording::Worded;

use crate::host::page;
pub use crate::host::sound::Note;
pub(crate) use advisor::Advisor;
pub use music::{Bar, Tune};
use navigation::Screen;
pub(crate) use notation::{Phrase, Scale};
use popups::Popup;
pub(crate) use shelf::open;
pub use table::Table;

/// What a game brings to the screen.
pub trait Playable: Worded {
    const TUNE: Option<Tune<Self>> = None;

    /// The intro's picture and words. The form beside them is shared.
    fn welcome() -> AnyView;

    /// What the intro offers where the link names no setup.
    fn suggested_setup() -> Self::Setup {
        Self::Setup::default()
    }

    /// The intro's fields for the setup. They set it to `None` while one of them is wrong.
    fn setup_fields(_setup: RwSignal<Option<Self::Setup>>) -> AnyView {
        ().into_any()
    }

    fn help() -> AnyView;

    /// Made afresh whenever an attempt is started, continued or loaded.
    fn board(table: Table<Self>) -> AnyView;

    /// The game-over dialog's title and body. Its buttons are shared.
    fn ending(table: Table<Self>) -> (String, AnyView);

    fn sound_of(event: &Self::Event) -> &'static [Note];

    /// What a sighted player takes in after each move without looking for it.
    fn aside(&self) -> Option<String> {
        None
    }
}

pub fn launch<G: Playable>() {
    page::mount(realms_wording::title(G::ID), app::App::<G>);
}
