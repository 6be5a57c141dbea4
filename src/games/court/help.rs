//! How to play.

use leptos::prelude::*;
use realms_rules::court::Peril;
use realms_text::t;

use crate::games::hamerabi::common::Perils;
use crate::ui::Definitions;

#[component]
pub fn Help() -> impl IntoView {
    let rules = [
        (t!("hamerabi-rule-goal"), t!("court-help-goal")),
        (t!("hamerabi-panel-laws"), t!("court-help-laws")),
        (t!("court-years-river"), t!("court-help-river")),
        (t!("hamerabi-rule-parents"), t!("court-help-parents")),
        (t!("hamerabi-rule-builders"), t!("court-help-builders")),
        (t!("court-omen-warning"), t!("court-help-warnings")),
        (t!("court-figure-goodwill"), t!("court-help-goodwill")),
        (t!("court-renown"), t!("court-help-renown")),
        (t!("hamerabi-rule-vizier"), t!("hamerabi-rule-vizier-detail")),
        (t!("court-help-history"), t!("court-help-history-text")),
    ];
    let perils = Peril::ALL.map(|peril| (peril, t!("court-about-peril", peril = peril.id())));
    view! {
        <Definitions class="rules" items=rules />
        <Perils lines=perils />
    }
}
