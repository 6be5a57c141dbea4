//! The editor's frame: its buttons, its sections, and the card on show.

use leptos::prelude::*;
use realms_classroom::editor::{Draft, Table};
use realms_rules::Deal;
use realms_rules::packs::PackFile;
use realms_text::t;
use web_sys::{Element, KeyboardEvent};

use super::MyPacks;
use super::cards::{CardList, PartSwitches};
use super::editing::Editing;
use super::fields::CardFields;
use super::preview::Preview;
use super::spreadsheet::SpreadsheetTools;
use super::trial::TrialButton;
use crate::browser::{address, files};
use crate::teacher::lesson::LessonDraft;
use crate::teacher::tab::Tab;
use crate::ui::{Keyed, When, focus, shortcut};

#[component]
pub fn Editor(key: String, draft: Draft, lesson: LessonDraft) -> impl IntoView {
    let editing = Editing::new(key, draft);
    provide_context(editing);
    focus::send_to(".editor h2");
    let on_key = move |event: KeyboardEvent| {
        let target = event_target::<Element>(&event);
        if !(event.ctrl_key() || event.meta_key())
            || target.closest("dialog").is_ok_and(|it| it.is_some())
        {
            return;
        }
        match (shortcut(&event).as_str(), event.shift_key()) {
            ("z", false) => editing.undo(),
            ("z", true) | ("y", false) => editing.redo(),
            _ => return,
        }
        event.prevent_default();
        // The fields are made afresh, under the same ids.
        if !target.id().is_empty() {
            focus::after_render(move || focus::restore(focus::find(&format!("#{}", target.id()))));
        }
    };
    let section = move |table: Table| {
        let choose = move |_| {
            editing.section.set(table.key);
            editing.card.set(0);
            editing.outcome.set(None);
        };
        view! {
            <button
                type="button"
                aria-pressed=move || (editing.table().key == table.key).to_string()
                on:click=choose
            >
                {table.label.to_string()}
            </button>
        }
    };
    let table = Memo::new(move |_| editing.table());
    let outcome = move |is_problem: bool| {
        Some(editing.outcome.get().filter(|it| it.1 == is_problem)?.0.to_string())
    };
    view! {
        <div class="editor" on:keydown=on_key>
            <Toolbar lesson />
            <div class="switcher" role="group" aria-label=t!("editor-sections")>
                <Keyed each=move || editing.tables.get() key=|table| table.key children=section />
            </div>
            <section class="card workbench">
                <div class="workbench-side">
                    <p class="soft small">{move || table.read().about.to_string()}</p>
                    <When is=move || table.read().is_list() fallback=PartSwitches>
                        <CardList table />
                        <SpreadsheetTools table />
                    </When>
                    <p class="small" role="status">
                        {move || outcome(false)}
                    </p>
                    <p class="problem" role="alert">
                        {move || outcome(true)}
                    </p>
                </div>
                <Keyed
                    each=move || [(table.read().key, editing.card.get(), editing.revision.get())]
                    key=|shown| *shown
                    let((_, at, _))
                >
                    <CardFields table=table.get_untracked() at />
                </Keyed>
                <Preview />
            </section>
        </div>
    }
}

#[component]
fn Toolbar(lesson: LessonDraft) -> impl IntoView {
    let (editing, packs) = (expect_context::<Editing>(), expect_context::<MyPacks>());
    let pack = Memo::new(move |_| editing.draft(|it| it.pack().clone()));
    let set_lesson = move |_| {
        lesson.play_pack(pack.get_untracked());
        Tab::Lesson.open();
    };
    let save_file = move |_| {
        let (pack, title) = (pack.get_untracked(), untrack(|| editing.draft(Draft::title)));
        packs.keep_version(&pack);
        let name = Deal::new(&title).map(|it| it.key().to_owned()).unwrap_or_default();
        let _ = files::download(
            &format!("{name}-{}.json", pack.id()),
            format!("{:#}\n", pack.to_json()).as_bytes(),
        );
    };
    let saving = move || match packs.are_unsaved() {
        true => t!("editor-not-saved"),
        false => t!("editor-saved", version = pack.read().id()),
    };
    view! {
        <section class="card buttons editor-bar">
            <div>
                <h2 tabindex="-1" dir="auto">
                    {move || editing.draft(Draft::title)}
                </h2>
                <p class="soft small" class:problem=move || packs.are_unsaved()>
                    {saving}
                </p>
            </div>
            <button type="button" class="plain" on:click=move |_| packs.open.set(None)>
                {t!("editor-back")}
            </button>
            <button
                type="button"
                class="plain"
                aria-disabled=move || (!editing.can_undo()).to_string()
                on:click=move |_| {
                    if untrack(|| editing.can_undo()) {
                        editing.undo()
                    }
                }
            >
                {t!("editor-undo")}
            </button>
            <button
                type="button"
                class="plain"
                aria-disabled=move || (!editing.can_redo()).to_string()
                on:click=move |_| {
                    if untrack(|| editing.can_redo()) {
                        editing.redo()
                    }
                }
            >
                {t!("editor-redo")}
            </button>
            <a
                class="plain"
                target="_blank"
                href=move || route_of(&pack.read())
                on:click=move |_| packs.keep_version(&pack.read_untracked())
            >
                {t!("teacher-try-link")}
            </a>
            <TrialButton pack />
            <button type="button" class="plain" on:click=save_file>
                {t!("editor-save-file")}
            </button>
            <button type="button" class="primary" on:click=set_lesson>
                {t!("editor-set-lesson")}
            </button>
        </section>
    }
}

fn route_of(pack: &PackFile) -> String {
    address::of_fields(pack.rules().game(), &pack.to_link())
}
