//! The open lesson's debrief, in place of the whole page and in the lesson's language.

mod controls;
mod deck;
mod pictures;
mod slide;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_classroom::lessons::Origin;
use realms_text::t;

use super::lessons::use_lessons;
use super::tab::Tab;
use crate::browser::language;
use crate::ui::{Keyed, When};
use controls::Controls;
use deck::Deck;
use slide::SlideView;

/// `came_from` is where closing it leads.
#[component]
pub fn Debrief(came_from: Tab) -> impl IntoView {
    let (lessons, is_ready) = (use_lessons(), RwSignal::new(false));
    spawn_local_scoped_with_cancellation(async move {
        // The lesson may still be opening.
        lessons.with(async |_| ()).await;
        let tag = lessons.open.get_untracked().map(|it| it.lesson.language).unwrap_or_default();
        if language::fetch(&tag).await {
            language::speak(&tag);
        }
        is_ready.set(true);
    });
    let slides = move || match Deck::of_open_lesson(lessons) {
        Some(deck) => view! { <Slides deck came_from /> }.into_any(),
        None => view! {
            <main class="desk">
                <p class="card">{t!("debrief-no-games")}</p>
                <a class="plain" href=came_from.address()>
                    {t!("debrief-close")}
                </a>
            </main>
        }
        .into_any(),
    };
    view! {
        <div class="app debrief">
            <When is=move || is_ready.get()>{untrack(slides)}</When>
        </div>
    }
}

#[component]
fn Slides(deck: Deck, came_from: Tab) -> impl IntoView {
    let is_sample =
        use_lessons().open.get_untracked().is_some_and(|it| it.origin == Origin::Sample);
    let count = Memo::new(move |_| deck.slides.read().len());
    let slide = move |at: usize| {
        let slide = Memo::new(move |_| deck.slides.read().get(at).cloned());
        // A board is a whole game's page, so only those within reach are drawn.
        let is_near = Memo::new(move |was: Option<&bool>| {
            was == Some(&true) || deck.is_printing.get() || at.abs_diff(deck.at.get()) <= 1
        });
        let content = move || {
            slide.get().filter(|_| is_near.get()).map(|slide| view! { <SlideView deck at slide /> })
        };
        view! {
            <section class="slide" class:shown=move || deck.at.get() == at>
                {content}
                {is_sample.then(|| view! { <p class="sample">{t!("debrief-sample")}</p> })}
            </section>
        }
    };
    view! {
        <main tabindex="0" aria-live="polite">
            <h1 class="visually-hidden">{t!("debrief-title")}</h1>
            <Keyed each=move || 0..count.get() key=|at| *at children=slide />
        </main>
        <Controls deck came_from />
    }
}
