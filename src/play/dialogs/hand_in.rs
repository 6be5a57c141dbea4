//! The pupil's name, their reflections, and the code that carries both.

use leptos::prelude::*;
use realms_rules::Attempt;
use realms_text::{msg, t};

use super::share::OwnCode;
use crate::play::player::{Player, name_problem};
use crate::play::reflections::Reflections;
use crate::play::reporting::Receipt;
use crate::play::saves::Saves;
use crate::play::{ActiveGame, Screens};
use crate::ui::{Modal, TextField, When, focus};

#[component]
pub fn HandInDialog<G: Screens>(game: ActiveGame<G>, on_close: Callback<()>) -> impl IntoView {
    let is_unnamed = game.attempt(|attempt| attempt.details.name.trim().is_empty());
    let is_naming = RwSignal::new(is_unnamed);
    view! {
        <Modal title=t!("play-hand-in") class="wide" on_close>
            <When
                is=move || is_naming.get()
                fallback=move || view! { <NamedCode game is_naming /> }
            >
                <NameForm game is_naming />
            </When>
        </Modal>
    }
}

/// For a room, which has the game already.
#[component]
pub fn ReflectionsDialog<G: Screens>(game: ActiveGame<G>, on_close: Callback<()>) -> impl IntoView {
    view! {
        <Modal title=t!("review-reflections") class="wide" on_close>
            <p class="soft">{t!("review-reflections-help")}</p>
            <Reflections game />
            <Receipt />
        </Modal>
    }
}

#[component]
fn NameForm<G: Screens>(game: ActiveGame<G>, is_naming: RwSignal<bool>) -> impl IntoView {
    let (player, saves) = (expect_context::<Player>(), expect_context::<Saves<G>>());
    let former = game.attempt(|attempt| attempt.details.name.trim().to_owned());
    let (typed, problem) = (RwSignal::new(former.clone()), RwSignal::new(None));
    let submit = move || {
        let name = typed.read().trim().to_owned();
        problem.set(name.is_empty().then(|| msg!("play-name-missing")).or(name_problem(&name)));
        if problem.read().is_some() {
            return;
        }
        if let Some(Err(_)) = saves.change_open(|games, game| games.rename(game, &name)) {
            return problem.set(Some(msg!("play-name-taken", name)));
        }
        if let Some(game) = saves.open_game().filter(|game| !game.slot.is_guest()) {
            player.set_pupil(game.pupil());
        }
        is_naming.set(false);
        focus::settle_on(".modal-body, .modal .reflections > :first-child textarea");
    };
    let scope = (!former.is_empty())
        .then(|| view! { <p class="soft">{t!("play-change-name-help", name = former)}</p> });
    view! {
        <TextField id="signature" label=t!("play-your-name") value=typed problem on_enter=submit />
        {scope}
        <button type="button" class="primary" on:click=move |_| submit()>
            {t!("play-show-code")}
        </button>
    }
}

#[component]
fn NamedCode<G: Screens>(game: ActiveGame<G>, is_naming: RwSignal<bool>) -> impl IntoView {
    let rename = move |_| {
        is_naming.set(true);
        focus::settle_on("#signature");
    };
    let result = move || {
        game.attempt(|Attempt { details, session }| {
            let (score, deal) = (session.state().describe_result(), session.deal().text());
            t!("play-hand-in-result", name = details.name.trim(), score, deal)
        })
    };
    let practice = (game.attempt(|attempt| attempt.details.practice))
        .then(|| view! { <p class="problem">{t!("play-hand-in-practice")}</p> });
    view! {
        <p class="signed">
            <b>{result}</b>
            " "
            <button type="button" class="plain" on:click=rename>
                {t!("play-change-name")}
            </button>
        </p>
        {practice}
        <Receipt />
        <Reflections game />
        <p>{t!("play-hand-in-help")}</p>
        <OwnCode game label=t!("play-code") comes_later=true />
    }
}
