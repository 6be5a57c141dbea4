//! The spread of marks and what the class chose. It names nobody.

use leptos::prelude::*;
use realms_classroom::class::{Summary, Tally};
use realms_wording::count;

use crate::ui::{each, paragraph};

pub fn summary(summary: &Summary) -> AnyView {
    let (Some(median), Some(lowest), Some(highest)) =
        (summary.median(), summary.marks.first(), summary.marks.last())
    else {
        return paragraph("soft", "No finished game counts yet.");
    };
    let (pupils, spread) = (summary.marks.len(), summary.spread());
    let tallest = spread.into_iter().fold(1, usize::max);
    let band = |(band, marks): (usize, usize)| {
        let range = format!("{}–{}", band * 10, if band == 9 { 100 } else { band * 10 + 9 });
        view! {
            <li>
                <span class="visually-hidden">{format!("Marks {range}: {marks}")}</span>
                <b aria-hidden="true">
                    {if marks == 0 { String::new() } else { marks.to_string() }}
                </b>
                <i style=format!("height: {}%", marks * 75 / tallest)></i>
                <small aria-hidden="true">{format!("{}+", band * 10)}</small>
            </li>
        }
        .into_any()
    };
    let headline = format!(
        "{} · median {median} · from {lowest} to {highest}",
        count(pupils as u64, "pupil", "pupils")
    );
    view! {
        <div class="summary">
            <div>
                <h3>"Marks out of 100"</h3>
                <p>{headline}</p>
                <ol class="spread">{each(spread.into_iter().enumerate(), band)}</ol>
            </div>
            {each(&summary.choices, |choices| tally(choices, pupils))}
        </div>
    }
    .into_any()
}

fn tally((heading, answers): &Tally, pupils: usize) -> AnyView {
    let bar = |(answer, chose): &(String, usize)| {
        view! {
            <li style=format!("background-size: {}% 100%", chose * 100 / pupils)>
                <span>{answer.clone()}</span>
                " "
                <b>{chose.to_string()}</b>
            </li>
        }
        .into_any()
    };
    view! {
        <div>
            <h3>{*heading}</h3>
            <ul class="tally">{each(answers, bar)}</ul>
        </div>
    }
    .into_any()
}
