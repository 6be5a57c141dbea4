//! The three Ministry Teams: waiting in the pool, or walking onto a ministry.

use leptos::html::Span;
use leptos::prelude::*;
use realms_rules::budget::{Budget, Event, TEAMS};
use realms_text::t;
use web_sys::Element;

use super::common::art;
use crate::play::use_game;
use crate::ui::focus;

/// Each team's icon in the pool, where its walk begins. It is in context for the board.
#[derive(Clone, Copy, Default)]
pub struct PoolIcons([NodeRef<Span>; TEAMS as usize]);

#[component]
pub fn TeamPool() -> impl IntoView {
    view! {
        <div class="pool" role="group" aria-label=t!("budget-teams")>
            <span class="pool-label" aria-hidden="true">
                {t!("budget-teams")}
            </span>
            {(0..TEAMS.into()).map(|team| view! { <PoolIcon team /> }).collect_view()}
        </div>
    }
}

#[component]
fn PoolIcon(team: usize) -> impl IntoView {
    let is_used = use_game::<Budget>().memo(move |budget| team < budget.sectors_filled().len());
    let icon = expect_context::<PoolIcons>().0[team];
    let label = move || {
        let number = team + 1;
        if is_used.get() { t!("budget-team-used", number) } else { t!("budget-team-ready", number) }
    };
    view! {
        <span
            node_ref=icon
            class=team_class(team)
            class:used=is_used
            role="img"
            aria-label=label
            inner_html=art::TEAM
        ></span>
    }
}

/// A team on a ministry. One that has just been placed walks there from the pool.
#[component]
pub fn PlacedTeam(team: usize) -> impl IntoView {
    let game = use_game::<Budget>();
    let (in_pool, placed) = (expect_context::<PoolIcons>().0[team], NodeRef::<Span>::new());
    if let [Event::Placed { .. }] = untrack(|| game.fresh_events())[..] {
        focus::after_render(move || {
            let element = |icon: NodeRef<Span>| icon.try_get_untracked().flatten();
            if let (Some(placed), Some(in_pool)) = (element(placed), element(in_pool)) {
                walk(&placed, &in_pool);
            }
        });
    }
    view! {
        <span node_ref=placed class=team_class(team) aria-hidden="true" inner_html=art::TEAM></span>
    }
}

fn team_class(team: usize) -> String {
    format!("team team-{}", team + 1)
}

fn walk(figure: &Element, start: &Element) {
    let (from, to) = (start.get_bounding_client_rect(), figure.get_bounding_client_rect());
    let (x, y) = ((from.x() - to.x()) as i32, (from.y() - to.y()) as i32);
    let _ = figure.set_attribute("style", &format!("--from-x: {x}px; --from-y: {y}px"));
    let _ = figure.class_list().add_1("walking");
}
