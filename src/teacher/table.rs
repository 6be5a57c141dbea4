//! The sortable class table, and each pupil's details.

use leptos::prelude::*;
use realms_classroom::class::{self, Column, Entry, Row, Task};
use realms_wording::which_try;

use super::results::Results;
use crate::host::address;
use crate::ui::{Modal, button, copy_box, each, keyed, live, maybe, paragraph, when};

const PAGE: usize = 100;

#[derive(Clone, Copy)]
pub struct Order(RwSignal<(Column, bool)>);

impl Order {
    pub fn new() -> Self {
        Self(RwSignal::new((Column::Name, false)))
    }

    pub fn sorted(self, mut rows: Vec<Row>) -> Vec<Row> {
        let (column, is_descending) = self.0.get();
        class::sort(&mut rows, column, is_descending);
        rows
    }

    fn heading(self, label: &'static str, column: Column) -> AnyView {
        let direction = move || match self.0.get() {
            (sorted, _) if sorted != column => "none",
            (_, true) => "descending",
            (_, false) => "ascending",
        };
        let sort = move || {
            self.0.update(|(sorted, is_descending)| {
                *is_descending =
                    if *sorted == column { !*is_descending } else { column == Column::Mark };
                *sorted = column;
            })
        };
        view! {
            <th scope="col" aria-sort=direction>
                {button("sort", label, sort)}
            </th>
        }
        .into_any()
    }
}

pub fn table(results: Results, task: Memo<Option<Task>>, order: Order) -> AnyView {
    let (shown, opened) = (RwSignal::new(PAGE), RwSignal::new(None::<Entry>));
    let rows = move || {
        let class = results.class.read();
        let rows = task.get().map(|task| order.sorted(class.rows(&task, results.counts.get())));
        each(rows.unwrap_or_default().into_iter().take(shown.get()), |each| row(each, opened))
    };
    let has_more = move || results.class.read().entries().len() > shown.get();
    view! {
        <table class="class-table" aria-label="Class results">
            <thead>
                <tr>
                    {order.heading("Name", Column::Name)} {order.heading("Mark", Column::Mark)}
                    <th scope="col" class="roomy">
                        "Result"
                    </th> {order.heading("Try", Column::Try)}
                    {order.heading("Notes", Column::Notes)} <th scope="col" class="roomy">
                        "Reflections"
                    </th>
                </tr>
            </thead>
            <tbody>{live(rows)}</tbody>
        </table>
        {when(has_more, move || button("plain", "Show more", move || *shown.write() *= 4))}
        {keyed(
            move || opened.get(),
            move |entry| maybe(entry.map(|entry| details(entry, opened, results.remove))),
        )}
    }
    .into_any()
}

fn row(Row { entry, counts, notes }: Row, opened: RwSignal<Option<Entry>>) -> AnyView {
    let held = entry.clone();
    view! {
        <tr class:uncounted=!counts>
            <th scope="row">
                <button
                    type="button"
                    class="pupil"
                    on:click=move |_| opened.set(Some(held.clone()))
                >
                    {entry.name().to_owned()}
                </button>
            </th>
            <td>
                <b>{entry.mark.map_or("–".into(), |mark| mark.to_string())}</b>
            </td>
            <td class="roomy">{entry.result.clone()}</td>
            <td>{entry.details.try_number.to_string()}</td>
            <td>{notes.join(", ")}</td>
            <td class="roomy excerpt">
                {entry
                    .details
                    .reflections
                    .iter()
                    .map(|answer| answer.trim())
                    .filter(|answer| !answer.is_empty())
                    .collect::<Vec<_>>()
                    .join(" · ")}
            </td>
        </tr>
    }
    .into_any()
}

fn details(
    entry: Entry,
    opened: RwSignal<Option<Entry>>,
    remove: Option<Callback<String>>,
) -> AnyView {
    let close = move || opened.set(None);
    let answer = |(index, prompt): (usize, &&'static str)| {
        let answer =
            entry.details.reflections.get(index).filter(|answer| !answer.trim().is_empty());
        let answer = answer
            .map_or_else(|| paragraph("soft", "No answer."), |answer| paragraph("answer", answer));
        view! {
            <h3>{*prompt}</h3>
            {answer}
        }
        .into_any()
    };
    let code = entry.code.clone();
    let remove = remove.map(|remove| {
        button("plain", "Remove from the table", move || {
            remove.run(code.clone());
            close();
        })
    });
    let actions = view! {
        <a class="primary" href=address::of_review(entry.task.game, &entry.code) target="_blank">
            "Open the review"
        </a>
        {maybe(remove)}
    }
    .into_any();
    let body = vec![
        paragraph(
            "",
            format!("{}, {}: {}", entry.task.label(), which_try(&entry.details), entry.result),
        ),
        each(entry.prompts.iter().enumerate(), answer),
        copy_box("Code", entry.code.clone(), false),
    ];
    view! {
        <Modal title=entry.name() class="wide" on_close=close actions>
            {body}
        </Modal>
    }
    .into_any()
}
