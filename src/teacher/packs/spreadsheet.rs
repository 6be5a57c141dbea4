//! Cards from a spreadsheet, and to one.

use leptos::prelude::*;
use realms_classroom::class::MAX_FILE_BYTES;
use realms_classroom::editor::Table;
use realms_text::{Message, sentences, series, t};

use super::editing::Editing;
use crate::browser::files;
use crate::teacher::choose_file::ChooseFile;
use crate::ui::{Modal, Radio, Radios, When};

#[component]
pub fn SpreadsheetTools(table: Memo<Table>) -> impl IntoView {
    let (editing, is_open) = (expect_context::<Editing>(), RwSignal::new(false));
    let export = move |_| {
        let table = table.get_untracked();
        let csv = untrack(|| editing.draft(|it| it.to_csv(&table)));
        let _ = files::download(&format!("{}.csv", table.key), &csv);
    };
    view! {
        <div class="buttons">
            <button type="button" class="plain" on:click=move |_| is_open.set(true)>
                {t!("editor-import")}
            </button>
            <button type="button" class="plain" on:click=export>
                {t!("teacher-export")}
            </button>
        </div>
        <When is=move || is_open.get()>
            <ImportDialog table=table.get_untracked() on_close=move || is_open.set(false) />
        </When>
    }
}

#[component]
fn ImportDialog(table: Table, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let headings = |is_needed| {
        series(table.columns.iter().filter(|it| it.is_needed == is_needed).map(|it| &it.label))
    };
    let help = t!("editor-import-help", needed = headings(true), others = headings(false));
    let title = t!("editor-import-title", what = &table.label);
    let (table, pasted) = (StoredValue::new(table), RwSignal::new(String::new()));
    let (replaces_all, problems) = (RwSignal::new(false), RwSignal::new(Vec::<Message>::new()));
    let import = move |(name, bytes): (String, Result<Vec<u8>, Message>)| {
        let read = bytes.map_err(|cause| vec![cause]).and_then(|bytes| {
            untrack(|| {
                editing.draft(|it| {
                    it.with_rows(&table.read_value(), (&name, &bytes), replaces_all.get())
                })
            })
        });
        match read {
            Ok((draft, notes)) => {
                editing.press(|_| Ok((draft, Some(sentences(notes)))));
                on_close.run(());
            }
            Err(found) => problems.set(found),
        }
    };
    let import_pasted =
        move |_| import((t!("teacher-pasted-text"), Ok(pasted.get_untracked().into_bytes())));
    let ways = [
        Radio {
            value: false,
            label: t!("editor-import-add"),
            detail: t!("editor-import-add-detail"),
        },
        Radio {
            value: true,
            label: t!("editor-import-replace"),
            detail: t!("editor-import-replace-detail"),
        },
    ];
    let actions = view! {
        <button type="button" class="primary" on:click=import_pasted>
            {t!("editor-import-pasted")}
        </button>
        <ChooseFile label=t!("editor-import-file") limit=MAX_FILE_BYTES on_read=import />
    };
    let problem = |problem: Message| view! { <li>{problem.to_string()}</li> };
    view! {
        <Modal title class="wide" on_close actions=actions.into_any()>
            <div role="alert">
                <When is=move || !problems.read().is_empty()>
                    <p class="problem">{t!("editor-import-refused")}</p>
                    <ul class="warnings">
                        {move || problems.get().into_iter().map(problem).collect_view()}
                    </ul>
                </When>
            </div>
            <label class="field">
                <span>{t!("editor-import-paste")}</span>
                <textarea
                    rows="6"
                    spellcheck="false"
                    wrap="off"
                    data-first
                    bind:value=pasted
                ></textarea>
            </label>
            <p class="soft small">{help}</p>
            <Radios
                name="import"
                legend=t!("editor-import-way")
                options=ways
                chosen=false
                on_choose=move |it| replaces_all.set(it)
            />
        </Modal>
    }
}
