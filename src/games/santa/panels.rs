//! The panels beside the map, and the buttons that choose among them.

use leptos::prelude::*;
use realms_text::t;

use super::history::{MonthlyCharts, MonthlyReports};
use super::needs::Needs;
use crate::ui::{self, Keyed, Switcher};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Panel {
    /// Only on a phone, where the map and the other panels take turns.
    Town,
    Needs,
    Report,
    Charts,
}

impl ui::Panel for Panel {
    fn id(self) -> &'static str {
        match self {
            Self::Town => "town",
            Self::Needs => "needs",
            Self::Report => "report",
            Self::Charts => "charts",
        }
    }

    fn label(self) -> String {
        match self {
            Self::Town => t!("santa-panel-town"),
            Self::Needs => t!("santa-panel-needs"),
            Self::Report => t!("santa-panel-report"),
            Self::Charts => t!("santa-panel-charts"),
        }
    }
}

#[component]
pub fn Panels(shown: RwSignal<Panel>) -> impl IntoView {
    let content = |panel| match panel {
        Panel::Town | Panel::Needs => view! { <Needs /> }.into_any(),
        Panel::Report => view! { <MonthlyReports /> }.into_any(),
        Panel::Charts => view! { <MonthlyCharts /> }.into_any(),
    };
    view! {
        <Switcher panels=vec![Panel::Town, Panel::Needs, Panel::Report, Panel::Charts] shown />
        <div class="panel" tabindex="0" role="region" aria-label=t!("santa-panels")>
            <h2 class="visually-hidden">{t!("santa-panels-heading")}</h2>
            <Keyed each=move || [shown.get()] key=|&panel| panel children=content />
        </div>
    }
}
