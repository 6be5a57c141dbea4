//! The slides on how games ended: the spread of marks, every game in small, and a pair.

use leptos::prelude::*;
use realms_classroom::debrief::{Difference, Player, Spread};
use realms_text::{Message, number, t};

use super::{Deck, name};
use crate::teacher::debrief::pictures::Miniature;
use crate::teacher::results::Histogram;

fn result(result: Message, mark: Option<u8>) -> impl IntoView {
    view! {
        <b>{result.to_string()}</b>
        " "
        <span class="soft">{mark.map(|mark| t!("debrief-mark", mark))}</span>
    }
}

pub fn spread(
    deck: Deck,
    Spread { summary, unfinished, results, advisor, is_one_deal }: Spread,
) -> AnyView {
    let labels = match summary.marks.len() {
        1 => [None, Some(t!("debrief-only")), None],
        2 => [Some(t!("debrief-lowest")), None, Some(t!("debrief-highest"))],
        _ => [t!("debrief-lowest"), t!("debrief-middle"), t!("debrief-highest")].map(Some),
    };
    let item = |(label, player): (Option<String>, Player)| {
        Some(view! {
            <dt>{label?} " " {name(deck, player.name)}</dt>
            <dd>{result(player.result, player.mark)}</dd>
        })
    };
    let advisor = match advisor {
        Some((words, mark)) => result(words, mark).into_any(),
        None => t!("debrief-advisor-playing").into_any(),
    };
    view! {
        <div>
            <h3>{t!("debrief-marks")}</h3>
            <Histogram spread=summary.spread() />
            <p class="soft">
                {(unfinished > 0).then(|| t!("debrief-unfinished", count = unfinished))}
            </p>
        </div>
        <dl class="standouts">
            {labels.into_iter().zip(results.into_iter().flatten()).map(item).collect_view()}
            <dt>
                {if is_one_deal { t!("debrief-advisor") } else { t!("debrief-advisor-middle") }}
            </dt> <dd>{advisor}</dd>
        </dl>
    }
    .into_any()
}

pub fn side_by_side(deck: Deck, mut players: Vec<Player>) -> AnyView {
    // In the register's order, everyone would know whose each is.
    players.sort_by_key(|it| std::cmp::Reverse(it.mark));
    let columns = [(1, 2), (4, 3), (6, 3), (12, 4), (20, 5), (24, 6), (35, 7)]
        .iter()
        .find(|it| players.len() <= it.0)
        .map_or(8, |it| it.1);
    let tile = |(order, player): (usize, Player)| {
        view! {
            <li>
                <Miniature deck player=player.clone() order />
                <p>{player.mark.map(number)} " " {name(deck, player.name)}</p>
            </li>
        }
    };
    view! {
        <ul class="gallery" style=format!("--columns: {columns}")>
            {players.into_iter().enumerate().map(tile).collect_view()}
        </ul>
    }
    .into_any()
}

pub fn pair(deck: Deck, players: [Player; 2], differences: Vec<Difference>) -> AnyView {
    let heading = |(label, player): (String, Player)| {
        view! {
            <th scope="col">
                <Miniature deck player=player.clone() />
                {label}
                " "
                {name(deck, player.name)}
                <p>{result(player.result, None)}</p>
            </th>
        }
    };
    let row = |Difference { about, answers }| {
        view! {
            <tr>
                <th scope="row">{about.to_string()}</th>
                {answers.map(|it| view! { <td>{it.to_string()}</td> })}
            </tr>
        }
    };
    view! {
        <table class="pair">
            <tr>
                <td></td>
                {[t!("debrief-game-a"), t!("debrief-game-b")]
                    .into_iter()
                    .zip(players)
                    .map(heading)
                    .collect_view()}
            </tr>
            {differences.into_iter().map(row).collect_view()}
        </table>
    }
    .into_any()
}
