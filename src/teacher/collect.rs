//! Pasting codes and dropping files.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::class::{Broken, Intake, MAX_FILE_BYTES, Task};
use realms_rules::Deal;
use realms_wording::count;
use web_sys::{DragEvent, File, FileList, HtmlInputElement};

use super::results::{Results, results};
use super::{Plan, Roll};
use crate::host::{pacing, transfer};
use crate::ui::{Confirm, button, each, live, maybe, text, warning, when};

const BROKEN_SHOWN: usize = 200;

enum Source {
    Pasted(String),
    File(File),
}

/// A source that could not be read at all is listed with the broken codes.
async fn take_in(roll: Roll, sources: Vec<Source>) -> Intake {
    roll.change(async |class| {
        let (mut total, pause) = (Intake::default(), pacing::pause());
        for source in sources {
            let (name, bytes) = match source {
                Source::Pasted(text) => ("Pasted text".into(), Some(text.into_bytes())),
                Source::File(file) => {
                    (file.name(), transfer::read_file(&file, MAX_FILE_BYTES + 1).await)
                }
            };
            let intake = match bytes {
                Some(bytes) => class.collect(&name, &bytes, &pause).await,
                None => Err(transfer::NOT_READ.into()),
            };
            match intake {
                Ok(Intake { added, merged, broken }) => {
                    (total.added, total.merged) = (total.added + added, total.merged + merged);
                    total.broken.extend(broken);
                }
                Err(cause) => {
                    total.broken.push(Broken { place: name, excerpt: String::new(), cause })
                }
            }
        }
        total
    })
    .await
}

pub fn collect(roll: Roll, plan: Plan) -> AnyView {
    let (pasted, intake) = (RwSignal::new(String::new()), RwSignal::new(None::<Intake>));
    let add_pasted = move || {
        let text = pasted.get_untracked();
        spawn_local(async move {
            let taken = take_in(roll, vec![Source::Pasted(text.clone())]).await;
            // A text with a broken code in it stays, to be mended.
            if taken.broken.is_empty() && pasted.try_get_untracked() == Some(text) {
                pasted.set(String::new());
            }
            intake.try_set(Some(taken));
        });
    };
    let add_files = move |files: FileList| {
        let files =
            (0..files.length()).filter_map(|index| files.get(index)).map(Source::File).collect();
        spawn_local(async move { drop(intake.try_set(Some(take_in(roll, files).await))) });
    };
    let on_drop = move |event: DragEvent| {
        if let Some(files) =
            event.data_transfer().and_then(|data| data.files()).filter(|files| files.length() > 0)
        {
            event.prevent_default();
            add_files(files);
        }
    };
    let on_choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().into_iter().for_each(add_files);
        input.set_value("");
    };
    let status = move || match &*intake.read() {
        _ if roll.is_busy.get() => "Replaying…".into(),
        Some(Intake { added, merged, broken }) => format!(
            "{} added, {} merged, {} not read.",
            count(*added as u64, "game", "games"),
            count(*merged as u64, "repeat", "repeats"),
            broken.len()
        ),
        None => String::new(),
    };
    let clear = move || {
        intake.set(None);
        spawn_local(roll.clear());
    };
    let set_task = Signal::derive(move || {
        let lesson = plan.lesson()?;
        let deal = Deal::new(&lesson.deal).ok().filter(|_| !lesson.deal.is_empty());
        Some(Task { game: lesson.game, deal, setup: lesson.setup })
    });
    let remove = Callback::new(move |code: String| {
        spawn_local(roll.change(async move |class| class.remove(&code)))
    });
    let clear_button = move || {
        view! {
            <Confirm
                label="Clear the table…"
                question="Clear the table?"
                loss="Every result that was collected in this browser will be deleted."
                on_yes=clear
            />
        }
        .into_any()
    };
    view! {
        <div class="collect" on:dragover=|event: DragEvent| event.prevent_default() on:drop=on_drop>
            <section class="card">
                <h2>"Collect results"</h2>
                <label class="field">
                    <span>
                        "Paste any text that holds pupils' codes, or drop files here: an LMS's export, a spreadsheet, saved games."
                    </span>
                    <textarea
                        rows="3"
                        spellcheck="false"
                        placeholder="SR1-…"
                        prop:value=move || pasted.get()
                        on:input=move |event| pasted.set(event_target_value(&event))
                    ></textarea>
                </label>
                <input type="file" id="chooser" multiple hidden on:change=on_choose />
                <div class="buttons">
                    {button("primary", "Add codes", add_pasted)}
                    {button("plain", "Choose files…", transfer::choose_files)}
                    {when(move || !roll.is_empty(), clear_button)}
                    <b role="status">{text(status)}</b>
                </div>
                {warning(move || roll.warning())}
                {live(move || maybe(
                    intake.read().as_ref().map(|intake| broken_list(&intake.broken)),
                ))}
                <p class="soft small">
                    "Every code is replayed, so it proves a legal game and its score. It does not prove who played: names, try numbers and advice marks are the pupil's own word. Nothing here leaves this browser."
                </p>
            </section>
            {results(Results {
                class: roll.class.into(),
                set_task,
                counts: plan.counts,
                remove: Some(remove),
            })}
        </div>
    }
    .into_any()
}

fn broken_list(broken: &[Broken]) -> AnyView {
    let item = |Broken { place, excerpt, cause }: &Broken| {
        view! {
            <li>
                <b>{format!("{place}: ")}</b>
                {cause.clone()}
                " "
                <code>{excerpt.clone()}</code>
            </li>
        }
        .into_any()
    };
    let more = broken
        .len()
        .checked_sub(BROKEN_SHOWN + 1)
        .map(|more| view! { <li>{format!("And {} more.", more + 1)}</li> }.into_any());
    maybe((!broken.is_empty()).then(|| {
        view! {
            <ul class="broken" aria-label="Not read" tabindex="0">
                {each(broken.iter().take(BROKEN_SHOWN), item)}
                {maybe(more)}
            </ul>
        }
        .into_any()
    }))
}
