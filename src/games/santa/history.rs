//! The town so far, as charts and as monthly reports.

use leptos::prelude::*;
use realms_rules::santa::{Economy, Event, Move, ORDER_MONTHS, Town, dollars, pace};
use realms_rules::{Game, Session};
use realms_text::{Message, msg, t};

use super::art;
use crate::play::use_game;
use crate::ui::chart::{Chart, ChartGroup, Charts, Flag, Guide, plain_figure};
use crate::ui::{Keyed, list_items};

const REPORTS_SHOWN: usize = 12;

pub fn charts(session: &Session<Town>) -> Charts {
    let (mut months, mut flags) = (vec![*session.restarted().state().economy()], Vec::new());
    for event in session.events() {
        match event {
            Event::MonthPassed(month) => months.push(month.after),
            Event::Raided(_) => flags.push(Flag {
                turn: months.len() - 1,
                label: msg!("santa-chart-bears"),
                icon: art::BEAR,
            }),
            Event::Built(_) | Event::Demolished(_) | Event::Ended(_) => {}
        }
    }
    let chart = |title, class, read: fn(&Economy) -> i64| {
        Chart::plain(title, class, months.iter().map(read).collect())
    };
    let guides = session.setup().star_toys().map(star_paces).unwrap_or_default();
    let toys = chart(msg!("santa-toys"), "toys", |month| month.toys.into());
    let people = chart(msg!("santa-people"), "people", |month| month.population.into());
    let money = chart(msg!("santa-money"), "money", |month| month.money);
    Charts {
        turn_heading: msg!("santa-month"),
        describe_turn: |month| msg!("santa-month-number", month),
        least_turns: ORDER_MONTHS as usize,
        charts: vec![Chart { guides, ..toys }, people, Chart { describe_value: dollars, ..money }],
        flags,
    }
}

/// The first line's label says what all three are.
fn star_paces([one, two, three]: [u32; 3]) -> Vec<Guide> {
    let guide = |toys, label| Guide {
        label,
        values: (0..=ORDER_MONTHS).map(|month| pace(toys, month).into()).collect(),
    };
    vec![
        guide(one, msg!("santa-chart-pace", toys = one)),
        guide(two, plain_figure(two.into())),
        guide(three, plain_figure(three.into())),
    ]
}

/// Drawn afresh each month, and not for each building.
#[component]
pub fn MonthlyCharts() -> impl IntoView {
    let game = use_game::<Town>();
    let month = game.memo(|town| town.economy().month);
    let draw = move |_| view! { <ChartGroup charts=untrack(|| game.session(charts)) /> };
    view! { <Keyed each=move || [month.get()] key=|&month| month children=draw /> }
}

#[component]
pub fn MonthlyReports() -> impl IntoView {
    let game = use_game::<Town>();
    let reports = Memo::new(move |_| game.session(latest_reports));
    view! {
        <section class="log" tabindex="0" aria-label=t!("santa-reports")>
            <ol>{move || list_items(reports.get())}</ol>
            <p class="soft">{t!("santa-reports-note")}</p>
        </section>
    }
}

/// Newest first.
fn latest_reports(session: &Session<Town>) -> Vec<Message> {
    let months = session.steps().iter().rev().filter(|step| step.mv == Move::Month);
    months.take(REPORTS_SHOWN).map(|step| Town::describe_events(&step.events)).collect()
}
