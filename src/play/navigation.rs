//! Which screen is shown, kept in step with the address and the Back button.

use std::cell::Cell;

use leptos::ev;
use leptos::prelude::*;
use realms_rules::{Deal, Game, Session};

use super::CurrentLesson;
use super::dialogs::Dialogs;
use crate::browser::{address, page};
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

/// One showing of a screen. Showing the same screen again makes it afresh.
#[derive(Clone, Copy)]
pub struct Showing {
    pub screen: Screen,
    pub number: u32,
}

/// It is in context.
#[derive(Clone, Copy)]
pub struct Navigation {
    showing: RwSignal<Showing>,
    /// Marks the history entries that belong to the attempt now on screen.
    history_tag: StoredValue<String>,
    lesson: CurrentLesson,
    dialogs: Dialogs,
}

impl Navigation {
    pub fn new() -> Self {
        let navigation = Self {
            showing: RwSignal::new(Showing { screen: Screen::Intro, number: 0 }),
            history_tag: StoredValue::new(page::random_id()),
            lesson: expect_context(),
            dialogs: expect_context(),
        };
        navigation.follow_history();
        navigation
    }

    fn follow_history(self) {
        // A reload turns a game's entry into a second intro, on top of the first.
        let reloaded_at = Cell::new(address::note().map(|_| address::hash()));
        window_event_listener(ev::popstate, move |_| {
            let noted = address::note();
            let is_noted = |&screen: &Screen| noted == Some(self.note_for(screen));
            let screen = [Screen::Board, Screen::Review].into_iter().find(is_noted);
            let repeats_intro = reloaded_at.take() == Some(address::hash()) && !self.is_in_game();
            // An earlier attempt's entry has nothing left to show, and an intro lies beneath it.
            if screen.is_none() && (noted.is_some() || repeats_intro) {
                address::back();
            }
            self.change_to(screen.unwrap_or(Screen::Intro));
        });
    }

    /// Reactive, as are the next two.
    pub fn showing(self) -> Showing {
        self.showing.get()
    }

    pub fn screen(self) -> Screen {
        self.showing().screen
    }

    pub fn is_in_game(self) -> bool {
        matches!(self.screen(), Screen::Board | Screen::Review)
    }

    /// Shows an attempt that has just been opened. A reload must lead back to it, so the address
    /// keeps a link's deal only while that is the deal being played. A lesson's is kept whole, and
    /// so is a challenge's.
    pub fn enter<G: Game>(self, screen: Screen, session: &Session<G>) {
        self.history_tag.set_value(page::random_id());
        let link = self.lesson.link();
        let hash = if link.terms().is_some()
            || self.lesson.rival(session).is_some()
            || link.setup.get("review").is_some() && screen == Screen::Review
        {
            address::hash()
        } else if !link.deal.is_empty() && Deal::new(&link.deal).as_ref() == Ok(session.deal()) {
            address::of_deal(G::ID, session.deal(), session.setup())
        } else {
            address::of_pack(G::RULES, session.setup())
        };
        // One entry serves every attempt, so that Back from a game is always the intro.
        let write = if address::note().is_some() { address::replace } else { address::push };
        write(&self.note_for(screen), &hash);
        self.change_to(screen);
    }

    pub fn show(self, screen: Screen) {
        let is_new = self.showing.get_untracked().screen != screen;
        let (note, hash) = (self.note_for(screen), address::hash());
        match screen {
            Screen::Review if is_new => address::push(&note, &hash),
            Screen::Review | Screen::Board => address::replace(&note, &hash),
            Screen::Intro | Screen::NewGame => {}
        }
        self.change_to(screen);
    }

    fn note_for(self, screen: Screen) -> String {
        format!("{screen:?} {}", self.history_tag.read_value())
    }

    fn change_to(self, screen: Screen) {
        self.dialogs.close_all();
        self.showing.update(|showing| *showing = Showing { screen, number: showing.number + 1 });
        focus::send_to("main");
    }
}
