//! The board: first the choice of a site; then each year a petition, and the orders.

use leptos::context::Provider;
use leptos::either::Either;
use leptos::prelude::*;
use realms_rules::court::{Court, Move};
use realms_text::t;

use super::advice::Advice;
use super::art;
use super::dashboard::{Dashboard, Omens};
use super::draft::Draft;
use super::history::{self, Chronicle};
use super::laws::Laws;
use super::news::{Tip, alarms};
use super::orders::OrdersDesk;
use super::petition::Hearing;
use super::scene::{Babylon, View};
use crate::games::hamerabi::common::{Alarms, Panel, Panels, Siting};
use crate::play::{Advisor, use_game};
use crate::ui::When;
use crate::ui::chart::ChartGroup;

/// Puts the vizier in context, so that he goes on speaking from the site into the reign.
#[component]
pub fn Board() -> impl IntoView {
    let game = use_game::<Court>();
    let has_site = game.memo(|court| court.site().is_some());
    let siting = move || {
        let (land, help) = (untrack(|| game.state(|it| it.land().clone())), t!("court-site-help"));
        view! { <Siting game land build_at=Move::Site help /> }
    };
    view! {
        <Provider value=Advisor::new(art::VIZIER)>
            <When is=move || has_site.get() fallback=siting>
                <Reign />
            </When>
        </Provider>
    }
}

/// Puts the [`Draft`] in context.
#[component]
fn Reign() -> impl IntoView {
    let game = use_game::<Court>();
    let draft = Draft::new(game);
    provide_context(draft);

    let petition = game.memo(|court| court.petition().cloned());
    let turn = Memo::new(move |_| game.session(|it| it.steps().len()));
    let view = Memo::new(move |_| game.state(View::of).answered(draft.percent_answered()));
    let panels = vec![Panel::Gardens, Panel::Laws, Panel::Charts, Panel::Chronicle];
    let shown = Panel::Laws.signal();
    view! {
        <div class="board court" class:gardens=move || shown.get() == Panel::Gardens>
            <Dashboard />
            <Alarms alarms=game.memo(alarms) />
            <div class="stage">
                <Babylon view />
                <Tip />
            </div>
            <Omens />
            {move || match petition.get() {
                Some(petition) => Either::Left(view! { <Hearing petition /> }),
                None => Either::Right(view! { <OrdersDesk /> }),
            }}
            <Advice />
            <Panels panels shown turn content=panel_content />
        </div>
    }
}

fn panel_content(panel: Panel) -> AnyView {
    let game = use_game::<Court>();
    match panel {
        Panel::Gardens | Panel::Lookout => ().into_any(),
        Panel::Laws => view! { <Laws /> }.into_any(),
        Panel::Charts => view! { <ChartGroup charts=game.session(history::charts) /> }.into_any(),
        Panel::Chronicle => view! { <Chronicle /> }.into_any(),
    }
}
