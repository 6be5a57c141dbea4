//! The rest of what this device holds: other saves, the last result, and saves that will not open.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::Attempt;

use crate::host::page;
use crate::host::store::Kind;
use crate::play::shelf::{Entry, Listing, Unreadable};
use crate::play::{Playable, Popup, Screen, Table};
use crate::ui::{Confirm, button, maybe};

pub fn whose<G: Playable>(attempt: &Attempt<G>) -> String {
    match attempt.details.name.as_str() {
        "" => "An unnamed player's game".into(),
        name => format!("{name}'s game"),
    }
}

pub fn describe<G: Playable>(Attempt { details, session }: &Attempt<G>) -> String {
    let kind = realms_wording::which_try(details);
    format!("Deal {}, {kind}: {}", session.deal(), session.state().progress())
}

#[component]
pub fn OtherGames<G: Playable>(
    table: Table<G>,
    listing: Listing<G>,
    on_change: Callback<()>,
) -> impl IntoView {
    let row =
        move |heading: String, detail: String, action: AnyView, key: Option<String>, id: String| {
            let loss = format!("{heading}. {detail}");
            let delete = key.map(|key| {
                let delete = move || {
                    let key = key.clone();
                    table.attendance.dropped(id.clone());
                    spawn_local(async move {
                        table.store.remove(&key).await;
                        on_change.try_run(());
                    });
                };
                view! { <Confirm label="Delete" question="Delete this save?" loss on_yes=delete /> }
                    .into_any()
            });
            view! {
                <li>
                    <p>
                        <b>{heading}</b>
                        " "
                        <span class="soft">{detail}</span>
                    </p>
                    {action}
                    {maybe(delete)}
                </li>
            }
            .into_any()
        };
    let unreadable = listing.unreadable.into_iter().map(|Unreadable { key, text, reason }| {
        let show = button("plain", "Show", move || table.open(Popup::SetAside(text.clone())));
        row(
            "A save could not be read, and is set aside".into(),
            reason,
            show,
            Some(key),
            String::new(),
        )
    });
    let readable = listing.entries.into_iter().map(|entry: Entry<G>| {
        let is_over = entry.attempt.session.is_over();
        let (heading, detail) = (whose(&entry.attempt), describe(&entry.attempt));
        // High scores are cleared from their own dialog.
        let is_ranked = entry.key.starts_with(&Kind::Score.key_prefix(G::ID))
            && !entry.attempt.details.practice;
        let key = (!is_ranked).then(|| entry.key.clone());
        let id = entry.attempt.details.id.clone();
        let label = if is_over { "See result" } else { "Resume" };
        row(
            heading,
            detail,
            button("plain", label, move || table.resume(entry.clone(), Screen::Board)),
            key,
            id,
        )
    });
    let rows: Vec<_> = unreadable.chain(readable).collect();
    maybe((!rows.is_empty()).then(|| {
        view! {
            <h2 class="saves-title">
                {if page::is_lms_package() { "Your other games" } else { "Also on this device" }}
            </h2>
            <ul class="saves">{rows}</ul>
        }
        .into_any()
    }))
}
