//! Moving time on: the forecast, and the buttons for one month or several.

use leptos::prelude::*;
use realms_rules::santa::{Event, Mode, Move, Town};
use realms_rules::{Game, Session};
use realms_wording::santa::lesson;

use crate::play::{Advisor, Table};
use crate::ui::{self, Confirm};

const RUN_MONTHS: u32 = 6;

/// Why a run of months should stop after the month just played, if it should.
fn needs_attention(session: &Session<Town>) -> Option<&'static str> {
    let next = session.state().economy().next_month();
    match session.latest_events() {
        [.., Event::Ended(_)] => None,
        [_, Event::Raided(_), ..] => Some("Stopped for the bears."),
        _ if next.after.money < 0 => Some("Stopped: the money runs out next month."),
        _ if next.moved_in < 0 => Some("Stopped: people are leaving."),
        [Event::MonthPassed(last)] if last.moved_in > 0 && next.moved_in == 0 => {
            Some("Stopped: the town has stopped growing.")
        }
        _ => None,
    }
}

/// The month in which a run stopped early, and why.
pub type Stop = Option<(u32, &'static str)>;

#[component]
pub fn Turn(table: Table<Town>, elf: Advisor, stopped: RwSignal<Stop>) -> impl IntoView {
    let run = move |months: u32| {
        let month = || untrack(|| table.state(|town| town.economy().month));
        let first = month();
        let mut reason = None;
        table.play_run(|session| {
            let played = session.state().economy().month - first;
            reason = needs_attention(session).filter(|_| (1..months).contains(&played));
            (played < months && reason.is_none()).then_some(Move::Month)
        });
        reason.into_iter().for_each(|reason| table.announce_also(reason));
        stopped.set(reason.map(|reason| (month(), reason)));
    };
    let buttons = move |is_over| {
        if is_over {
            return table.result_button();
        }
        let retire = table.session(|session| *session.setup() != Mode::Order).then(|| {
            view! {
                <Confirm
                    label="Retire"
                    question="Retire now?"
                    loss="The game ends, and your town is ranked."
                    on_yes=move || table.play(Move::Retire)
                />
            }
            .into_any()
        });
        view! {
            {elf.button(table)}
            {table.undo_button()}
            {ui::maybe(retire)}
            <button
                type="button"
                class="plain"
                aria-label="Run 6 months"
                on:click=move |_| run(RUN_MONTHS)
            >
                "Run 6"
            </button>
            <button
                type="button"
                class="primary"
                data-step
                aria-describedby="outlook"
                on:click=move |_| run(1)
            >
                "Next Month"
            </button>
        }
        .into_any()
    };
    let outlook = table.derive(|town| {
        let economy = town.economy();
        let month = economy.next_month();
        let class = if month.moved_in < 0 || month.after.money < 0 { "problem" } else { "" };
        town.outcome()
            .is_none()
            .then(|| (class, lesson::direction(&month), lesson::forecast(economy)))
    });
    let say = |(class, direction, forecast)| {
        vec![ui::paragraph(class, direction), ui::paragraph("", forecast)].into_any()
    };
    view! {
        <div class="outlook" id="outlook">
            {ui::keyed(outlook, move |outlook| ui::maybe(outlook.map(say)))}
        </div>
        <div class="turn">
            {ui::signpost("The month")}{ui::keyed(move || table.session(Session::is_over), buttons)}
        </div>
    }
}
