//! The slides on what the class chose, as bars.

use leptos::prelude::*;
use realms_classroom::class::Tally;
use realms_classroom::debrief::{Board, Group, LEAST_TO_CONCLUDE, Law};
use realms_text::{Message, series, t};

use super::{Deck, name};
use crate::teacher::debrief::pictures::RealBoard;
use crate::teacher::results::bar_style;

pub fn split(
    deck: Deck,
    at: usize,
    question: Message,
    (board, is_shared): (Board, bool),
    mut groups: Vec<Group>,
) -> AnyView {
    let all = groups.iter().map(|it| it.names.len()).sum();
    let is_small = |group: &Group| group.finished < LEAST_TO_CONCLUDE;
    let caution = if groups.iter().any(is_small) {
        t!("debrief-too-few", least = LEAST_TO_CONCLUDE)
    } else {
        t!("debrief-not-proof")
    };
    // In order of size, they would give the answer away.
    groups
        .sort_by_cached_key(|it| (it.answer.is_none(), it.answer.as_ref().map(Message::to_string)));
    let group = move |group: Group| {
        let (count, star) = (group.names.len(), is_small(&group).then_some(" *"));
        let outcome = group
            .average_mark
            .map_or_else(|| t!("debrief-none-finished"), |mark| t!("debrief-average", mark));
        view! {
            <li style=move || bar_style(if deck.is_revealed(at) { count } else { 0 }, all)>
                <b>{group.answer.map_or_else(|| t!("debrief-other-answers"), String::from)}</b>
                " "
                <span class="revealed">
                    <b>{t!("debrief-of", count, all)}</b>
                    " · "
                    {outcome}
                    {star}
                    {name(deck, series(group.names))}
                </span>
            </li>
        }
    };
    view! {
        <RealBoard deck board is_shared />
        <div class="votes" class:secret=move || !deck.is_revealed(at)>
            <h3>{question.to_string()}</h3>
            <ul class="bars">{groups.into_iter().map(group).collect_view()}</ul>
            <p class="revealed soft">{caution}</p>
        </div>
    }
    .into_any()
}

pub fn valued(tallies: Vec<Tally>, all: usize) -> AnyView {
    let bar = move |(answer, count): (Message, usize)| {
        view! {
            <li style=bar_style(count, all)>
                <span>{answer.to_string()}</span>
                " "
                <b>{t!("debrief-of", count, all)}</b>
            </li>
        }
    };
    let tally = |Tally { heading, answers }| {
        view! {
            <div>
                <h3>{heading.to_string()}</h3>
                <ul class="bars counted">{answers.into_iter().map(bar).collect_view()}</ul>
            </div>
        }
    };
    view! { <div class="tallies">{tallies.into_iter().map(tally).collect_view()}</div> }.into_any()
}

pub fn laws(laws: Vec<Law>) -> AnyView {
    let law = |Law { case, law, votes, heard }| {
        view! {
            <li style=bar_style(votes, heard)>
                <span>
                    <small class="soft">{case.to_string()}</small>
                    " "
                    {law.to_string()}
                </span>
                " "
                <b>{t!("debrief-of", count = votes, all = heard)}</b>
            </li>
        }
    };
    view! { <ol class="bars counted laws">{laws.into_iter().map(law).collect_view()}</ol> }
        .into_any()
}
