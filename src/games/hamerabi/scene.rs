//! The Gardens, rising under a sky that follows the reign.

use std::sync::Arc;

use leptos::prelude::*;
use realms_rules::hamerabi::{GOAL, Hamerabi, WORK_PER_TERRACE};

use super::art;
use super::mood::Mood;
use crate::ui::{self, each, keyed};

/// The mood, and the garden work done.
pub type Picture = (Mood, u32);

pub fn of_reign(reign: &Hamerabi) -> Picture {
    (Mood::of(reign), reign.kingdom().garden)
}

/// `picture` may be reactive. The layers stay in place, so that CSS animates each change.
pub fn drawing(picture: impl Fn() -> Picture + Send + Sync + 'static) -> AnyView {
    layers(Arc::new(picture))
}

fn layers(picture: Arc<dyn Fn() -> Picture + Send + Sync>) -> AnyView {
    let terraces = each((0..).zip(art::TERRACES), |(below, svg): (u32, _)| {
        let picture = picture.clone();
        let work =
            move || picture().1.saturating_sub(below * WORK_PER_TERRACE).min(WORK_PER_TERRACE);
        let done = work.clone();
        let class = move || match work() {
            0 => "scene-layer tier",
            WORK_PER_TERRACE => "scene-layer tier built",
            _ => "scene-layer tier rising",
        };
        let style = move || format!("--done: calc({} / {WORK_PER_TERRACE})", done());
        view! { <div class=class style=style inner_html=svg></div> }.into_any()
    });
    let felt = picture.clone();
    let weather =
        keyed(move || felt().0, |mood| ui::art("scene-layer weather", art::weather(mood)));
    let described = picture.clone();
    let description = move || {
        let (mood, garden) = described();
        format!(
            "The Hanging Gardens, {}% built, in a time of {}",
            garden.min(GOAL) * 100 / GOAL,
            mood.id()
        )
    };
    view! {
        <div class=move || format!("scene {}", picture().0.id()) role="img" aria-label=description>
            <div class="scene-layer" inner_html=art::LAND></div>
            {terraces}
            {weather}
        </div>
    }
    .into_any()
}
