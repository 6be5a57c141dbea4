//! Hamerabi's own parts of the review.

use itertools::Itertools;
use leptos::prelude::*;
use realms_rules::hamerabi::{self, Event, Hamerabi, Mode};
use realms_rules::{Finding, Game, Session};
use realms_text::{Message, list, msg, t};

use super::common::SaveYears;
use super::history;
use crate::play::{Explanation, TurnSummary, use_game};
use crate::ui::chart::ChartGroup;
use crate::ui::list_items;

pub fn method(mode: Mode) -> Message {
    match mode {
        Mode::Classic => msg!("hamerabi-review-method-classic"),
        Mode::Chronicle => msg!("hamerabi-review-method-chronicle"),
    }
}

pub fn year_summary(event: &Event) -> Option<TurnSummary> {
    let Event::YearPassed { year, report, .. } = event else { return None };
    let what = msg!(
        "hamerabi-review-year",
        orders = hamerabi::describe_orders(report.allocation),
        people = report.after.population,
        garden = report.after.garden,
    );
    Some(TurnSummary { when: hamerabi::year_name(*year), what })
}

pub async fn sections(
    session: &Session<Hamerabi>,
    findings: &[Finding<Explanation>],
    pause: &impl AsyncFn(),
) -> Vec<ViewFn> {
    let viziers = hamerabi::viziers_reign(session, pause).await;
    let lookout = match session.setup() {
        Mode::Classic => None,
        Mode::Chronicle => Some(lookout(session)),
    };
    [comparison(session, &viziers)].into_iter().chain(costs(findings)).chain(lookout).collect()
}

/// The reign's charts, against the vizier's on the same deal.
fn comparison(session: &Session<Hamerabi>, viziers: &Session<Hamerabi>) -> ViewFn {
    let score = Hamerabi::describe_score(viziers.state().score());
    let (heading, result, whose) = match session.setup() {
        Mode::Classic => (
            msg!("hamerabi-review-best-heading"),
            msg!("hamerabi-review-best-result", score),
            msg!("hamerabi-review-best"),
        ),
        Mode::Chronicle => (
            msg!("hamerabi-review-vizier-heading"),
            msg!("hamerabi-review-vizier-result", score),
            msg!("hamerabi-review-vizier"),
        ),
    };
    let charts = history::charts(session).against(history::charts(viziers), whose);
    ViewFn::from(move || {
        let charts = charts.clone();
        view! {
            <h2>{heading.to_string()}</h2>
            <p>{result.to_string()}</p>
            <ChartGroup charts />
            <SaveYears game=use_game() years=history::years />
        }
    })
}

/// Every fault and its cost, unless there were none.
fn costs(findings: &[Finding<Explanation>]) -> Option<ViewFn> {
    let costs: Vec<Message> = (findings.iter().filter(|finding| !finding.is_praise))
        .sorted_by_cached_key(|fault| fault.step)
        .map(|fault| &fault.detail)
        .map(|Explanation { when, worth, .. }| msg!("hamerabi-review-cost", when, worth))
        .collect();
    (!costs.is_empty()).then(|| {
        ViewFn::from(move || {
            view! {
                <h2>{t!("hamerabi-review-costs")}</h2>
                <ul class="losses">{list_items(costs.clone())}</ul>
            }
        })
    })
}

fn lookout(session: &Session<Hamerabi>) -> ViewFn {
    let (mut seen, mut missed) = (Vec::new(), Vec::new());
    for event in session.events() {
        if let Event::YearPassed { year, struck: Some(disaster), .. } = event {
            let (peril, place) = (disaster.peril.id(), disaster.origin.describe());
            let words = msg!("hamerabi-review-disaster", peril, year = year.to_string(), place);
            if disaster.seen { seen.push(words) } else { missed.push(words) }
        }
    }
    let seen = msg!("hamerabi-review-seen", count = seen.len(), disasters = list(seen));
    let missed = msg!("hamerabi-review-missed", count = missed.len(), disasters = list(missed));
    ViewFn::from(move || {
        view! {
            <h2>{t!("hamerabi-review-lookout")}</h2>
            <p>{seen.to_string()}</p>
            <p>{missed.to_string()}</p>
        }
    })
}
