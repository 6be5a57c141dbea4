//! What to do next, and the hint. Each rule is taught when it first matters.

use leptos::prelude::*;
use realms_rules::cabinet::{Cabinet, Event, FUNDS_PER_POINT, Move, Refusal, TEAMS, advised_plan};
use realms_rules::{Game, Session};
use realms_text::{Message, list, msg, sentences, t};

use crate::games::budget::common::CoachBar;
use crate::play::use_game;

#[component]
pub fn Coach() -> impl IntoView {
    let game = use_game::<Cabinet>();
    // A hint stands for as long as the moves are those after which it was asked for.
    let hinted = RwSignal::new(None);
    let is_hinted = move || game.session(|it| *hinted.read() == Some(it.moves().collect()));
    let teaching = move || match is_hinted() {
        true => Some(game.state(hint)),
        false => game.session(lesson),
    };
    let tip = Memo::new(move |_| teaching().unwrap_or_else(|| game.state(next_step)).to_string());
    let ask = move |_| {
        game.mark_advised();
        hinted.set(Some(game.session(|it| it.moves().collect::<Vec<_>>())));
    };
    // No mandate is the right one, so there is no hint for that.
    let has_no_hint = game.memo(|it| it.awaits_mandate() || it.outcome().is_some());
    let is_teaching = Memo::new(move |_| is_hinted() || game.session(lesson).is_some());
    view! {
        <CoachBar game tip is_teaching end=Move::End end_label=t!("cabinet-end-year")>
            <button type="button" class="plain" disabled=has_no_hint on:click=ask>
                {t!("cabinet-hint-button")}
            </button>
        </CoachBar>
    }
}

fn hint(cabinet: &Cabinet) -> Message {
    let plan = advised_plan(cabinet);
    let next = plan.first().copied().unwrap_or(Move::End);
    let cards = cabinet.waiting().filter(|it| plan.contains(&Move::Fund(it.id)));
    let (action, cards) =
        (cabinet.describe_move(next), cards.map(|it| it.title.message()).collect::<Vec<_>>());
    match next {
        Move::Place(_) | Move::Tax(_) | Move::Draw if !cards.is_empty() => {
            msg!("cabinet-hint-with-aim", action, cards = list(cards))
        }
        _ => msg!("cabinet-hint", action),
    }
}

/// A rule that the player has not yet had to know.
fn lesson(session: &Session<Cabinet>) -> Option<Message> {
    let cabinet = session.state();
    let refusals = || cabinet.waiting().map(|it| cabinet.check(Move::Fund(it.id)));
    let is_short = refusals()
        .any(|it| matches!(it, Err(Refusal::CannotAfford { short }) if short.manpower == 0));
    let has_taxed = session.events().any(|event| matches!(event, Event::Taxed { .. }));
    let is_first_crisis = cabinet.realities().iter().filter(|it| it.is_crisis()).count() == 1;
    let can_fund = refusals().any(|it| it.is_ok());
    let (teams, is_last_year) = (cabinet.teams_left(), cabinet.years_left() == 0);
    let is_news_of_reserves = is_first_crisis && cabinet.check(Move::Draw).is_ok();
    let (names, has_households) = (cabinet.names(), cabinet.pack().has_households());
    Some(match cabinet.year() {
        _ if cabinet.awaits_mandate() => msg!("cabinet-tip-mandate"),
        _ if cabinet.outcome().is_some() => return None,
        1 if teams == TEAMS && has_households => msg!("cabinet-tip-first-team"),
        1 if teams == TEAMS => msg!("cabinet-tip-first-card"),
        1 if can_fund && cabinet.funded().is_empty() && has_households => {
            msg!("cabinet-tip-first-fund")
        }
        1 if can_fund && cabinet.funded().is_empty() => msg!("cabinet-tip-press-fund"),
        1 if teams > 0 && cabinet.funded().is_empty() => {
            msg!("cabinet-tip-raise", manpower = names.manpower.message())
        }
        1 if teams > 0 && has_households => msg!("cabinet-tip-worst-off"),
        _ if teams == TEAMS && is_last_year => msg!(
            "cabinet-tip-last-year",
            amount = names.funds(FUNDS_PER_POINT),
            point = names.points(1)
        ),
        2 if teams == TEAMS && has_households => msg!("cabinet-tip-outlook"),
        _ if is_news_of_reserves && (teams > 0 || is_short && !can_fund) => {
            msg!("cabinet-tip-reserves", amount = names.funds(cabinet.effect_of_drawing().drawn))
        }
        2 if teams > 0 && has_households => msg!("cabinet-tip-worst-off"),
        1 | 2 if is_short && !can_fund && !has_taxed && !cabinet.pack().taxes.is_empty() => {
            msg!("cabinet-tip-tax")
        }
        _ => return None,
    })
}

fn next_step(cabinet: &Cabinet) -> Message {
    let (teams, helped) = (cabinet.teams_left(), cabinet.accounts().helped);
    let can_fund = cabinet.legal_moves().any(|mv| matches!(mv, Move::Fund(_)));
    match cabinet.describe_households(|at| !helped[at]) {
        _ if cabinet.outcome().is_some() => msg!("cabinet-tip-over"),
        _ if teams > 0 => {
            let mandate = cabinet
                .mandate()
                .map(|it| msg!("cabinet-tip-your-mandate", mandate = it.name.message()));
            sentences([msg!("cabinet-tip-place", teams)].into_iter().chain(mandate))
        }
        _ if can_fund => msg!("cabinet-tip-fund-or-save"),
        Some(names) => msg!("cabinet-tip-slipping", names, points = cabinet.slip()),
        None if cabinet.households().is_empty() => msg!("cabinet-tip-end"),
        None => msg!("cabinet-tip-all-helped"),
    }
}
