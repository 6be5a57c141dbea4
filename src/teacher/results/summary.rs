//! The spread of marks and what the class chose. It names nobody.

use leptos::either::Either;
use leptos::prelude::*;
use realms_classroom::class::{Summary, Tally};
use realms_text::{Message, Tenths, number, t};

/// How much of its column the tallest bar fills. The rest is for the figures.
const TALLEST_PERCENT: usize = 75;

#[component]
pub fn ClassSummary(summary: Summary) -> impl IntoView {
    let (Some(median), Some(&lowest), Some(&highest)) =
        (summary.median(), summary.marks.first(), summary.marks.last())
    else {
        return Either::Left(view! { <p class="soft">{t!("teacher-no-marks")}</p> });
    };
    let (pupils, spread) = (summary.marks.len(), summary.spread());
    let median = Tenths((median * 10.0) as i64);
    let tallies = summary.choices.into_iter().map(|tally| view! { <TallyBars tally pupils /> });
    Either::Right(view! {
        <div class="summary">
            <div>
                <h3>{t!("teacher-marks")}</h3>
                <p>{t!("teacher-marks-headline", pupils, median, lowest, highest)}</p>
                <Histogram spread />
            </div>
            {tallies.collect_view()}
        </div>
    })
}

#[component]
pub fn Histogram(spread: [usize; 10]) -> impl IntoView {
    let tallest = spread.into_iter().fold(1, usize::max);
    let bar = |(band, pupils): (usize, usize)| {
        let lowest = band * 10;
        let highest = if lowest == 90 { 100 } else { lowest + 9 };
        view! {
            <li>
                <span class="visually-hidden">{t!("debrief-band", lowest, highest, pupils)}</span>
                <b aria-hidden="true">{(pupils > 0).then(|| number(pupils))}</b>
                <i style=format!("height: {}%", pupils * TALLEST_PERCENT / tallest)></i>
                <small aria-hidden="true">{t!("debrief-band-label", lowest)}</small>
            </li>
        }
    };
    view! { <ol class="spread">{spread.into_iter().enumerate().map(bar).collect_view()}</ol> }
}

/// Fills this share of a bar.
pub fn bar_style(count: usize, all: usize) -> String {
    format!("background-size: {}% 100%", count * 100 / all.max(1))
}

#[component]
fn TallyBars(tally: Tally, pupils: usize) -> impl IntoView {
    let bar = |(answer, count): (Message, usize)| {
        view! {
            <li style=bar_style(count, pupils)>
                <span>{answer.to_string()}</span>
                " "
                <b>{number(count)}</b>
            </li>
        }
    };
    view! {
        <div>
            <h3>{tally.heading.to_string()}</h3>
            <ul class="tally">{tally.answers.into_iter().map(bar).collect_view()}</ul>
        </div>
    }
}
