//! The slides that show a pupil's own move, or their own words.

use leptos::prelude::*;
use realms_classroom::debrief::{Board, Quote};
use realms_rules::Explanation;
use realms_text::{Message, t};

use super::{Deck, name};
use crate::teacher::debrief::pictures::RealBoard;
use crate::ui::LabelledValues;

/// A quotation or a finding that is longer than this is set smaller.
const LONG_CHARS: usize = 280;

pub fn finding(
    deck: Deck,
    board: Board,
    explanation: Explanation,
    [how_common, other_label]: [String; 2],
) -> AnyView {
    let Explanation { when, done, other, worth, why } = explanation;
    let is_long = [&done, &other, &worth, &why]
        .iter()
        .map(|it| it.to_string().chars().count())
        .sum::<usize>()
        > LONG_CHARS;
    let items = [(t!("debrief-chosen"), done), (other_label, other), (t!("review-worth"), worth)];
    view! {
        <RealBoard deck board />
        <div class="finding" class:long=is_long>
            <h3>{when.to_string()}</h3>
            <dl>
                <LabelledValues items=items.map(|(label, value)| (label, value.to_string())) />
            </dl>
            <p>{why.to_string()}</p>
            <p>
                <b>{how_common}</b>
            </p>
        </div>
    }
    .into_any()
}

pub fn starred(deck: Deck, prompt: Message, quotes: Vec<Quote>) -> AnyView {
    let quote = |Quote { name: author, words }| {
        let is_long = words.chars().count() > LONG_CHARS;
        view! {
            <blockquote dir="auto" class:long=is_long>
                {words.clone()}
                " "
                {name(deck, author)}
            </blockquote>
        }
    };
    view! {
        <div>
            <h3 dir="auto">{prompt.to_string()}</h3>
            {quotes.into_iter().map(quote).collect_view()}
        </div>
    }
    .into_any()
}
