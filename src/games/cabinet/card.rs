//! A priority on the table.

use std::sync::Arc;

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::cabinet::{Cabinet, Card, Effect, Move, Priority, Reality, Refusal, Resources};
use realms_text::{list, msg, series, t};

use super::art;
use super::household::faces;
use super::ministry::amount;
use super::pointing::{Action, Offer};
use crate::play::use_game;
use crate::ui::{Art, Keyed, LabelledArt};

/// One of the table's places, and the card that lies in it.
#[component]
pub fn CardPlace(place: usize) -> impl IntoView {
    let game = use_game::<Cabinet>();
    let card = game.memo(move |it| it.table()[place].clone().map(|card| (card, it.year())));
    let is_funded =
        Memo::new(move |_| card.read().as_ref().is_some_and(|(card, _)| card.is_funded));
    // A card's terms hold for a year, so each year draws it afresh.
    view! {
        <Keyed each=move || card.get() key=|(card, year)| (card.priority.id, *year) let((card, _))>
            <PriorityCard card is_funded />
        </Keyed>
    }
}

#[component]
fn PriorityCard(card: Card, is_funded: Memo<bool>) -> impl IntoView {
    let game = use_game::<Cabinet>();
    let (cabinet, priority) = (untrack(|| game.state(Cabinet::clone)), card.priority);
    let colour = art::colour(cabinet.pack().ministry(priority.ministry));
    let class = Signal::derive(move || {
        format!("card {colour} {}", if is_funded.get() { "funded" } else { "" })
    });
    let is_last_chance = card.has_waited && cabinet.years_left() > 0;
    let (effect, ahead) =
        (cabinet.effect_of_funding(&priority), still_to_come(&cabinet, &priority));
    let face = face(&cabinet, &priority, effect, ahead, is_last_chance);
    view! {
        <Offer mv=Move::Fund(priority.id) class action=game.memo(move |it| action(it, &priority))>
            {face}
        </Offer>
    }
}

/// All of a card but its button.
pub fn face(
    cabinet: &Cabinet,
    priority: &Priority,
    effect: Effect,
    lasting: AnyView,
    is_last_chance: bool,
) -> AnyView {
    let (pack, ministry) = (cabinet.pack(), cabinet.pack().ministry(priority.ministry));
    let helped = pack.has_households().then(|| {
        let concerns = series(priority.helps.keys().map(|&id| pack.concern(id).name.message()));
        view! {
            <p class="card-concerns">{concerns.to_string()}</p>
            {faces(cabinet, effect.wellbeing)}
        }
    });
    let mandate = cabinet.mandate().filter(|_| effect.mandate_nwp > 0).map(|mandate| {
        let label = t!("cabinet-card-mandate", mandate = mandate.name.message());
        view! { <LabelledArt class="icon" svg=art::mandate(mandate.picture) label /> }
    });
    let points = pack.names.points(effect.nwp + effect.mandate_nwp);
    view! {
        <h3>{priority.title.message().to_string()}</h3>
        <p class="card-ministry">
            <Art class="icon" svg=art::icon(ministry) />
            <b>{ministry.initials.message().to_string()}</b>
            " "
            <span>{is_last_chance.then(|| t!("cabinet-card-last-chance"))}</span>
        </p>
        {helped}
        <p class="card-lasting">{lasting}</p>
        <p class="card-figures">
            <b class="cost">
                <span class="visually-hidden">{t!("cabinet-card-cost")}" "</span>
                {amount(&pack.names, effect.paid)}
            </b>
            " "
            <b class="reward">{mandate}{t!("cabinet-gain", amount = points)}</b>
        </p>
    }
    .into_any()
}

/// What it could still do in this term. An event that the outlook names stands out.
fn still_to_come(cabinet: &Cabinet, priority: &Priority) -> AnyView {
    let Some(outlook) = cabinet.outlook() else { return ().into_any() };
    let is_open = |it: &&Arc<Reality>| {
        !cabinet.realities().contains(it) && cabinet.shield_against(it).is_none()
    };
    let ahead = priority.softens.iter().map(|&id| cabinet.pack().event(id)).filter(is_open);
    let (named, later): (Vec<_>, Vec<_>) = ahead.partition(|it| outlook.contains(it));
    let events = if named.is_empty() && cabinet.years_left() > 1 { &later } else { &named };
    lasting(cabinet, priority, events, !named.is_empty())
}

/// What it pays back, and that it softens these events.
pub fn lasting(
    cabinet: &Cabinet,
    priority: &Priority,
    events: &[&Arc<Reality>],
    is_timely: bool,
) -> AnyView {
    let softens = (!events.is_empty() && cabinet.pack().has_households()).then(|| {
        let events = list(events.iter().map(|it| it.title.message()));
        view! { <span class:timely=is_timely>{t!("cabinet-card-softens", events)}</span> }
    });
    let pays = (priority.pays != Resources::NONE)
        .then(|| t!("cabinet-card-pays", amount = cabinet.names().amount(priority.pays)));
    (pays, " ", softens).into_any()
}

/// The next step towards funding it, or why there is none.
fn action(cabinet: &Cabinet, priority: &Priority) -> Action {
    let (fund, place) = (Move::Fund(priority.id), Move::Place(priority.ministry));
    let (card, ministry) =
        (priority.title.message(), cabinet.pack().ministry(priority.ministry).initials.message());
    let words = match cabinet.check(fund) {
        Ok(()) => {
            return Action {
                words: msg!("cabinet-card-fund"),
                name: cabinet.describe_move(fund),
                mv: fund,
            };
        }
        Err(Refusal::NoTeamThere) if cabinet.check(place).is_ok() => {
            let name = msg!("cabinet-card-send-name", ministry, card);
            return Action { words: msg!("cabinet-card-send"), name, mv: place };
        }
        Err(Refusal::NoTeamThere) => msg!("cabinet-card-no-team", ministry),
        Err(Refusal::CannotAfford { short }) => {
            msg!("cabinet-card-needs", amount = cabinet.names().amount(short))
        }
        Err(_) if cabinet.funded().iter().any(|it| it.id == priority.id) => {
            msg!("cabinet-card-funded")
        }
        Err(_) => msg!("cabinet-card-undone"),
    };
    Action { name: msg!("cabinet-action-name", action = &words, thing = card), words, mv: fund }
}
