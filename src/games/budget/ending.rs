//! The result: the score against the best that the deal allowed.

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::budget::{Budget, Verdict};
use realms_text::{Message, msg, number, t};

use super::best_score::best_score;
use super::common::skyline::{Skyline, Stage};
use crate::play::{Ending, EndingPlace};
use crate::ui::{Emphasis, Meter};

pub fn ending(session: &Session<Budget>, place: EndingPlace) -> Ending {
    let budget = session.state().clone();
    let (nwp, best) = (budget.nwp(), best_score(session));
    let (verdict, percent) = (Verdict::of(nwp, best), Verdict::percent(nwp, best));
    let best = t!("budget-nwp", nwp = best);
    let picture = (place == EndingPlace::Dialog)
        .then(|| view! { <Skyline stage=move |priority| Stage::in_game(&budget, priority) /> });
    let body = view! {
        <div class="result">
            {picture} <p class="result-score">
                <span class="kicker">{t!("budget-final-score")}" "</span>
                <Emphasis sentence=t!("budget-nwp", nwp) bold=number(nwp) />
            </p> <div class="result-best">
                <Meter percent />
                <p>
                    <Emphasis sentence=t!("budget-best-allowed", score = &best) bold=best.clone() />
                    " "
                    <span>{t!("budget-share-reached", percent)}</span>
                </p>
            </div> <p class="result-advice">{advice(verdict)}</p>
        </div>
    };
    Ending { headline: headline(verdict), body: body.into_any() }
}

fn headline(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Beginning => msg!("budget-verdict-beginning"),
        Verdict::Steady => msg!("budget-verdict-steady"),
        Verdict::Strong => msg!("budget-verdict-strong"),
        Verdict::Excellent => msg!("budget-verdict-excellent"),
        Verdict::Perfect => msg!("budget-verdict-perfect"),
    }
}

fn advice(verdict: Verdict) -> String {
    match verdict {
        Verdict::Beginning => t!("budget-verdict-beginning-advice"),
        Verdict::Steady => t!("budget-verdict-steady-advice"),
        Verdict::Strong => t!("budget-verdict-strong-advice"),
        Verdict::Excellent => t!("budget-verdict-excellent-advice"),
        Verdict::Perfect => t!("budget-verdict-perfect-advice"),
    }
}
