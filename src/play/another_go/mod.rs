//! What an ending offers to someone who plays for themselves. A lesson, a room and an LMS have none of it.

mod dialogs;
mod rival;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_classroom::another_go::{Suggestion, daily};
use realms_rules::{Attempt, Game, Marker};
use realms_text::t;

use super::dialogs::{Dialog, Dialogs};
use super::launcher::{Launcher, random_deal};
use super::room::use_seat;
use super::saves::Saves;
use super::{ActiveGame, CurrentLesson, Screens, judging};
use crate::browser::{address, pacing};
pub use dialogs::{ChallengeDialog, DailyResultDialog};
pub use rival::{Verdict, invitation};

/// Whether the game on screen is the player's own, and was not set by a teacher.
fn is_free_play<G: Screens>() -> bool {
    let game = expect_context::<Saves<G>>().open_game();
    expect_context::<CurrentLesson>().is_free_play()
        && use_seat::<G>().is_none()
        && game.is_some_and(|game| !game.slot.is_guest() && game.slot.label.lesson.is_empty())
}

fn mark_of<G: Game>(attempt: &Attempt<G>) -> u8 {
    Marker::default().mark(&attempt.session).unwrap_or_default()
}

/// One thing to try next, and the ways to share a finished game.
#[component]
pub fn AnotherGo<G: Screens>(game: ActiveGame<G>) -> impl IntoView {
    is_free_play::<G>().then(|| offers(game))
}

fn offers<G: Screens>(game: ActiveGame<G>) -> impl IntoView {
    let (launcher, dialogs) = (expect_context::<Launcher<G>>(), expect_context::<Dialogs>());
    let attempt = game.attempt(Clone::clone);
    let is_daily = daily::mode_of(&attempt.session).is_some();
    let suggestion = RwSignal::new(None);
    spawn_local_scoped_with_cancellation(async move {
        pacing::next_frame().await;
        let findings = judging::findings(&attempt.session);
        suggestion.set(Some(Suggestion::after(&attempt, mark_of(&attempt), findings).await));
    });
    let take_up = move |_| match suggestion.get() {
        Some(Suggestion::Again(aim)) => {
            launcher.restart(game.session(|session| session.deal().clone()));
            launcher.goal.set(Some(aim));
        }
        Some(Suggestion::Deeper(mode)) => address::go(&address::of_rules(mode.rules)),
        Some(Suggestion::NewDeal) => launcher.restart(random_deal()),
        None => {}
    };
    let words = move || suggestion.get().map_or(t!("review-judging"), |it| it.describe().into());
    let label = move || suggestion.get().map_or(t!("next-heading"), |it| it.label().into());
    let opens = |label: String, dialog: Dialog| {
        view! {
            <button type="button" class="plain" on:click=move |_| dialogs.open(dialog.clone())>
                {label}
            </button>
        }
    };
    view! {
        <section class="another-go" aria-label=t!("next-heading")>
            <p>{words}</p>
            <div>
                <button
                    type="button"
                    class="plain take-up"
                    disabled=move || suggestion.read().is_none()
                    on:click=take_up
                >
                    {label}
                </button>
                {opens(t!("challenge-a-friend"), Dialog::Challenge)}
                {is_daily.then(|| opens(t!("daily-copy"), Dialog::DailyResult))}
            </div>
        </section>
    }
}
