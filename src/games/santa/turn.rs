//! Moving time on: the forecast, and the buttons for one month or several.

use std::cmp::Ordering;

use leptos::prelude::*;
use realms_rules::santa::{Event, Month, Move, Town, describe_buildings, dollars};
use realms_rules::{Game, Session};
use realms_text::{Message, msg, sentences, t};

use super::elf::Elf;
use crate::play::{AdvisorButton, Announcer, CurrentLesson, ResultButton, UndoButton, use_game};
use crate::ui::{Confirm, When, focus};

const RUN_MONTHS: u32 = 6;

/// The month in which a run of months stopped early, and why.
#[derive(Clone)]
pub struct Stop {
    pub month: u32,
    pub reason: Message,
}

#[component]
pub fn Turn(stop: RwSignal<Option<Stop>>) -> impl IntoView {
    let game = use_game::<Town>();
    view! {
        <Outlook />
        <div class="turn">
            <h2 class="visually-hidden">{t!("santa-turn-heading")}</h2>
            <When is=move || !game.is_over() fallback=ResultButton>
                <TurnButtons stop />
            </When>
        </div>
    }
}

#[component]
fn TurnButtons(stop: RwSignal<Option<Stop>>) -> impl IntoView {
    let game = use_game::<Town>();
    let (announcer, elf) = (expect_context::<Announcer>(), expect_context::<Elf>());
    let month = move || game.state(|town| town.economy().month);
    let run = move |months: u32| {
        let first = month();
        let mut reason = None;
        game.play_run(|session| {
            let played = session.state().economy().month - first;
            reason = reason_to_stop(session).filter(|_| (1..months).contains(&played));
            (played < months && reason.is_none()).then_some(Move::Month)
        });
        if let Some(reason) = &reason {
            announcer.add(reason.clone());
        }
        stop.set(reason.map(|reason| Stop { month: month(), reason }));
    };
    let retire = untrack(|| game.session(|session| session.setup().allows_retiring())).then(|| {
        view! {
            <Confirm
                label=t!("santa-retire")
                question=t!("santa-retire-question")
                loss=t!("santa-retire-loss")
                on_yes=move || game.play(Move::Retire)
            />
        }
    });
    let run_button = move || {
        view! {
            <button
                type="button"
                class="plain"
                data-move
                aria-label=t!("santa-run-label", months = RUN_MONTHS)
                on:click=move |_| run(RUN_MONTHS)
            >
                {t!("santa-run", months = RUN_MONTHS)}
            </button>
        }
    };
    let allows_advice = expect_context::<CurrentLesson>().allows_advice();
    let offers_starter =
        Memo::new(move |_| allows_advice && game.session(|it| it.steps().is_empty()));
    view! {
        <AdvisorButton game advisor=elf.advisor label=t!("santa-elf-ask") />
        <When is=move || !offers_starter.get()>
            <UndoButton game />
        </When>
        {retire}
        <When is=move || offers_starter.get() fallback=run_button>
            <StarterButton />
        </When>
        <button
            type="button"
            class="primary"
            data-step
            aria-describedby="outlook"
            on:click=move |_| run(1)
        >
            {t!("santa-next-month")}
        </button>
    }
}

/// Makes the elf's moves for the first month.
#[component]
fn StarterButton() -> impl IntoView {
    let (game, announcer) = (use_game::<Town>(), expect_context::<Announcer>());
    let lay_out = move |_| {
        game.mark_advised();
        game.play_run(|session| session.state().advised_move().filter(|&mv| mv != Move::Month));
        let built: Vec<_> = game.state(|town| town.land().buildings().map(|it| it.kind).collect());
        announcer.say(msg!("santa-starter-built", buildings = describe_buildings(&built)));
        focus::send_to(".turn > .primary");
    };
    view! {
        <button type="button" class="plain starter" title=t!("santa-starter-note") on:click=lay_out>
            {t!("santa-starter")}
        </button>
    }
}

/// Why a run of months should stop after the month just played, if it should.
fn reason_to_stop(session: &Session<Town>) -> Option<Message> {
    let next = session.state().economy().next_month();
    match session.latest_events() {
        [.., Event::Ended(_)] => None,
        [_, Event::Raided(_), ..] => Some(msg!("santa-stopped-bears")),
        _ if next.after.money < 0 => Some(msg!("santa-stopped-money")),
        _ if next.moved_in < 0 => Some(msg!("santa-stopped-shrinking")),
        [Event::MonthPassed(last)] if last.moved_in > 0 && next.moved_in == 0 => {
            Some(msg!("santa-stopped-steady"))
        }
        _ => None,
    }
}

/// What next month will bring, unless the bears come.
#[component]
fn Outlook() -> impl IntoView {
    let next = use_game::<Town>()
        .memo(|town| town.outcome().is_none().then(|| town.economy().next_month()));
    let paragraphs = |month: Month| {
        let is_worrying = month.moved_in < 0 || month.after.money < 0;
        view! {
            <p class:problem=is_worrying>{direction(&month)}</p>
            <p>{forecast(&month)}</p>
        }
    };
    view! {
        <div class="outlook" id="outlook">
            {move || next.get().map(paragraphs)}
        </div>
    }
}

fn direction(month: &Month) -> String {
    let trend = month.trend.describe();
    match month.moved_in.cmp(&0) {
        Ordering::Less => t!("santa-outlook-shrinking", trend),
        Ordering::Equal => t!("santa-outlook-steady", trend),
        Ordering::Greater => t!("santa-outlook-growing", trend),
    }
}

fn forecast(Month { after, toys_made, .. }: &Month) -> String {
    let figures = msg!(
        "santa-forecast",
        money = dollars(after.money),
        people = msg!("santa-people-count", count = after.population),
        toys = msg!("santa-toys-count", count = *toys_made),
    );
    match (after.population, after.money) {
        (0, _) => sentences([figures, msg!("santa-forecast-abandoned")]),
        (_, ..0) => sentences([figures, msg!("santa-forecast-bankrupt")]),
        _ => figures,
    }
    .to_string()
}
