//! The households: their homes, their faces, and how they stand.

use std::sync::Arc;

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::cabinet::{
    Cabinet, Changes, Event, Household, Id, MOST_WELLBEING, Move, Pack, describe_change,
};
use realms_text::{number, series, t};

use super::art;
use super::pointing::Pointer;
use crate::games::budget::common::skyline::Stage;
use crate::play::use_game;

/// How well-being shows in a face and a home: from 0, struggling, to 3, thriving.
fn mood(wellbeing: i16) -> u8 {
    match wellbeing {
        ..=3 => 0,
        4..=7 => 1,
        8..=12 => 2,
        13.. => 3,
    }
}

pub fn home(picture: Id, wellbeing: Signal<i16>) -> AnyView {
    view! {
        <span
            class=move || format!("home mood-{}", mood(wellbeing.get()))
            aria-hidden="true"
            inner_html=[art::HOME, art::people(picture)].concat()
        ></span>
    }
    .into_any()
}

/// Some of the households, above the intro. A pack that has none shows its skyline.
pub fn street(pack: &Pack) -> AnyView {
    if !pack.has_households() {
        return art::skyline(pack, |_| Stage::Built);
    }
    let everyone = pack.households.len();
    let places = [3, 0, 6, 1, 10, 5, 8, 2, 4, 7].into_iter().filter(|&at| at < everyone);
    let homes = places.take(if everyone < 8 { 4 } else { 8 }).zip([9, 15, 15, 6, 9, 15, 9, 6]);
    let homes = homes.map(|(at, wellbeing)| home(pack.households[at].picture, wellbeing.into()));
    view! { <div class="street">{homes.collect_view()}</div> }.into_any()
}

/// A game's four homes, or else its skyline, for the teacher's projector.
pub fn block(cabinet: Signal<Cabinet>) -> AnyView {
    let first = cabinet.get_untracked();
    if first.households().is_empty() {
        return art::skyline(first.pack(), move |building| art::stage(&cabinet.read(), building));
    }
    let homes = first.households().iter().enumerate().map(|(at, it)| {
        home(it.picture, Signal::derive(move || cabinet.read().accounts().wellbeing()[at]))
    });
    let description = move || {
        let cabinet = cabinet.read();
        let standing = cabinet.households().iter().cloned().zip(cabinet.accounts().wellbeing());
        let events: Vec<_> =
            standing.map(|(household, wellbeing)| Event::Stands { household, wellbeing }).collect();
        Cabinet::describe_events(&events).to_string()
    };
    view! {
        <div class="homes" role="img" aria-label=description>
            {homes.collect_view()}
        </div>
    }
    .into_any()
}

/// The face of each household that something touches, with how much.
pub fn faces(cabinet: &Cabinet, changes: Changes) -> AnyView {
    if cabinet.households().is_empty() {
        return ().into_any();
    }
    let touched = cabinet.households().iter().zip(changes).filter(|(_, change)| *change != 0);
    let face = |(household, change): (&Arc<Household>, i16)| {
        let class = if change > 0 { "touch gain mood-3" } else { "touch loss mood-1" };
        view! {
            <span class=class title=household.name.message().to_string()>
                <span class="face" inner_html=art::people(household.picture)></span>
                {describe_change(change).to_string()}
            </span>
        }
    };
    let faces: Vec<_> = touched.map(face).collect();
    let nobody = faces.is_empty().then(|| t!("cabinet-card-nobody"));
    view! {
        <span class="faces" role="img" aria-label=cabinet.describe_changes(changes).to_string()>
            {faces}
            {nobody}
        </span>
    }
    .into_any()
}

/// Who they are, and what they care about.
pub fn introduction(pack: &Pack, household: &Household) -> impl IntoView + use<> {
    let concerns = series(household.concerns.map(|id| pack.concern(id).name.message()));
    view! {
        <h3>{household.name.message().to_string()}</h3>
        <p class="about">{household.about.message().to_string()}</p>
        <p class="concerns">{concerns.to_string()}</p>
    }
}

#[component]
pub fn HouseholdTile(at: usize) -> impl IntoView {
    let (game, pointer) = (use_game::<Cabinet>(), expect_context::<Pointer>());
    let (household, pack) = game.state(|it| (it.households()[at].clone(), it.pack().clone()));
    let wellbeing = game.memo(move |it| it.accounts().wellbeing()[at]);
    let change = game.memo(move |it| {
        let mv =
            pointer.get().filter(|&mv| !matches!(mv, Move::Tax(id) if it.tax_raised() == Some(id)));
        mv.and_then(|mv| it.effect_of(mv)).map_or(0, |effect| effect.wellbeing[at])
    });
    let is_worst_off =
        game.memo(move |it| it.accounts().wellbeing().into_iter().min() == Some(wellbeing.get()));
    let is_playing = game.memo(|it| !it.awaits_mandate() && it.outcome().is_none());
    let is_helped = game.memo(move |it| it.accounts().helped[at]);
    let slip = describe_change(-i16::from(pack.slip));
    let status_words = move || {
        is_playing.get().then(|| match is_helped.get() {
            true => t!("cabinet-helped"),
            false => t!("cabinet-will-slip", slip = &slip),
        })
    };
    view! {
        <li class="household" class:helped=move || is_playing.get() && is_helped.get()>
            {home(household.picture, Signal::derive(move || wellbeing.get() + change.get()))}
            {introduction(&pack, &household)}
            <p class="standing">
                <span class="visually-hidden">{t!("cabinet-wellbeing")}" "</span>
                <b>{move || number(wellbeing.get().unsigned_abs())}</b>
                <span class="meter" aria-hidden="true">
                    <span style=move || {
                        format!("width: {}%", wellbeing.get() * 100 / MOST_WELLBEING)
                    }></span>
                </span>
            </p>
            <p class="status">{status_words}</p>
            <p class="worst-off" hidden=move || !is_worst_off.get()>
                {t!("cabinet-worst-off")}
            </p>
            <span class="would" class:loss=move || change.get().is_negative() aria-hidden="true">
                {move || (change.get() != 0).then(|| describe_change(change.get()).to_string())}
            </span>
        </li>
    }
}
