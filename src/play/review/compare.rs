//! Two attempts at one deal, side by side.

use leptos::prelude::*;
use realms_classroom::saves::Save;
use realms_rules::{Attempt, Game, Setup};
use realms_text::{Message, msg, t};

use crate::play::saves::{Saves, read_attempt};
use crate::play::{ActiveGame, CurrentLesson, Screens};
use crate::ui::TextField;

const OFFERED: usize = 6;

pub fn describe_attempt<G: Game>(Attempt { details, session }: &Attempt<G>) -> Message {
    let (name, which) = (details.describe_name(), details.describe_try());
    let score = session.state().describe_result();
    match details.advised {
        true => msg!("review-attempt-advised", name, which, score),
        false => msg!("review-attempt", name, which, score),
    }
}

#[component]
pub fn Compare<G: Screens>(game: ActiveGame<G>, rival: Option<Attempt<G>>) -> impl IntoView {
    let own = game.attempt(Clone::clone);
    let others = other_tries(&own);
    let own = StoredValue::new(own);

    let (rival, pasted, problem) = (RwSignal::new(rival), RwSignal::default(), RwSignal::new(None));
    let lesson = expect_context::<CurrentLesson>();
    let compare_pasted = move || {
        let other = pasted.with(|text: &String| read_rival(lesson, &own.read_value(), text));
        problem.set(other.as_ref().err().cloned());
        rival.set(other.ok());
    };
    let offer = |other: Attempt<G>| {
        let words = describe_attempt(&other).to_string();
        view! {
            <button type="button" class="plain" on:click=move |_| rival.set(Some(other.clone()))>
                {words}
            </button>
        }
    };
    view! {
        <h2 id="compare" tabindex="-1">
            {t!("review-compare-heading")}
        </h2>
        <div class="compare">
            {others.into_iter().map(offer).collect_view()}
            <TextField
                id="rival"
                label=t!("review-compare-code")
                value=pasted
                problem
                on_enter=compare_pasted
            /> <button type="button" class="plain" on:click=move |_| compare_pasted()>
                {t!("review-compare")}
            </button>
        </div>
        {move || {
            rival.get().map(|rival| view! { <SideBySide attempts=[own.get_value(), rival] /> })
        }}
    }
}

/// The latest games on this device that have the same deal and setup.
fn other_tries<G: Game>(Attempt { details, session }: &Attempt<G>) -> Vec<Attempt<G>> {
    let task = (G::ID, session.deal().key(), session.setup().to_query());
    expect_context::<Saves<G>>().with(|games| {
        let saves = games.matching(|Save { place, details: other, .. }| {
            (place.game, place.deal.as_str(), &place.setup) == (task.0, task.1, &task.2)
                && place.deleted_ms.is_none()
                && other.id != details.id
        });
        saves.iter().filter_map(|save| games.replay(save).ok()).take(OFFERED).collect()
    })
}

fn read_rival<G: Game>(
    lesson: CurrentLesson,
    own: &Attempt<G>,
    text: &str,
) -> Result<Attempt<G>, Message> {
    let rival = read_attempt::<G>(lesson, text)?;
    if !rival.session.is_on(own.session.deal(), own.session.setup()) {
        return Err(msg!("review-compare-other-deal", deal = rival.session.deal().text()));
    }
    Ok(rival)
}

#[component]
fn SideBySide<G: Screens>(attempts: [Attempt<G>; 2]) -> impl IntoView {
    let [own, rival] = attempts.each_ref().map(|attempt| G::turn_summaries(&attempt.session));
    let row = |index: usize| {
        let turns = [own.get(index), rival.get(index)];
        let when = turns[0].or(turns[1]).map(|turn| turn.when.to_string());
        let cells = turns.map(|turn| view! { <td>{turn.map(|turn| turn.what.to_string())}</td> });
        view! {
            <tr>
                <th scope="row">{when}</th>
                {cells}
            </tr>
        }
    };
    let rows = (0..own.len().max(rival.len())).map(row).collect_view();
    let heading = |attempt| view! { <th scope="col">{describe_attempt(&attempt).to_string()}</th> };
    view! {
        <table class="figures side-by-side" aria-label=t!("review-compare-table")>
            <thead>
                <tr>
                    <th scope="col">{t!("review-compare-when")}</th>
                    {attempts.map(heading)}
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}
