//! Which screen is shown, kept in step with the address and the Back button.

use std::cell::Cell;

use leptos::ev;
use leptos::prelude::*;
use realms_rules::{Deal, Game, GameId, Session};

use crate::host::address::{self, Link};
use crate::host::page;
use crate::ui::focus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// Offers Continue if a game is under way.
    Intro,
    /// The intro, straight to its form.
    NewGame,
    Board,
    Review,
}

#[derive(Clone, Copy)]
pub struct Navigation {
    game: GameId,
    /// Set, even to the same screen, whenever the screen must be made afresh.
    screen: RwSignal<Screen>,
    /// Marks the history entries that belong to the attempt now on the table.
    sitting: StoredValue<String>,
    on_change: Callback<()>,
}

impl Navigation {
    pub fn new(game: GameId, on_change: impl Fn() + Send + Sync + 'static) -> Self {
        let sitting = StoredValue::new(page::random_id());
        Self { game, screen: RwSignal::new(Screen::Intro), sitting, on_change: on_change.into() }
    }

    pub fn follow_history(self) {
        // A reload turns a game's entry into a second intro, on top of the first.
        let reloaded_at = Cell::new(address::note().map(|_| address::hash()));
        window_event_listener(ev::popstate, move |_| {
            let noted = address::note();
            let is_noted = |&screen: &Screen| noted == Some(self.note_for(screen));
            let screen = [Screen::Board, Screen::Review].into_iter().find(is_noted);
            let repeats_intro =
                reloaded_at.take() == Some(address::hash()) && !untrack(|| self.is_at_table());
            // An earlier attempt's entry has nothing left to show, and an intro lies beneath it.
            if screen.is_none() && (noted.is_some() || repeats_intro) {
                address::back();
            }
            self.change_to(screen.unwrap_or(Screen::Intro));
        });
    }

    pub fn screen(self) -> Screen {
        self.screen.get()
    }

    pub fn is_at_table(self) -> bool {
        matches!(self.screen(), Screen::Board | Screen::Review)
    }

    pub fn link(self) -> Link {
        address::link(self.game)
    }

    /// Shows an attempt that has just been laid out. A reload must lead back to it, so the address
    /// keeps a link's deal only while that is the deal being played. A lesson's is kept whole.
    pub fn enter<G: Game>(self, screen: Screen, session: &Session<G>) {
        self.sitting.set_value(page::random_id());
        let link = self.link();
        let hash = if link.terms().is_some()
            || link.setup.get("review").is_some() && screen == Screen::Review
        {
            address::hash()
        } else if !link.deal.is_empty() && Deal::new(&link.deal).as_ref() == Ok(session.deal()) {
            address::of_deal(self.game, session.deal(), session.setup())
        } else {
            address::of_game(self.game)
        };
        // One entry serves every attempt, so that Back from a game is always the intro.
        let write = if address::note().is_some() { address::replace } else { address::push };
        write(&self.note_for(screen), &hash);
        self.change_to(screen);
    }

    pub fn show(self, screen: Screen) {
        let write = if screen == Screen::Review && untrack(|| self.screen()) != screen {
            address::push
        } else {
            address::replace
        };
        if matches!(screen, Screen::Board | Screen::Review) {
            write(&self.note_for(screen), &address::hash());
        }
        self.change_to(screen);
    }

    /// Makes the screen afresh, beneath any dialog, after the saves have changed.
    pub fn refresh_intro(self) {
        if !untrack(|| self.is_at_table()) {
            self.screen.notify();
        }
    }

    fn note_for(self, screen: Screen) -> String {
        format!("{screen:?} {}", self.sitting.read_value())
    }

    fn change_to(self, screen: Screen) {
        self.on_change.run(());
        self.screen.set(screen);
        focus::send_to("main");
    }
}
