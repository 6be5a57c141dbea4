//! A tip, beside the buttons that give a hint, take a move back and end the year.

use leptos::prelude::*;
use realms_rules::Game;

use crate::play::{ActiveGame, CurrentLesson, ResultButton, UndoButton};
use crate::ui::{When, glossed};

#[component]
pub fn CoachBar<G: Game>(
    game: ActiveGame<G>,
    tip: Memo<String>,
    is_teaching: Memo<bool>,
    /// The move that ends the year.
    end: G::Move,
    end_label: String,
    /// Whether that move's button draws the eye.
    #[prop(optional, into)]
    is_beckoning: Signal<bool>,
    /// The hint's button, which a lesson may forbid.
    children: Children,
) -> impl IntoView {
    let refusal = game.memo(move |it| it.check(end).err());
    let end_year = move || {
        view! {
            <button
                type="button"
                class="primary end-year"
                class:beckoning=is_beckoning
                data-step
                aria-describedby="tip"
                title=move || refusal.get().map(G::describe_refusal).map(String::from)
                disabled=move || refusal.get().is_some()
                on:click=move |_| game.play(end)
            >
                {end_label.clone()}
            </button>
        }
    };
    view! {
        <div class="coach" class:teaching=is_teaching>
            <p id="tip" aria-live="polite">
                {move || glossed(tip.get())}
            </p>
            {expect_context::<CurrentLesson>().allows_advice().then(children)}
            <UndoButton game />
            <When is=move || game.is_over() fallback=end_year>
                <ResultButton />
            </When>
        </div>
    }
}
