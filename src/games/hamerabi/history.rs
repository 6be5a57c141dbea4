//! The reign so far, as charts, as a spreadsheet and as a chronicle.

use leptos::prelude::*;
use realms_rules::hamerabi::{Allocation, Event, GOAL, Hamerabi, Kingdom, year_name};
use realms_rules::{Game, Session, Step};
use realms_text::{msg, t};

use super::common::{Job, SaveYears, Years, art};
use super::remarks::remarks;
use crate::play::use_game;
use crate::ui::When;
use crate::ui::chart::{Chart, Charts, Flag, Guide};

/// A longer reign shows its earlier years on request, so that each turn stays quick.
const RECENT_YEARS: usize = 50;

pub fn charts(session: &Session<Hamerabi>) -> Charts {
    let (mut kingdoms, mut flags) = (vec![Kingdom::OPENING], Vec::new());
    for event in session.events() {
        if let Event::YearPassed { report, struck, .. } = event {
            let flag = |label, icon| Flag { turn: kingdoms.len(), label, icon };
            if let Some(disaster) = struck {
                flags.push(flag(disaster.peril.name(), art::peril(disaster.peril)));
            }
            if report.starved > 0 {
                flags.push(flag(msg!("hamerabi-chart-hungry-year"), art::MOB));
            }
            kingdoms.push(report.after);
        }
    }
    // Each line has the colour of the job that raises it.
    let chart = |title, job: Job, read: fn(&Kingdom) -> u32| {
        Chart::plain(title, job.id(), kingdoms.iter().map(|it| read(it).into()).collect())
    };
    let garden = chart(msg!("hamerabi-figure-garden"), Job::Build, |kingdom| kingdom.garden);
    let goal = Guide { label: msg!("hamerabi-chart-goal", goal = GOAL), values: vec![GOAL.into()] };
    Charts {
        turn_heading: msg!("hamerabi-figure-year"),
        describe_turn: |year| year_name(year as u32),
        least_turns: 20,
        charts: vec![
            Chart { guides: vec![goal], ..garden },
            chart(msg!("hamerabi-figure-people"), Job::RaiseChildren, |kingdom| kingdom.population),
            chart(msg!("hamerabi-figure-food"), Job::Farm, |kingdom| kingdom.food.whole()),
        ],
        flags,
    }
}

/// Year 0 is how the reign began.
pub fn years(session: &Session<Hamerabi>) -> Years {
    let row =
        |year: u32, orders: Allocation, after: Kingdom, [starved, killed]: [u32; 2], peril| {
            let tenths = after.food.tenths().0;
            let whole = |figures: &[u32]| figures.iter().map(u32::to_string).collect::<Vec<_>>();
            [
                whole(&[year, orders.farmers, orders.parents, orders.builders, after.population]),
                vec![format!("{}.{}", tenths / 10, tenths % 10)],
                whole(&[after.garden, starved, killed]),
                vec![peril],
            ]
            .concat()
        };
    let played = session.events().filter_map(|event| {
        let Event::YearPassed { year, report, struck, .. } = event else { return None };
        let peril = struck.map(|it| it.peril.name().to_string()).unwrap_or_default();
        Some(row(*year, report.allocation, report.after, [report.starved, report.killed], peril))
    });
    let opening = row(0, Allocation::default(), Kingdom::OPENING, [0; 2], String::new());
    let headings = vec![
        msg!("hamerabi-figure-year"),
        msg!("hamerabi-years-farmers"),
        msg!("hamerabi-years-parents"),
        msg!("hamerabi-years-builders"),
        msg!("hamerabi-figure-people"),
        msg!("hamerabi-figure-food"),
        msg!("hamerabi-figure-garden"),
        msg!("hamerabi-years-starved"),
        msg!("hamerabi-years-killed"),
        msg!("hamerabi-years-disaster"),
    ];
    Years { headings, rows: [opening].into_iter().chain(played).collect() }
}

/// Newest first.
#[component]
pub fn Chronicle() -> impl IntoView {
    let game = use_game::<Hamerabi>();
    let steps = untrack(|| game.session(|session| session.steps().len()));
    let shown = RwSignal::new(RECENT_YEARS);
    let has_more = move || shown.get() < steps;
    let latest_entries = move || {
        let count = shown.get();
        untrack(|| game.session(|session| entries(session, count)))
    };
    view! {
        <section class="log" tabindex="0" aria-label=t!("hamerabi-chronicle-label")>
            <SaveYears game years />
            <ol>{latest_entries}</ol>
            <When is=has_more>
                <button type="button" class="plain" on:click=move |_| shown.set(steps)>
                    {t!("hamerabi-chronicle-earlier")}
                </button>
            </When>
            <p class="soft">{t!("hamerabi-chronicle-opening")}</p>
        </section>
    }
}

fn entries(session: &Session<Hamerabi>, count: usize) -> impl IntoView + use<> {
    let mut remarks = remarks(session);
    let entry = |step: &Step<Hamerabi>| {
        let events = Hamerabi::describe_events(&step.events).to_string();
        // The choice of a site comes before the first year, and has no remark.
        let remark = remarks.pop().map(String::from);
        view! {
            <li>
                <p>{events}</p>
                <i>{remark}</i>
            </li>
        }
    };
    session.steps().iter().rev().take(count).map(entry).collect::<Vec<_>>()
}
