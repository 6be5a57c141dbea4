use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, KeyboardEvent};

use super::{button, focus, maybe, paragraph, when};
use crate::host::page;

const CONTROLS: &str = "button:not(:disabled), input, select, textarea, a[href], [tabindex='0']";

/// A dialog that is open for as long as it is mounted. It takes focus (on its `data-first`
/// control, if it has one), closes on Escape and gives focus back.
#[component]
pub fn Modal(
    #[prop(into)] title: String,
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_close: Callback<()>,
    /// The buttons along the bottom, which stay in view while the rest scrolls.
    #[prop(optional)]
    actions: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    // Not counted, since several modules can have dialogs in one page.
    let number = page::random_id();
    let (title_id, body_id) = (format!("modal-title-{number}"), format!("modal-body-{number}"));

    let selector = format!("[aria-labelledby={title_id}]");
    let opener = SendWrapper::new(focus::current());
    focus::after_render(move || {
        focus::find(&selector).iter().for_each(|dialog| show(dialog.unchecked_ref()))
    });
    on_cleanup(move || focus::restore(opener.take()));

    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        "Escape" => {
            event.prevent_default();
            on_close.run(());
        }
        "Tab" => event
            .current_target()
            .iter()
            .for_each(|dialog| wrap_tab(dialog.unchecked_ref(), &event)),
        _ => {}
    };
    // A browser can close it without asking, and its owner may refuse.
    let on_native_close = move |event: web_sys::Event| {
        on_close.try_run(());
        let dialog: HtmlDialogElement = event_target(&event);
        focus::after_render(move || {
            if dialog.is_connected() && !dialog.open() {
                show(&dialog);
            }
        });
    };
    view! {
        <dialog
            class=format!("modal {class}")
            role="dialog"
            aria-modal="true"
            aria-labelledby=title_id.clone()
            aria-describedby=body_id.clone()
            on:keydown=on_key
            on:close=on_native_close
        >
            <div class="modal-head">
                <h2 id=title_id.clone()>{title}</h2>
                <button
                    type="button"
                    class="dismiss"
                    aria-label="Close"
                    on:click=move |_| on_close.run(())
                ></button>
            </div>
            <div class="modal-body" id=body_id.clone() tabindex="0">
                {children()}
            </div>
            {maybe(
                actions
                    .map(|actions| view! { <div class="modal-actions">{actions}</div> }.into_any()),
            )}
        </dialog>
    }
}

fn show(dialog: &HtmlDialogElement) {
    // Safari before 15.4 has no showModal; there CSS dims the page and `wrap_tab` holds focus.
    if dialog.show_modal().is_err() {
        let _ = dialog.set_attribute("open", "");
    }
    let choices = ["[data-first], input", ".modal-actions button", ".modal-body"];
    let first = choices.iter().find_map(|choice| focus::all(dialog, choice).into_iter().next());
    let _ = first.map(|first| first.focus());
}

fn wrap_tab(dialog: &Element, event: &KeyboardEvent) {
    let mut controls = focus::all(dialog, CONTROLS);
    if event.shift_key() {
        controls.reverse();
    }
    if let [first, .., last] = &controls[..]
        && focus::current().as_ref() == Some(last)
    {
        event.prevent_default();
        let _ = first.focus();
    }
}

/// A button that asks before something is lost for good.
#[component]
pub fn Confirm(
    label: &'static str,
    question: &'static str,
    #[prop(into)] loss: String,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let close = move || is_asking.set(false);
    let dialog = move || {
        let yes = move || {
            close();
            on_yes.run(());
        };
        let actions =
            vec![button("plain", "Cancel", close), button("primary", "Yes", yes)].into_any();
        let loss = paragraph("", loss.clone());
        view! {
            <Modal title=question on_close=close actions>
                {loss}
                <p>"This cannot be undone."</p>
            </Modal>
        }
        .into_any()
    };
    vec![button("plain", label, move || is_asking.set(true)), when(move || is_asking.get(), dialog)]
}
