//! The realm's figures, and what is known of the years to come.

use leptos::prelude::*;
use realms_rules::court::{Court, GOAL, Realm, River, YEARS};
use realms_text::{number, t};

use super::art;
use super::scene::UNREST;
use crate::play::use_game;
use crate::ui::{Art, Gauge};

#[component]
pub fn Dashboard() -> impl IntoView {
    let game = use_game::<Court>();
    let reading = |read: fn(&Realm) -> String| game.memo(move |court| read(court.realm()));
    let year = reading(|realm| t!("court-year-of", year = realm.year(), years = YEARS));
    let (people, grain) = (reading(|it| number(it.people)), reading(|it| number(it.grain)));
    let (garden, goodwill) = (reading(|it| number(it.garden)), reading(|it| number(it.goodwill)));
    let progress = reading(|realm| format!("width: {}%", realm.garden.min(GOAL) * 100 / GOAL));
    let is_restless = game.memo(|court| court.realm().goodwill <= UNREST);
    view! {
        <section class="dashboard" class:hungry=is_restless aria-label=t!("hamerabi-dashboard")>
            <dl>
                <Gauge label=t!("hamerabi-figure-year") icon=art::YEAR now=year />
                <Gauge label=t!("hamerabi-figure-people") icon=art::PEOPLE now=people />
                <Gauge label=t!("court-figure-grain") icon=art::FOOD now=grain />
                <Gauge label=t!("court-figure-gardens") icon=art::GARDEN now=garden />
                <Gauge label=t!("court-figure-goodwill") icon=art::GOODWILL now=goodwill />
            </dl>
            <div class="progress" aria-hidden="true">
                <span style=progress></span>
            </div>
        </section>
    }
}

/// This year's river, next year's, and the lookout's warning.
#[component]
pub fn Omens() -> impl IntoView {
    let realm =
        use_game::<Court>().memo(|it| Some(*it.realm()).filter(|it| it.outcome().is_none()));
    let omens = |realm: Realm| {
        let river = |when: String, river: River| {
            omen(river.id(), art::RIVER, when, t!("court-omen-crop", crop = realm.crop(river)))
        };
        let warning = realm.warning.map(|it| {
            omen("danger", art::peril(it.peril), t!("court-omen-warning"), it.name().into())
        });
        let now = realm.rivers[0];
        view! {
            <ul class="omens" aria-label=t!("court-omens")>
                {river(t!("court-omen-now", height = now.id()), now)}
                {realm.next_river().map(|it| river(t!("court-omen-next", height = it.id()), it))}
                {warning}
            </ul>
        }
    };
    move || realm.get().map(omens)
}

fn omen(class: &str, icon: &'static str, heading: String, detail: String) -> impl IntoView + use<> {
    view! {
        <li class=format!("omen {class}")>
            <Art class="icon" svg=icon />
            <b>{heading}</b>
            " "
            <span>{detail}</span>
        </li>
    }
}
