//! A door for each game.

use leptos::prelude::*;
use realms_classroom::saves::{Place, SaveKind};
use realms_rules::{About, GameId, GameMode, with_game};
use realms_text::{msg, sentences, t};

use super::today::TodaysDeals;
use crate::browser::store::Store;
use crate::browser::{address, page};
use crate::play::Screens;
use crate::ui::{Art, SettingsButton};

#[component]
pub fn Doors() -> impl IntoView {
    page::set_title(msg!("site-title"));
    let has_rooms = page::is_served_with_rooms();
    let is_ready_offline = page::readiness_offline();
    let credit = |About { title, credit, .. }| msg!("home-credit", title, credit);
    view! {
        <div class="home">
            <header class="app">
                <SettingsButton />
            </header>
            <main>
                <h1>{t!("site-title")}</h1>
                <p class="tagline">{t!("home-tagline")}</p>
                <ul class="doors">{GameId::ALL.map(|game| view! { <Door game /> })}</ul>
                {(!page::is_framed()).then(|| view! { <TodaysDeals /> })}
            </main>
            <footer>
                <p class="side-doors">
                    {has_rooms.then(|| view! { <a href=address::JOIN>{t!("room-join")}</a> })}
                    <a href=address::TEACHER>{t!("home-for-teachers")}</a>
                </p>
                <p class="offline" role="status">
                    {move || is_ready_offline.get().then(|| t!("home-ready-offline"))}
                </p>
                <p>{if has_rooms { t!("home-privacy-rooms") } else { t!("home-privacy") }}</p>
                <p>{sentences(GameId::ALL.map(GameId::about).map(credit)).to_string()}</p>
            </footer>
        </div>
    }
}

#[component]
fn Door(game: GameId) -> impl IntoView {
    let About { title, tagline, length, .. } = game.about();
    let heading = title.to_string();
    let saves = expect_context::<Store>().keys(&SaveKind::UnderWay.key_prefix(game));
    let latest = saves.iter().filter_map(|key| Place::of_key(key)).max_by_key(|it| it.saved_ms);
    let (way_in, rules) = match latest {
        Some(place) => (t!("play-continue"), place.rules()),
        None => (t!("home-play"), game.modes().next().map_or(game.rules(), |mode| mode.rules)),
    };
    let length = game.modes().find(|mode| mode.rules == rules).map_or(length, GameMode::length);
    let mode = |mode: GameMode| {
        let name = if mode.is_original { msg!("home-mode-original") } else { mode.name() };
        view! {
            <li>
                <a href=address::of_mode(mode, "") title=mode.detail().to_string()>
                    <u>{name.to_string()}</u>
                    " "
                    <span>{mode.length().to_string()}</span>
                </a>
            </li>
        }
    };
    view! {
        <li>
            <a class="door" href=address::of_rules(rules)>
                <Art class="door-art" svg=with_game!(game, G => G::POSTER) />
                <div class="door-words">
                    <h2>{heading}</h2>
                    <p>{tagline.to_string()}</p>
                    <p class="door-way">
                        <span class="door-go">{way_in}</span>
                        " "
                        <span>{length.to_string()}</span>
                    </p>
                </div>
            </a>
            <ul class="door-modes" aria-label=t!("home-modes", title)>
                {game.modes().map(mode).collect_view()}
            </ul>
        </li>
    }
}
