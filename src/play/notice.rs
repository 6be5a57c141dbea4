//! The strip under the top bar that says when a game is not being kept, or what it is played for.

use leptos::prelude::*;
use realms_text::{Message, msg, t};

use super::dialogs::{Dialog, Dialogs};
use super::navigation::Navigation;
use super::reporting::ReportStatus;
use crate::browser::store::Store;
use crate::ui::{Keyed, When, focus};

#[component]
pub fn Notice(about_game: Signal<Option<Message>>) -> impl IntoView {
    let (status, store) = (expect_context::<ReportStatus>(), expect_context::<Store>());
    let (navigation, dialogs) = (expect_context::<Navigation>(), expect_context::<Dialogs>());
    let dismissed = RwSignal::new(Vec::new());
    let warning = move || {
        let no_storage = store.is_forgetful().then(|| msg!("play-no-storage"));
        let about_game = about_game.get().filter(|_| navigation.is_in_game());
        let warnings = [status.warning(), no_storage, about_game];
        warnings.into_iter().flatten().find(|words| !dismissed.read().contains(words))
    };
    let dismiss = move |_| {
        let shown = warning();
        dismissed.write().extend(shown);
        focus::restore(None);
    };
    // A screen reader reads an alert when it appears, so each warning is a new element.
    view! {
        <Keyed each=warning key=Message::clone let:warning>
            <div class="notice">
                <p role="alert">{warning.to_string()}</p>
                <When is=move || status.warning().is_some() && navigation.is_in_game()>
                    <button
                        type="button"
                        class="plain"
                        on:click=move |_| dialogs.open(Dialog::Code)
                    >
                        {t!("play-my-code")}
                    </button>
                </When>
                <button
                    type="button"
                    class="dismiss"
                    aria-label=t!("play-dismiss")
                    on:click=dismiss
                ></button>
            </div>
        </Keyed>
    }
}
