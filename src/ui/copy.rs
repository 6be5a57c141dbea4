use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button;
use crate::host::transfer;

/// Text that can always be selected, with a button for where the clipboard is allowed.
pub fn copy_box(label: &'static str, text: String, copy_now: bool) -> AnyView {
    let status = RwSignal::new(String::new());
    let copied = StoredValue::new(text.clone());
    let copy = move || {
        let text = copied.get_value();
        spawn_local(async move {
            let worked = transfer::copy(&text).await;
            status.try_set(
                if worked { "Copied." } else { "Select the text above, and copy it yourself." }
                    .into(),
            );
        });
    };
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    if copy_now {
        copy();
    }
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea rows="4" readonly data-first prop:value=text on:focus=select_all></textarea>
        </label>
        <p class="copy-row">
            {button("plain", "Copy", copy)}
            <span role="status">{super::text(move || status.get())}</span>
        </p>
    }
    .into_any()
}
