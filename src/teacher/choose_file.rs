use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_text::Message;
use web_sys::{FileList, HtmlInputElement};

use crate::browser::files;

/// A button that opens the browser's file chooser.
#[component]
pub fn FileButton(
    label: String,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional)] multiple: bool,
    /// The list is emptied once this returns.
    on_choose: impl Fn(FileList) + 'static,
) -> impl IntoView {
    let chooser = NodeRef::<Input>::new();
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().into_iter().for_each(&on_choose);
        // Otherwise the same file could not be chosen again.
        input.set_value("");
    };
    view! {
        <input type="file" id=id multiple=multiple hidden node_ref=chooser on:change=choose />
        <button
            type="button"
            class="plain"
            on:click=move |_| chooser.get_untracked().iter().for_each(|it| it.click())
        >
            {label}
        </button>
    }
}

/// A button that reads one file, and gives its name and its bytes.
#[component]
pub fn ChooseFile(
    label: String,
    /// One byte more is read, which is enough to show that a file is over it.
    limit: usize,
    on_read: impl Fn((String, Result<Vec<u8>, Message>)) + Copy + 'static,
) -> impl IntoView {
    let on_read = StoredValue::new_local(on_read);
    let on_choose = move |chosen: FileList| {
        let Some(file) = chosen.get(0) else { return };
        spawn_local(async move {
            let read = (file.name(), files::read(file, limit + 1).await);
            // The teacher may have gone elsewhere meanwhile.
            if let Some(on_read) = on_read.try_get_value() {
                on_read(read);
            }
        });
    };
    view! { <FileButton label on_choose /> }
}
