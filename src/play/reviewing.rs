//! The review's place on the screen. What fills it is a module of its own, fetched on demand.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::Session;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::popups::after_game_actions;
use super::{Playable, Screen, Table, shelf};
use crate::host::{modules, pacing};
use crate::ui::{button, live, maybe, text};

pub fn screen<G: Playable>(table: Table<G>) -> AnyView {
    let status = RwSignal::new("Opening the review…".to_owned());
    let owner = Owner::current();
    spawn_local(async move {
        let module = modules::review(G::ID).await;
        let attempt = untrack(|| table.attempt(Clone::clone));
        let others = shelf::on_deal(table.store, &attempt.session).await;
        // The board is taken down in a task of its own.
        pacing::next_frame().await;
        // Setting fails if the player has already left.
        if status.try_set(if module.is_some() { "" } else { modules::NOT_FETCHED }.into()).is_none()
            && let (Some(module), Some(owner)) = (module, owner)
        {
            let on_change = Closure::<dyn Fn(String)>::new(move |json: String| {
                shelf::open(json.as_bytes())
                    .into_iter()
                    .for_each(|attempt| table.take_from_review(attempt));
            });
            let others = others
                .iter()
                .filter(|entry| entry.attempt != attempt)
                .map(|entry| entry.attempt.to_json());
            module.open(&attempt.to_json(), others.collect(), on_change.as_ref().unchecked_ref());
            let held = SendWrapper::new((module, on_change));
            owner.with(|| on_cleanup(move || held.0.close()));
        }
    });
    let retry = move || {
        (status.get() == modules::NOT_FETCHED)
            .then(|| button("plain", "Retry", move || table.show(Screen::Review)))
    };
    let actions = maybe(table.session(Session::is_over).then(|| after_game_actions(table)));
    view! {
        <div class="review">
            <div role="status">{text(move || status.get())}</div>
            {live(move || maybe(retry()))}
            <div id="review"></div>
            {table.attendance.receipt()}
            <div class="review-actions">
                {actions}{button("plain", "Leave the review", move || table.show(Screen::Intro))}
            </div>
        </div>
    }
    .into_any()
}
