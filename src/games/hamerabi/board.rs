//! The board: first the choice of a site, in a chronicle; then the reign, year by year.

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::hamerabi::{self, GOAL, Hamerabi, PATIENCE};
use realms_wording::hamerabi::{court, food, lesson, losses, warning};
use realms_wording::{people, thousands};

use super::draft::Draft;
use super::history::{self, Chronicle};
use super::orders::Orders;
use super::siting::Siting;
use super::{art, map, scene};
use crate::host::page;
use crate::play::{Advisor, Table};
use crate::ui;

type Reading = fn(&Hamerabi) -> String;

const GAUGES: [(&str, &str, Reading); 5] = [
    ("Year", art::YEAR, |reign| reign.year().to_string()),
    ("People", art::PEOPLE, |reign| thousands(reign.kingdom().population.into())),
    ("Food", art::FOOD, |reign| food(reign.kingdom().food)),
    ("Garden work", art::GARDEN, |reign| thousands(reign.kingdom().garden.into())),
    ("Hungry years", art::MOB, |reign| format!("{} / {PATIENCE}", reign.hungry_years())),
];

#[component]
pub fn Board(table: Table<Hamerabi>) -> impl IntoView {
    let vizier = Advisor::new("Ask the vizier", art::VIZIER);
    ui::keyed(table.derive(Hamerabi::needs_site), move |needs_site| match needs_site {
        true => view! { <Siting table vizier /> }.into_any(),
        false => view! { <Reign table vizier /> }.into_any(),
    })
}

#[component]
fn Reign(table: Table<Hamerabi>, vizier: Advisor) -> impl IntoView {
    let draft = Draft::new(table);
    let year = table.derive(Hamerabi::year);

    // A compact board shows the Gardens or a panel; a roomy one shows both.
    let shown = RwSignal::new(if page::is_compact() { "Gardens" } else { "Charts" });
    page::on_resize(move || {
        if shown.get_untracked() == "Gardens" && !page::is_compact() {
            shown.set("Charts");
        }
    });
    let mut panels = vec!["Gardens", "Charts", "Chronicle"];
    panels.extend(table.state(|reign| reign.land().map(|_| "Lookout")));
    let panel = move |(shown, _)| match shown {
        "Chronicle" => view! { <Chronicle table /> }.into_any(),
        "Lookout" => table.state(map::lookout),
        _ => table.session(history::charts).view(),
    };

    let speaks = move || vizier.is_speaking() && table.state(|reign| reign.outcome().is_none());
    let advice = table.derive(|reign| reign.outcome().is_none().then(|| hamerabi::advise(reign)));
    let words = move || {
        let mode = table.session(|session| *session.setup());
        advice().map(|advice| lesson::advice(advice, mode)).unwrap_or_default()
    };
    let fill = move || untrack(advice).into_iter().for_each(|advice| draft.fill(advice.allocation));
    view! {
        <div class="board" class:gardens=move || shown.get() == "Gardens">
            <Dashboard table />
            <div class="alarm">{ui::keyed(year, move |_| table.state(alarm))}</div>
            <div class="stage">
                {scene::drawing(table.derive(scene::of_reign))}
                {ui::keyed(year, move |_| news(table))}
            </div>
            <Orders table draft vizier />
            <div class="advice" aria-live="polite">
                {ui::when(speaks, move || vizier.speech(words, "Fill it in", fill))}
            </div>
            {ui::switcher(panels, shown)}
            <div class="panel">
                {ui::signpost("The reign so far")}{ui::keyed(move || (shown.get(), year()), panel)}
            </div>
        </div>
    }
}

#[component]
fn Dashboard(table: Table<Hamerabi>) -> impl IntoView {
    let gauge =
        |(label, icon, read): (_, _, Reading)| ui::gauge(label, icon, table.derive(read), || None);
    let progress =
        table.derive(|reign| format!("width: {}%", reign.kingdom().garden.min(GOAL) * 100 / GOAL));
    view! {
        <section
            class="dashboard"
            class:hungry=table.derive(|reign| reign.hungry_years() > 0)
            aria-label="Dashboard"
        >
            <dl>{ui::each(GAUGES, gauge)}</dl>
            <div class="progress" aria-hidden="true">
                <span style=progress></span>
            </div>
        </section>
    }
}

/// The latest word from the court, or in the first years a tip.
fn news(table: Table<Hamerabi>) -> AnyView {
    let tip = table.state(|reign| lesson::tip(reign.year()).filter(|_| reign.starved() == 0));
    let remark = table.session(|session| court::remarks(session).pop());
    ui::maybe(
        tip.or(remark)
            .map(|words| ui::paragraph(if tip.is_some() { "news tip" } else { "news" }, words)),
    )
}

/// The disaster and the hunger of the year just past, and the disaster that is coming.
fn alarm(reign: &Hamerabi) -> AnyView {
    let struck = reign.struck().zip(reign.last_report());
    let alarms = [
        struck.map(|(disaster, report)| (art::peril(disaster.peril), losses(disaster, &report))),
        (reign.starved() > 0).then(|| (art::MOB, format!("{} starved.", people(reign.starved())))),
        reign.warning().map(|disaster| (art::peril(disaster.peril), warning(disaster))),
    ];
    ui::each(alarms.into_iter().flatten(), |(icon, words)| {
        view! { <p>{ui::art("icon", icon)}{words}</p> }.into_any()
    })
}
