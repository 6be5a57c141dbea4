//! What the host sees once a round has ended.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::class::Class;
use realms_protocol::{HOST, Request};

use super::Hosting;
use crate::host::pacing;
use crate::rooms::standings::standings;
use crate::teacher::results::{Results, results};
use crate::ui::{button, keyed, live, maybe, select, when};

pub fn ranking(hosting: Hosting) -> AnyView {
    let rows = move || {
        let mut rows = hosting.standings.get();
        rows.iter_mut().for_each(|row| row.name = hosting.shown_name(row.seat, &row.name));
        standings(&rows, HOST)
    };
    let card = move || {
        view! {
            <section class="card">
                <h2>"Standings"</h2>
                {live(rows)}
            </section>
        }
        .into_any()
    };
    when(move || hosting.shows_ranks(), card)
}

/// The same table, reviews and CSV as for codes that were pasted.
pub fn class_results(hosting: Hosting) -> AnyView {
    let latest = untrack(|| hosting.round());
    let (round, class) = (RwSignal::new(latest), RwSignal::new(Class::default()));
    Effect::new(move || {
        // Reflections go on arriving after the end.
        if round.get() == latest {
            hosting.players.track();
        }
        if hosting.connection.is_open() {
            hosting.connection.send(Request::Results { round: round.get() });
        }
    });
    Effect::new(move || {
        let heard = hosting.results.get();
        let Some((_, codes)) = heard.clone().filter(|(of, _)| *of == round.get()) else { return };
        spawn_local(async move {
            let mut collected = Class::default();
            // It fails only where there are no codes, and then the table is empty.
            let _ = collected.collect("Room", codes.join("\n").as_bytes(), &pacing::pause()).await;
            if hosting.results.get_untracked() == heard {
                class.try_set(collected);
            }
        });
    });
    let choice = (latest > 1).then(|| {
        let labels = (1..=latest).map(|round| format!("Round {round}")).collect();
        let choose = move |index| round.set(index as u32 + 1);
        view! {
            <div class="card buttons">
                {select("Results of", labels, latest as usize - 1, choose)}
            </div>
        }
        .into_any()
    });
    let is_wanted = RwSignal::new(false);
    let switches = Memo::new(move |_| (hosting.hides_names(), !hosting.shows_ranks()));
    Effect::new(move || switches.with(|_| is_wanted.set(false)));
    let is_hidden = move || !is_wanted.get() && switches.get() != (false, false);
    let table = move |is_hidden| match is_hidden {
        true => view! {
            <section class="card">
                <p>"The class table has names and marks. Turn the projector off first."</p>
                {button("plain", "Show the class table", move || is_wanted.set(true))}
            </section>
        }
        .into_any(),
        false => results(Results {
            class: class.into(),
            set_task: Signal::stored(None),
            counts: hosting.plan.counts,
            remove: None,
        }),
    };
    vec![maybe(choice), keyed(is_hidden, table)].into_any()
}
