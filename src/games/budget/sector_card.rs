use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::budget::{Budget, Move, Reality, Sector};
use realms_text::t;

use super::common::art;
use super::event::{EventMark, PrintedValue};
use super::preview::Preview;
use super::team::PlacedTeam;
use crate::play::use_game;
use crate::ui::{Art, Keyed};

#[component]
pub fn SectorCard(sector: Sector) -> impl IntoView {
    let game = use_game::<Budget>();
    let preview = expect_context::<Preview>();
    let place = Move::Place(sector);
    let refusal = game.memo(move |budget| budget.check(place).err());
    let reality = game.memo(Budget::reality);
    let team =
        game.memo(move |budget| budget.sectors_filled().iter().position(|&used| used == sector));
    view! {
        <button
            type="button"
            class="sector"
            class:used=move || team.get().is_some()
            data-step
            title=move || refusal.get().map(Budget::describe_refusal).map(String::from)
            disabled=move || refusal.get().is_some()
            on:click=move |_| game.play(place)
            on:pointerenter=move |event| preview.on_pointer(&event, place)
            on:pointerleave=move |_| preview.clear()
            on:focus=move |event| preview.on_focus(&event, place)
            on:blur=move |_| preview.clear()
        >
            <Art class="sector-art" svg=art::ministry(sector) />
            <span class="sector-name">{sector.describe().to_string()}</span>
            " "
            <span class="sector-reward">
                {move || view! { <Reward sector reality=reality.get() /> }}
            </span>
            <Keyed each=move || team.get() key=|team| *team let:team>
                <span class="stamp">" "{t!("budget-sector-used")}</span>
                <PlacedTeam team />
            </Keyed>
        </button>
    }
}

/// What a team raises now, with the printed amount beside it if the event changes that.
#[component]
fn Reward(sector: Sector, reality: Reality) -> impl IntoView {
    let (now, printed) = (reality.reward_of(sector), sector.reward());
    let change = (now != printed).then(|| {
        view! {
            <PrintedValue value=printed.describe() />
            <EventMark reality />
        }
    });
    view! {
        <b>{t!("budget-gain", amount = now.describe())}</b>
        {change}
    }
}
