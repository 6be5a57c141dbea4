//! The home page: a door for each game.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::GameId;
use realms_wording::{credit, title};

use crate::host::store::{Kind, Store};
use crate::host::{address, page};
use crate::ui::art;

struct Door {
    game: GameId,
    art: &'static str,
    pitch: &'static str,
}

const DOORS: [Door; 3] = [
    Door {
        game: GameId::Budget,
        art: include_str!("art/budget.svg"),
        pitch: "Run Singapore's budget for four years. Who will you help first?",
    },
    Door {
        game: GameId::Hamerabi,
        art: include_str!("art/hamerabi.svg"),
        pitch: "Feed Babylon, and finish the Hanging Gardens.",
    },
    Door {
        game: GameId::Santa,
        art: include_str!("art/santa.svg"),
        pitch: "Build a town at the North Pole, and keep the bears off.",
    },
];

pub fn launch() {
    page::mount("Small Realms", Home);
}

#[component]
fn Home() -> impl IntoView {
    let store = Store::open();
    let credits = GameId::ALL.map(|game| format!("{}: {}", title(game), credit(game)));
    view! {
        <div class="home">
            <main>
                <h1>"Small Realms"</h1>
                <p class="tagline">"Three short games about governing. Pick a door."</p>
                <ul class="doors">
                    {DOORS.into_iter().map(|door| doorway(store, door)).collect_view()}
                </ul>
            </main>
            <footer>
                <p class="side-doors">
                    {page::is_served_with_rooms()
                        .then(|| view! { <a href=address::JOIN>"Join a room"</a> })}
                    <a href=address::TEACHER>"For teachers"</a>
                </p>
                <p>
                    "No accounts and no tracking. Your games stay on this device"
                    {if page::is_served_with_rooms() { ", unless you join a room." } else { "." }}
                </p>
                <p>{credits.join(" ")}</p>
            </footer>
        </div>
    }
}

fn doorway(store: Store, door: Door) -> impl IntoView {
    let game = door.game;
    let is_saved = RwSignal::new(false);
    spawn_local(
        async move { is_saved.set(!store.keys(&Kind::Save.key_prefix(game)).await.is_empty()) },
    );
    let way_in = move || if is_saved.get() { "Continue" } else { "Play" };
    view! {
        <li>
            <a class="door" href=address::of_game(game)>
                {art("door-art", door.art)}
                <div class="door-words">
                    <h2>{title(game)}</h2>
                    <p>{door.pitch}</p>
                    <p class="door-way">
                        <span class="door-go">{way_in}</span>
                        " "
                        <span>{realms_wording::length(door.game)}</span>
                    </p>
                </div>
            </a>
        </li>
    }
}
