//! Each slide's title, its body and the question that it asks.

mod choices;
mod examples;
mod results;

use leptos::prelude::*;
use realms_classroom::debrief::Slide;
use realms_text::{Message, t};

use super::Deck;
use choices::{laws, split, valued};
use examples::{finding, starred};
use results::{pair, side_by_side, spread};

#[component]
pub fn SlideView(deck: Deck, at: usize, slide: Slide) -> impl IntoView {
    let remark = |words: String| view! { <p class="remark">{words}</p> }.into_any();
    let awaits_hands = matches!(slide, Slide::Split { .. });
    let (title, body, ask) = match slide {
        Slide::Spread(it) if it.is_one_deal => {
            (t!("debrief-spread"), spread(deck, it), t!("debrief-spread-ask"))
        }
        Slide::Spread(it) => {
            (t!("debrief-spread"), spread(deck, it), t!("debrief-spread-ask-deals"))
        }
        Slide::Split { question, board, is_shared_board, groups } => (
            t!("debrief-split"),
            split(deck, at, question, (board, is_shared_board), groups),
            t!("debrief-split-ask"),
        ),
        Slide::NoSplit { pupils: 1 } => {
            (t!("debrief-split"), remark(t!("debrief-no-split-alone")), t!("debrief-no-split-ask"))
        }
        Slide::NoSplit { .. } => {
            (t!("debrief-split"), remark(t!("debrief-no-split")), t!("debrief-no-split-ask"))
        }
        Slide::Valued { tallies, pupils } => {
            (t!("debrief-valued"), valued(tallies, pupils), t!("debrief-valued-ask"))
        }
        Slide::Laws(it) => (t!("debrief-laws"), laws(it), t!("debrief-laws-ask")),
        Slide::SideBySide(players) => (
            t!("debrief-side-by-side"),
            side_by_side(deck, players),
            t!("debrief-side-by-side-ask"),
        ),
        Slide::Pair { players, differences } => {
            (t!("debrief-pair"), pair(deck, players, differences), t!("debrief-pair-ask"))
        }
        Slide::NoPair => {
            (t!("debrief-pair"), remark(t!("debrief-no-pair")), t!("debrief-no-pair-ask"))
        }
        Slide::Finding { is_praise: false, board, explanation, count, pupils } => {
            let labels = [t!("debrief-mistake-count", count, all = pupils), t!("review-better")];
            (
                t!("debrief-mistake"),
                finding(deck, board, explanation, labels),
                t!("debrief-mistake-ask"),
            )
        }
        Slide::Finding { is_praise: true, board, explanation, count, pupils } => {
            let labels = [t!("debrief-best-move-count", count, all = pupils), t!("review-it-beat")];
            (
                t!("debrief-best-move"),
                finding(deck, board, explanation, labels),
                t!("debrief-best-move-ask"),
            )
        }
        Slide::NoFinding { is_praise: false } => {
            (t!("debrief-mistake"), remark(t!("debrief-no-mistake")), t!("debrief-no-mistake-ask"))
        }
        Slide::NoFinding { is_praise: true } => (
            t!("debrief-best-move"),
            remark(t!("debrief-no-best-move")),
            t!("debrief-no-best-move-ask"),
        ),
        Slide::Starred { prompt, quotes } if quotes.is_empty() => {
            (t!("debrief-starred"), remark(prompt.into()), t!("debrief-none-starred-ask"))
        }
        Slide::Starred { prompt, quotes } => {
            (t!("debrief-starred"), starred(deck, prompt, quotes), t!("debrief-starred-ask"))
        }
        Slide::Pending => (t!("debrief-title"), pending(deck), String::new()),
    };
    let ask = move || {
        if awaits_hands && !deck.is_revealed(at) { t!("debrief-split-hands") } else { ask.clone() }
    };
    view! {
        <h2>{title}</h2>
        <div class="slide-body">{body}</div>
        <p class="question">{ask}</p>
    }
}

/// Only while the teacher asks for names.
fn name(deck: Deck, name: Message) -> impl IntoView {
    move || deck.shows_names.get().then(|| view! { <bdi class="name">{name.to_string()}</bdi> })
}

fn pending(deck: Deck) -> AnyView {
    let bar = move || {
        let (done, all) = deck.progress.get().map(|it| (it.done, it.all))?;
        Some(view! {
            <label class="remark" aria-live="off">
                {t!("debrief-studying", done, all)}
                <progress value=done max=all></progress>
            </label>
        })
    };
    bar.into_any()
}
