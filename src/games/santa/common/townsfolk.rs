//! The paths in the snow, and the people on them.

use std::fmt::Write;

use leptos::prelude::*;

use super::map::Scene;
use super::walks::{Walk, walks};
use crate::ui::Keyed;

const PEOPLE_PER_WALKER: u32 = 5;
/// A walk is drawn through this many evenly spaced places, as in `life.css`.
const STAGES: u8 = 8;
const COATS: usize = 3;

#[component]
pub fn Townsfolk(scene: Scene) -> impl IntoView {
    let (width, height) = scene.size;
    let walks = Memo::new(move |_| {
        walks(&scene.pieces.read().iter().map(|it| it.building).collect::<Vec<_>>(), width)
    });
    let paths = move || {
        walks.read().iter().fold(String::new(), |mut path, Walk { corners, .. }| {
            let [(x, y), (lane, _), _, (to_x, to_y)] = corners;
            _ = write!(path, "M{x} {y}H{lane}V{to_y}H{to_x}");
            path
        })
    };
    let walkers = move || {
        let count = scene.people.get().div_ceil(PEOPLE_PER_WALKER) as usize;
        walks.get().into_iter().take(count)
    };
    view! {
        <svg class="paths" viewBox=format!("0 0 {} {}", 2 * width, 2 * height)>
            <path d=paths />
        </svg>
        <div class="layer townsfolk">
            <Keyed each=walkers key=|&walk| walk children=walker />
        </div>
    }
}

fn walker(walk: Walk) -> impl IntoView {
    let seconds = 3 + walk.length();
    let mut style =
        format!("animation-duration: {seconds}s; animation-delay: -{}s", walk.seed % 23);
    for stage in 0..=STAGES {
        let (x, y) = walk.place(f64::from(stage) / f64::from(STAGES));
        _ = write!(style, "; --at-{stage}: {x:.2}em, {y:.2}em");
    }
    let class = format!("walker coat-{} to-{}", walk.seed % COATS, walk.errand.id());
    view! { <div class=class style=style></div> }
}
