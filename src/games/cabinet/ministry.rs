use std::sync::Arc;

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::cabinet::{Cabinet, Ministry, Move, Names, Resources};
use realms_text::{number, t};

use super::art;
use crate::play::use_game;
use crate::ui::{Art, LabelledArt};

#[component]
pub fn MinistryButton(ministry: Arc<Ministry>) -> impl IntoView {
    let game = use_game::<Cabinet>();
    let (id, place) = (ministry.id, Move::Place(ministry.id));
    let is_refused = game.memo(move |it| it.check(place).is_err());
    let team = move || game.state(|it| it.staffed().iter().position(|&staffed| staffed == id));
    let raised = move || game.state(|it| it.effect_of(place).unwrap_or_default().raised);
    let names = StoredValue::new(untrack(|| game.state(|it| it.names().clone())));
    let name = ministry.name.message();
    let title = move || match team() {
        Some(_) => t!("cabinet-ministry-staffed", name = &name),
        None => t!(
            "cabinet-ministry-raises",
            name = &name,
            amount = names.read_value().amount(raised())
        ),
    };
    let team_class = move || team().map(|team| format!("team team-{} walking", team + 1));
    let raises = move || amount(&names.read_value(), raised());
    view! {
        <button
            type="button"
            class=format!("ministry {}", art::colour(&ministry))
            class:staffed=move || team().is_some()
            data-step
            title=title
            disabled=is_refused
            on:click=move |_| game.play(place)
        >
            {face(&ministry, raises.into_any())}
            <span class=team_class aria-hidden="true" inner_html=art::TEAM></span>
        </button>
    }
}

/// All of a ministry's button but its team.
pub fn face(ministry: &Ministry, raises: AnyView) -> impl IntoView + use<> {
    view! {
        <Art class="ministry-art" svg=art::building(ministry) />
        <b>{ministry.initials.message().to_string()}</b>
        " "
        <span class="raises">"+"{raises}</span>
    }
}

/// Funds in figures, and Manpower by its icon, for where there is little room.
pub fn amount(names: &Names, Resources { funds, manpower }: Resources) -> AnyView {
    let funds = (funds > 0 || manpower == 0).then(|| names.funds(funds).to_string());
    let manpower = (manpower > 0).then(|| {
        let label = names.manpower.message().to_string();
        view! {
            <span class="manpower">
                {number(manpower)} <LabelledArt class="icon" svg=art::MANPOWER label />
            </span>
        }
    });
    let gap = (funds.is_some() && manpower.is_some()).then_some(" ");
    (funds, gap, manpower).into_any()
}
