//! The board: first the choice of a site, in a chronicle; then the reign, year by year.

use leptos::context::Provider;
use leptos::prelude::*;
use realms_rules::hamerabi::{Hamerabi, Mode, Move};
use realms_text::t;

use super::advice::YearAdvice;
use super::common::{Alarms, Panel, Panels, Perils, Scene, Siting, art};
use super::dashboard::Dashboard;
use super::draft::Draft;
use super::history::{self, Chronicle};
use super::lookout::Lookout;
use super::news::{News, alarms};
use super::orders::Orders;
use super::{help, picture};
use crate::play::{Advisor, use_game};
use crate::ui::When;
use crate::ui::chart::ChartGroup;

fn panels(mode: Mode) -> Vec<Panel> {
    match mode {
        Mode::Classic => vec![Panel::Gardens, Panel::Charts, Panel::Chronicle],
        Mode::Chronicle => vec![Panel::Gardens, Panel::Charts, Panel::Chronicle, Panel::Lookout],
    }
}

/// Puts the vizier in context, so that he goes on speaking from the site into the reign.
#[component]
pub fn Board() -> impl IntoView {
    let game = use_game::<Hamerabi>();
    let needs_site = game.memo(Hamerabi::needs_site);
    let siting = move || {
        let land = untrack(|| game.state(|reign| reign.land().cloned()))?;
        let help = t!("hamerabi-site-help");
        Some(view! {
            <Siting game land build_at=Move::Site help>
                <Perils lines=help::perils() />
            </Siting>
        })
    };
    view! {
        <Provider value=Advisor::new(art::VIZIER)>
            <When is=move || needs_site.get() fallback=Reign>
                {siting()}
            </When>
        </Provider>
    }
}

/// Puts the [`Draft`] in context.
#[component]
fn Reign() -> impl IntoView {
    let game = use_game::<Hamerabi>();
    let vizier = expect_context::<Advisor>();
    provide_context(Draft::new(game));

    let turn = game.memo(|reign| reign.year() as usize);
    let panels = panels(untrack(|| game.state(Hamerabi::mode)));
    let shown = Panel::Charts.signal();
    view! {
        <div class="board" class:gardens=move || shown.get() == Panel::Gardens>
            <Dashboard />
            <Alarms alarms=game.memo(alarms) />
            <div class="stage">
                <Scene picture=game.memo(picture::of) />
                <News />
            </div>
            <Orders />
            <div class="advice" aria-live="polite">
                <When is=move || vizier.is_speaking() && !game.is_over()>
                    <YearAdvice />
                </When>
            </div>
            <Panels panels shown turn content=panel_content />
        </div>
    }
}

fn panel_content(panel: Panel) -> AnyView {
    let game = use_game::<Hamerabi>();
    match panel {
        Panel::Gardens | Panel::Laws | Panel::Charts => {
            view! { <ChartGroup charts=game.session(history::charts) /> }.into_any()
        }
        Panel::Chronicle => view! { <Chronicle /> }.into_any(),
        Panel::Lookout => view! { <Lookout /> }.into_any(),
    }
}
