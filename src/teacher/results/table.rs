//! The sortable class table.

use leptos::prelude::*;
use realms_classroom::class::{Column, Row};
use realms_text::{number, t};

use super::ClassEdit;
use super::details::GameDetails;
use super::selection::Selection;
use crate::ui::{Keyed, When};

const ROWS_AT_FIRST: usize = 100;

#[component]
pub fn ClassTable(selection: Selection, on_settle: Option<Callback<ClassEdit>>) -> impl IntoView {
    let rows_shown = RwSignal::new(ROWS_AT_FIRST);
    let opened = RwSignal::new(None::<String>);
    let rows = move || {
        selection.with_sorted_rows(|rows| {
            rows.iter().take(rows_shown.get()).map(|row| table_row(row, opened)).collect_view()
        })
    };
    let has_more = move || selection.class.read().entries().len() > rows_shown.get();
    view! {
        <table class="class-table" aria-label=t!("teacher-table")>
            <thead>
                <tr>
                    <SortHeading selection column=Column::Name />
                    <SortHeading selection column=Column::Mark />
                    <th scope="col" class="roomy">
                        {t!("teacher-column-result")}
                    </th>
                    <SortHeading selection column=Column::Try />
                    <SortHeading selection column=Column::Notes />
                    <th scope="col" class="roomy">
                        {t!("teacher-column-reflections")}
                    </th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        <When is=has_more>
            <button type="button" class="plain" on:click=move |_| *rows_shown.write() *= 4>
                {t!("teacher-show-more")}
            </button>
        </When>
        <Keyed each=move || opened.get() key=String::clone let:code>
            <GameDetails selection code on_settle on_close=move || opened.set(None) />
        </Keyed>
    }
}

#[component]
fn SortHeading(selection: Selection, column: Column) -> impl IntoView {
    let label = match column {
        Column::Name => t!("teacher-column-name"),
        Column::Mark => t!("teacher-column-mark"),
        Column::Try => t!("teacher-column-try"),
        Column::Notes => t!("teacher-column-notes"),
    };
    let direction = move || match selection.order.get() {
        order if order.column != column => "none",
        order if order.is_descending => "descending",
        _ => "ascending",
    };
    view! {
        <th scope="col" aria-sort=direction>
            <button type="button" class="sort" on:click=move |_| selection.sort_by(column)>
                {label}
            </button>
        </th>
    }
}

/// `opened` is the code of the game whose details are shown.
fn table_row(row: &Row, opened: RwSignal<Option<String>>) -> impl IntoView + use<> {
    let (entry, code) = (row.entry, row.entry.code.clone());
    let prompts = 0..row.reflected.details.reflections.len();
    let answers: Vec<&str> = prompts.flat_map(|index| row.reflected.answers_to(index)).collect();
    let open = move |_| opened.set(Some(code.clone()));
    view! {
        <tr class:uncounted=!row.counts>
            <th scope="row">
                <button type="button" class="pupil" on:click=open>
                    <bdi>{row.name().to_string()}</bdi>
                </button>
            </th>
            <td>
                <b>{entry.mark.map_or_else(|| t!("teacher-no-mark"), number)}</b>
            </td>
            <td class="roomy">{entry.result.to_string()}</td>
            <td>{number(entry.details.try_number)}</td>
            <td>{row.describe_notes().to_string()}</td>
            <td class="roomy excerpt" dir="auto">
                {answers.join(" · ")}
            </td>
        </tr>
    }
}
