//! How an attempt comes to the table, and where it is kept.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::{Attempt, Deal, Details, Session};

use super::Table;
use crate::host::store::Kind;
use crate::host::{modules, page};
use crate::play::shelf::{self, Entry};
use crate::play::{Playable, Popup, Screen};

/// Where the attempt on the table is kept.
#[derive(Clone, Default)]
pub(super) struct Keeping {
    /// `None` until it is first written.
    key: Option<String>,
    /// Somebody's game from a code or a file. It enters no high score, and is written only if
    /// reflections are added to it.
    is_guest: bool,
}

impl Keeping {
    const OWN: Self = Self { key: None, is_guest: false };
    pub(super) const GUEST: Self = Self { key: None, is_guest: true };

    fn at<G: Playable>(key: String) -> Self {
        Self { is_guest: key.starts_with(&Kind::Guest.key_prefix(G::ID)), key: Some(key) }
    }
}

impl<G: Playable> Table<G> {
    pub(super) fn keep(self) {
        let attempt = self.attempt.read_untracked();
        let Keeping { key: outdated, is_guest } = self.keeping.get_value();
        if is_guest && attempt.details.reflections.is_empty() {
            return;
        }
        let kind = if is_guest { Kind::Guest } else { shelf::kind_of(&attempt.session) };
        let (key, json) = (shelf::new_key(kind, &attempt.session), attempt.to_json());
        self.keeping.write_value().key = Some(key.clone());
        let is_result = kind == Kind::Score && !attempt.details.practice;
        spawn_local(async move {
            self.store.set(&key, json.clone(), outdated.as_deref()).await;
            if !is_guest {
                self.attendance.kept(&json);
            }
            if is_result && page::is_framed() && !page::is_lms_package() {
                modules::review(G::ID).await.iter().for_each(|module| module.post_result(&json));
            }
        });
    }

    pub(in crate::play) fn sign(self, name: String) {
        if !self.keeping.read_value().is_guest {
            self.player.set(name.clone());
        }
        self.change(|attempt| attempt.details.name = name);
        self.keep();
    }

    pub(crate) fn mark_advised(self) {
        if !self.attempt.read_untracked().details.advised {
            self.change(|attempt| attempt.details.advised = true);
            self.keep();
        }
    }

    /// Begins a new attempt. Any game under way stays saved.
    pub(in crate::play) fn start(self, deal: Option<Deal>, setup: G::Setup) {
        self.begin(Session::new(deal.unwrap_or_else(random_deal), setup), Keeping::OWN);
    }

    /// Begins a new attempt in place of the one on the table, if that is unfinished.
    pub(in crate::play) fn restart(self, same_deal: bool) {
        let session = self.attempt.read_untracked().session.clone();
        let deal = if same_deal { session.deal().clone() } else { random_deal() };
        let is_replaced = !session.is_over() && !self.keeping.read_value().is_guest;
        if is_replaced {
            self.attendance.dropped(self.attempt.read_untracked().details.id.clone());
        }
        let keeping = if is_replaced { self.keeping.get_value() } else { Keeping::OWN };
        self.begin(Session::new(deal, session.setup().clone()), keeping);
    }

    fn begin(self, session: Session<G>, keeping: Keeping) {
        // The intro refuses a longer name, but a restart goes round it.
        let name = Details::fit_name(&self.player.read_untracked());
        spawn_local(async move {
            let try_number = next_try(&shelf::on_deal(self.store, &session).await, &name);
            let details = Details { id: page::random_id(), name, try_number, ..Details::default() };
            session.latest_events().iter().for_each(|event| self.speaker.play(G::sound_of(event)));
            self.lay_out(Attempt { details, session }, keeping, Screen::Board);
            self.keep();
        });
    }

    pub(in crate::play) fn resume(self, Entry { key, attempt }: Entry<G>, screen: Screen) {
        self.lay_out(attempt, Keeping::at::<G>(key), screen);
    }

    /// Takes up a room's game, in place of any copy of it that is saved.
    pub(in crate::play) fn sit(self, attempt: Attempt<G>) {
        spawn_local(async move {
            let kept = shelf::on_deal(self.store, &attempt.session).await;
            let copy =
                kept.into_iter().find(|entry| entry.attempt.details.id == attempt.details.id);
            let keeping = Keeping { key: copy.map(|entry| entry.key), is_guest: false };
            self.lay_out(attempt, keeping, Screen::Board);
            self.keep();
        });
    }

    /// Opens a code in the review, without taking it up.
    pub(in crate::play) fn visit(self, attempt: Attempt<G>) {
        self.lay_out(attempt, Keeping::GUEST, Screen::Review);
    }

    /// The attempt on the table with new reflections, or a practice game branched from it.
    pub(in crate::play) fn take_from_review(self, attempt: Attempt<G>) {
        if attempt.details.id == self.attempt.read_untracked().details.id {
            self.change(|own| own.details.reflections = attempt.details.reflections);
        } else {
            self.lay_out(attempt, Keeping::OWN, Screen::Board);
        }
        self.keep();
    }

    /// Takes up an attempt from a code or a file.
    pub(in crate::play) fn load(self, mut attempt: Attempt<G>) {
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
        self.change(|laid| *laid = attempt);
    }
}

fn next_try<G: Playable>(on_deal: &[Entry<G>], name: &str) -> u32 {
    let details = on_deal.iter().map(|entry| &entry.attempt.details);
    let own = details.filter(|details| details.name.eq_ignore_ascii_case(name));
    own.map(|details| details.try_number).max().unwrap_or(0).saturating_add(1)
}

pub(super) fn random_deal() -> Deal {
    Deal::readable(page::random_bytes())
}
