use itertools::Itertools;
use leptos::prelude::*;
use realms_classroom::class::{Entry, Note, Row, pupil_key};
use realms_text::{Message, t};

use super::ClassEdit;
use super::selection::Selection;
use crate::ui::{CopyBox, Modal, Select, focus};

/// One pupil's game: its result, their reflections and its code.
#[component]
pub fn GameDetails(
    selection: Selection,
    code: String,
    on_settle: Option<Callback<ClassEdit>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (name, entry, reflected, merge_field) = untrack(|| {
        selection.with_sorted_rows(|rows| {
            let row = rows.iter().find(|row| row.entry.code == code)?;
            let merge_field = on_settle.map(|on_settle| merge_field(row, rows, on_settle));
            Some((row.name(), row.entry.clone(), row.reflected.clone(), merge_field))
        })
    })?;
    let remove_button = on_settle.map(|on_settle| {
        let remove = move |_| {
            on_settle.run(ClassEdit::Remove(code.clone()));
            on_close.run(());
            focus::settle_on(".removed li:first-child button");
        };
        view! {
            <button type="button" class="plain" on:click=remove>
                {t!("teacher-remove-game")}
            </button>
        }
    });
    let actions = view! {
        <a class="primary" href=entry.review_route() target="_blank">
            {t!("teacher-open-review")}
        </a>
        {remove_button}
    };
    let result = t!(
        "teacher-game-result",
        task = entry.task.label(),
        attempt = entry.details.describe_try(),
        result = &entry.result,
    );
    let source = (reflected.code != entry.code).then(|| {
        let attempt = reflected.details.describe_try();
        view! { <p class="soft">{t!("teacher-reflections-from", attempt)}</p> }
    });
    Some(view! {
        <Modal title=name class="wide" on_close actions=actions.into_any()>
            <p>{result}</p>
            {source}
            <Answers entry=reflected />
            {merge_field}
            <CopyBox label=t!("teacher-code") text=entry.code comes_later=true />
        </Modal>
    })
}

#[component]
fn Answers(entry: Entry) -> impl IntoView {
    let reflection = |(index, prompt): (usize, &Message)| {
        let answers = entry.answers_to(index);
        let none =
            answers.is_empty().then(|| view! { <p class="soft">{t!("teacher-no-answer")}</p> });
        let answer = |answer: &str| {
            view! {
                <p class="answer" dir="auto">
                    {answer.to_owned()}
                </p>
            }
        };
        view! {
            <h3>{prompt.to_string()}</h3>
            {none}
            {answers.into_iter().map(answer).collect_view()}
        }
    };
    let has_versions = !entry.other_versions.is_empty();
    view! {
        {has_versions.then(|| view! { <p class="lesson">{t!("teacher-versions")}</p> })}
        {entry.prompts.iter().enumerate().map(reflection).collect_view()}
    }
}

/// For one pupil who played on two devices, or under two names.
fn merge_field(row: &Row, rows: &[Row], on_settle: Callback<ClassEdit>) -> impl IntoView + use<> {
    let (code, signed) = (row.entry.code.clone(), pupil_key(&row.entry.details.name));
    let is_merged = row.notes.contains(&Note::Merged);
    let has_namesake = is_merged || row.notes.contains(&Note::SameName);
    let names = rows.iter().map(|row| row.pupil).filter(|name| !name.is_empty());
    let names = names
        .unique_by(|name| pupil_key(name))
        .filter(|it| has_namesake || pupil_key(it) != signed);
    let names: Vec<String> =
        names.sorted_by_key(|name| pupil_key(name)).map(String::from).collect();
    let label = |name: &String| match pupil_key(name) == signed {
        true => t!("teacher-merge-namesakes", name),
        false => name.clone(),
    };
    // The first option is nobody.
    let options = [t!("teacher-merge-nobody")].into_iter().chain(names.iter().map(label)).collect();
    let merged_with =
        names.iter().position(|name| is_merged && pupil_key(name) == pupil_key(row.pupil));
    let chosen = merged_with.map_or(0, |index| index + 1);
    let on_choose = move |index: usize| {
        let code = code.clone();
        on_settle.run(match index.checked_sub(1) {
            Some(index) => ClassEdit::Merge { code, name: names[index].clone() },
            None => ClassEdit::Separate(code),
        });
    };
    view! { <Select label=t!("teacher-merge") options chosen on_choose /> }
}
