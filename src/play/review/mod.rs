//! One review for every game. It fills in as the game is judged.

mod compare;
mod findings;
mod replay;
mod sheet;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_text::{msg, t};

use super::another_go::AnotherGo;
use super::dialogs::AfterGameButtons;
use super::navigation::{Navigation, Screen};
use super::reflections::Reflections;
use super::reporting::Receipt;
use super::{ActiveGame, CurrentLesson, Ending, EndingPlace, Screens, judging};
use crate::browser::pacing;
use compare::Compare;
use findings::{Findings, TurningPoints};
use replay::Replay;
use sheet::ResultSheet;

#[component]
pub fn Review<G: Screens>(game: ActiveGame<G>) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let session = game.session(Clone::clone);
    let is_over = session.is_over();
    let Ending { headline, body } = match is_over {
        true => G::ending(&session, EndingPlace::Review),
        false => Ending { headline: msg!("review-unfinished"), body: ().into_any() },
    };
    // A friend's game is what the player has come to see, so it goes first.
    let rival = expect_context::<CurrentLesson>().rival(&session).filter(|_| is_over);
    let is_challenge = rival.is_some();
    let compare = view! {
        <div class="part">
            <Compare game rival />
        </div>
    }
    .into_any();
    let (compare_first, compare_later) =
        if is_challenge { (Some(compare), None) } else { (None, Some(compare)) };
    let step = RwSignal::new(session.steps().len());
    let (findings, sections) = (Findings::default(), RwSignal::new(Vec::new()));

    spawn_local_scoped_with_cancellation(async move {
        pacing::next_frame().await;
        judging::judge(&session, &mut |finding| findings.all.write().push(finding)).await;
        if is_over {
            let pause = pacing::pause();
            sections.set(G::review_sections(&session, &findings.all.get_untracked(), &pause).await);
        }
        findings.is_complete.set(true);
    });
    let section = |section: ViewFn| view! { <div class="part">{untrack(|| section.run())}</div> };
    view! {
        <div class="review">
            <div class="review-page" aria-busy=move || (!findings.is_complete.get()).to_string()>
                <div class="part">
                    <h2 class="headline">{t!("review-headline", headline)}</h2>
                    {body}
                </div>
                {compare_first}
                <div class="part">
                    <TurningPoints game findings step />
                </div>
                <div class="part">
                    <h2>{t!("review-reflections")}</h2>
                    <p class="soft">{t!("review-reflections-help")}</p>
                    <Reflections game />
                </div>
                <div class="part">
                    <Replay game step />
                </div>
                {move || sections.get().into_iter().map(section).collect_view()}
                {compare_later}
                <div class="part">
                    <ResultSheet game findings />
                </div>
            </div>
            <Receipt />
            {is_over.then(|| view! { <AnotherGo game /> })}
            <div class="review-actions">
                {is_over.then(|| view! { <AfterGameButtons game /> })}
                <button
                    type="button"
                    class="plain"
                    on:click=move |_| navigation.show(Screen::Intro)
                >
                    {t!("review-leave")}
                </button>
            </div>
        </div>
    }
}
