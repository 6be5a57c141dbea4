//! Keeps an LMS in step with a pupil's games, and the pupil told of how that is going.
//!
//! Nothing is written until the LMS has been read. Then one write is under way at a time, and each
//! carries everything, so a retry can never put an old result over a new one.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::window_event_listener_untyped;
use realms_classroom::Classwork;
use realms_classroom::lms::Ledger;
use realms_rules::{Details, Setup};
use realms_wording::lms as words;
use wasm_bindgen_futures::spawn_local;

use crate::host::address;
use crate::host::companion::{Desk, Order};
use crate::host::lms::{Failure, Lms};
use crate::host::pacing::sleep;
use crate::play;

/// After this, the pupil is told that the LMS is slow, and may start without it.
const SLOW_MS: i32 = 4000;
const BETWEEN_WRITES_MS: i32 = 300;
const FIRST_RETRY_MS: i32 = 1000;
const LONGEST_RETRY_MS: i32 = 15_000;

pub trait Attending {
    fn kept(self: Rc<Self>, attempt: &str);
    fn dropped(self: Rc<Self>, id: &str);
}

pub struct Reporter<G: Classwork> {
    lms: Lms,
    desk: Desk,
    ledger: RefCell<Ledger<G>>,
    is_read: Cell<bool>,
    /// Whether the ledger has changed since the last write began, or that write failed.
    has_news: Cell<bool>,
    is_writing: Cell<bool>,
    /// The mark that the LMS is known to hold.
    recorded: Cell<Option<u8>>,
    trouble: Cell<Option<Failure>>,
    /// Counts the LMS's answers, so that a timer can tell whether one has come.
    answers: Cell<u32>,
}

impl<G: Classwork> Reporter<G> {
    pub fn start(desk: Desk) -> Option<Rc<Self>> {
        let link = address::link(G::ID);
        let terms = link.terms().unwrap_or_default();
        let Some(lms) = Lms::find(terms) else {
            desk.order(Order::Warning, words::NOT_CONNECTED);
            desk.order(Order::Ready, "");
            return None;
        };
        let setup = link.terms().and(G::Setup::from_fields(&link.setup).ok());
        let reporter = Rc::new(Self {
            lms,
            desk,
            ledger: RefCell::new(Ledger::new(terms.counts, link.set_deal(), setup)),
            is_read: Cell::default(),
            has_news: Cell::default(),
            is_writing: Cell::default(),
            recorded: Cell::default(),
            trouble: Cell::default(),
            answers: Cell::default(),
        });
        let leaver = reporter.clone();
        window_event_listener_untyped("pagehide", move |_| {
            let ledger = leaver.ledger.borrow();
            leaver.lms.leave(leaver.is_read.get().then_some(&*ledger), leaver.has_news.get());
        });
        spawn_local(reporter.clone().read());
        Some(reporter)
    }

    async fn read(self: Rc<Self>) {
        let mut wait_ms = FIRST_RETRY_MS;
        loop {
            let outcome = self.watched(self.lms.read()).await.and_then(|resume| {
                let restored = self.ledger.borrow_mut().restore(&resume)?;
                self.recorded.set(resume.mark());
                Ok(restored)
            });
            self.trouble.set(outcome.as_ref().err().copied());
            for attempt in outcome.iter().flatten().rev() {
                self.desk.order(Order::Shelve, &attempt.to_json());
            }
            self.is_read.set(outcome.is_ok());
            let name = self.lms.pupil().unwrap_or_default();
            self.desk.order(Order::Name, &Details::fit_name(&name));
            self.tell();
            if self.trouble.get() != Some(Failure::NoAnswer) {
                return self.write().await;
            }
            back_off(&mut wait_ms).await;
        }
    }

    async fn write(self: Rc<Self>) {
        if !self.is_read.get() || self.is_writing.replace(true) {
            return;
        }
        let mut wait_ms = FIRST_RETRY_MS;
        while self.has_news.replace(false) {
            let mark = self.ledger.borrow().mark();
            let request = self.lms.write(&self.ledger.borrow());
            if self.watched(request).await {
                self.recorded.set(mark);
                self.trouble.set(None);
                self.tell();
                wait_ms = FIRST_RETRY_MS;
                sleep(BETWEEN_WRITES_MS).await;
            } else {
                self.has_news.set(true);
                self.trouble.set(Some(Failure::NoAnswer));
                self.tell();
                back_off(&mut wait_ms).await;
            }
        }
        self.is_writing.set(false);
    }

    /// Awaits the LMS, and warns the pupil if it is slow.
    async fn watched<T>(self: &Rc<Self>, request: impl Future<Output = T>) -> T {
        let (watcher, answers) = (self.clone(), self.answers.get());
        spawn_local(async move {
            sleep(SLOW_MS).await;
            if watcher.answers.get() == answers {
                watcher.trouble.set(Some(Failure::NoAnswer));
                watcher.tell();
            }
        });
        let answer = request.await;
        self.answers.set(answers + 1);
        answer
    }

    fn tell(&self) {
        let ledger = self.ledger.borrow();
        let is_recorded = ledger.mark() == self.recorded.get();
        let receipt = match ledger.mark() {
            None => String::new(),
            Some(mark) if is_recorded => {
                words::recorded(&self.lms.mark_text(mark), ledger.why_latest_does_not_count())
            }
            Some(_) => words::SENDING.into(),
        };
        let (order, text) = match self.trouble.get() {
            Some(Failure::Unreadable) => (Order::Warning, words::UNREADABLE.into()),
            Some(_) if !is_recorded => (Order::Warning, words::RESULT_NOT_RECORDED.into()),
            Some(_) if !self.is_read.get() => (Order::Warning, words::NOT_READ.into()),
            Some(_) => (Order::Warning, words::WORK_NOT_SAVED.into()),
            None if !ledger.resume(self.lms.capacity()).1 => {
                (Order::Warning, format!("{} {receipt}", words::TOO_LONG))
            }
            None => (Order::Receipt, receipt),
        };
        self.desk.order(order, &text);
        self.desk.order(Order::Ready, "");
    }

    fn send(self: Rc<Self>) {
        self.has_news.set(true);
        self.tell();
        spawn_local(self.write());
    }
}

impl<G: Classwork> Attending for Reporter<G> {
    fn kept(self: Rc<Self>, attempt: &str) {
        if let Ok(attempt) = play::open(attempt.as_bytes()) {
            self.ledger.borrow_mut().keep(attempt);
            self.send();
        }
    }

    fn dropped(self: Rc<Self>, id: &str) {
        self.ledger.borrow_mut().forget(id);
        self.send();
    }
}

async fn back_off(wait_ms: &mut i32) {
    sleep(*wait_ms).await;
    *wait_ms = (*wait_ms * 2).min(LONGEST_RETRY_MS);
}
