//! The optional lines on what each ministry and priority means in real Singapore.

use leptos::prelude::*;
use realms_rules::budget::{Budget, Priority, Sector};
use realms_text::t;

use crate::play::use_game;
use crate::ui::{Definitions, Modal, When};

#[component]
pub fn RealSingapore() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <button
            type="button"
            class="real-singapore"
            aria-label=t!("budget-facts")
            on:click=move |_| is_open.set(true)
        >
            <span>{t!("budget-facts")}</span>
        </button>
        <When is=move || is_open.get()>
            <Modal title=t!("budget-facts") class="wide" on_close=move || is_open.set(false)>
                <Facts />
            </Modal>
        </When>
    }
}

#[component]
fn Facts() -> impl IntoView {
    let budget = untrack(|| use_game::<Budget>().state(Budget::clone));
    let (on_table, others) = Priority::ALL.into_iter().partition(|&card| budget.is_on_table(card));
    let about = |cards: Vec<Priority>| -> Vec<_> {
        cards.into_iter().map(|card| (card.describe().to_string(), priority_fact(card))).collect()
    };
    let ministries = Sector::ALL.map(|sector| (sector.describe().to_string(), sector_fact(sector)));
    view! {
        <p>
            <b>{t!("budget-footnote")}</b>
            " "
            {t!("budget-facts-revenue")}
        </p>
        <h3>{t!("budget-facts-on-table")}</h3>
        <Definitions class="rules" items=about(on_table) />
        <h3>{t!("budget-facts-ministries")}</h3>
        <Definitions class="rules" items=ministries />
        <h3>{t!("budget-facts-other-priorities")}</h3>
        <Definitions class="rules" items=about(others) />
    }
}

fn sector_fact(sector: Sector) -> String {
    match sector {
        Sector::Moh => t!("budget-moh-fact"),
        Sector::Mindef => t!("budget-mindef-fact"),
        Sector::Mti => t!("budget-mti-fact"),
        Sector::Msf => t!("budget-msf-fact"),
        Sector::Mse => t!("budget-mse-fact"),
        Sector::Moe => t!("budget-moe-fact"),
    }
}

fn priority_fact(priority: Priority) -> String {
    match priority {
        Priority::P1 => t!("budget-p1-fact"),
        Priority::P2 => t!("budget-p2-fact"),
        Priority::P3 => t!("budget-p3-fact"),
        Priority::P4 => t!("budget-p4-fact"),
        Priority::P5 => t!("budget-p5-fact"),
        Priority::P6 => t!("budget-p6-fact"),
        Priority::P7 => t!("budget-p7-fact"),
        Priority::P8 => t!("budget-p8-fact"),
        Priority::P9 => t!("budget-p9-fact"),
        Priority::P10 => t!("budget-p10-fact"),
        Priority::P11 => t!("budget-p11-fact"),
        Priority::P12 => t!("budget-p12-fact"),
    }
}
