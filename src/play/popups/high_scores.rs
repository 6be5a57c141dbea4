//! High scores. Each is a whole record, and its score comes from replaying it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::Attempt;
use realms_wording::{count, name_of, title};

use super::Sheet;
use crate::host::store::Kind;
use crate::play::shelf::{self, Entry, Listing};
use crate::play::{Playable, Screen, Table};
use crate::ui::{Confirm, button, each, focus, live, maybe, paragraph, select};

const SHOWN: usize = 10;

pub fn sheet<G: Playable>(table: Table<G>) -> Sheet {
    let listing = RwSignal::new(None);
    let refresh = async move || {
        drop(listing.try_set(Some(shelf::list(table.store, Kind::Score, usize::MAX).await)))
    };
    spawn_local(async move { refresh().await });

    let clear = Callback::new(move |()| {
        let listed: Option<Listing<G>> = listing.get_untracked();
        spawn_local(async move {
            for entry in listed.into_iter().flat_map(|listing| listing.entries) {
                table.store.remove(&entry.key).await;
            }
            refresh().await;
            table.navigation.refresh_intro();
            focus::after_render(|| focus::restore(focus::find("dialog .modal-body")));
        });
    });
    Sheet::new(
        "High scores",
        live(move || maybe(listing.get().map(|listing| scores(table, listing, clear)))),
    )
}

fn scores<G: Playable>(table: Table<G>, listing: Listing<G>, clear: Callback<()>) -> AnyView {
    let unreadable = maybe((!listing.unreadable.is_empty()).then(|| {
        let scores = count(listing.unreadable.len() as u64, "score", "scores");
        paragraph("problem", format!("{scores} could not be read, and will be kept aside."))
    }));
    let mut entries = listing.entries;
    entries.retain(|entry| !entry.attempt.details.practice);
    if entries.is_empty() {
        return view! {
            <p>"No scores yet. Finish a game, and yours will be the first."</p>
            {unreadable}
        }
        .into_any();
    }

    let deals = distinct(entries.iter().map(|entry| entry.attempt.session.deal().clone()));
    let options =
        ["All deals".into()].into_iter().chain(deals.iter().map(ToString::to_string)).collect();
    // Position 0 is "All deals".
    let chosen = RwSignal::new(0_usize);
    let leagues = move || {
        let chosen = chosen.get().checked_sub(1).and_then(|index| deals.get(index));
        let on_deal = || {
            entries.iter().filter(|e| chosen.is_none_or(|deal| deal == e.attempt.session.deal()))
        };
        let league_of = |entry: &Entry<G>| G::league(entry.attempt.session.setup());
        let list = |league: String| {
            ranking(table, on_deal().filter(|a| league_of(a) == league).collect(), league.clone())
        };
        each(distinct(on_deal().map(league_of)), list)
    };
    view! {
        {select("Deal", options, 0, move |index| chosen.set(index))}
        {live(leagues)}
        {unreadable}
        <Confirm
            label="Clear high scores…"
            question="Clear the high scores?"
            loss=format!(
                "Every game of {} that was finished in this browser will be deleted.",
                title(G::ID),
            )
            on_yes=clear
        />
    }
    .into_any()
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in items {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}

/// `entries` come newest first, and of equal scores the earlier ranks higher.
fn ranking<G: Playable>(table: Table<G>, mut entries: Vec<&Entry<G>>, league: String) -> AnyView {
    let take_best = || {
        let best = (0..entries.len())
            .max_by_key(|&index| entries[index].attempt.session.state().score())?;
        Some(entries.remove(best).clone())
    };
    let rows = each((1..=SHOWN).zip(std::iter::from_fn(take_best)), |(rank, entry)| {
        row(table, entry, rank)
    });
    view! {
        <table class="scores">
            <caption>{league}</caption>
            <thead>
                <tr>
                    <th scope="col">"#"</th>
                    <th scope="col">"Name"</th>
                    <th scope="col">"Score"</th>
                    <th scope="col">"Record"</th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
    .into_any()
}

fn row<G: Playable>(table: Table<G>, entry: Entry<G>, rank: usize) -> AnyView {
    let Attempt { details, session } = &entry.attempt;
    let name = name_of(details).to_owned();
    let advised = if details.advised { " · advised" } else { "" };
    let note = format!("{} · try {}{advised}", session.deal(), details.try_number);
    let score = G::score_text(session.state().score());
    view! {
        <tr>
            <td>{rank.to_string()}</td>
            <th scope="row">{name}" "<small class="soft">{note}</small></th>
            <td>{score}</td>
            <td>
                {button("plain", "Replay", move || table.resume(entry.clone(), Screen::Review))}
            </td>
        </tr>
    }
    .into_any()
}
