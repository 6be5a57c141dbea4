//! The result: the score against the best that the deal allowed.

use std::cell::Cell;

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::budget::{self, Budget, Priority, Verdict};
use realms_wording::budget::lesson;

use super::skyline::{self, Stage};
use crate::play::Table;

/// Remembers the last deal that it solved, since several parts of the review ask.
pub fn best_of_deal(session: &Session<Budget>) -> u16 {
    thread_local! {
        static SOLVED: Cell<Option<(Session<Budget>, u16)>> = const { Cell::new(None) };
    }
    let opening = session.restarted();
    let known = SOLVED.take().filter(|(solved, _)| *solved == opening);
    let best = known.map_or_else(|| budget::best_of_deal(session), |(_, best)| best);
    SOLVED.set(Some((opening, best)));
    best
}

/// The closing headline, and the result beneath it.
pub fn ending(table: Table<Budget>) -> (String, AnyView) {
    let (nwp, best) = (table.state(Budget::nwp), table.session(best_of_deal));
    let (headline, advice) = lesson::closing(Verdict::of(nwp, best));
    let percent = Verdict::percent(nwp, best);
    let stages =
        table.state(|budget| Priority::ALL.map(|priority| Stage::in_game(budget, priority)));
    let result = view! {
        <div class="result">
            {table.picture(|| skyline::drawing(move |priority| stages[priority as usize]))}
            <p class="result-score">
                <span class="kicker">"Final score "</span>
                <b>{nwp.to_string()}</b>
                " NWP"
            </p> <div class="result-best">
                <div class="meter" aria-hidden="true">
                    <span style=format!("width: {percent}%")></span>
                </div>
                <p>
                    "With hindsight, the best that this deal allowed: "
                    <b>{format!("{best} NWP")}</b> ". "
                    <span>{format!("You reached {percent}%.")}</span>
                </p>
            </div> <p class="result-advice">{advice}</p>
        </div>
    };
    (headline.into(), result.into_any())
}
