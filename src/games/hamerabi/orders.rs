//! The year's orders: who does what, what would come of it, and the button that makes it so.

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::hamerabi::{Hamerabi, Refusal};
use realms_wording::Worded;
use realms_wording::hamerabi::lesson;

use super::art;
use super::draft::Draft;
use crate::play::{Advisor, Table};
use crate::ui::{self, TextField};

const JOBS: [(&str, &str); 3] =
    [("farmers", "Farm"), ("parents", "Raise children"), ("builders", "Build")];

#[component]
pub fn Orders(table: Table<Hamerabi>, draft: Draft, vizier: Advisor) -> impl IntoView {
    let next_year = move || {
        view! {
            <button
                type="button"
                class="primary"
                data-step
                aria-describedby="outlook"
                disabled=move || !matches!(draft.forecast(), Some(Ok(_)))
                on:click=move |_| draft.play()
            >
                "Go to Next Year"
            </button>
        }
        .into_any()
    };
    let is_over = move || table.session(Session::is_over);
    view! {
        <section class="orders" aria-label="This year's orders">
            {ui::signpost("Orders")}
            <fieldset disabled=is_over aria-label="How many people will">
                {ui::each(0..JOBS.len(), |job| view! { <Job draft job /> }.into_any())}
            </fieldset>
            <div class="outlook" id="outlook" aria-live="polite">
                {ui::live(move || outlook(draft))}
            </div>
            <div class="turn">
                {vizier.button(table)}
                {ui::keyed(
                    is_over,
                    move |is_over| if is_over { table.result_button() } else { next_year() },
                )}
            </div>
        </section>
    }
}

#[component]
fn Job(draft: Draft, job: usize) -> impl IntoView {
    let (id, label) = JOBS[job];
    let problem = Signal::derive(move || draft.people(job).err().unwrap_or_default());
    let people = move || draft.people(job).unwrap_or(0).min(draft.population());
    view! {
        <div class=format!(
            "job {id}",
        )>
            {ui::art("icon", art::JOBS[job])}
            <TextField
                id
                label
                value=draft.fields[job]
                problem
                numeric=true
                on_enter=move || draft.play()
            />
            <input
                type="range"
                aria-label=format!("{label}, slider")
                max=move || draft.population().to_string()
                // Set after `max`, and again when that grows, or the browser would clamp it.
                prop:value=move || people().to_string()
                style=move || format!("--share: {}%", people() * 100 / draft.population().max(1))
                on:input=move |event| {
                    draft.slide(job, event_target_value(&event).parse().unwrap_or(0))
                }
            />
        </div>
    }
}

fn outlook(draft: Draft) -> AnyView {
    match draft.forecast() {
        None => ui::paragraph("problem", "Mend the number above, and the forecast will return."),
        Some(Err(Refusal::GameOver)) => ui::paragraph("", "The reign is over."),
        Some(Err(refusal)) => {
            ui::paragraph("problem", format!("Refused: {}.", Hamerabi::why_not(refusal)))
        }
        Some(Ok(next)) => {
            let (forecast, is_bad) = lesson::forecast(&next);
            let idle = next.last_report().map(|report| report.idle()).filter(|&idle| idle > 0);
            let warning = idle.map(|idle| ui::paragraph("warning", lesson::idle_warning(idle)));
            vec![ui::paragraph(if is_bad { "problem" } else { "" }, forecast), ui::maybe(warning)]
                .into_any()
        }
    }
}
