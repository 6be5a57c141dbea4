//! The year's orders: who does what, what would come of it, and the button that makes it so.

use leptos::prelude::*;
use realms_rules::court::Court;
use realms_text::{Message, msg, number, t};

use super::draft::{Draft, Post};
use super::petition::Reply;
use super::{art, forecast};
use crate::games::hamerabi::common::{Forecast, Job, JobFields, YearButtons};
use crate::play::use_game;
use crate::ui::Art;

#[component]
pub fn OrdersDesk() -> impl IntoView {
    let (game, draft) = (use_game::<Court>(), expect_context::<Draft>());
    let year = game.memo(|court| court.realm().year());
    let peril = game.memo(|court| court.realm().warning.map(|it| it.peril));
    let can_play = Signal::derive(move || matches!(draft.checked(), Some(Ok(_))));
    let fields = move |post, id, label: Message, icon| {
        view! {
            <JobFields
                id
                label
                icon
                typed=draft.field(post)
                workers=Memo::new(move |_| draft.workers(post))
                most=Signal::derive(move || draft.most(post))
                on_slide=move |to| draft.slide(post, to)
                on_enter=move || draft.play()
            />
        }
    };
    let job = |post, job: Job| fields(post, job.id(), job.label(), art::job(job));
    let defenders = move || {
        let label = msg!("court-job-defend", peril = peril.get()?.id());
        Some(fields(Post::Defenders, "defenders", label, art::DEFEND))
    };
    view! {
        <section class="orders" aria-label=move || t!("hamerabi-orders-label", year = year.get())>
            <h2 class="visually-hidden">{t!("hamerabi-orders")}</h2>
            <Reply />
            <fieldset disabled=move || game.is_over() aria-label=t!("hamerabi-jobs")>
                {job(Post::Farmers, Job::Farm)}
                {job(Post::Parents, Job::RaiseChildren)}
                {defenders}
                <Builders />
            </fieldset>
            <Forecast lines=Signal::derive(move || forecast::lines(game, draft)) />
            <YearButtons game can_play on_play=move || draft.play() />
        </section>
    }
}

/// Whoever is left, beside the button that leaves as many as can be spared.
#[component]
fn Builders() -> impl IntoView {
    let draft = expect_context::<Draft>();
    view! {
        <div class="job builders rest">
            <Art class="icon" svg=art::job(Job::Build) />
            <span>{t!("court-job-build")}" "</span>
            <b>{move || number(draft.orders().unwrap_or_default().builders)}</b>
            <button
                type="button"
                class="plain feed"
                class:is-done=move || draft.is_just_feeding()
                on:click=move |_| draft.feed_everyone()
            >
                {t!("court-feed-everyone")}
            </button>
        </div>
    }
}
