//! Pupils' real boards, and their games in small.

use leptos::html::Iframe;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_classroom::debrief::{Board, Player};
use realms_rules::with_game;
use realms_text::t;

use super::Deck;
use crate::browser::{address, language, pacing};
use crate::play::Screens;
use crate::ui::When;

/// Counts as undrawn from now until `drawing` ends, or its slide goes.
fn track(deck: Deck, drawing: impl Future<Output = ()> + 'static) {
    let is_waiting = ArcStoredValue::new(true);
    let finish = move || {
        if std::mem::take(&mut *is_waiting.write_value()) {
            deck.undrawn.try_update(|it| *it -= 1);
        }
    };
    *deck.undrawn.write() += 1;
    on_cleanup(finish.clone());
    spawn_local_scoped_with_cancellation(async move {
        drawing.await;
        finish();
    });
}

/// It is the game's own page, whose styles and layout would not survive among the teacher's.
#[component]
pub fn RealBoard(deck: Deck, board: Board, #[prop(optional)] is_shared: bool) -> impl IntoView {
    let (Board { player, step }, frame) = (board, NodeRef::<Iframe>::new());
    let route = format!("{}&lang={}", deck.game_of(&player).board_route(step), language::current());
    let has_settled = move || {
        let page = frame.get_untracked()?.content_document()?;
        page.query_selector(
            "#app main, #failed:not([hidden]), #crashed:not([hidden]), #stalled:not([hidden])",
        )
        .ok()?
    };
    track(deck, async move {
        while has_settled().is_none() {
            pacing::next_frame().await;
        }
    });
    let caption = move || match (is_shared, deck.shows_names.get()) {
        (true, _) => t!("debrief-board-shared"),
        (false, true) => t!("debrief-board-of", name = &player.name),
        (false, false) => t!("debrief-board-one"),
    };
    view! {
        <figure class="real-board">
            <div inert aria-hidden="true">
                // A browser will not frame a page inside itself, and the query makes it another.
                <iframe
                    node_ref=frame
                    title=t!("debrief-board")
                    tabindex="-1"
                    src=address::absolute(&format!("?board{route}"))
                ></iframe>
            </div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}

/// `order` staggers the work of a slide that has many.
#[component]
pub fn Miniature(deck: Deck, player: Player, #[prop(optional)] order: usize) -> impl IntoView {
    let (entry, is_due) = (deck.game_of(&player), RwSignal::new(false));
    track(deck, async move {
        for _ in 0..=order {
            pacing::next_frame().await;
        }
        is_due.set(true);
    });
    let picture = move || with_game!(entry.task.rules(), G => G::miniature(Signal::stored(entry.open::<G>().session.state().clone())).into_any());
    view! {
        <div class="miniature" aria-hidden="true">
            <When is=move || is_due.get()>{untrack(&picture)}</When>
        </div>
    }
}
