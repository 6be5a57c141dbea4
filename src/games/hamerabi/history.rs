//! The reign so far, as charts and as a chronicle.

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::hamerabi::{Event, GOAL, Hamerabi, Kingdom};
use realms_wording::Worded;
use realms_wording::hamerabi::{court, peril_name};

use super::art;
use crate::play::Table;
use crate::ui;
use crate::ui::chart::{Chart, Charts, Guide, Mark};

/// A longer reign shows its earlier years on request, so that each turn stays quick.
const RECENT_YEARS: usize = 50;

pub fn charts(session: &Session<Hamerabi>) -> Charts {
    let (mut kingdoms, mut marks) = (vec![Kingdom::OPENING], Vec::new());
    for event in session.events() {
        if let Event::YearPassed { report, struck, .. } = event {
            let mark = |label, icon| Mark { turn: kingdoms.len(), label, icon };
            marks.extend(
                struck.map(|disaster| mark(peril_name(disaster.peril), art::peril(disaster.peril))),
            );
            marks.extend((report.starved > 0).then(|| mark("Hungry year", art::MOB)));
            kingdoms.push(report.after);
        }
    }
    let chart = |title, class, read: fn(&Kingdom) -> u32, guides| Chart {
        title,
        class,
        unit: "",
        values: kingdoms.iter().map(|kingdom| read(kingdom).into()).collect(),
        guides,
    };
    let goal = Guide { label: "the goal is 1,000".into(), values: vec![GOAL.into()] };
    let charts = vec![
        chart("Garden work", "builders", |kingdom| kingdom.garden, vec![goal]),
        chart("People", "parents", |kingdom| kingdom.population, Vec::new()),
        chart("Food", "farmers", |kingdom| kingdom.food.whole(), Vec::new()),
    ];
    Charts { turn_name: "Year", least_turns: 20, charts, marks }
}

/// Newest first.
#[component]
pub fn Chronicle(table: Table<Hamerabi>) -> impl IntoView {
    let shows_all = RwSignal::new(false);
    let entries = move |all: bool| {
        table.session(|session| {
            let mut remarks = court::remarks(session);
            let shown = if all { usize::MAX } else { RECENT_YEARS };
            let entries = ui::each(session.steps().iter().rev().take(shown), |step| {
                view! {
                    <li>
                        <p>{Hamerabi::tell_all(&step.events)}</p>
                        <i>{remarks.pop().unwrap_or_default()}</i>
                    </li>
                }
                .into_any()
            });
            let more = (session.steps().len() > shown)
                .then(|| ui::button("plain", "Earlier years", move || shows_all.set(true)));
            view! {
                <ol>{entries}</ol>
                {ui::maybe(more)}
            }
            .into_any()
        })
    };
    view! {
        <section class="log" tabindex="0" aria-label="The chronicle of the reign">
            {ui::keyed(move || shows_all.get(), entries)}
            <p class="soft">"Year 0: Hamerabi takes the throne, and promises a garden."</p>
        </section>
    }
}
