//! Marks a game and reports it: to an LMS, or to the page that frames it. It is fetched with the
//! review, so that play does not wait for it.

mod reporter;

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use realms_classroom::{Classwork, Pars};
use realms_rules::{Attempt, Setup};
use serde_json::json;

use crate::host::companion::Desk;
use crate::host::page;
use crate::play;
use reporter::{Attending, Reporter};

thread_local! {
    static REPORTER: RefCell<Option<Rc<dyn Attending>>> = const { RefCell::new(None) };
    static PARS: RefCell<Pars> = RefCell::default();
}

pub fn attend<G: Classwork>(desk: Function) {
    page::report_panics();
    REPORTER.set(Reporter::<G>::start(Desk(desk)).map(|reporter| reporter as _));
}

pub fn kept(attempt: &str) {
    REPORTER.with_borrow(Clone::clone).into_iter().for_each(|reporter| reporter.kept(attempt));
}

pub fn dropped(id: &str) {
    REPORTER.with_borrow(Clone::clone).into_iter().for_each(|reporter| reporter.dropped(id));
}

/// The message's fields are a public interface.
pub fn post_result<G: Classwork>(attempt: &str) {
    let Ok(attempt) = play::open::<G>(attempt.as_bytes()) else { return };
    let Attempt { details, session } = &attempt;
    let message = json!({
        "subject": "small-realms.result",
        "format": 1,
        "id": details.id,
        "game": G::ID.id(),
        "deal": session.deal().text(),
        "setup": session.setup().to_query(),
        "name": details.name,
        "try": details.try_number,
        "advised": details.advised,
        "result": G::score_text(session.state().score()),
        "mark": PARS.with_borrow_mut(|pars| pars.mark(session)),
        "reflections": details.reflections,
        "code": attempt.to_code(),
    });
    page::post_to_parent(&message.to_string());
}
