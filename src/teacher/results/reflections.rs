//! Reading the class's answers to one prompt, and marking them from the keyboard.

use itertools::Itertools;
use leptos::html::Li;
use leptos::prelude::*;
use realms_classroom::class::{Entry, Grade, Length, MAX_COMMENT_CHARS, MOST_POINTS, Row};
use realms_text::{Message, list, msg, number, sentences, t};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::teacher::lessons::use_lessons;
use crate::ui::{Keyed, Select, focus, shortcut};

/// A line on how a pupil played has room for this many of their kinds of choice, and of each kind.
const CHOICES_TOLD: usize = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Answer {
    keys: Vec<String>,
    prompt: usize,
    name: Message,
    played: Message,
    words: String,
}

impl Answer {
    fn of(row: &Row, prompt: usize) -> Self {
        Self {
            keys: row.grade_keys(),
            prompt,
            name: row.name(),
            played: describe_play(row.entry),
            words: row.answer(prompt),
        }
    }
}

fn describe_play(entry: &Entry) -> Message {
    let kinds = entry.choices().chunk_by(|one, other| one.heading == other.heading);
    let choices = sentences(kinds.take(CHOICES_TOLD).map(|kind| {
        let more = (kind.len() > CHOICES_TOLD)
            .then(|| msg!("marking-more", count = kind.len() - CHOICES_TOLD));
        let answers = list(kind.iter().take(CHOICES_TOLD).map(|it| it.answer.clone()).chain(more));
        msg!("marking-choice", heading = &kind[0].heading, answers)
    }));
    match entry.mark {
        Some(mark) => msg!("marking-played-marked", mark, result = &entry.result, choices),
        None => msg!("marking-played", result = &entry.result, choices),
    }
}

#[component]
pub fn Reflections() -> impl IntoView {
    let (lessons, chosen) = (use_lessons(), RwSignal::new(0));
    let prompts = Memo::new(move |_| {
        let class = lessons.class.read();
        let asked = class.pupils().into_iter().map(|row| &row.reflected.prompts).counts();
        asked
            .into_iter()
            .max_by_key(|&(prompts, pupils)| (pupils, prompts))
            .map(|it| it.0.clone())
            .unwrap_or_default()
    });
    let prompt = Signal::derive(move || chosen.get().min(prompts.read().len().saturating_sub(1)));
    let answers = Memo::new(move |_| {
        lessons
            .class
            .read()
            .pupils()
            .iter()
            .map(|row| Answer::of(row, prompt.get()))
            .collect::<Vec<_>>()
    });
    let progress = move || {
        let (marking, answers) = (lessons.marking.read(), answers.read());
        let done =
            answers.iter().filter(|it| marking.grade(&it.keys, it.prompt).points.is_some()).count();
        t!("marking-progress", done, all = answers.len())
    };
    let field = move || {
        let options = prompts.get().into_iter().map(String::from).collect();
        view! {
            <Select
                label=t!("marking-prompt")
                options
                chosen=prompt
                on_choose=move |at| chosen.set(at)
            />
        }
    };
    view! {
        <section class="card marking">
            {field}
            <h2 dir="auto">{move || prompts.read().get(prompt.get()).map(Message::to_string)}</h2>
            <p class="soft small">{t!("marking-keys")} " " <b aria-live="polite">{progress}</b></p>
            <ol>
                <Keyed each=move || answers.get() key=Answer::clone let:answer>
                    <Marked answer />
                </Keyed>
            </ol>
        </section>
    }
}

#[component]
fn Marked(answer: Answer) -> impl IntoView {
    let (lessons, item) = (use_lessons(), NodeRef::<Li>::new());
    let Answer { name, played, words, .. } = answer.clone();
    let answer = StoredValue::new(answer);
    let grade = Memo::new(move |_| {
        answer.with_value(|it| lessons.marking.read().grade(&it.keys, it.prompt))
    });
    // Only one field is set, since another tab may have set the others.
    let change = move |change: Box<dyn Fn(&mut Grade)>| {
        let Answer { keys, prompt, words, .. } = answer.get_value();
        lessons.mark(move |marking| {
            let mut grade = Grade { answer: words.clone(), ..marking.grade(&keys, prompt) };
            change(&mut grade);
            marking.set_grade(&keys, prompt, grade);
        });
    };
    let give = move |points: Option<u8>| change(Box::new(move |it| it.points = points));
    let comment = move |words: String| change(Box::new(move |it| it.comment.clone_from(&words)));
    let star = move || {
        let is_starred = !grade.read_untracked().is_starred;
        change(Box::new(move |it| it.is_starred = is_starred));
    };
    let go = move |to: fn(&Element) -> Option<Element>| {
        let _ = item
            .get_untracked()
            .and_then(|it| to(&it))
            .map(|it| it.unchecked_into::<HtmlElement>().focus());
    };
    let on_key = move |event: KeyboardEvent| {
        let is_typing = focus::current().is_some_and(|it| it.tag_name() == "INPUT");
        let key = shortcut(&event);
        match (key.as_str(), key.parse::<u8>()) {
            _ if event.ctrl_key()
                || event.meta_key()
                || event.alt_key()
                || event.is_composing() =>
            {
                return;
            }
            ("enter", _) if is_typing => go(|it| it.next_element_sibling().or(Some(it.clone()))),
            ("escape", _) => go(|it| Some(it.clone())),
            _ if is_typing => return,
            (_, Ok(points @ ..=MOST_POINTS)) => {
                give(Some(points));
                go(Element::next_element_sibling);
            }
            ("s", _) => star(),
            ("c", _) => go(|it| it.query_selector("input").ok()?),
            ("arrowdown", _) => go(Element::next_element_sibling),
            ("arrowup", _) => go(Element::previous_element_sibling),
            _ => return,
        }
        event.prevent_default();
    };
    let points = move |points: u8| {
        view! {
            <button
                type="button"
                class="plain"
                aria-pressed=move || (grade.read().points == Some(points)).to_string()
                on:click=move |_| give(
                    Some(points).filter(|_| grade.get_untracked().points != Some(points)),
                )
            >
                {number(points)}
            </button>
        }
    };
    let length = match Length::of(&words) {
        Length::Blank => Some(t!("marking-blank")),
        Length::VeryShort => Some(t!("marking-very-short")),
        Length::Enough => None,
    };
    let has_changed =
        move || grade.with(|it| *it != Grade::default() && it.answer != answer.read_value().words);
    view! {
        <li node_ref=item tabindex="0" on:keydown=on_key>
            <div class="soft small">
                <h3>
                    <bdi>{name.to_string()}</bdi>
                </h3>
                <p>{played.to_string()}</p>
            </div>
            <div>
                <p class="answer" dir="auto">
                    {words}
                </p>
                {length.map(|words| view! { <b class="flag">{words}</b> })}
                {move || {
                    has_changed().then(|| view! { <b class="flag">{t!("marking-changed")}</b> })
                }}
            </div>
            <div class="grade" role="group" aria-label=t!("marking-points", name = &name)>
                {(0..=MOST_POINTS).map(points).collect_view()}
                <button
                    type="button"
                    class="plain star"
                    aria-pressed=move || grade.read().is_starred.to_string()
                    on:click=move |_| star()
                >
                    {t!("marking-star")}
                </button>
                <div class="field">
                    <input
                        type="text"
                        dir="auto"
                        maxlength=MAX_COMMENT_CHARS
                        placeholder=t!("marking-comment")
                        aria-label=t!("marking-comment-for", name = &name)
                        prop:value=move || grade.get().comment
                        on:input=move |event| comment(event_target_value(&event))
                    />
                </div>
            </div>
        </li>
    }
}
