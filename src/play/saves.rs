//! The device's saved games, and the one of them that is on screen.

use leptos::prelude::*;
use realms_classroom::saves::{OpenGame, SavedGames, Slot};
use realms_rules::{Attempt, Game};
use realms_text::{Message, msg};

use super::active_game::Change;
use super::listeners::Listeners;
use super::{ActiveGame, CurrentLesson, use_game};
use crate::browser::page;
use crate::browser::store::Store;

/// An LMS, a room and a parent page follow these.
pub enum SaveEvent<G: Game> {
    /// A game has come to the screen, and is not yet changed.
    Opened,
    /// The game on screen has been saved.
    Saved(Box<OpenGame<G>>),
    /// Some other game has been deleted or restored.
    ListChanged,
}

/// It saves the game on screen after each change. It is in context.
pub struct Saves<G: Game> {
    games: StoredValue<SavedGames<Store>>,
    game: ActiveGame<G>,
    /// `None` until a game is opened.
    slot: StoredValue<Option<Slot>>,
    listeners: Listeners<SaveEvent<G>>,
    changed: Trigger,
    /// What the player must be told about the game on screen.
    pub notice: RwSignal<Option<Message>>,
}

impl<G: Game> Clone for Saves<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Saves<G> {}

impl<G: Game> Saves<G> {
    pub fn new(store: Store) -> Self {
        let open = if page::is_lms_package() { SavedGames::in_lms } else { SavedGames::new };
        let saves = Self {
            games: StoredValue::new(open(store)),
            game: use_game(),
            slot: StoredValue::new(None),
            listeners: Listeners::new(),
            changed: Trigger::new(),
            notice: RwSignal::new(None),
        };
        saves.game.on_change(move |change| match change {
            Change::Moved(_) | Change::Undone(_) | Change::Advised => {
                saves.change_open(SavedGames::save);
            }
            Change::Opened | Change::Refused(_) | Change::Edited => {}
        });
        // A page that Back restores has missed the other tabs' events.
        for event in ["storage", "pageshow"] {
            page::on(event, move || {
                saves.with(SavedGames::mark_stale);
                saves.show_changes();
            });
        }
        saves
    }

    pub fn on_event(self, listener: impl Fn(&SaveEvent<G>) + 'static) {
        self.listeners.add(listener);
    }

    /// Nobody is told of any change that this makes.
    pub fn with<T>(self, action: impl FnOnce(&mut SavedGames<Store>) -> T) -> T {
        action(&mut self.games.write_value())
    }

    /// Reactive.
    pub fn list<T>(self, read: impl FnOnce(&mut SavedGames<Store>) -> T) -> T {
        self.changed.track();
        self.with(read)
    }

    /// Changes games other than the one on screen.
    pub fn change<T>(self, change: impl FnOnce(&mut SavedGames<Store>) -> T) -> T {
        let outcome = self.with(change);
        self.show_changes();
        self.listeners.tell(&SaveEvent::ListChanged);
        outcome
    }

    pub fn open_game(self) -> Option<OpenGame<G>> {
        let slot = self.slot.get_value()?;
        Some(OpenGame { attempt: untrack(|| self.game.attempt(Clone::clone)), slot })
    }

    pub fn show(self, game: OpenGame<G>, is_new_work: bool) {
        self.slot.set_value(Some(game.slot.clone()));
        self.notice.set(None);
        self.game.open(game.attempt.clone());
        self.changed.notify();
        self.listeners.tell(&if is_new_work {
            SaveEvent::Saved(Box::new(game))
        } else {
            SaveEvent::Opened
        });
    }

    /// Changes the game on screen, and saves it. `None` if there is none.
    pub fn change_open<T>(
        self,
        change: impl FnOnce(&mut SavedGames<Store>, &mut OpenGame<G>) -> T,
    ) -> Option<T> {
        let mut game = self.open_game()?;
        let id = game.attempt.details.id.clone();
        let outcome = self.with(|games| change(games, &mut game));
        let details = &game.attempt.details;
        if details.id != id && !id.is_empty() {
            self.notice.set(Some(msg!("saves-parted", which = details.describe_try())));
        }
        self.take_details(&game);
        self.listeners.tell(&SaveEvent::Saved(Box::new(game)));
        Some(outcome)
    }

    pub fn note_copied(self) {
        self.change_open(SavedGames::note_copied);
    }

    /// Shows what another tab or sitting has done. If it has played on from the game on screen, the
    /// two part only when a move is made here.
    pub fn show_changes(self) {
        if let Some(mut game) = self.open_game() {
            self.with(|games| games.catch_up(&mut game));
            if game.slot.key().is_some() {
                self.take_details(&game);
            }
        }
        self.changed.notify();
    }

    fn take_details(self, game: &OpenGame<G>) {
        self.slot.set_value(Some(game.slot.clone()));
        self.game.set_details(&game.attempt.details);
    }
}

/// Reads and replays a record or a code that a person has given.
pub fn read_attempt<G: Game>(lesson: CurrentLesson, text: &str) -> Result<Attempt<G>, Message> {
    realms_rules::open_text(text, &|id| lesson.find_pack(id))
}
