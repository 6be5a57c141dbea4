//! The buttons that ask the vizier and play the year.

use leptos::prelude::*;
use realms_rules::Game;
use realms_text::t;

use crate::play::{ActiveGame, Advisor, AdvisorButton, ResultButton};
use crate::ui::When;

#[component]
pub fn AskVizier<G: Game>(game: ActiveGame<G>) -> impl IntoView {
    let advisor = expect_context::<Advisor>();
    view! { <AdvisorButton game advisor label=t!("hamerabi-vizier-ask") /> }
}

#[component]
pub fn YearButtons<G: Game>(
    game: ActiveGame<G>,
    can_play: Signal<bool>,
    #[prop(into)] on_play: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="turn">
            <AskVizier game />
            <When is=move || !game.is_over() fallback=ResultButton>
                <button
                    type="button"
                    class="primary"
                    data-step
                    aria-describedby="outlook"
                    disabled=move || !can_play.get()
                    on:click=move |_| on_play.run(())
                >
                    {t!("hamerabi-next-year")}
                </button>
            </When>
        </div>
    }
}
