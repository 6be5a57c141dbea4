//! The table that a game is played at: one signal of the attempt, and every way to change it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::{Action, Attempt, Deal, Details, Operation, Session};

use super::navigation::Navigation;
use super::shelf::{self, Entry};
use super::{Playable, Popup, Screen};
use crate::host::page;
use crate::host::sound::Speaker;
use crate::host::store::{Kind, Store};
use crate::ui::focus;

/// Where the attempt on the table is kept.
#[derive(Clone, Default)]
struct Keeping {
    /// `None` until it is first written.
    key: Option<String>,
    /// Somebody's game from a code or a file. It enters no high score, and is written only if
    /// reflections are added to it.
    is_guest: bool,
}

impl Keeping {
    const OWN: Self = Self { key: None, is_guest: false };
    const GUEST: Self = Self { key: None, is_guest: true };

    fn at<G: Playable>(key: String) -> Self {
        Self { is_guest: key.starts_with(&Kind::Guest.key_prefix(G::ID)), key: Some(key) }
    }
}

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
        self.attempt.set(attempt);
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

    pub fn fresh_events(self) -> Vec<G::Event> {
        self.fresh_events.get()
    }

    pub fn play(self, mv: G::Move) {
        let result = self.attempt.write().session.apply(mv);
        match result {
            Ok(operation) => self.follow(operation),
            Err(refusal) => self.announcement.set(format!("Not allowed: {}.", G::why_not(refusal))),
        }
    }

    /// Plays moves for as long as `next` gives legal ones. The screen follows only the last.
    pub fn play_run(self, mut next: impl FnMut(&Session<G>) -> Option<G::Move>) {
        let mut attempt = self.attempt.write();
        let before = attempt.session.steps().len();
        let last = std::iter::from_fn(|| {
            next(&attempt.session).and_then(|mv| attempt.session.apply(mv).ok())
        })
        .last();
        let after = attempt.session.steps().len();
        drop(attempt);
        if let Some(operation) = last {
            self.follow(operation);
            self.last_run.set_value((before, after));
        }
    }

    pub fn undo(self) {
        let (before, after) = self.last_run.get_value();
        let mut attempt = self.attempt.write();
        let steps = if attempt.session.steps().len() == after { after - before } else { 1 };
        let last = (0..steps).map_while(|_| attempt.session.undo().ok()).last();
        drop(attempt);
        if let Some(operation) = last {
            self.follow(operation);
        }
    }

    /// Everything that consumes an operation: the save, sound, speech, animation and focus.
    fn follow(self, operation: Operation<G::Move>) {
        self.last_run.set_value((0, 0));
        let attempt = self.attempt.read_untracked();
        let (events, words) = match operation.action {
            Action::Apply(_) => {
                let events = attempt.session.latest_events();
                (events.to_vec(), G::tell_all(events))
            }
            Action::Undo(mv) => (Vec::new(), format!("Took back: {mv}.")),
        };
        events.iter().for_each(|event| self.speaker.play(G::sound_of(event)));
        self.fresh_events.set(events);
        self.announcement.set(words);
        if attempt.session.is_over() {
            self.open(Popup::Ending);
        }
        page::keep_for_crash(&attempt.to_code());
        self.keep();
        focus::restore(focus::current());
    }

    fn keep(self) {
        let attempt = self.attempt.read_untracked();
        let Keeping { key: outdated, is_guest } = self.keeping.get_value();
        if is_guest && attempt.details.reflections.is_empty() {
            return;
        }
        let kind = if is_guest { Kind::Guest } else { shelf::kind_of(&attempt.session) };
        let (key, json) = (shelf::new_key(kind, &attempt.session), attempt.to_json());
        self.keeping.write_value().key = Some(key.clone());
        spawn_local(async move { self.store.set(&key, json, outdated.as_deref()).await });
    }

    pub(super) fn sign(self, name: String) {
        if !self.keeping.read_value().is_guest {
            self.player.set(name.clone());
        }
        self.attempt.write().details.name = name;
        self.keep();
    }

    pub(crate) fn mark_advised(self) {
        if !self.attempt.read_untracked().details.advised {
            self.attempt.write().details.advised = true;
            self.keep();
        }
    }

    /// Begins a new attempt. Any game under way stays saved.
    pub(super) fn start(self, deal: Option<Deal>, setup: G::Setup) {
        self.begin(Session::new(deal.unwrap_or_else(random_deal), setup), Keeping::OWN);
    }

    /// Begins a new attempt in place of the one on the table, if that is unfinished.
    pub(super) fn restart(self, same_deal: bool) {
        let session = self.attempt.read_untracked().session.clone();
        let deal = if same_deal { session.deal().clone() } else { random_deal() };
        let is_replaced = !session.is_over() && !self.keeping.read_value().is_guest;
        let keeping = if is_replaced { self.keeping.get_value() } else { Keeping::OWN };
        self.begin(Session::new(deal, session.setup().clone()), keeping);
    }

    fn begin(self, session: Session<G>, keeping: Keeping) {
        let name = self.player.read_untracked().trim().to_owned();
        spawn_local(async move {
            let try_number = next_try(&shelf::on_deal(self.store, &session).await, &name);
            let details = Details { id: page::random_id(), name, try_number, ..Details::default() };
            session.latest_events().iter().for_each(|event| self.speaker.play(G::sound_of(event)));
            self.lay_out(Attempt { details, session }, keeping, Screen::Board);
            self.keep();
        });
    }

    pub(super) fn resume(self, Entry { key, attempt }: Entry<G>, screen: Screen) {
        self.lay_out(attempt, Keeping::at::<G>(key), screen);
    }

    /// Opens a code in the review, without taking it up.
    pub(super) fn visit(self, attempt: Attempt<G>) {
        self.lay_out(attempt, Keeping::GUEST, Screen::Review);
    }

    /// The attempt on the table with new reflections, or a practice game branched from it.
    pub(super) fn take_from_review(self, attempt: Attempt<G>) {
        if attempt.details.id == self.attempt.read_untracked().details.id {
            self.attempt.write().details.reflections = attempt.details.reflections;
        } else {
            self.lay_out(attempt, Keeping::OWN, Screen::Board);
        }
        self.keep();
    }

    /// Takes up an attempt from a code or a file.
    pub(super) fn load(self, mut attempt: Attempt<G>) {
        spawn_local(async move {
            let kept = shelf::on_deal(self.store, &attempt.session).await;
            if let Some(entry) = kept.iter().find(|entry| entry.attempt == attempt) {
                return self.resume(entry.clone(), Screen::Board);
            }
            let id = &attempt.details.id;
            let keeping =
                match kept.iter().find(|entry| !id.is_empty() && entry.attempt.details.id == *id) {
                    _ if attempt.session.is_over() => Keeping::GUEST,
                    Some(entry) if attempt.session.follows(&entry.attempt.session) => {
                        Keeping::at::<G>(entry.key.clone())
                    }
                    // Going back to an earlier code is another try, made knowing what comes.
                    Some(_) => {
                        attempt.details.try_number = next_try(&kept, &attempt.details.name);
                        attempt.details.id = page::random_id();
                        Keeping::OWN
                    }
                    None => Keeping::OWN,
                };
            let is_guest = keeping.is_guest;
            self.lay_out(attempt, keeping, Screen::Board);
            if !is_guest {
                self.keep();
            }
        });
    }

    fn lay_out(self, attempt: Attempt<G>, keeping: Keeping, screen: Screen) {
        // Looking at a classmate's result must not change who is playing.
        let is_unclaimed = !keeping.is_guest && self.player.read_untracked().is_empty();
        let is_taken_up =
            screen == Screen::Board && !attempt.session.is_over() && !attempt.details.practice;
        if is_unclaimed || is_taken_up {
            self.player.set(attempt.details.name.clone());
        }
        self.keeping.set_value(keeping);
        self.last_run.set_value((0, 0));
        page::keep_for_crash(&attempt.to_code());
        self.navigation.enter(screen, &attempt.session);
        if attempt.session.is_over() && screen == Screen::Board {
            self.open(Popup::Ending);
        }
        self.fresh_events.set(Vec::new());
        self.announcement.set(String::new());
        self.attempt.set(attempt);
    }

    pub(super) fn open(self, popup: Popup) {
        self.popups.write().push(popup);
    }

    pub(super) fn show(self, screen: Screen) {
        self.navigation.show(screen);
    }
}

fn next_try<G: Playable>(on_deal: &[Entry<G>], name: &str) -> u32 {
    let details = on_deal.iter().map(|entry| &entry.attempt.details);
    let own = details.filter(|details| details.name.eq_ignore_ascii_case(name));
    own.map(|details| details.try_number).max().unwrap_or(0).saturating_add(1)
}

fn random_deal() -> Deal {
    Deal::readable(page::random_bytes())
}
