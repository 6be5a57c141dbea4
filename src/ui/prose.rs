//! Words and figures, laid out.

use leptos::prelude::*;
use realms_text::Message;

use super::glossed;

/// Headed paragraphs, such as a game's rules.
#[component]
pub fn Definitions(
    class: &'static str,
    #[prop(into)] items: Vec<(String, String)>,
) -> impl IntoView {
    let item = |(term, text)| {
        view! {
            <div>
                <dt>{term}</dt>
                <dd>{glossed(text)}</dd>
            </div>
        }
    };
    view! { <dl class=class>{items.into_iter().map(item).collect_view()}</dl> }
}

/// Labels and their values, for inside a `<dl>`. The spaces keep them apart in a live region.
#[component]
pub fn LabelledValues(#[prop(into)] items: Vec<(String, String)>) -> impl IntoView {
    let item = |(label, value)| {
        view! {
            <dt>{label}" "</dt>
            <dd>{value}" "</dd>
        }
    };
    items.into_iter().map(item).collect_view()
}

/// Lines of words, for inside a `<ul>` or an `<ol>`.
pub fn list_items(lines: Vec<Message>) -> impl IntoView {
    lines.into_iter().map(|line| view! { <li>{line.to_string()}</li> }).collect_view()
}

/// A table of figures, under a row of headings.
#[component]
pub fn FigureTable(headings: Vec<String>, rows: Vec<Vec<String>>) -> impl IntoView {
    let heading = |words| view! { <th scope="col">{words}</th> };
    let cell = |words| view! { <td>{words}</td> };
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(cell).collect_view()}</tr> };
    view! {
        <table class="figures">
            <thead>
                <tr>{headings.into_iter().map(heading).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

/// A whole sentence with one of its arguments in bold, wherever the language has put it.
#[component]
pub fn Emphasis(sentence: String, #[prop(into)] bold: String) -> impl IntoView {
    match sentence.split_once(&bold) {
        Some((before, after)) => view! {
            {before.to_owned()}
            <b>{bold}</b>
            {after.to_owned()}
        }
        .into_any(),
        None => sentence.into_any(),
    }
}
