//! How to play.

use leptos::prelude::*;
use realms_rules::hamerabi::{Blow, Peril};
use realms_text::{list, msg, t};

use super::common::Perils;
use crate::ui::Definitions;

#[component]
pub fn Help() -> impl IntoView {
    let rules = [
        (t!("hamerabi-rule-goal"), t!("hamerabi-rule-goal-detail")),
        (t!("hamerabi-rule-farmers"), t!("hamerabi-rule-farmers-detail")),
        (t!("hamerabi-rule-parents"), t!("hamerabi-rule-parents-detail")),
        (t!("hamerabi-rule-builders"), t!("hamerabi-rule-builders-detail")),
        (t!("hamerabi-rule-hunger"), t!("hamerabi-rule-hunger-detail")),
        (t!("hamerabi-rule-site"), t!("hamerabi-rule-site-detail")),
        (t!("hamerabi-rule-disasters"), t!("hamerabi-rule-disasters-detail")),
        (t!("hamerabi-rule-vizier"), t!("hamerabi-rule-vizier-detail")),
    ];
    view! {
        <Definitions class="rules" items=rules />
        <Perils lines=perils() />
    }
}

/// Where each peril begins, and what it takes.
pub fn perils() -> [(Peril, String); 4] {
    Peril::ALL.map(|peril| (peril, about_peril(peril)))
}

fn about_peril(peril: Peril) -> String {
    let Blow { people_percent, harvest_percent, work_percent } = peril.blow(false);
    let shares = [
        (people_percent > 0).then(|| msg!("hamerabi-share-people", percent = people_percent)),
        (harvest_percent > 0).then(|| msg!("hamerabi-share-harvest", percent = harvest_percent)),
        (work_percent > 0).then(|| msg!("hamerabi-share-gardens", percent = work_percent)),
    ];
    let losses = list(shares.into_iter().flatten());
    match peril {
        Peril::Flood => t!("hamerabi-about-flood", losses),
        Peril::War => t!("hamerabi-about-war", losses),
        Peril::Pestilence => t!("hamerabi-about-pestilence", losses),
        Peril::Drought => t!("hamerabi-about-drought", losses),
    }
}
