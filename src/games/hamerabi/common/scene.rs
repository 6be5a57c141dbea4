//! The Gardens, rising under a sky that follows the reign.

use leptos::prelude::*;
use realms_rules::hamerabi::{GOAL, WORK_PER_TERRACE};
use realms_text::t;

use super::art;
use super::mood::Mood;
use crate::ui::{Art, Keyed};

/// What the scene shows of a reign.
#[derive(Clone, Copy, PartialEq)]
pub struct Picture {
    pub mood: Mood,
    /// The work done.
    pub garden: u32,
}

impl Picture {
    pub fn percent_built(self) -> u32 {
        self.garden.min(GOAL) * 100 / GOAL
    }
}

/// The layers stay in place, so that CSS animates each change.
#[component]
pub fn Scene(
    #[prop(into)] picture: Signal<Picture>,
    /// More layers, for beneath the weather.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let mood = move || picture.get().mood;
    let description =
        move || t!("hamerabi-scene", percent = picture.get().percent_built(), mood = mood().name());
    let terrace = |(below, svg)| view! { <Terrace picture below svg /> };
    view! {
        <div class=move || format!("scene {}", mood().id()) role="img" aria-label=description>
            <div class="scene-layer" inner_html=art::LAND></div>
            {(0..).zip(art::TERRACES).map(terrace).collect_view()}
            {children.map(|layers| layers())}
            // Each new sky is a new element, so that it fades in.
            <Keyed each=move || [mood()] key=|mood| mood.id() let:mood>
                <Art class="scene-layer weather" svg=art::weather(mood) />
            </Keyed>
        </div>
    }
}

#[component]
fn Terrace(
    picture: Signal<Picture>,
    /// How many terraces it stands on.
    below: u32,
    svg: &'static str,
) -> impl IntoView {
    let work =
        move || picture.get().garden.saturating_sub(below * WORK_PER_TERRACE).min(WORK_PER_TERRACE);
    let class = move || match work() {
        0 => "scene-layer tier",
        WORK_PER_TERRACE => "scene-layer tier built",
        _ => "scene-layer tier rising",
    };
    let style = move || format!("--done: calc({} / {WORK_PER_TERRACE})", work());
    view! { <div class=class style=style inner_html=svg></div> }
}
