//! What Hamerabi gives the review.

use leptos::prelude::*;
use realms_rules::hamerabi::{self, Event, Hamerabi, Mode};
use realms_rules::{Finding, Game, Session};
use realms_wording::Worded;
use realms_wording::review::{Told, hamerabi as words};

use super::history;
use crate::review::{Part, Reviewable, part};
use crate::ui::chart::Charts;
use crate::ui::{self, paragraph};

impl Reviewable for Hamerabi {
    fn method(mode: &Mode) -> &'static str {
        if *mode == Mode::Classic { words::CLASSIC_METHOD } else { words::CHRONICLE_METHOD }
    }

    async fn judge(
        session: &Session<Self>,
        pause: &impl AsyncFn(),
        mut found: impl FnMut(Finding<Told>),
    ) {
        hamerabi::judge(session, pause, |finding| found(finding.told(words::tell))).await;
    }

    fn charts(session: &Session<Self>) -> Charts {
        history::charts(session)
    }

    fn turn(session: &Session<Self>) -> usize {
        session.state().year() as usize
    }

    fn turns(session: &Session<Self>) -> Vec<(String, String)> {
        let line = |event: &Event| {
            let Event::YearPassed { year, report, .. } = event else { return None };
            let outcome =
                format!("{} people, {} built", report.after.population, report.after.garden);
            Some((
                format!("Year {year}"),
                format!("{} → {outcome}", words::orders(report.allocation)),
            ))
        };
        session.events().filter_map(line).collect()
    }

    async fn lessons(
        session: &Session<Self>,
        findings: &[Finding<Told>],
        pause: &impl AsyncFn(),
    ) -> Vec<Part> {
        let viziers = hamerabi::viziers_reign(session, pause).await;
        let is_classic = *session.setup() == Mode::Classic;
        let whose = if is_classic { "the best reign" } else { "the vizier's reign" };
        let result = format!(
            "The dashed lines are {whose} on this deal: {}.",
            Self::score_text(viziers.state().score())
        );
        let charts = history::charts(session).against(history::charts(&viziers), whose);

        let faults = findings.iter().filter(|finding| !finding.is_praise);
        let losses: Vec<String> =
            faults.map(|fault| format!("{}: {}", fault.detail.when, fault.detail.worth)).collect();
        let struck: Vec<_> = (session.events())
            .filter_map(|event| {
                if let Event::YearPassed { year, struck, .. } = event {
                    Some((*year, (*struck)?))
                } else {
                    None
                }
            })
            .collect();
        let mut parts = vec![part(move || {
            view! {
                <h2>"Your reign, against "{whose}</h2>
                <p>{result}</p>
                {charts.view()}
            }
        })];
        if !losses.is_empty() {
            parts.push(part(move || {
                view! {
                    <h2>"What each decision cost"</h2>
                    <ul class="losses">
                        {ui::each(losses, |loss| view! { <li>{loss}</li> }.into_any())}
                    </ul>
                }
            }));
        }
        if !is_classic {
            parts.push(part(move || {
                view! {
                    <h2>"What the lookout saw"</h2>
                    {ui::each([true, false], |seen| paragraph("", words::disasters(&struck, seen)))}
                }
            }));
        }
        parts
    }
}
