//! The year's orders: who does what, what would come of it, and the button that makes it so.

use leptos::prelude::*;
use realms_rules::hamerabi::Hamerabi;
use realms_text::t;

use super::common::{Forecast, Job, JobFields, YearButtons, art};
use super::draft::Draft;
use super::forecast;
use crate::play::use_game;

#[component]
pub fn Orders() -> impl IntoView {
    let game = use_game::<Hamerabi>();
    let draft = expect_context::<Draft>();
    let year = game.memo(|reign| (reign.year() + 1).to_string());
    let can_play = Signal::derive(move || draft.can_play());
    let fields = |job: Job| {
        view! {
            <JobFields
                id=job.id()
                label=job.label()
                icon=art::job(job)
                typed=draft.field(job)
                workers=Memo::new(move |_| draft.workers(job))
                most=Signal::derive(move || draft.population())
                on_slide=move |to| draft.slide(job, to)
                on_enter=move || draft.play()
            />
        }
    };
    view! {
        <section class="orders" aria-label=move || t!("hamerabi-orders-label", year = year.get())>
            <h2 class="visually-hidden">{t!("hamerabi-orders")}</h2>
            <fieldset disabled=move || game.is_over() aria-label=t!("hamerabi-jobs")>
                {Job::ALL.map(fields)}
            </fieldset>
            <Forecast lines=Signal::derive(move || forecast::lines(game, draft)) />
            <YearButtons game can_play on_play=move || draft.play() />
        </section>
    }
}
