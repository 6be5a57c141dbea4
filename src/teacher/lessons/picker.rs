//! Choosing a lesson, and what can be done to a whole one.

use leptos::prelude::*;
use realms_classroom::lessons::{KeptLesson, Origin, SAMPLE_PUPILS};
use realms_text::{LANGUAGES, Message, t};

use super::backup::Backups;
use super::class_dialog::ClassDialog;
use super::use_lessons;
use crate::browser::{pacing, page};
use crate::teacher::lesson::LessonDraft;
use crate::ui::{Confirm, Select, When};

#[component]
pub fn LessonPicker(draft: LessonDraft) -> impl IntoView {
    let lessons = use_lessons();
    let describe = |it: &KeptLesson| {
        t!("lessons-option", date = page::date(it.set_ms), lesson = it.label(), games = it.games)
    };
    let options = Memo::new(move |_| lessons.all.read().iter().map(describe).collect::<Vec<_>>());
    let chosen = Signal::derive(move || {
        let open = lessons.open.get();
        lessons.all.read().iter().position(|it| Some(it) == open.as_ref()).unwrap_or(0)
    });
    let on_choose = move |at: usize| {
        if let Some(lesson) = lessons.all.get_untracked().get(at) {
            lessons.choose(lesson.id.clone());
        }
    };
    let is_sample = move || lessons.open.get().is_some_and(|it| it.origin == Origin::Sample);
    let warning = |words: Message| view! { <p class="problem">{words.to_string()}</p> };
    view! {
        <section class="card">
            <h2>{t!("lessons-heading")}</h2>
            <When
                is=move || lessons.open.read().is_some()
                fallback=|| view! { <p>{t!("lessons-none")}</p> }
            >
                {move || {
                    view! {
                        <Select label=t!("lessons-choose") options=options.get() chosen on_choose />
                    }
                }}
                <LessonButtons />
            </When>
            <When is=is_sample>
                <p class="lesson">{t!("sample-label")}</p>
            </When>
            {move || lessons.warnings().into_iter().map(warning).collect_view()}
            <Backups>
                <SampleButton draft />
            </Backups>
        </section>
    }
}

#[component]
fn LessonButtons() -> impl IntoView {
    let (lessons, is_editing) = (use_lessons(), RwSignal::new(false));
    let has_results = move || {
        !lessons.class.read().is_empty() || lessons.open.get().is_some_and(|it| it.games > 0)
    };
    view! {
        <div class="buttons">
            <button type="button" class="plain" on:click=move |_| is_editing.set(true)>
                {t!("list-open")}
            </button>
            <When is=has_results>
                <Confirm
                    label=t!("teacher-clear")
                    question=t!("teacher-clear-question")
                    loss=t!("teacher-clear-loss")
                    on_yes=move || {
                        lessons.change_open(async |kept, lesson| kept.clear(&lesson).await)
                    }
                />
            </When>
            <Confirm
                label=t!("lessons-delete")
                question=t!("lessons-delete-question")
                loss=t!("lessons-delete-loss")
                on_yes=move || {
                    lessons.change_open(async |kept, lesson| kept.delete(&lesson.id).await)
                }
            />
        </div>
        <When is=move || is_editing.get()>
            <ClassDialog on_close=move || is_editing.set(false) />
        </When>
    }
}

#[component]
fn SampleButton(draft: LessonDraft) -> impl IntoView {
    let (lessons, played) = (use_lessons(), RwSignal::new(None));
    let fill = move |_| {
        let Some(lesson) = untrack(|| draft.lesson()).filter(|_| played.get_untracked().is_none())
        else {
            return;
        };
        played.set(Some(0));
        lessons.start(async move |kept| {
            let progress = |done| _ = played.try_set(Some(done));
            lessons.want(&kept.keep_sample(lesson, progress, &pacing::pause()).await.id);
            played.try_set(None);
        });
    };
    let progress =
        move || played.get().map(|done| t!("sample-progress", done, all = SAMPLE_PUPILS));
    view! {
        <button type="button" class="plain" disabled=move || draft.lesson().is_none() on:click=fill>
            {t!("sample-try")}
        </button>
        <span aria-live="polite">{progress}</span>
    }
}

/// `tag` is empty where each pupil reads their own.
#[component]
pub fn LanguageField(tag: RwSignal<String>) -> impl IntoView {
    let options = [t!("lessons-language-any")]
        .into_iter()
        .chain(LANGUAGES.map(|it| it.english_name.into()))
        .collect();
    let chosen = Signal::derive(move || {
        LANGUAGES.iter().position(|it| it.tag == *tag.read()).map_or(0, |at| at + 1)
    });
    let on_choose =
        move |at: usize| tag.set(at.checked_sub(1).map_or("", |at| LANGUAGES[at].tag).into());
    view! {
        <Select label=t!("lessons-language") options chosen on_choose />
        <When is=move || { chosen.get() > 1 }>
            <p class="soft small">{t!("settings-model-translated")}</p>
        </When>
    }
}
