//! What Santa's Town gives the review.

use leptos::prelude::*;
use realms_rules::santa::{self, Event, Kind, Mode, Town};
use realms_rules::{Finding, Game, Session};
use realms_wording::Worded;
use realms_wording::review::{Told, santa as words};
use realms_wording::santa::dollars;

use super::history;
use crate::review::{Part, Reviewable, part};
use crate::ui::chart::Charts;

impl Reviewable for Town {
    fn method(_: &Mode) -> &'static str {
        words::METHOD
    }

    async fn judge(
        session: &Session<Self>,
        pause: &impl AsyncFn(),
        mut found: impl FnMut(Finding<Told>),
    ) {
        santa::judge(session, pause, |finding| {
            found(finding.told(|finding| words::tell(finding, *session.setup())))
        })
        .await;
    }

    fn charts(session: &Session<Self>) -> Charts {
        history::charts(session)
    }

    fn turn(session: &Session<Self>) -> usize {
        session.state().economy().month as usize
    }

    fn turns(session: &Session<Self>) -> Vec<(String, String)> {
        let line = |event: &Event| {
            let Event::MonthPassed(month) = event else { return None };
            let town = month.after;
            Some((
                format!("Month {}", town.month),
                format!("{} people, {} toys, {}", town.population, town.toys, dollars(town.money)),
            ))
        };
        session.events().filter_map(line).collect()
    }

    async fn lessons(
        session: &Session<Self>,
        _: &[Finding<Told>],
        pause: &impl AsyncFn(),
    ) -> Vec<Part> {
        let elfs = santa::elfs_town(session, pause).await;
        let result = format!(
            "The elf's town on this deal, shown dashed: {}.",
            Self::score_text(elfs.state().score())
        );
        let charts = history::charts(session).against(history::charts(&elfs), "the elf's");
        pause().await;
        let need = words::costliest_need(santa::costliest_need(session));
        let bears = words::bears(
            &santa::losses(session).map(|building| building.kind).collect::<Vec<Kind>>(),
        );
        vec![
            part(move || {
                view! {
                    <h2>"What held the town back"</h2>
                    <p>{need}</p>
                    <p>{bears}</p>
                }
            }),
            part(move || {
                view! {
                    <h2>"Your town, against the elf's"</h2>
                    <p>{result}</p>
                    {charts.view()}
                }
            }),
        ]
    }
}
