//! The table that a game is played at: one signal of the attempt, and every way to change it.

mod keeping;

use leptos::prelude::*;
use leptos::reactive::graph::Source;
use realms_rules::{Attempt, Details, Session};

use super::attendance::Attendance;
use super::navigation::Navigation;
use super::{Playable, Popup, Screen};
use crate::host::sound::Speaker;
use crate::host::store::Store;
use crate::host::{address, page};
use crate::ui::focus;
use keeping::{Keeping, random_deal};

pub struct Table<G: Playable> {
    /// A stand-in until the first game begins; only the intro is shown before then.
    attempt: RwSignal<Attempt<G>>,
    /// What the move just made did. Empty after an undo or a load, which are not to be animated.
    fresh_events: RwSignal<Vec<G::Event>>,
    keeping: StoredValue<Keeping>,
    pub is_spectating: bool,
    /// How many steps there were before and after the last run of moves, which undoes as one.
    last_run: StoredValue<(usize, usize)>,
    /// The name of whoever is at the device, which may differ from a visiting attempt's.
    pub(super) player: RwSignal<String>,
    pub(super) announcement: RwSignal<String>,
    pub(super) popups: RwSignal<Vec<Popup>>,
    pub(super) navigation: Navigation,
    pub(super) attendance: Attendance,
    pub(super) store: Store,
    pub(super) speaker: Speaker,
}

impl<G: Playable> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Table<G> {}

impl<G: Playable> Table<G> {
    pub(super) fn new() -> Self {
        let store = Store::open();
        let session = Session::new(random_deal(), G::Setup::default());
        let popups = RwSignal::new(Vec::new());
        Self {
            attempt: RwSignal::new(Attempt { details: Details::default(), session }),
            fresh_events: RwSignal::new(Vec::new()),
            keeping: StoredValue::new(Keeping::GUEST),
            is_spectating: false,
            last_run: StoredValue::new((0, 0)),
            player: RwSignal::new(String::new()),
            announcement: RwSignal::new(String::new()),
            popups,
            navigation: Navigation::new(G::ID, move || popups.set(Vec::new())),
            attendance: Attendance::new(&address::link(G::ID)),
            store,
            speaker: Speaker::new(store),
        }
    }

    /// A table for the review's board, which is only looked at.
    pub(crate) fn spectating(attempt: Attempt<G>) -> Self {
        let table = Self { is_spectating: true, ..Self::new() };
        table.spectate(attempt);
        table
    }

    pub(crate) fn spectate(self, attempt: Attempt<G>) {
        self.change(|shown| *shown = attempt);
    }

    /// The only way to write to the attempt.
    fn change<T>(self, change: impl FnOnce(&mut Attempt<G>) -> T) -> T {
        let result = change(&mut self.attempt.write());
        // Leptos would list every view that ever read it. Those still shown will read it again.
        self.attempt.clear_subscribers();
        result
    }

    /// Reactive, as are `session`, `state` and `fresh_events`.
    pub fn attempt<T>(self, read: impl FnOnce(&Attempt<G>) -> T) -> T {
        read(&self.attempt.read())
    }

    pub fn session<T>(self, read: impl FnOnce(&Session<G>) -> T) -> T {
        read(&self.attempt.read().session)
    }

    pub fn state<T>(self, read: impl FnOnce(&G) -> T) -> T {
        read(self.attempt.read().session.state())
    }

    /// A value derived from the state, for a view to follow.
    pub fn derive<T>(self, derive: impl Fn(&G) -> T + Copy) -> impl Fn() -> T + Copy {
        move || self.state(derive)
    }

    /// A lesson may forbid the hint, the vizier and the elf.
    pub fn allows_advice(self) -> bool {
        self.navigation.link().terms().is_none_or(|terms| terms.allows_advice)
    }

    pub fn fresh_events(self) -> Vec<G::Event> {
        self.fresh_events.get()
    }

    pub fn play(self, mv: G::Move) {
        match self.change(|attempt| attempt.session.apply(mv).map(drop)) {
            Ok(()) => self.follow_move(),
            Err(refusal) => self.announcement.set(format!("Not allowed: {}.", G::why_not(refusal))),
        }
    }

    /// Plays moves for as long as `next` gives legal ones. The screen follows only the last.
    pub fn play_run(self, mut next: impl FnMut(&Session<G>) -> Option<G::Move>) {
        let (before, after) = self.change(|Attempt { session, .. }| {
            let before = session.steps().len();
            while next(session).is_some_and(|mv| session.apply(mv).is_ok()) {}
            (before, session.steps().len())
        });
        if after > before {
            self.follow_move();
            self.last_run.set_value((before, after));
        }
    }

    pub fn undo(self) {
        let (before, after) = self.last_run.get_value();
        let (undone, taken_back) = self.change(|Attempt { session, .. }| {
            let steps = if session.steps().len() == after { after - before } else { 1 };
            let undone = G::tell_all(session.latest_events());
            (undone, (0..steps).map_while(|_| session.undo().ok()).count())
        });
        if taken_back > 0 {
            self.follow(Vec::new(), format!("Took back: {undone}"));
        }
    }

    /// Tells a screen reader.
    pub fn announce(self, words: String) {
        self.announcement.set(words);
    }

    /// Adds to what a screen reader is told of the move just made.
    pub fn announce_also(self, words: &str) {
        self.announcement.write().extend([" ", words]);
    }

    fn follow_move(self) {
        let events = self.attempt.read_untracked().session.latest_events().to_vec();
        let words = G::tell_all(&events);
        self.follow(events, words);
    }

    /// Everything that comes of a move or an undo: the save, sound, speech, animation and focus.
    fn follow(self, events: Vec<G::Event>, words: String) {
        self.last_run.set_value((0, 0));
        let attempt = self.attempt.read_untracked();
        events.iter().for_each(|event| self.speaker.play(G::sound_of(event)));
        self.fresh_events.set(events);
        self.announce(words);
        attempt.session.state().aside().iter().for_each(|aside| self.announce_also(aside));
        if attempt.session.is_over() {
            self.open(Popup::Ending);
        }
        page::keep_for_crash(&attempt.to_code());
        page::note_move();
        self.keep();
        focus::restore(focus::current());
    }

    pub(super) fn open(self, popup: Popup) {
        self.popups.write().push(popup);
    }

    pub(super) fn show(self, screen: Screen) {
        self.navigation.show(screen);
    }
}
