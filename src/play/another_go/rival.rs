//! What the friend who follows a link is told, before the game and after it.

use leptos::prelude::*;
use realms_classroom::another_go::{challenge, daily};
use realms_rules::Deal;
use realms_text::{msg, t};

use crate::browser::page;
use crate::play::navigation::{Navigation, Screen};
use crate::play::{ActiveGame, CurrentLesson, Screens};
use crate::ui::focus;

/// Says so while the intro's form would start a friend's challenge, or today's deal.
pub fn invitation<G: Screens>(
    typed_deal: RwSignal<String>,
    setup: RwSignal<Option<G::Setup>>,
) -> impl IntoView {
    let lesson = expect_context::<CurrentLesson>();
    let (rival, problem) = match lesson.challenge::<G>().transpose() {
        Ok(rival) => (rival, None),
        Err(problem) => (None, Some(problem)),
    };
    let words = move || {
        let (deal, setup) = (Deal::new(&typed_deal.read()).ok()?, setup.get()?);
        let is_today = lesson.is_free_play()
            && deal == page::todays_deal()
            && daily::mode_for::<G>(&setup).is_some();
        (rival.as_ref().filter(|it| it.session.is_on(&deal, &setup)).map(challenge::describe))
            .or(is_today.then(|| msg!("daily-invitation")))
    };
    view! {
        {problem.map(|problem| view! { <p class="problem">{problem.to_string()}</p> })}
        {move || words().map(|words| view! { <p class="lesson">{words.to_string()}</p> })}
    }
}

/// How a finished game stands against the challenge, if it answers one.
#[component]
pub fn Verdict<G: Screens>(game: ActiveGame<G>) -> impl IntoView {
    let (lesson, navigation) = (expect_context::<CurrentLesson>(), expect_context::<Navigation>());
    let verdict = game
        .session(|own| Some(challenge::verdict(own.state(), lesson.rival(own)?.session.state())));
    let compare = move |_| {
        navigation.show(Screen::Review);
        focus::send_to_top("#compare");
    };
    verdict.map(|verdict| {
        view! {
            <p class="lesson challenge-verdict">
                <span>{verdict.to_string()}</span>
                <button type="button" class="plain" on:click=compare>
                    {t!("review-compare")}
                </button>
            </p>
        }
    })
}
