//! The end of a game, and the ways on from it.

use leptos::prelude::*;
use realms_text::t;

use super::share::OwnCode;
use super::{Dialog, Dialogs};
use crate::play::another_go::{AnotherGo, Verdict};
use crate::play::launcher::{Launcher, random_deal};
use crate::play::navigation::{Navigation, Screen};
use crate::play::reporting::{Receipt, ReportStatus};
use crate::play::room::use_seat;
use crate::play::{ActiveGame, CurrentLesson, Ending, EndingPlace, Screens};
use crate::ui::{Modal, When};

#[component]
pub fn EndingDialog<G: Screens>(game: ActiveGame<G>, on_close: Callback<()>) -> impl IntoView {
    let (navigation, status) = (expect_context::<Navigation>(), expect_context::<ReportStatus>());
    let Ending { headline, body } = game.session(|session| G::ending(session, EndingPlace::Dialog));
    let actions = view! {
        <button type="button" class="primary" on:click=move |_| navigation.show(Screen::Review)>
            {t!("play-review")}
        </button>
        <AfterGameButtons game />
    };
    // The dialog covers the top bar, so it repeats any warning, with the code to hand in.
    let warning =
        move || status.warning().map(|words| view! { <p class="problem">{words.to_string()}</p> });
    view! {
        <Modal title=headline class="ending" on_close actions=actions.into_any()>
            <Receipt />
            <div class="receipts" aria-live="assertive">
                {warning}
            </div>
            <When is=move || status.warning().is_some()>
                <OwnCode game label=t!("play-your-code") />
            </When>
            <Verdict game />
            {body}
            <AnotherGo game />
        </Modal>
    }
}

/// Hand in, and restart. A room has the game already, and deals the next, so it asks only for words.
#[component]
pub fn AfterGameButtons<G: Screens>(game: ActiveGame<G>) -> impl IntoView {
    let (dialogs, is_in_room) = (expect_context::<Dialogs>(), use_seat::<G>().is_some());
    let (label, dialog) = match is_in_room {
        true => (t!("play-write-reflections"), Dialog::Reflections),
        false => (t!("play-hand-in"), Dialog::HandIn),
    };
    view! {
        <button type="button" class="primary" on:click=move |_| dialogs.open(dialog.clone())>
            {label}
        </button>
        {(!is_in_room).then(|| view! { <RestartButtons game /> })}
    }
}

#[component]
pub fn RestartDialog<G: Screens>(game: ActiveGame<G>, on_close: Callback<()>) -> impl IntoView {
    let warning =
        if game.is_over() { t!("play-restart-finished") } else { t!("play-restart-unfinished") };
    let actions = view! {
        <button type="button" class="primary" on:click=move |_| on_close.run(())>
            {t!("dialog-cancel")}
        </button>
        <RestartButtons game />
    };
    view! {
        <Modal title=t!("play-restart-question") on_close actions=actions.into_any()>
            <p>{warning}</p>
        </Modal>
    }
}

#[component]
fn RestartButtons<G: Screens>(game: ActiveGame<G>) -> impl IntoView {
    let launcher = expect_context::<Launcher<G>>();
    let same_deal = move |_| launcher.restart(game.session(|session| session.deal().clone()));
    let new_deal = expect_context::<CurrentLesson>().set_deal().is_none().then(|| {
        view! {
            <button type="button" class="plain" on:click=move |_| launcher.restart(random_deal())>
                {t!("play-restart-new-deal")}
            </button>
        }
    });
    view! {
        <button type="button" class="plain" on:click=same_deal>
            {t!("play-restart-same-deal")}
        </button>
        {new_deal}
    }
}
