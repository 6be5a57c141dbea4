use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::budget::{Budget, Group, Move, Priority, Reality, Refusal, describe_funds};
use realms_text::{number, series, t};

use super::common::art;
use super::event::{EventMark, PrintedValue};
use super::preview::Preview;
use crate::play::use_game;
use crate::ui::{Art, Keyed, When};

/// One of the table's three places, and the card that lies in it.
#[component]
pub fn PriorityPlace(place: usize) -> impl IntoView {
    let card = use_game::<Budget>().memo(move |budget| budget.table()[place]);
    // Keyed, so that a new card is a new element and is seen being dealt.
    view! {
        <Keyed each=move || card.get() key=|priority| *priority let:priority>
            <PriorityCard priority />
        </Keyed>
        <When is=move || card.get().is_none()>
            <p class="card empty">{t!("budget-deck-empty")}</p>
        </When>
    }
}

#[component]
fn PriorityCard(priority: Priority) -> impl IntoView {
    let game = use_game::<Budget>();
    let preview = expect_context::<Preview>();
    let (category, fund) = (priority.card().category, Move::Fund(priority));
    let title = priority.describe().to_string();
    let groups = series(priority.groups().iter().copied().map(Group::describe));
    let reality = game.memo(Budget::reality);
    let refusal = game.memo(move |budget| budget.check(fund).err());
    let shortfall = move || match refusal.get() {
        Some(Refusal::CannotAfford { short, .. }) => t!("budget-needs", amount = short.describe()),
        _ => String::new(),
    };
    let on_click = move |_| {
        preview.clear();
        game.play(fund);
    };
    let (terms_id, why_id) = (format!("{}-terms", priority.id()), format!("{}-why", priority.id()));
    view! {
        <article class=format!("card {}", category.id()) aria-label=title.clone()>
            <p class="card-category">
                <Art class="icon" svg=art::category(category) />
                <span>{category.describe().to_string()}</span>
            </p>
            <h3>{title.clone()}</h3>
            <p class="card-helps">{t!("budget-card-helps", groups)}</p>
            <p class="card-terms" id=terms_id.clone()>
                {move || view! { <Terms priority reality=reality.get() /> }}
            </p>
            <button
                type="button"
                class="primary fund"
                data-step
                aria-label=fund.describe().to_string()
                aria-describedby=format!("{terms_id} {why_id}")
                disabled=move || refusal.get().is_some()
                on:click=on_click
                on:pointerenter=move |event| preview.on_pointer(&event, fund)
                on:pointerleave=move |_| preview.clear()
                on:focus=move |event| preview.on_focus(&event, fund)
                on:blur=move |_| preview.clear()
            >
                {t!("budget-card-fund")}
                " "
                <small id=why_id.clone()>{shortfall}</small>
            </button>
        </article>
    }
}

/// The cost and reward that apply now, with the printed one beside any that the event changes.
#[component]
fn Terms(priority: Priority, reality: Reality) -> impl IntoView {
    let (card, cost, nwp) = (priority.card(), reality.cost_of(priority), reality.nwp_of(priority));
    let (cost_differs, nwp_differs) = (cost != card.cost, nwp != card.nwp);
    let manpower = (cost.manpower > 0).then(|| {
        view! {
            " "
            <span class="card-manpower">
                {t!("budget-card-manpower", manpower = cost.manpower)}
            </span>
        }
    });
    view! {
        <span class="card-cost">
            <span class="term">{t!("budget-card-cost")}" "</span>
            <b>{describe_funds(cost.funds).to_string()}</b>
            {cost_differs.then(|| view! { <PrintedValue value=describe_funds(card.cost.funds) /> })}
            {manpower}
        </span>
        " "
        <span class="card-reward">
            <span class="term">{t!("budget-card-reward")}" "</span>
            <b>{t!("budget-nwp-gained", nwp)}</b>
            {nwp_differs.then(|| view! { <PrintedValue value=number(card.nwp) /> })}
        </span>
        {(cost_differs || nwp_differs).then(|| view! { <EventMark reality /> })}
    }
}
