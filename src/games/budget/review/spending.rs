//! What was spent on each category of priority.

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::budget::{Budget, Category, Event, describe_funds};
use realms_text::t;

use crate::games::budget::common::art;
use crate::ui::Art;

#[component]
pub fn Spending(session: Session<Budget>) -> impl IntoView {
    let chips = Category::ALL.map(|category| {
        view! {
            <li class=format!("chip {}", category.id())>
                <Art class="icon" svg=art::category(category) />
                <span>{tally(&session, category)}</span>
            </li>
        }
    });
    view! {
        <h2>{t!("budget-spending")}</h2>
        <ul class="categories">{chips}</ul>
    }
}

fn tally(session: &Session<Budget>, category: Category) -> String {
    let payments: Vec<u16> = (session.events())
        .filter_map(|event| match *event {
            Event::Funded { priority, paid, .. } if priority.card().category == category => {
                Some(paid.funds)
            }
            _ => None,
        })
        .collect();
    let waiting = session.state().active_priorities().filter(|it| it.card().category == category);
    t!(
        "budget-spending-tally",
        category = category.describe(),
        amount = describe_funds(payments.iter().sum()),
        funded = payments.len(),
        waiting = waiting.count(),
    )
}
