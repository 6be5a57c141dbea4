//! Every way that an attempt comes to the screen.

use std::sync::Arc;

use leptos::prelude::*;
use realms_classroom::Pupil;
use realms_classroom::another_go::challenge;
use realms_classroom::saves::{OpenGame, Save};
use realms_rules::{Attempt, Deal, Session};
use realms_text::Message;

use super::dialogs::{Dialog, Dialogs};
use super::navigation::{Navigation, Screen};
use super::player::Player;
use super::room::Ticket;
use super::saves::Saves;
use super::{CurrentLesson, Screens, music};
use crate::browser::sound::Speaker;
use crate::browser::store::Store;
use crate::browser::{address, page};

/// It is in context.
pub struct Launcher<G: Screens> {
    saves: Saves<G>,
    player: Player,
    lesson: CurrentLesson,
    navigation: Navigation,
    dialogs: Dialogs,
    speaker: Speaker,
    store: Store,
    /// What the game on screen is being played for: a score to beat, or an aim.
    pub goal: RwSignal<Option<Message>>,
}

impl<G: Screens> Clone for Launcher<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Screens> Copy for Launcher<G> {}

impl<G: Screens> Launcher<G> {
    pub fn new() -> Self {
        Self {
            saves: expect_context(),
            player: expect_context(),
            lesson: expect_context(),
            navigation: expect_context(),
            dialogs: expect_context(),
            speaker: expect_context(),
            store: expect_context(),
            goal: RwSignal::default(),
        }
    }

    /// Begins a new attempt for whoever the intro names.
    pub fn start(self, deal: Deal, setup: G::Setup) {
        let pupil = self.saves.with(|games| games.pupil_named(&self.player.name.get_untracked()));
        self.begin(pupil, self.lesson.link().prompts, Session::new(deal, setup));
    }

    /// Begins a new attempt with the setup of the game on screen. It is that game's pupil's, unless
    /// someone else has typed their name, or the game is only a code that is being looked at.
    pub fn restart(self, deal: Deal) {
        let Some(game) = self.saves.open_game() else { return };
        let name = match page::is_lms_package() {
            true => Some(self.player.name.get_untracked()),
            false => self.player.typed_name(),
        };
        let owner = game.slot.key().map(|_| game.pupil()).or(self.player.latest.get_value());
        let pupil = self.saves.with(|games| {
            games.leave(&game);
            match (name, owner) {
                (None, Some(owner)) => owner,
                (name, _) => games.pupil_named(&name.unwrap_or_default()),
            }
        });
        let prompts = match self.lesson.terms() {
            Some(_) => self.lesson.link().prompts,
            None => game.attempt.details.prompts,
        };
        self.begin(pupil, prompts, Session::new(deal, game.attempt.session.setup().clone()));
    }

    /// A game of a room's is played there for as long as the seat is held.
    pub fn resume(self, save: &Arc<Save>, screen: Screen) {
        match Ticket::route_of_game(self.store, save) {
            Some(route) => address::reload_at(&route),
            _ if save.place.rules() != G::RULES => address::go(&address::of_save(save)),
            _ => match self.saves.with(|games| games.open(save)) {
                Ok(game) => self.open(game, screen, false),
                Err(reason) => self.dialogs.open(Dialog::FileRefused(reason)),
            },
        }
    }

    pub fn play_in_room(self, attempt: Attempt<G>) {
        self.open(self.saves.with(|games| games.play_in_room(attempt)), Screen::Board, true);
    }

    /// Branches a practice game from the first moves of the game on screen.
    pub fn practise(self, steps: usize) {
        if let Some(game) = self.saves.open_game() {
            self.open(self.saves.with(|games| games.practise(&game, steps)), Screen::Board, true);
        }
    }

    /// Opens a code in the review, without taking it up.
    pub fn review_as_guest(self, attempt: Attempt<G>) {
        self.open(self.saves.change(|games| games.view(attempt)), Screen::Review, false);
    }

    /// Takes up an attempt from a code or a file.
    pub fn load(self, attempt: Attempt<G>) {
        self.open(self.saves.change(|games| games.load(attempt)), Screen::Board, false);
    }

    fn begin(self, pupil: Pupil, prompts: Vec<String>, session: Session<G>) {
        self.player.set_pupil(pupil.clone());
        music::play_sounds::<G>(self.speaker, session.latest_events());
        let game =
            self.saves.with(|games| games.begin(pupil, &self.lesson.route(), prompts, session));
        self.open(game, Screen::Board, true);
    }

    fn open(self, game: OpenGame<G>, screen: Screen, is_new_work: bool) {
        let (is_over, is_board) = (game.attempt.session.is_over(), screen == Screen::Board);
        // Looking at a classmate's result must not change who is playing.
        if is_board && !is_over {
            self.player.suggest("");
        }
        if !game.slot.is_guest() {
            self.player.latest.set_value(Some(game.pupil()));
        }
        // The screen changes first, so that the old board never draws the new attempt.
        self.navigation.enter(screen, &game.attempt.session);
        self.goal.set(self.lesson.rival(&game.attempt.session).as_ref().map(challenge::describe));
        self.saves.show(game, is_new_work);
        if is_over && is_board {
            self.dialogs.open(Dialog::Ending);
        }
    }
}

pub fn random_deal() -> Deal {
    Deal::readable(page::random_bytes())
}
