//! The result sheet: one A4 page, which is all that prints.

use leptos::prelude::*;
use realms_rules::Attempt;
use realms_text::{Message, t};

use super::compare::describe_attempt;
use super::findings::{FindingText, Findings};
use crate::browser::page;
use crate::play::reflections::answer;
use crate::play::saves::Saves;
use crate::play::{ActiveGame, Screens};
use crate::ui::{Keyed, focus};

/// Past this, long reflections or a long game need smaller print.
const ROOMY_CODE: usize = 2000;
/// A longer code would push the sheet on to a second page.
const LONGEST_PRINTED_CODE: usize = 9000;

#[component]
pub fn ResultSheet<G: Screens>(game: ActiveGame<G>, findings: Findings) -> impl IntoView {
    let is_shown = RwSignal::new(false);
    let saves = expect_context::<Saves<G>>();
    let print = move |_| {
        saves.note_copied();
        is_shown.set(true);
        focus::after_render(page::print);
    };
    let heading = move || {
        game.attempt(|attempt| {
            let deal = attempt.session.deal().text();
            t!("review-sheet-heading", attempt = describe_attempt(attempt), deal)
        })
    };
    let reflection = move |(index, prompt): (usize, Message)| {
        view! {
            <h3>{prompt.to_string()}</h3>
            <p class="answer" dir="auto">
                {move || answer(game, index)}
            </p>
        }
    };
    let prompts = game.attempt(Attempt::prompts);
    let code = Memo::new(move |_| game.attempt(Attempt::to_code));
    let printed_code = move || match code.get() {
        code if code.len() > LONGEST_PRINTED_CODE => t!("review-sheet-code-too-long"),
        code => code,
    };
    view! {
        <h2>{t!("review-sheet")}</h2>
        <p class="sheet-offer">
            <button type="button" class="plain" on:click=print>
                {t!("review-sheet-print")}
            </button>
            <span class="soft">" "{t!("review-sheet-help")}</span>
        </p>
        <section
            class="sheet"
            class:crowded=move || { code.read().len() > ROOMY_CODE }
            class:shown=is_shown
            aria-label=t!("review-sheet")
        >
            <h2>{game.session(|it| G::about(it.setup())).title.to_string()}</h2>
            <p>
                <b>{heading}</b>
            </p>
            {game.session(G::charts).map(|charts| charts.first_figure())}
            <ol class="turning-points">
                <Keyed
                    each=move || findings.turning_points()
                    key=|finding| finding.detail.clone()
                    let:finding
                >
                    <li>
                        <FindingText finding />
                    </li>
                </Keyed>
            </ol>
            {prompts.into_iter().enumerate().map(reflection).collect_view()}
            <h3>{t!("play-code")}</h3>
            <p class="code">{printed_code}</p>
        </section>
    }
}
