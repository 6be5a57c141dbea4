//! The review's own sections: what held the town back, and how the elf used the same land.

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::frontier::{self, Frontier, MONTHS, Report, Supply, month_name};
use realms_text::{Message, list, msg, t};

use super::vista;
use crate::games::santa::common::art;
use crate::play::TurnSummary;
use crate::ui::chart::{Chart, ChartGroup, Charts, Flag};

pub fn summary(&Report { month, figures, .. }: &Report) -> TurnSummary {
    let (workers, wellbeing, toys) = (figures.workers(), figures.wellbeing(), figures.toys());
    TurnSummary {
        when: month_name(month),
        what: msg!("frontier-review-month", workers, wellbeing, toys),
    }
}

pub fn charts(session: &Session<Frontier>) -> Charts {
    let opening = session.restarted().state().town().outlook().figures;
    let figures = || [opening].into_iter().chain(frontier::reports(session).map(|it| it.figures));
    let toys = frontier::reports(session).scan(0, |toys, report| {
        *toys += report.figures.toys() + report.gifts;
        Some(*toys)
    });
    let chart = |title, class, values: Vec<u32>| {
        Chart::plain(title, class, values.into_iter().map(i64::from).collect())
    };
    let raid = |it: &Report| Flag {
        turn: it.month as usize,
        label: msg!("frontier-chart-bear"),
        icon: art::BEAR,
    };
    Charts {
        turn_heading: msg!("frontier-month-label"),
        describe_turn: |month| month_name(month as u32),
        least_turns: MONTHS as usize,
        charts: vec![
            chart(msg!("frontier-toys"), "toys", [0].into_iter().chain(toys).collect()),
            chart(msg!("frontier-workers"), "people", figures().map(|it| it.workers()).collect()),
            chart(
                msg!("frontier-wellbeing"),
                "money",
                figures().map(|it| it.wellbeing()).collect(),
            ),
        ],
        flags: frontier::reports(session).filter(|it| it.wrecked().is_some()).map(raid).collect(),
    }
}

pub fn sections(session: &Session<Frontier>) -> Vec<ViewFn> {
    let elfs = frontier::elfs_year(session);
    let charts = charts(session).against(charts(&elfs), msg!("frontier-review-elfs"));
    let setbacks = setbacks(session);
    let towns = [
        (*session.state().town(), t!("frontier-review-yours", toys = session.state().town().toys)),
        (*elfs.state().town(), t!("frontier-review-the-elfs", toys = elfs.state().town().toys)),
    ];
    let setbacks = move || {
        view! {
            <h2>{t!("frontier-review-setbacks")}</h2>
            {setbacks.iter().map(|it| view! { <p>{it.to_string()}</p> }).collect_view()}
        }
    };
    let comparison = move || {
        let town = |(town, caption)| {
            view! { <figure>{vista::drawing(&town)} <figcaption>{caption}</figcaption></figure> }
        };
        view! {
            <h2>{t!("frontier-review-comparison")}</h2>
            <div class="two-towns">{towns.clone().map(town)}</div>
            <ChartGroup charts=charts.clone() />
        }
    };
    vec![setbacks.into(), comparison.into()]
}

fn setbacks(session: &Session<Frontier>) -> Vec<Message> {
    let reports = || frontier::reports(session);
    let months = |happened: fn(&Report) -> bool| {
        let months: Vec<_> =
            reports().filter(|it| happened(it)).map(|it| month_name(it.month)).collect();
        (!months.is_empty()).then(|| list(months))
    };
    let lowest = |&supply: &Supply| {
        reports().filter(|it| it.figures.of(supply) == it.figures.workers()).count()
    };
    let scarce = Supply::ALL.into_iter().max_by_key(lowest);
    let idle: u32 = reports().map(|it| it.idle_crews).sum();
    let setbacks = [
        scarce.map(|supply| {
            msg!("frontier-review-scarce", supply = supply.id(), months = lowest(&supply))
        }),
        Some(msg!("frontier-review-idle", crews = idle)),
        months(|it| it.wrecked().is_some()).map(|months| msg!("frontier-review-wrecked", months)),
        months(|it| it.figures.cold > 0).map(|months| msg!("frontier-review-cold", months)),
        months(|it| it.missed.is_some()).map(|months| msg!("frontier-review-missed", months)),
    ];
    setbacks.into_iter().flatten().collect()
}
