//! Trying a translation without building anything.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_text::check::{Report, compare};
use realms_text::{LANGUAGES, Message, msg, t};

use super::choose_file::ChooseFile;
use crate::browser::{address, files, language, page};
use crate::ui::{TextField, When};

const MAX_BYTES: usize = 2 << 20;
/// The loader reads these two settings.
const WORDS: &str = "draft-words";
const TAG: &str = "draft-tag";

fn path_of(tag: &str) -> String {
    format!("translations/{tag}.ftl")
}

/// A language, and perhaps a script or a country.
fn is_tag(text: &str) -> bool {
    let mut parts = text.split('-');
    let is_of = |part: &str, lengths: [usize; 2]| {
        lengths.contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphabetic())
    };
    parts.next().is_some_and(|it| is_of(it, [2, 3]))
        && parts.next().is_none_or(|it| is_of(it, [2, 4]))
        && parts.next().is_none()
}

async fn check(bytes: Vec<u8>) -> Result<Report, Message> {
    if bytes.len() > MAX_BYTES {
        return Err(msg!("translating-too-large", megabytes = MAX_BYTES >> 20));
    }
    let english =
        files::fetch_text(&path_of("en")).await.ok_or_else(|| msg!("translating-not-fetched"))?;
    Ok(compare(&english, &files::decode(&bytes)))
}

#[component]
pub fn TryTranslation() -> impl IntoView {
    let (tag, has_draft) =
        (RwSignal::new(page::setting(TAG)), RwSignal::new(!page::setting(WORDS).is_empty()));
    let checked = RwSignal::new(None::<Result<(String, Report), Message>>);
    let tag_problem = Signal::derive(move || {
        (has_draft.get() && !is_tag(tag.read().trim())).then(|| msg!("translating-tag-wrong"))
    });
    Effect::watch(
        move || tag.get(),
        move |tag, _, _| is_tag(tag.trim()).then(|| page::choose(TAG, tag.trim())),
        false,
    );
    let keep = move |words: &str| {
        page::choose(WORDS, words);
        has_draft.try_set(!words.is_empty());
    };
    let read = move |(file, bytes): (String, Result<Vec<u8>, Message>)| {
        spawn_local(async move {
            let report = async { check(bytes?).await }.await;
            if let Some(report) = report.as_ref().ok().filter(|it| it.ready > 0) {
                keep(&report.sound);
                let named =
                    file.split(['.', ' ', '_']).next().filter(|it| is_tag(it)).map(String::from);
                tag.try_update(|tag| {
                    *tag = named
                        .unwrap_or_else(|| if tag.is_empty() { "en".into() } else { tag.clone() })
                });
            }
            checked.try_set(Some(report.map(|it| (file, it))));
        });
    };
    let forget = move |_| {
        keep("");
        checked.set(None);
    };
    let outcome = move || {
        checked.get().map(|checked| match checked {
            Ok((file, report)) => view! { <Findings file report /> }.into_any(),
            Err(problem) => view! { <p class="problem">{problem.to_string()}</p> }.into_any(),
        })
    };
    view! {
        <section class="card translating">
            <h2>{t!("translating-heading")}</h2>
            <p>{t!("translating-pitch")}</p>
            <p class="buttons">
                {LANGUAGES
                    .map(|it| {
                        view! {
                            <a class="plain" href=path_of(it.tag) download>
                                {it.english_name}
                            </a>
                        }
                    })} <ChooseFile label=t!("translating-choose") limit=MAX_BYTES on_read=read />
            </p>
            <div aria-live="polite">{outcome}</div>
            <When is=move || has_draft.get()>
                <TextField
                    id="draft-tag"
                    label=t!("translating-tag")
                    value=tag
                    problem=tag_problem
                />
                <p class="buttons">
                    <a
                        class="primary"
                        href=format!("{}?lang={}", address::HOME, language::DRAFT)
                        target="_blank"
                    >
                        {t!("translating-play")}
                    </a>
                    <button type="button" class="plain" on:click=forget>
                        {t!("translating-forget")}
                    </button>
                </p>
            </When>
        </section>
    }
}

#[component]
fn Findings(file: String, report: Report) -> impl IntoView {
    let Report { ready, all, missing, broken, .. } = report;
    let broken: Vec<_> = broken
        .into_iter()
        .map(|(line, problem)| t!("translating-line", line = line.to_string(), problem))
        .collect();
    let list = |heading: String, lines: Vec<String>| {
        (!lines.is_empty()).then(|| {
            view! {
                <h3>{heading}</h3>
                <p class="broken answer" tabindex="0">
                    {lines.join("\n")}
                </p>
            }
        })
    };
    view! {
        <p>
            <b>
                {if ready == 0 {
                    t!("translating-nothing")
                } else {
                    t!("translating-summary", file, sound = ready, all)
                }}
            </b>
        </p>
        {list(t!("translating-broken", count = broken.len()), broken)}
        {list(t!("translating-missing", count = missing.len()), missing)}
    }
}
