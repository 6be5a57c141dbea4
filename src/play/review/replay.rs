//! Stepping through a game on its real board, and branching a practice game from it.

use leptos::context::Provider;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_rules::Attempt;
use realms_text::{msg, t};

use crate::browser::pacing;
use crate::play::launcher::Launcher;
use crate::play::{ActiveGame, Screens};
use crate::ui::When;
use crate::ui::chart::{ChartGroup, Flag};

const HERE: &str =
    r#"<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="3.6" fill="currentColor"/></svg>"#;

#[component]
pub fn Replay<G: Screens>(game: ActiveGame<G>, step: RwSignal<usize>) -> impl IntoView {
    let launcher = expect_context::<Launcher<G>>();
    let last = game.session(|session| session.steps().len());
    let branch = move |step| untrack(|| game.attempt(|attempt| up_to(attempt, step)));
    let replay = ActiveGame::replay(branch(last));
    Effect::watch(move || step.get(), move |&step, _, _| replay.open(branch(step)), false);

    let charts = game.session(G::charts);
    let turn = Memo::new(move |_| replay.session(G::turn));
    let chart = move || {
        let mut charts = charts.clone()?;
        charts.charts.truncate(1);
        charts.flags.push(Flag { turn: turn.get(), label: msg!("review-this-move"), icon: HERE });
        Some(view! { <ChartGroup charts /> })
    };
    let narration = move || {
        replay.session(|session| {
            let events = G::describe_events(session.latest_events());
            t!("review-narration", number = session.steps().len(), last, events)
        })
    };
    view! {
        <h2 id="replay" tabindex="-1">
            {t!("review-replay")}
        </h2>
        <div class="replay">
            <ReplayBoard replay />
            <div class="replay-side">
                <Scrubber step last />
                <p class="narration" aria-live="polite">
                    {narration}
                </p>
                <button
                    type="button"
                    class="primary"
                    disabled=move || replay.is_over()
                    on:click=move |_| launcher.practise(step.get())
                >
                    {t!("review-try-from-here")}
                </button>
                <p class="soft">{t!("review-try-help")}</p>
                {chart}
            </div>
        </div>
    }
}

fn up_to<G: Screens>(Attempt { details, session }: &Attempt<G>, step: usize) -> Attempt<G> {
    Attempt { details: details.clone(), session: session.up_to(step) }
}

#[component]
fn ReplayBoard<G: Screens>(replay: ActiveGame<G>) -> impl IntoView {
    // The board is the heaviest thing on the page, so the rest is painted first.
    let is_drawn = RwSignal::new(false);
    spawn_local_scoped_with_cancellation(async move {
        pacing::next_frame().await;
        is_drawn.set(true);
    });
    view! {
        <div class="replay-frame">
            <div class="replay-board" inert aria-hidden="true">
                <When is=move || is_drawn.get()>
                    <Provider value=replay>{G::board()}</Provider>
                </When>
            </div>
        </div>
    }
}

#[component]
fn Scrubber(step: RwSignal<usize>, last: usize) -> impl IntoView {
    let move_by = move |by| step.update(|step| *step = step.saturating_add_signed(by).min(last));
    view! {
        <div class="scrubber">
            <button
                type="button"
                class="plain"
                aria-label=t!("review-previous")
                on:click=move |_| move_by(-1)
            >
                "‹"
            </button>
            <input
                type="range"
                aria-label=t!("review-move")
                max=last
                prop:value=step
                on:input=move |event| step.set(event_target_value(&event).parse().unwrap_or(0))
            />
            <button
                type="button"
                class="plain"
                aria-label=t!("review-next")
                on:click=move |_| move_by(1)
            >
                "›"
            </button>
        </div>
    }
}
