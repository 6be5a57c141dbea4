//! A petition being heard, and the petitioner's reply to the ruling.

use std::sync::Arc;

use leptos::prelude::*;
use realms_rules::court::{Court, Law, Move, Petition, Realm, Verdict};
use realms_text::t;

use super::art;
use super::effects::{Effects, at_once, lasting_in};
use crate::games::hamerabi::common::AskVizier;
use crate::play::{UndoButton, use_game};
use crate::ui::{Art, glossed};

#[component]
pub fn Hearing(petition: Arc<Petition>) -> impl IntoView {
    let game = use_game::<Court>();
    let realm = untrack(|| game.state(|court| *court.realm()));
    let cause = untrack(|| game.state(|court| court.returning_law().cloned()))
        .filter(|law| law.ruling().sequel == Some(petition.id))
        .map(|law| t!("court-returning", year = law.year, law = law.ruling().law.message()));
    let on_rule = Callback::new(move |verdict| game.play(Move::Rule(verdict)));
    view! {
        <section class="hearing" aria-labelledby="petition-title">
            {case(&petition, &realm, cause, on_rule)}
            <AskVizier game />
        </section>
    }
}

/// The plea, and the two rulings with what they would do in this realm.
pub fn case(
    petition: &Petition,
    realm: &Realm,
    cause: Option<String>,
    on_rule: Callback<Verdict>,
) -> AnyView {
    let choice = |verdict: Verdict| {
        let ruling = petition.ruling(verdict);
        view! {
            <button
                type="button"
                class=format!("ruling {}", verdict.id())
                data-move
                on:click=move |_| on_rule.run(verdict)
            >
                <span class="decree">
                    <b>{verdict.name().to_string()}</b>
                    " "
                    {ruling.law.message().to_string()}
                </span>
                " "
                <Effects effects=[lasting_in(ruling, realm), at_once(ruling, realm)].concat() />
            </button>
        }
    };
    // Focus lands on the story, so that a hasty Enter makes no law.
    view! {
        <div class="plea" tabindex="-1" data-step>
            <Art class="petitioner" svg=art::petitioner(petition.picture) />
            <h2 id="petition-title">{petition.title.message().to_string()}</h2>
            <p class="soft by">{petition.petitioner.message().to_string()}</p>
            {cause.map(|words| view! { <p class="cause">{words}</p> })}
            <p class="story">{glossed(petition.story.message())}</p>
        </div>
        <div class="rulings">{Verdict::ALL.map(choice)}</div>
    }
    .into_any()
}

/// A petitioner's face, as the ruling left it.
#[component]
pub fn Face(law: Law) -> impl IntoView {
    let class = match law.verdict {
        Verdict::Grant => "petitioner is-glad",
        Verdict::Refuse => "petitioner is-sad",
    };
    view! { <Art class svg=art::petitioner(law.petition.picture) /> }
}

/// To this year's ruling, which can be taken back until the year is played.
#[component]
pub fn Reply() -> impl IntoView {
    let game = use_game::<Court>();
    let law =
        game.memo(|court| court.laws().last().filter(|it| it.year > court.realm().years).cloned());
    let reply = move |law: Law| {
        view! {
            <div class="reply">
                <Face law=law.clone() />
                <p>{t!("court-quoted", words = law.ruling().reply())}</p>
                <UndoButton game />
            </div>
        }
    };
    move || law.get().map(reply)
}
