//! The reign so far, as charts, as a spreadsheet and as a chronicle.

use leptos::prelude::*;
use realms_rules::court::{Court, Event, GOAL, Realm, Report, YEARS, reports};
use realms_rules::hamerabi::year_name;
use realms_rules::{Game, Session};
use realms_text::{msg, t};

use super::art;
use crate::games::hamerabi::common::{Job, SaveYears, Years};
use crate::play::use_game;
use crate::ui::chart::{Chart, Charts, Flag, Guide};
use crate::ui::list_items;

fn opening(session: &Session<Court>) -> Realm {
    *session.restarted().state().realm()
}

pub fn charts(session: &Session<Court>) -> Charts {
    let realms: Vec<_> =
        [opening(session)].into_iter().chain(reports(session).map(|it| it.after)).collect();
    let flags = reports(session).flat_map(|report| {
        let flag = |label, icon| Flag { turn: report.year() as usize, label, icon };
        let disaster = report.struck.map(|it| flag(it.peril.name(), art::peril(it.peril)));
        let hunger =
            (report.starved > 0).then(|| flag(msg!("hamerabi-chart-hungry-year"), art::MOB));
        disaster.into_iter().chain(hunger)
    });
    let chart = |title, class, read: fn(&Realm) -> i64| {
        Chart::plain(title, class, realms.iter().map(read).collect())
    };
    let garden = chart(msg!("court-figure-gardens"), Job::Build.id(), |it| it.garden.into());
    let goal = Guide { label: msg!("hamerabi-chart-goal", goal = GOAL), values: vec![GOAL.into()] };
    Charts {
        turn_heading: msg!("hamerabi-figure-year"),
        describe_turn: |year| year_name(year as u32),
        least_turns: YEARS as usize,
        charts: vec![
            Chart { guides: vec![goal], ..garden },
            chart(msg!("hamerabi-figure-people"), Job::RaiseChildren.id(), |it| it.people.into()),
            chart(msg!("court-figure-grain"), Job::Farm.id(), |it| it.grain.into()),
            chart(msg!("court-figure-goodwill"), "defenders", |it| it.goodwill.into()),
        ],
        flags: flags.collect(),
    }
}

/// Year 0 is how the reign began.
pub fn years(session: &Session<Court>) -> Years {
    let row = |report: &Report| {
        let Report { orders, after, harvest, starved, losses, .. } = *report;
        let jobs = [orders.farmers, orders.parents, orders.builders, orders.defenders];
        let stocks =
            [after.people, after.grain.unsigned_abs(), after.garden, after.goodwill.unsigned_abs()];
        let figures = [after.years]
            .into_iter()
            .chain(jobs)
            .chain([harvest])
            .chain(stocks)
            .chain([starved, losses.people]);
        let river = (after.years > 0).then(|| report.before.rivers[0].name());
        let words = [river, report.struck.map(|it| it.peril.name())];
        let words = words.map(|it| it.map(String::from).unwrap_or_default());
        figures.map(|it| it.to_string()).chain(words).collect()
    };
    let headings = vec![
        msg!("hamerabi-figure-year"),
        msg!("hamerabi-years-farmers"),
        msg!("hamerabi-years-parents"),
        msg!("hamerabi-years-builders"),
        msg!("court-years-defenders"),
        msg!("court-years-harvest"),
        msg!("hamerabi-figure-people"),
        msg!("court-figure-grain"),
        msg!("hamerabi-figure-garden"),
        msg!("court-figure-goodwill"),
        msg!("hamerabi-years-starved"),
        msg!("hamerabi-years-killed"),
        msg!("court-years-river"),
        msg!("hamerabi-years-disaster"),
    ];
    let first = Report::of_nothing(opening(session));
    Years { headings, rows: [&first].into_iter().chain(reports(session)).map(row).collect() }
}

/// Newest first.
#[component]
pub fn Chronicle() -> impl IntoView {
    let game = use_game::<Court>();
    let is_history = |event: &&Event| {
        !matches!(event, Event::YearBegan { .. } | Event::Petitioned(_) | Event::Sighted(_))
    };
    let entries = |session: &Session<Court>| {
        session.events().rev().filter(is_history).filter_map(Court::describe_event).collect()
    };
    view! {
        <section class="log" tabindex="0" aria-label=t!("hamerabi-chronicle-label")>
            <SaveYears game years />
            <ol>{list_items(untrack(|| game.session(entries)))}</ol>
        </section>
    }
}
