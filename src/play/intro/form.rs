use leptos::prelude::*;
use realms_classroom::Terms;
use realms_rules::{Deal, MAX_NAME_CHARS};
use realms_wording::errors;

use crate::play::{Playable, Popup, Table};
use crate::ui::{TextField, button, focus, maybe, paragraph};

pub fn name_problem(name: &str) -> Option<String> {
    let too_long = name.trim().chars().count() > MAX_NAME_CHARS;
    too_long.then(|| errors::not_read(&realms_rules::ReadError::NameTooLong))
}

fn lesson_line<G: Playable>(terms: Terms, deal: Option<Deal>, setup: &G::Setup) -> String {
    let deal = deal.map(|deal| format!("deal {deal}, ")).unwrap_or_default();
    let advice = if terms.allows_advice { "" } else { ", with no advice" };
    format!(
        "Your lesson: {deal}{}{advice}. Your {} try counts.",
        G::league(setup),
        terms.counts.id()
    )
}

#[component]
pub fn StartForm<G: Playable>(
    table: Table<G>,
    deal: RwSignal<String>,
    setup: RwSignal<Option<G::Setup>>,
) -> impl IntoView {
    let name_problem =
        Signal::derive(move || name_problem(&table.player.get()).unwrap_or_default());
    let deal_problem = Signal::derive(move || {
        Deal::new(&deal.get()).err().map(errors::deal_too_long).unwrap_or_default()
    });
    let start = move || match (Deal::new(&deal.get_untracked()), setup.get_untracked()) {
        (Ok(deal), Some(setup)) if name_problem.get_untracked().is_empty() => {
            table.start(Some(deal).filter(|deal| !deal.text().is_empty()), setup);
        }
        _ => focus::send_to("[aria-invalid=true]"),
    };
    let link = table.navigation.link();
    let setup_fields = match (link.terms(), setup.get_untracked()) {
        (Some(terms), Some(setup)) => {
            paragraph("lesson", lesson_line::<G>(terms, link.set_deal(), &setup))
        }
        _ => G::setup_fields(setup),
    };
    let deal_field = link.set_deal().is_none().then(|| {
        view! {
            <TextField
                id="deal"
                label="Deal (optional)"
                placeholder="Any text"
                value=deal
                problem=deal_problem
                on_enter=start
            />
        }
        .into_any()
    });
    view! {
        {setup_fields}
        <div class="field-pair">
            <TextField
                id="player-name"
                label="Your name (optional)"
                value=table.player
                problem=name_problem
                on_enter=start
            />
            {maybe(deal_field)}
        </div>
        <div class="intro-buttons">
            {button("primary", "Start", start)}
            {button("plain", "How to play", move || table.open(Popup::Help))}
            {button("plain", "High scores", move || table.open(Popup::HighScores))}
        </div>
    }
}
