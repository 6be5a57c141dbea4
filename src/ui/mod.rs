//! Parts of screens that know no game.

pub mod chart;
mod choice;
mod copy;
pub mod focus;
mod gauge;
mod live;
mod menu;
mod modal;

pub use choice::{radios, select, switcher};
pub use copy::copy_box;
pub use gauge::gauge;
use leptos::prelude::*;
pub use live::{each, keyed, live, maybe, text, when};
pub use menu::{Menu, MenuBar, MenuItem};
pub use modal::{Confirm, Modal};

/// One of our own SVG files, inline so that CSS can colour it. Screen readers skip it.
pub fn art(class: &'static str, svg: &'static str) -> AnyView {
    view! { <span class=class aria-hidden="true" inner_html=svg></span> }.into_any()
}

/// The emblem in a top bar, which leads home where there is a home to go to.
pub fn home_link(is_link: bool) -> AnyView {
    let emblem = art("icon", include_str!("../../public/favicon.svg"));
    if !is_link {
        return view! { <span class="home-link">{emblem}</span> }.into_any();
    }
    view! {
        <a class="home-link" href=crate::host::address::HOME aria-label="Small Realms home">
            {emblem}
        </a>
    }
    .into_any()
}

/// A plain button. Forms are avoided, since a sandboxed frame never submits them.
pub fn button(class: &'static str, label: &'static str, action: impl Fn() + 'static) -> AnyView {
    fn erased(class: &'static str, label: &'static str, action: Box<dyn Fn()>) -> AnyView {
        view! {
            <button type="button" class=class on:click=move |_| action()>
                {label}
            </button>
        }
        .into_any()
    }
    erased(class, label, Box::new(action))
}

/// A labelled line of text. Enter does what the screen's main button does.
#[component]
pub fn TextField(
    id: &'static str,
    label: &'static str,
    value: RwSignal<String>,
    /// Shown beside the field; empty while nothing is wrong.
    #[prop(into)]
    problem: Signal<String>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] numeric: bool,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    let problem_id = format!("{id}-problem");
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                type="text"
                autocomplete="off"
                inputmode=if numeric { "numeric" } else { "text" }
                spellcheck="false"
                placeholder=placeholder
                aria-describedby=problem_id.clone()
                aria-invalid=move || (!problem.get().is_empty()).to_string()
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
                on:keydown=move |event| {
                    if event.key() == "Enter" && !event.is_composing() {
                        event.prevent_default();
                        on_enter.run(());
                    }
                }
            />
            <p id=problem_id class="problem" aria-live="polite">
                {text(move || problem.get())}
            </p>
        </div>
    }
}

/// Headed paragraphs, such as a game's rules.
pub fn definitions(
    class: &'static str,
    items: impl IntoIterator<Item = (&'static str, &'static str)>,
) -> AnyView {
    fn item((term, text): (&'static str, &'static str)) -> AnyView {
        view! {
            <div>
                <dt>{term}</dt>
                <dd>{text}</dd>
            </div>
        }
        .into_any()
    }
    view! { <dl class=class>{each(items, item)}</dl> }.into_any()
}

/// A table of figures, under a row of headings.
pub fn figures(headings: Vec<String>, rows: Vec<Vec<String>>) -> AnyView {
    let heading = |words| view! { <th scope="col">{words}</th> }.into_any();
    let cell = |words| view! { <td>{words}</td> }.into_any();
    let row = |cells| view! { <tr>{each(cells, cell)}</tr> }.into_any();
    view! {
        <table class="figures">
            <thead>
                <tr>{each(headings, heading)}</tr>
            </thead>
            <tbody>{each(rows, row)}</tbody>
        </table>
    }
    .into_any()
}

/// A heading that only a screen reader needs, to find its way round a board.
pub fn signpost(words: &'static str) -> AnyView {
    view! { <h2 class="visually-hidden">{words}</h2> }.into_any()
}

/// Terms and their values, for inside a `<dl>`. The spaces keep them apart in a live region.
pub fn terms<const N: usize>(items: [(&'static str, String); N]) -> AnyView {
    fn item((term, value): (&'static str, String)) -> AnyView {
        view! {
            <dt>{term}" "</dt>
            <dd>{value}" "</dd>
        }
        .into_any()
    }
    each(items, item)
}

/// A paragraph for as long as there is something to warn of.
pub fn warning<W: Into<String> + PartialEq + Send + 'static>(
    words: impl Fn() -> Option<W> + Clone + Send + Sync + 'static,
) -> AnyView {
    keyed(words, |words| maybe(words.map(|words| paragraph("problem", words))))
}

/// The second click of a mouse's double click. Two quick taps are meant as two.
pub fn is_double_click(event: &web_sys::MouseEvent) -> bool {
    let pointer = wasm_bindgen::JsCast::dyn_ref::<web_sys::PointerEvent>(event);
    event.detail() > 1 && pointer.is_none_or(|pointer| pointer.pointer_type() != "touch")
}

pub fn paragraph(class: &'static str, words: impl Into<String>) -> AnyView {
    fn erased(class: &'static str, words: String) -> AnyView {
        view! { <p class=class>{words}</p> }.into_any()
    }
    erased(class, words.into())
}

/// The step on a map that an arrow key asks for.
pub fn arrow_step(key: &str) -> Option<(i16, i16)> {
    match key {
        "ArrowLeft" => Some((-1, 0)),
        "ArrowRight" => Some((1, 0)),
        "ArrowUp" => Some((0, -1)),
        "ArrowDown" => Some((0, 1)),
        _ => None,
    }
}

/// The SVG files with these names, from a folder of the calling file's `art/`.
macro_rules! drawings {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        [$(include_str!(concat!("art/", $folder, "/", $name, ".svg"))),+]
    };
}
pub(crate) use drawings;

/// The words of a game's intro.
pub fn welcome(
    heading: &'static str,
    pitch: &'static str,
    aims: [(&'static str, &'static str); 3],
    footnote: &'static str,
) -> AnyView {
    let parts =
        vec![paragraph("pitch", pitch), definitions("aims", aims), paragraph("soft", footnote)];
    view! {
        <div class="welcome">
            <h2>{heading}</h2>
            {parts}
        </div>
    }
    .into_any()
}
