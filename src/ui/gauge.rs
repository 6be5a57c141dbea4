use leptos::prelude::*;

use super::{Art, Keyed, glossed};

/// One reading of a dashboard, for inside a `<dl>`.
#[component]
pub fn Gauge(
    label: String,
    icon: &'static str,
    #[prop(into)] now: Signal<String>,
    /// A preview of the reading, shown if it differs.
    #[prop(optional, into)]
    next: Signal<Option<String>>,
) -> impl IntoView {
    let change = move || next.get().filter(|next| *next != now.get());
    // Each is keyed by its text, so that a new reading is a new element and plays its animation.
    view! {
        <div class="gauge">
            <dt>
                <Art class="icon" svg=icon />
                <span>{glossed(label)}</span>
            </dt>
            <dd>
                <Keyed each=move || [now.get()] key=String::clone let:now>
                    <b>{now}</b>
                </Keyed>
                <Keyed each=change key=String::clone let:next>
                    <span class="forecast" aria-hidden="true">
                        {next}
                    </span>
                </Keyed>
            </dd>
        </div>
    }
}

/// A bar that is partly filled. Screen readers skip it, so say the same in words.
#[component]
pub fn Meter(#[prop(into)] percent: u32) -> impl IntoView {
    view! {
        <div class="meter" aria-hidden="true">
            <span style=format!("width: {percent}%")></span>
        </div>
    }
}
