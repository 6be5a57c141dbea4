use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::budget::{Budget, YEARS, describe_funds};
use realms_text::{number, t};

use super::common::art;
use super::preview::Preview;
use super::team::TeamPool;
use crate::play::use_game;
use crate::ui::Gauge;

#[component]
pub fn Dashboard() -> impl IntoView {
    let game = use_game::<Budget>();
    let preview = expect_context::<Preview>();
    let forecast = game.memo(move |budget| budget.forecast(preview.get()?).ok());
    let gauge = move |label: String, icon: &'static str, read: fn(&Budget) -> String| {
        let next = Memo::new(move |_| forecast.read().as_ref().map(read));
        view! { <Gauge label icon now=game.memo(read) next /> }
    };
    let gauges = [
        gauge(t!("budget-gauge-year"), art::YEAR, |budget| {
            t!("budget-year-of-years", year = budget.round(), years = YEARS)
        }),
        gauge(t!("budget-gauge-funds"), art::FUNDS, |budget| {
            describe_funds(budget.treasury().funds).to_string()
        }),
        gauge(t!("budget-gauge-manpower"), art::MANPOWER, |budget| {
            number(budget.treasury().manpower)
        }),
        gauge(t!("budget-gauge-wellbeing"), art::WELLBEING, |budget| number(budget.nwp())),
    ];
    view! {
        <section class="dashboard" aria-label=t!("budget-dashboard")>
            <dl>{gauges}</dl>
            <TeamPool />
        </section>
    }
}
