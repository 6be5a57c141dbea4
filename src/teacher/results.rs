//! A class's results: what counts, the summary, the table and the export.

use leptos::prelude::*;
use realms_classroom::Counts;
use realms_classroom::class::{Class, Summary, Task, to_csv};

use super::{summary, table};
use crate::host::transfer;
use crate::ui::{Modal, button, live, maybe, select, when};

/// More would make the list of deals useless, and the rarest are the ones left out.
const DEALS_OFFERED: usize = 30;

#[derive(Clone, Copy)]
pub struct Results {
    pub class: Signal<Class>,
    /// What the teacher set, which is taken for the class's task if anyone played it.
    pub set_task: Signal<Option<Task>>,
    pub counts: RwSignal<Counts>,
    /// Is given a code.
    pub remove: Option<Callback<String>>,
}

pub fn results(results: Results) -> AnyView {
    let Results { class, set_task, counts, .. } = results;
    let chosen = RwSignal::new(None::<Task>);
    let tasks = Memo::new(move |_| class.read().tasks());
    let task = Memo::new(move |_| {
        let wishes = [chosen.get(), set_task.get()];
        let tasks = tasks.read();
        wishes.into_iter().flatten().find(|task| tasks.contains(task)).or(tasks.first().cloned())
    });
    let summed = Memo::new(move |_| {
        task.get()
            .map(|task| Summary::of(&class.read().rows(&task, counts.get())))
            .unwrap_or_default()
    });
    let (is_projected, order) = (RwSignal::new(false), table::Order::new());

    let task_field = move || {
        let shown = task.get()?;
        let offered = |(index, task): &(usize, Task)| {
            *index < DEALS_OFFERED || task.deal.is_none() || *task == shown
        };
        let tasks: Vec<Task> =
            tasks.get().into_iter().enumerate().filter(offered).map(|(_, task)| task).collect();
        let (labels, at) =
            (tasks.iter().map(Task::label).collect(), tasks.iter().position(|task| *task == shown));
        Some(select("The class played", labels, at?, move |index| {
            chosen.set(tasks.get(index).cloned());
            crate::ui::focus::send_to(".results select");
        }))
    };
    let export = move || {
        let class = class.read_untracked();
        let rows = task
            .get_untracked()
            .map(|task| order.sorted(class.rows(&task, counts.get_untracked())));
        let _ = transfer::download("class-results.csv", &to_csv(&rows.unwrap_or_default()));
    };
    let projector = move || {
        let title = task.get().map(|task| task.label()).unwrap_or_default();
        let body = summary::summary(&summed.get());
        view! {
            <Modal title class="projector" on_close=move || is_projected.set(false)>
                {body}
            </Modal>
        }
        .into_any()
    };
    let body = move || {
        let choices = [Counts::Best, Counts::First];
        let at = usize::from(counts.get_untracked() == Counts::First);
        view! {
            <section class="card results">
                <h2>"The class"</h2>
                <div class="buttons">
                    {live(move || maybe(task_field()))}
                    {select(
                        "Which try counts",
                        vec!["The best".into(), "The first".into()],
                        at,
                        move |index| counts.set(choices[index]),
                    )} {button("plain", "Export CSV", move || untrack(export))}
                    {button("plain", "Projector view", move || is_projected.set(true))}
                </div>
                {table::table(results, task, order)}
            </section>
            <section class="card">
                <h2>"How it went"</h2>
                {live(move || summary::summary(&summed.get()))}
            </section>
            {when(move || is_projected.get(), projector)}
        }
        .into_any()
    };
    when(move || task.read().is_some(), body)
}
