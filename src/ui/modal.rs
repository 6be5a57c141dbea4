use leptos::html::Dialog;
use leptos::prelude::*;
use realms_text::t;
use send_wrapper::SendWrapper;
use web_sys::{Element, HtmlDialogElement, KeyboardEvent};

use super::{ReadAloud, When, focus};
use crate::browser::page;

const READ_ALOUD: &str = "h2, h3, p, li, dt, dd";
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
    /// Whether it has a button that reads it aloud.
    #[prop(optional)]
    is_read: bool,
    children: Children,
) -> impl IntoView {
    let id = page::random_id();
    let (title_id, body_id) = (format!("modal-title-{id}"), format!("modal-body-{id}"));
    let dialog = NodeRef::<Dialog>::new();
    let show_unless_gone = move || {
        let dialog = dialog.try_get_untracked().flatten();
        dialog.filter(|dialog| dialog.is_connected() && !dialog.open()).inspect(show);
    };

    let opener = SendWrapper::new(focus::current());
    focus::after_render(show_unless_gone);
    on_cleanup(move || focus::restore(opener.take()));

    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        // A dialog or a hard word inside this one has taken it.
        _ if event.default_prevented() => {}
        "Escape" => {
            event.prevent_default();
            on_close.run(());
        }
        "Tab" => dialog.get_untracked().iter().for_each(|dialog| wrap_tab(dialog, &event)),
        _ => {}
    };
    // A browser can close it without asking, and its owner may refuse.
    let on_native_close = move |_: web_sys::Event| {
        on_close.try_run(());
        focus::after_render(show_unless_gone);
    };
    view! {
        <dialog
            node_ref=dialog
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
                {is_read
                    .then(|| view! { <ReadAloud within="dialog" parts=READ_ALOUD /> }.into_any())}
                <button
                    type="button"
                    class="dismiss"
                    aria-label=t!("dialog-close")
                    on:click=move |_| on_close.run(())
                ></button>
            </div>
            <div class="modal-body" id=body_id.clone() tabindex="0">
                {children()}
            </div>
            {actions.map(|actions| view! { <div class="modal-actions">{actions}</div> })}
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

/// A button that asks before something is lost.
#[component]
pub fn Confirm(
    label: String,
    question: String,
    /// What will be lost.
    loss: String,
    #[prop(optional)] can_be_undone: bool,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let close = move || is_asking.set(false);
    let actions = move || {
        let yes = move |_| {
            close();
            on_yes.run(());
        };
        view! {
            <button type="button" class="plain" on:click=move |_| close()>
                {t!("dialog-cancel")}
            </button>
            <button type="button" class="primary" on:click=yes>
                {t!("dialog-yes")}
            </button>
        }
    };
    let loss = StoredValue::new(loss);
    view! {
        <button type="button" class="plain" on:click=move |_| is_asking.set(true)>
            {label}
        </button>
        <When is=move || is_asking.get()>
            <Modal title=question.clone() on_close=close actions=actions().into_any()>
                <p>{loss.get_value()}</p>
                {(!can_be_undone).then(|| view! { <p>{t!("dialog-cannot-be-undone")}</p> })}
            </Modal>
        </When>
    }
}
