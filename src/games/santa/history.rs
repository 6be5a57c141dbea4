//! The town so far, as charts and as monthly reports.

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::santa::{Economy, Event, Mode, ORDER_MONTHS, STAR_TOYS, Town, pace};
use realms_wording::{Worded, thousands};

use super::art;
use crate::ui;
use crate::ui::chart::{Chart, Charts, Guide, Mark};

const REPORTS_SHOWN: usize = 12;

pub fn charts(session: &Session<Town>) -> Charts {
    let (mut months, mut marks) = (vec![*session.restarted().state().economy()], Vec::new());
    for event in session.events() {
        match event {
            Event::MonthPassed(month) => months.push(month.after),
            Event::Raided(_) => {
                marks.push(Mark { turn: months.len() - 1, label: "Bears", icon: art::BEAR })
            }
            _ => {}
        }
    }
    let chart = |title, class, read: fn(&Economy) -> i64, guides| Chart {
        title,
        class,
        unit: "",
        values: months.iter().map(read).collect(),
        guides,
    };
    let star = |toys: u32| Guide {
        label: format!(
            "{}{}",
            if toys == STAR_TOYS[0] { "pace for " } else { "" },
            thousands(toys.into())
        ),
        values: (0..=ORDER_MONTHS).map(|month| pace(toys, month).into()).collect(),
    };
    let stars =
        if *session.setup() == Mode::Order { STAR_TOYS.map(star).to_vec() } else { Vec::new() };
    let charts = vec![
        chart("Toys", "toys", |month| month.toys.into(), stars),
        chart("People", "people", |month| month.population.into(), Vec::new()),
        Chart { unit: "$", ..chart("Money", "money", |month| month.money, Vec::new()) },
    ];
    Charts { turn_name: "Month", least_turns: ORDER_MONTHS as usize, charts, marks }
}

/// Newest first.
pub fn reports(session: &Session<Town>) -> AnyView {
    let months = session
        .steps()
        .iter()
        .rev()
        .filter(|step| matches!(step.events[..], [Event::MonthPassed(_), ..]));
    let reports = ui::each(months.take(REPORTS_SHOWN), |step| {
        view! { <li>{Town::tell_all(&step.events)}</li> }.into_any()
    });
    view! {
        <section class="log" tabindex="0" aria-label="Monthly reports">
            <ol>{reports}</ol>
            <p class="soft">"Each month's report appears here. The last twelve are kept."</p>
        </section>
    }
    .into_any()
}
