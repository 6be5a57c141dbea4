//! The board: the town, with its tools on one side and its needs on the other.

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::santa::{
    self, Advice, Economy, Event, Mode, Move, ORDER_MONTHS, STAR_TOYS, Town,
};
use realms_wording::santa::{dollars, lesson};
use realms_wording::{Worded, thousands};

use super::map::Map;
use super::palette::Palette;
use super::tool::Hand;
use super::turn::{Stop, Turn};
use super::{art, history, needs};
use crate::host::page;
use crate::play::{Advisor, Table};
use crate::ui;

type Reading = fn(&Economy) -> String;

const GAUGES: [(&str, &str, Reading); 4] = [
    ("Month", art::MONTH, |economy| match economy.mode {
        Mode::Order => format!("{} / {ORDER_MONTHS}", economy.month),
        Mode::Classic { .. } => economy.month.to_string(),
    }),
    ("Money", art::MONEY, |economy| dollars(economy.money)),
    ("People", art::PEOPLE, |economy| thousands(economy.population.into())),
    ("Toys", art::TOYS, |economy| match economy.mode {
        Mode::Order => {
            format!("{} / {}", thousands(economy.toys.into()), thousands(STAR_TOYS[0].into()))
        }
        Mode::Classic { .. } => thousands(economy.toys.into()),
    }),
];

#[component]
pub fn Board(table: Table<Town>) -> impl IntoView {
    let hand = Hand::new(table);
    let elf = Advisor::new("Ask the elf", art::ELF);
    let economy = table.derive(|town| *town.economy());
    let stopped = RwSignal::new(None);

    // A phone shows the town or a panel; anything wider shows both.
    let shown = RwSignal::new(if page::is_upright() { "Town" } else { "Needs" });
    page::on_resize(move || {
        if shown.get_untracked() == "Town" && !page::is_upright() {
            shown.set("Needs");
        }
    });
    let month = move || economy().month;
    let panel = move |shown| match shown {
        "Report" => ui::keyed(month, move |_| table.session(history::reports)),
        "Charts" => ui::keyed(month, move |_| table.session(history::charts).view()),
        _ => needs::needs(table),
    };

    let advice: Memo<Option<Advice>> = Memo::new(move |_| {
        table.state(|town| {
            (elf.is_speaking() && town.outcome().is_none()).then(|| santa::advise(town))
        })
    });
    let suggested = move || match advice.get()?.mv {
        Move::Build(building) => Some(building),
        _ => None,
    };
    let is_advised = move || advice.read().is_some();
    let words =
        move || advice.get().map(|advice| lesson::advice(advice, &economy())).unwrap_or_default();
    let heed = move || advice.get_untracked().into_iter().for_each(|advice| table.play(advice.mv));
    let gauge = |(label, icon, read): (_, _, Reading)| {
        ui::gauge(label, icon, move || read(&economy()), || None)
    };
    let status =
        move |(words, is_refused)| ui::paragraph(if is_refused { "problem" } else { "" }, words);
    view! {
        <div
            class="board"
            class:town=move || shown.get() == "Town"
            class:advised=is_advised
            class:pointing=move || hand.cursor.read().is_some()
        >
            <section class="dashboard" aria-label="Dashboard">
                <dl>{ui::each(GAUGES, gauge)}</dl>
            </section>
            <Palette
                table
                hand
                on_pick=move || {
                    shown.update(|shown| *shown = if page::is_upright() { "Town" } else { shown })
                }
            />
            <Map table hand suggested />
            <div class="status">{ui::keyed(move || hand.outlook(), status)}</div>
            <div class="news">{ui::live(move || news(table, stopped.get()))}</div>
            {ui::switcher(vec!["Town", "Needs", "Report", "Charts"], shown)}
            <div class="panel" tabindex="0" role="region" aria-label="Details">
                {ui::signpost("Needs and reports")}
                {ui::keyed(move || shown.get(), panel)}
            </div>
            <Turn table elf stopped />
            <div class="advice" aria-live="polite">
                {ui::when(is_advised, move || elf.speech(words, "Do it", heed))}
            </div>
        </div>
    }
}

/// The month just played; or in the first month, a tip.
fn news(table: Table<Town>, stop: Stop) -> AnyView {
    if let Some(tip) = table.state(|town| lesson::tip(town.economy())) {
        return ui::paragraph("tip", tip);
    }
    let now = table.state(|town| town.economy().month);
    let stopped = stop.filter(|&(month, _)| month == now).map_or("", |(_, reason)| reason);
    let events = table.session(|session| {
        Some(session.steps().iter().rfind(|step| step.mv == Move::Month)?.events.clone())
    });
    match events.as_deref().unwrap_or_default() {
        [_, raid @ Event::Raided(_), ..] => {
            ui::paragraph("raid", format!("{} {stopped}", Town::tell(raid).unwrap_or_default()))
        }
        [month @ Event::MonthPassed(_), ..] => {
            ui::paragraph("", format!("{stopped} {}", Town::tell(month).unwrap_or_default()))
        }
        _ => ui::maybe(None),
    }
}
