//! Beginnings of sentences about a pupil's own game, for their reflections.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_rules::{Explanation, Session, turning_points};
use realms_text::{Message, msg, t};

use super::{ActiveGame, Screens, judging};
use crate::ui::Keyed;

/// One game's, which all of its prompts share. They are worked out when they are first wanted.
#[derive(Clone, Copy)]
pub struct Starters {
    all: RwSignal<Vec<Message>>,
    are_wanted: RwSignal<bool>,
}

impl Starters {
    pub fn of<G: Screens>(game: ActiveGame<G>) -> Self {
        let starters = Self { all: RwSignal::default(), are_wanted: RwSignal::new(false) };
        let are_wanted = Memo::new(move |_| starters.are_wanted.get());
        Effect::new(move || {
            if are_wanted.get() {
                spawn_local_scoped_with_cancellation(
                    starters.work_out(untrack(|| game.session(Clone::clone))),
                );
            }
        });
        starters
    }

    async fn work_out<G: Screens>(self, session: Session<G>) {
        let result = session
            .is_over()
            .then(|| msg!("starter-result", result = session.state().describe_result()));
        self.all.write().extend(result);
        // What would have been better is advice, until the game is over.
        let findings =
            if session.is_over() { judging::findings(&session).await } else { Vec::new() };
        let points = turning_points(&findings, Explanation::teaches_the_same);
        let chose = points
            .iter()
            .map(|it| msg!("starter-chose", when = &it.detail.when, done = &it.detail.done));
        let fault = points.iter().filter(|it| !it.is_praise).max_by_key(|it| it.weight);
        let next_time = fault
            .map(|it| msg!("starter-next-time", when = &it.detail.when, other = &it.detail.other));
        let turn = G::turn_summaries(&session).into_iter().next().filter(|_| points.is_empty());
        let turn = turn.map(|it| msg!("starter-turn", when = it.when, what = it.what));
        self.all.write().extend(chose.chain(next_time).chain(turn));
    }
}

#[component]
pub fn StarterList(
    starters: Starters,
    on_choose: impl Fn(String) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let toggle = move |_| {
        starters.are_wanted.set(true);
        is_open.update(|it| *it = !*it);
    };
    let item = move |starter: Message| {
        let words = starter.to_string();
        view! {
            <li>
                <button
                    type="button"
                    class="plain"
                    on:click=move |_| on_choose(starter.to_string())
                >
                    {words}
                    " …"
                </button>
            </li>
        }
    };
    view! {
        <button
            type="button"
            class="offer-starters"
            aria-expanded=move || is_open.get().to_string()
            on:click=toggle
        >
            {t!("starters-offer")}
        </button>
        <ul class="starters" hidden=move || !is_open.get()>
            <Keyed
                each=move || if is_open.get() { starters.all.get() } else { Vec::new() }
                key=Message::clone
                children=item
            />
        </ul>
    }
}
