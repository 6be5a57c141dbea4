//! The five needs and warmth, as have against need; and in the Order, the pace for each star.

use leptos::prelude::*;
use realms_rules::santa::{Mode, Need, Provision, STAR_TOYS, Town};
use realms_wording::santa::{lesson, need_name};

use super::art;
use crate::play::Table;
use crate::ui;

/// Only its figures change, since rebuilding it would slow every move.
pub fn needs(table: Table<Town>) -> AnyView {
    let economy = table.derive(|town| *town.economy());
    let row = |need: Need| {
        let provision = move || economy().provision(need);
        let is_unmet = move || provision().short() > 0;
        let share = move || {
            let Provision { have, wanted, .. } = provision();
            format!("width: {}%", have.min(wanted) * 100 / wanted.max(1))
        };
        view! {
            <li class:unmet=is_unmet>
                {ui::art("icon", art::need(need))} <b>{need_name(need)}</b>
                <span class="have">
                    {ui::text(move || format!(" {} / {} ", provision().have, provision().wanted))}
                </span> <span class="remedy">{ui::text(move || lesson::remedy(provision()))}</span>
                <span class="meter" aria-hidden="true">
                    <span style=share></span>
                </span>
            </li>
        }
        .into_any()
    };
    let star = |stars: usize| {
        view! {
            <li>
                <span role="img" aria-label=format!("{stars}-star pace")>
                    {ui::each(0..stars, |_| ui::art("icon", art::STAR))}
                </span>
                {ui::text(move || lesson::pace(&economy(), STAR_TOYS[stars - 1]))}
            </li>
        }
        .into_any()
    };
    let pace = (economy().mode == Mode::Order).then(|| {
        view! {
            <p class="summary">"Toys, against the pace for each star:"</p>
            <ul class="pace">{ui::each(1..=STAR_TOYS.len(), star)}</ul>
        }
        .into_any()
    });
    let exposed =
        table.derive(|town| format!("Buildings exposed to bears: {}.", town.exposed().count()));
    let wellbeing = move || format!("Well-being {}", economy().next_month().wellbeing.max(0));
    view! {
        <p class="summary">
            <b>{ui::text(wellbeing)}</b>
            ". Above 85, people move in."
        </p>
        <ol class="needs">{ui::each(Need::ALL, row)}</ol>
        <p class="visually-hidden">{ui::text(exposed)}</p>
        {ui::maybe(pace)}
    }
    .into_any()
}
