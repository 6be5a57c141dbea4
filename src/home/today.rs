//! Today's deal in each game, and which of them this device has played.

use leptos::prelude::*;
use realms_classroom::another_go::daily;
use realms_classroom::saves::Place;
use realms_rules::GameMode;
use realms_text::t;

use crate::browser::store::Store;
use crate::browser::{address, page};

#[component]
pub fn TodaysDeals() -> impl IntoView {
    let (store, is_visible) = (expect_context::<Store>(), page::visibility());
    let links = move || {
        // A tab may be left open overnight.
        is_visible.track();
        let (deal, keys) = (page::todays_deal(), store.keys(""));
        let places: Vec<_> = keys.iter().filter_map(|key| Place::of_key(key)).collect();
        let link = |mode: GameMode| {
            let is_played = places.iter().any(|place| daily::is_played(place, mode, &deal));
            let words = match is_played {
                true => t!("home-today-played", mode = mode.name()),
                false => mode.name().to_string(),
            };
            view! {
                <a href=address::of_mode(mode, deal.text()) class:played=is_played>
                    {words}
                </a>
            }
        };
        daily::modes().map(link).collect_view()
    };
    view! {
        <nav class="today" aria-labelledby="today">
            <b id="today">{t!("home-today")}</b>
            {links}
        </nav>
    }
}
