//! Pasting codes and dropping files.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::class::{Broken, Class, Collected, MAX_ARCHIVE_BYTES};
use realms_classroom::lessons::KeptLesson;
use realms_classroom::packs;
use realms_rules::printable;
use realms_text::t;
use web_sys::{DragEvent, File, FileList};

use super::outcome::{BrokenList, Outcome};
use super::views::LessonResults;
use crate::browser::store::Store;
use crate::browser::{files, pacing};
use crate::teacher::choose_file::FileButton;
use crate::teacher::lesson::LessonDraft;
use crate::teacher::lessons::{HandedIn, LessonPicker, use_lessons};
use crate::teacher::packs::MyPacks;

enum Source {
    Pasted(String),
    File(File),
}

/// A source that could not be read at all is listed with the broken codes.
async fn collect_all(class: &mut Class, sources: Vec<Source>) -> Collected {
    let (mut total, pause) = (Collected::default(), pacing::pause());
    for source in sources {
        let (name, bytes) = match source {
            Source::Pasted(text) => (t!("teacher-pasted-text"), Ok(text.into_bytes())),
            // One byte more than the limit is enough to show that a file is over it.
            Source::File(file) => (file.name(), files::read(file, MAX_ARCHIVE_BYTES + 1).await),
        };
        match bytes {
            Ok(bytes) => total.extend(class.collect(&name, &bytes, &pause).await),
            Err(cause) => total.broken.push(Broken::new(name, "", cause)),
        }
    }
    total
}

#[component]
pub fn CollectResults(draft: LessonDraft) -> impl IntoView {
    let (lessons, store) = (use_lessons(), expect_context::<Store>());
    // The lessons that took the last games, each with how many.
    let homes = RwSignal::new(Vec::<(KeptLesson, usize)>::new());
    let pasted = RwSignal::new(String::new());
    let last_collected = RwSignal::new(None::<Collected>);

    // The teacher may have gone to another tab by the time that these finish.
    let my_packs = expect_context::<MyPacks>();
    let collect = move |sources| {
        let open = lessons.open.get_untracked();
        let unkept = untrack(|| draft.lesson()).map(|lesson| (lesson, draft.class.get_untracked()));
        lessons.change(async move |kept| {
            let (mut games, pause) = (Class::default(), pacing::pause());
            let in_lessons =
                lessons.all.get_untracked().into_iter().filter_map(|it| it.lesson.packed());
            games.know_packs(packs::all(&store).chain(in_lessons));
            let mut collected = collect_all(&mut games, sources).await;
            collected.packs.iter().for_each(|pack| my_packs.keep_version(pack));
            let taken = kept
                .sort(&games, &mut collected, (open.as_ref().map(|it| &*it.id), unkept), &pause)
                .await;
            if let Some(open) = open.filter(|_| !collected.packs.is_empty()) {
                collected.added +=
                    kept.give_packs(&open, packs::all(&store).collect(), &pause).await;
            }
            taken.iter().take(1).for_each(|(lesson, _)| lessons.want(&lesson.id));
            homes.try_set(taken);
            collected
        })
    };
    let add_pasted = move |_| {
        let text = pasted.get_untracked();
        spawn_local(async move {
            let collected = collect(vec![Source::Pasted(text.clone())]).await;
            // A text with a broken code in it stays, to be mended.
            if collected.broken.is_empty() && pasted.try_get_untracked() == Some(text) {
                pasted.set(String::new());
            }
            last_collected.try_set(Some(collected));
        });
    };
    let add_files = move |files: FileList| {
        let files = (0..files.length()).filter_map(|index| files.get(index));
        let sources = files.map(Source::File).collect();
        spawn_local(async move {
            last_collected.try_set(Some(collect(sources).await));
        });
    };

    let on_drop = move |event: DragEvent| {
        let files = event.data_transfer().and_then(|data| data.files());
        if let Some(files) = files.filter(|files| files.length() > 0) {
            event.prevent_default();
            add_files(files);
        }
    };
    let elsewhere = move || {
        let open = lessons.open.get()?.id;
        let home = move |(lesson, count): (KeptLesson, usize)| {
            view! {
                <p class="buttons">
                    <b>{t!("lessons-went-to", count, lesson = lesson.label())}</b>
                    <button
                        type="button"
                        class="plain"
                        on:click=move |_| lessons.choose(lesson.id.clone())
                    >
                        {t!("lessons-open")}
                    </button>
                </p>
            }
        };
        Some(homes.get().into_iter().filter(|(it, _)| it.id != open).map(home).collect_view())
    };
    let unreadable = move || {
        let broken = lessons.class.read().unreadable();
        (!broken.is_empty()).then(|| view! { <BrokenList broken /> })
    };
    let wanted_packs = move || {
        let wanted = |(pack, count): (&str, usize)| {
            view! { <p class="lesson">{t!("teacher-pack-wanted", pack = printable(pack), count)}</p> }
        };
        lessons.class.read().wanted_packs().into_iter().map(wanted).collect_view()
    };
    view! {
        <div class="collect" on:dragover=|event: DragEvent| event.prevent_default() on:drop=on_drop>
            <div class="two-up">
                <section class="card">
                    <h2>{t!("teacher-tab-results")}</h2>
                    <label class="field">
                        <span>{t!("teacher-paste")}</span>
                        <textarea
                            rows="3"
                            spellcheck="false"
                            placeholder=t!("teacher-paste-placeholder")
                            bind:value=pasted
                        ></textarea>
                    </label>
                    <div class="buttons">
                        <button type="button" class="primary" on:click=add_pasted>
                            {t!("teacher-add-codes")}
                        </button>
                        <FileButton
                            label=t!("teacher-choose-files")
                            id="chooser"
                            multiple=true
                            on_choose=add_files
                        />
                    </div>
                    <Outcome
                        collected=last_collected
                        is_busy=Signal::derive(move || lessons.is_busy())
                    />
                    {elsewhere}
                    {unreadable}
                    {wanted_packs}
                    <p class="soft small">{t!("teacher-what-codes-prove")}</p>
                </section>
                <LessonPicker draft />
            </div>
            <HandedIn />
            <LessonResults />
        </div>
    }
}
