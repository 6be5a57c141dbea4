//! What to do next.

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::budget::{Budget, Move, TEAMS, YEARS};
use realms_text::{Message, msg, t};

use super::common::CoachBar;
use super::hint::{Hint, HintButton};
use crate::play::use_game;

#[component]
pub fn Coach() -> impl IntoView {
    let game = use_game::<Budget>();
    let hint = Hint::default();
    let tip = game.memo(move |it| hint.words_for(it).unwrap_or_else(|| next_step(it)).to_string());
    let is_teaching = game.memo(|budget| budget.round() == 1);
    let is_beckoning = game.memo(|budget| budget.legal_moves().eq([Move::End]));
    view! {
        <CoachBar game tip is_teaching end=Move::End end_label=t!("budget-end-year") is_beckoning>
            <HintButton hint />
        </CoachBar>
    }
}

fn next_step(budget: &Budget) -> Message {
    let teams = budget.workers_available();
    let can_fund = budget.legal_moves().any(|mv| matches!(mv, Move::Fund(_)));
    if budget.outcome().is_some() {
        return msg!("budget-tip-game-over");
    }
    if budget.round() == 1 {
        return first_year_tip(teams, can_fund, budget.nwp() > 0);
    }
    let is_last_year = budget.round() == YEARS;
    match (teams, can_fund) {
        (0, true) if is_last_year => msg!("budget-tip-last-chance"),
        (0, true) => msg!("budget-tip-fund-or-save"),
        (0, false) if is_last_year => msg!("budget-tip-end-game"),
        (0, false) => msg!("budget-tip-end-year"),
        _ if is_last_year => msg!("budget-tip-place-in-last-year", teams),
        _ => msg!("budget-tip-place", teams),
    }
}

/// The next step, with the rule behind it.
fn first_year_tip(teams: u8, can_fund: bool, has_funded: bool) -> Message {
    match (teams, can_fund, has_funded) {
        (TEAMS, _, false) => msg!("budget-first-tip-place"),
        (2, _, false) => msg!("budget-first-tip-manpower"),
        (_, true, false) => msg!("budget-first-tip-fund"),
        (1.., _, true) => msg!("budget-first-tip-built"),
        (1.., false, false) => msg!("budget-first-tip-out-of-reach"),
        (0, true, true) => msg!("budget-first-tip-fund-another"),
        (0, false, _) => msg!("budget-first-tip-end-year"),
    }
}
