//! The city, drawn in outline, that fills in as priorities are funded.

use leptos::prelude::*;
use realms_rules::budget::{Budget, Priority};
use realms_text::{Message, msg, t};

use super::art;

/// How far a priority's building has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Unplanned,
    Offered,
    Previewed,
    Built,
}

impl Stage {
    pub fn in_game(budget: &Budget, priority: Priority) -> Self {
        match (budget.is_funded(priority), budget.is_on_table(priority)) {
            (true, _) => Self::Built,
            (_, true) => Self::Offered,
            _ => Self::Unplanned,
        }
    }

    /// A city half built.
    pub fn in_intro(priority: Priority) -> Self {
        use Priority::{P1, P2, P5, P6, P9, P10, P12};
        if [P1, P2, P5, P6, P9, P10, P12].contains(&priority) { Self::Built } else { Self::Offered }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Unplanned => "skyline-layer site",
            Self::Offered => "skyline-layer site offered",
            Self::Previewed => "skyline-layer site previewed",
            Self::Built => "skyline-layer site built",
        }
    }
}

/// A place, and a building for each of the skyline's sites.
pub struct Scenery {
    pub place: Message,
    pub backdrop: &'static str,
    pub buildings: [&'static str; Priority::ALL.len()],
}

impl Scenery {
    pub fn singapore() -> Self {
        let buildings = Priority::ALL.map(art::building);
        Self { place: msg!("cabinet-singapore"), backdrop: art::BACKDROP, buildings }
    }
}

#[component]
pub fn Skyline(
    /// It may be reactive.
    stage: impl Fn(Priority) -> Stage + Send + Sync + 'static,
) -> impl IntoView {
    skyline_of(Scenery::singapore(), Callback::new(move |at: usize| stage(Priority::ALL[at])))
}

/// The layers stay in place, so that CSS animates each change. `stage` is given a site's position.
pub fn skyline_of(scenery: Scenery, stage: Callback<usize, Stage>) -> AnyView {
    let Scenery { place, backdrop, buildings } = scenery;
    let sites = buildings.into_iter().enumerate().map(|(at, building)| {
        view! { <div class=move || stage.run(at).class() inner_html=building></div> }
    });
    let all = buildings.len();
    let built = Memo::new(move |_| (0..all).filter(|&at| stage.run(at) == Stage::Built).count());
    let description = move || t!("budget-skyline", place = &place, built = built.get(), all);
    view! {
        <div class="skyline" role="img" aria-label=description>
            <div class="skyline-layer" inner_html=backdrop></div>
            {sites.collect_view()}
        </div>
    }
    .into_any()
}
