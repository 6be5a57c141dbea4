//! What Budget Blueprint gives the review: its chart and its own sections.

mod chip;
mod groups;
mod spending;
mod years;

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::budget::{self, Budget};
use realms_text::msg;

use super::best_score::best_score;
use crate::games::sections_of;
use crate::ui::chart::{Chart, Charts, Guide};
use groups::{WhoWaited, WhoWasHelped};
use spending::Spending;
use years::Years;
pub use years::year_summaries;

pub fn charts(session: &Session<Budget>) -> Charts {
    let scores = session.decisions().map(|(budget, _)| budget.nwp()).chain([session.state().nwp()]);
    let hindsight = session.is_over().then(|| {
        let nwp = best_score(session);
        Guide { label: msg!("budget-chart-best", nwp), values: vec![nwp.into()] }
    });
    let chart = Chart::plain(msg!("budget-chart-title"), "nwp", scores.map(i64::from).collect());
    Charts {
        turn_heading: msg!("budget-chart-moves"),
        describe_turn: |number| msg!("budget-chart-move", number),
        least_turns: 16,
        charts: vec![Chart { guides: hindsight.into_iter().collect(), ..chart }],
        flags: Vec::new(),
    }
}

pub fn sections(session: &Session<Budget>) -> Vec<ViewFn> {
    let draws: [fn(&Session<Budget>) -> AnyView; 4] = [
        |it| view! { <Years years=budget::years(it) /> }.into_any(),
        |it| view! { <Spending session=it.clone() /> }.into_any(),
        |it| view! { <WhoWasHelped budget=it.state().clone() /> }.into_any(),
        |it| view! { <WhoWaited budget=it.state().clone() /> }.into_any(),
    ];
    sections_of(session, &draws)
}
