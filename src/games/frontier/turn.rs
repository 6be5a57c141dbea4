//! What this month will bring, and the button that plays it.

use leptos::prelude::*;
use realms_rules::frontier::Frontier;
use realms_text::t;

use super::elf::Elf;
use super::letters::Letterbox;
use crate::play::{AdvisorButton, ResultButton, UndoButton, use_game};
use crate::ui::When;

#[component]
pub fn Turn() -> impl IntoView {
    let (game, elf) = (use_game::<Frontier>(), expect_context::<Elf>());
    let letterbox = expect_context::<Letterbox>();
    let outlook = game.memo(|it| (!it.town().is_over()).then(|| it.town().outlook()));
    let forecast = move || {
        let figures = outlook.get()?.figures;
        let (workers, wellbeing) = (figures.workers(), figures.wellbeing());
        Some(t!("frontier-outlook", workers, wellbeing, toys = figures.toys()))
    };
    let label = move || match letterbox.post.get() {
        Some(_) => t!("frontier-open-letters"),
        None => t!("frontier-next-month"),
    };
    let note = move || {
        let report = outlook.get().filter(|_| letterbox.post.read().is_none())?;
        Some(t!("frontier-month-note", toys = report.figures.toys(), crews = report.idle_crews))
    };
    view! {
        <div class="outlook" id="outlook">
            <p>{forecast}</p>
        </div>
        <div class="turn">
            <h2 class="visually-hidden">{t!("frontier-turn-heading")}</h2>
            <When is=move || !game.is_over() fallback=ResultButton>
                <AdvisorButton game advisor=elf.advisor label=t!("frontier-elf-ask") />
                <UndoButton game />
                <button
                    type="button"
                    class="primary"
                    data-step
                    aria-describedby="outlook"
                    on:click=move |_| letterbox.open_or_pass_month()
                >
                    {label}
                    " "
                    <small>{note}</small>
                </button>
            </When>
        </div>
    }
}
