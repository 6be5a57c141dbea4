//! The year's event and the outlook, and the dialog in which the households say how last year went.

use leptos::prelude::*;
use realms_rules::cabinet::{self, Cabinet, Event, Reality, Year};
use realms_rules::{Game, Session};
use realms_text::{Message, list, msg, sentences, t};

use super::art;
use super::household::faces;
use super::voices::voices;
use crate::play::use_game;
use crate::ui::{Art, Keyed, Modal, When, carried};

#[component]
pub fn News() -> impl IntoView {
    let year = use_game::<Cabinet>().memo(Cabinet::year);
    view! {
        <Keyed each=move || [year.get()] key=|year| *year let:_year>
            <YearNews />
        </Keyed>
    }
}

#[component]
fn YearNews() -> impl IntoView {
    let game = use_game::<Cabinet>();
    let cabinet = untrack(|| game.state(Cabinet::clone));
    // It opens with the year, but not when a game is continued after that year's first move.
    let has_just_begun =
        untrack(|| game.session(|it| matches!(it.latest_events(), [Event::YearEnded { .. }, ..])));
    let is_open =
        carried("event", || has_just_begun && !game.is_replay() && cabinet.outcome().is_none());
    let reality = cabinet.reality();
    let outlook = match cabinet.outlook() {
        Some([one, other]) => {
            t!("cabinet-outlook", one = one.title.message(), other = other.title.message())
        }
        None => t!("cabinet-no-outlook"),
    };
    view! {
        <button
            type="button"
            class="news"
            class:crisis=reality.is_crisis()
            aria-haspopup="dialog"
            on:click=move |_| is_open.set(true)
        >
            <Art class="event-art" svg=art::event(reality.picture) />
            <span>
                <b>{reality.title.message().to_string()}</b>
                " "
                <span class="twist">
                    {reality
                        .describe_twist(cabinet.pack())
                        .unwrap_or_else(|| reality.story.message())
                        .to_string()}
                </span>
                " "
                <span class="outlook">{outlook}</span>
            </span>
        </button>
        <When is=move || {
            is_open.get()
        }>{untrack(|| game.session(|session| dialog(session, is_open)))}</When>
    }
}

fn dialog(session: &Session<Cabinet>, is_open: RwSignal<bool>) -> AnyView {
    let (cabinet, years) = (session.state(), cabinet::years(session));
    let close = move || is_open.set(false);
    let actions = view! {
        <button type="button" class="primary" on:click=move |_| close()>
            {t!("cabinet-plan-year")}
        </button>
    };
    let (year, voices) = (cabinet.year(), voices(cabinet, &years, false));
    let heading = match cabinet.turns_finished() {
        0 => t!("cabinet-households"),
        year => t!("cabinet-how-it-went", year),
    };
    let households = cabinet.pack().has_households().then(|| {
        view! {
            <div>
                <h3>{heading}</h3>
                {voices}
            </div>
        }
    });
    let this_year = years.last().map(|it| this_year(cabinet, it, years.iter().nth_back(1)));
    let outlook = cabinet.outlook().map(|events| {
        view! {
            <h3>{t!("cabinet-outlook-heading")}</h3>
            <div class="outlooks">{events.each_ref().map(|it| coming(cabinet, it))}</div>
        }
    });
    view! {
        <Modal
            title=t!("cabinet-news-title", year, years = cabinet.pack().years)
            class=if cabinet.pack().has_households() { "year-news" } else { "year-news quick" }
            is_read=true
            on_close=close
            actions=actions.into_any()
        >
            {households}
            <div>{this_year}{outlook}</div>
        </Modal>
    }
    .into_any()
}

fn this_year(cabinet: &Cabinet, year: &Year, last_year: Option<&Year>) -> AnyView {
    let Year { reality, returns, payback, .. } = year.clone();
    let shield = year.shield.clone().map(|(priority, spared)| Event::Softened { priority, spared });
    let dropped = last_year.map(|it| &it.dropped).filter(|cards| !cards.is_empty());
    let dropped = dropped.map(|cards| {
        t!("cabinet-news-dropped", cards = list(cards.iter().map(|it| it.title.message())))
    });
    let can_draw = reality.is_crisis() && cabinet.pack().reserves.is_some();
    let names = cabinet.names().clone();
    let facts = (reality.describe_twist(cabinet.pack()).into_iter())
        .chain(can_draw.then(|| msg!("cabinet-news-crisis", setting = cabinet.pack().setting.id())))
        .chain(Cabinet::describe_event(&Event::Received { returns, payback, names }));
    let harm = year.harm.iter().any(|harm| *harm != 0).then(|| faces(cabinet, year.harm));
    let spared = shield.as_ref().and_then(Cabinet::describe_event).map(String::from);
    let effects = view! {
        {harm}
        <b class="spared">{spared}</b>
    };
    view! {
        {story(&reality, effects.into_any())}
        <p>{sentences(facts).to_string()}</p>
        <p class="soft">{dropped}</p>
    }
    .into_any()
}

/// An event's title, picture and story, followed by what it does.
pub fn story(reality: &Reality, effects: AnyView) -> impl IntoView + use<> {
    view! {
        <h3>{t!("cabinet-this-year", title = reality.title.message())}</h3>
        <div class="reality" class:crisis=reality.is_crisis()>
            <Art class="event-art" svg=art::event(reality.picture) />
            <p>{reality.story.message().to_string()} {effects}</p>
        </div>
    }
}

/// One of the outlook's events, and what it would do as things stand.
fn coming(cabinet: &Cabinet, reality: &Reality) -> AnyView {
    let ((whole, halved), shield) = (cabinet.harm_of(reality), cabinet.shield_against(reality));
    let (harm, note): (_, Option<Message>) = match shield {
        _ if reality.is_harmless() || cabinet.households().is_empty() => {
            (None, reality.describe_twist(cabinet.pack()))
        }
        Some(card) => {
            (Some(halved), Some(msg!("cabinet-outlook-ready", card = card.title.message())))
        }
        None => (Some(whole), None),
    };
    view! {
        <p>
            <b>{reality.title.message().to_string()}</b>
            " "
            {harm.map(|harm| faces(cabinet, harm))}
            {note.map(String::from)}
        </p>
    }
    .into_any()
}
