//! A class's table, summary and export, whether its codes were pasted or came from a room.

use leptos::prelude::*;
use realms_classroom::Counts;
use realms_classroom::class::{Class, Entry, Marking, Row, to_csv};
use realms_text::t;

use super::ClassEdit;
use super::selection::Selection;
use super::summary::ClassSummary;
use super::table::ClassTable;
use crate::browser::files;
use crate::ui::{Keyed, Modal, Select, When};

pub fn export(rows: &[Row], marking: &Marking) {
    let _ = files::download("class-results.csv", &to_csv(rows, marking));
}

#[component]
pub fn ClassReport(
    #[prop(into)] class: Signal<Class>,
    #[prop(optional, into)] marking: Signal<Marking>,
    #[prop(into)] on_edit: Callback<ClassEdit>,
    /// Whether games can be removed and pupils merged. A room knows its pupils already.
    #[prop(optional)]
    can_settle: bool,
) -> impl IntoView {
    let selection = Selection::new(class);
    let summary = Memo::new(move |_| selection.summary());
    let is_projected = RwSignal::new(false);
    let export =
        move |_| untrack(|| selection.with_sorted_rows(|rows| export(rows, &marking.read())));
    let title = move || {
        selection.task.get_untracked().map(|task| task.label().to_string()).unwrap_or_default()
    };
    view! {
        <RemovedGames class on_edit />
        <When is=move || selection.task.read().is_some()>
            <section class="card results">
                <h2>{t!("teacher-class")}</h2>
                <div class="buttons">
                    <TaskField selection on_edit />
                    <CountsField class on_edit />
                    <button type="button" class="plain" on:click=export>
                        {t!("teacher-export")}
                    </button>
                    <button type="button" class="plain" on:click=move |_| is_projected.set(true)>
                        {t!("teacher-projector-view")}
                    </button>
                </div>
                <ClassTable selection on_settle=can_settle.then_some(on_edit) />
            </section>
            <section class="card">
                <h2>{t!("teacher-summary")}</h2>
                {move || view! { <ClassSummary summary=summary.get() /> }}
            </section>
            <When is=move || is_projected.get()>
                <Modal title=title() class="projector" on_close=move || is_projected.set(false)>
                    <ClassSummary summary=summary.get_untracked() />
                </Modal>
            </When>
        </When>
    }
}

#[component]
fn RemovedGames(class: Signal<Class>, on_edit: Callback<ClassEdit>) -> impl IntoView {
    let item = move |entry: Entry| {
        let (name, attempt) = (entry.name(), entry.details.describe_try());
        view! {
            <li class="signed">
                {t!("teacher-removed-game", name, attempt, result = entry.result)} " "
                <button
                    type="button"
                    class="plain"
                    on:click=move |_| on_edit.run(ClassEdit::PutBack(entry.code.clone()))
                >
                    {t!("teacher-put-back")}
                </button>
            </li>
        }
    };
    let latest_first = move || class.read().removed().iter().rev().cloned().collect::<Vec<_>>();
    view! {
        <When is=move || !class.read().removed().is_empty()>
            <section class="card removed">
                <h2>{t!("teacher-removed")}</h2>
                <ul>
                    <Keyed each=latest_first key=|entry| entry.code.clone() children=item />
                </ul>
            </section>
        </When>
    }
}

#[component]
fn TaskField(selection: Selection, on_edit: Callback<ClassEdit>) -> impl IntoView {
    let offered = Memo::new(move |_| selection.offered_tasks());
    let chosen = Signal::derive(move || {
        let current = selection.task.get();
        offered.read().iter().position(|task| Some(task) == current.as_ref()).unwrap_or(0)
    });
    let choose = move |index: usize| {
        let task = offered.read_untracked().get(index).cloned();
        task.into_iter().for_each(|task| on_edit.run(ClassEdit::Task(task)));
    };
    move || {
        let options = offered.read().iter().map(|task| task.label().to_string()).collect();
        view! { <Select label=t!("teacher-class-played") options chosen on_choose=choose /> }
    }
}

#[component]
fn CountsField(class: Signal<Class>, on_edit: Callback<ClassEdit>) -> impl IntoView {
    const CHOICES: [Counts; 2] = [Counts::Best, Counts::First];
    let label = |counts| match counts {
        Counts::Best => t!("teacher-counts-best"),
        Counts::First => t!("teacher-counts-first"),
    };
    let chosen =
        move || CHOICES.iter().position(|&choice| Some(choice) == class.read().counts).unwrap_or(0);
    view! {
        <Select
            label=t!("teacher-which-try")
            options=CHOICES.map(label).into()
            chosen=Signal::derive(chosen)
            on_choose=move |index| on_edit.run(ClassEdit::Counts(CHOICES[index]))
        />
    }
}
