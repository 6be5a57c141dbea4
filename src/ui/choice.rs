//! Choosing one of a few.

use leptos::prelude::*;

use super::each;

/// Radio buttons, each with a name and a line about it.
pub fn radios<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: &[T],
    words: fn(T) -> (&'static str, &'static str),
    chosen: T,
    on_choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    let radio = |&option: &T| {
        let (name, line) = words(option);
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    checked=option == chosen
                    on:change=move |_| on_choose(option)
                />
                <span>
                    <b>{name}</b>
                    " "
                    {line}
                </span>
            </label>
        }
        .into_any()
    };
    view! {
        <div class="radios" role="radiogroup" aria-label=legend>
            {each(options, radio)}
        </div>
    }
    .into_any()
}

/// Buttons that choose which panel is shown. Each has a `data-panel` of its label, for CSS.
pub fn switcher(labels: Vec<&'static str>, shown: RwSignal<&'static str>) -> AnyView {
    let switch = |label: &'static str| {
        view! {
            <button
                type="button"
                data-panel=label
                aria-pressed=move || (shown.get() == label).to_string()
                on:click=move |_| shown.set(label)
            >
                {label}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="switcher" role="group" aria-label="Show">
            {each(labels, switch)}
        </div>
    }
    .into_any()
}

/// A labelled drop-down list. `on_choose` is given the option's position.
pub fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: usize,
    on_choose: impl Fn(usize) + 'static,
) -> AnyView {
    let option = |(index, words): (usize, String)| {
        view! { <option selected=index == chosen>{words}</option> }.into_any()
    };
    let on_change = move |event| {
        on_choose(
            event_target::<web_sys::HtmlSelectElement>(&event).selected_index().max(0) as usize
        )
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=on_change>{each(options.into_iter().enumerate(), option)}</select>
        </label>
    }
    .into_any()
}
