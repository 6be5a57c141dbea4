//! One review for every game, in a wasm module of its own. A game supplies its findings.

mod compare;
mod findings;
mod reflections;
mod replay;
mod sheet;
mod stages;

use std::any::Any;
use std::cell::RefCell;

use js_sys::Function;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_classroom::Classwork;
use realms_rules::{Attempt, Finding, Session, turning_points};
use realms_wording::review::Told;
use send_wrapper::SendWrapper;

use crate::host::{pacing, page};
use crate::play::{self, Playable, Table};
use crate::ui::chart::Charts;
use crate::ui::{self, focus};
use stages::in_stages;
pub use stages::{Part, part};

#[expect(async_fn_in_trait, reason = "the page has one thread")]
pub trait Reviewable: Playable + Classwork {
    /// How moves are judged, in a sentence.
    fn method(setup: &Self::Setup) -> &'static str;

    async fn judge(
        session: &Session<Self>,
        pause: &impl AsyncFn(),
        found: impl FnMut(Finding<Told>),
    );

    /// The first is shown beside the board, and printed.
    fn charts(session: &Session<Self>) -> Charts;

    /// Where this much of a game lies on its charts.
    fn turn(session: &Session<Self>) -> usize;

    /// A line for each turn, for comparing two games.
    fn turns(session: &Session<Self>) -> Vec<(String, String)>;

    /// The game's own sections. They may use hindsight, and are shown only once it is over.
    async fn lessons(
        session: &Session<Self>,
        findings: &[Finding<Told>],
        pause: &impl AsyncFn(),
    ) -> Vec<Part>;
}

/// Defines a review module's entry points, which `host::modules` and `host::companion` call.
#[macro_export]
macro_rules! review_exports {
    ($game:ty) => {
        fn main() {}

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn open(attempt: &str, others: Vec<String>, on_change: js_sys::Function) {
            $crate::review::open::<$game>(attempt, others, on_change);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn close() {
            $crate::review::close();
        }

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = postResult)]
        pub fn post_result(attempt: &str) {
            $crate::report::post_result::<$game>(attempt);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn attend(desk: js_sys::Function) {
            $crate::report::attend::<$game>(desk);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn kept(attempt: &str) {
            $crate::report::kept(attempt);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn dropped(id: &str) {
            $crate::report::dropped(id);
        }
    };
}

thread_local! {
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

pub fn open<G: Reviewable>(attempt: &str, others: Vec<String>, on_change: Function) {
    page::report_panics();
    let (Ok(attempt), Some(root)) = (play::open::<G>(attempt.as_bytes()), focus::find("#review"))
    else {
        return;
    };
    let on_change = SendWrapper::new(on_change);
    let mounted = leptos::mount::mount_to(root, move || {
        let send = Callback::new(move |attempt: Attempt<G>| {
            drop(on_change.call1(&Default::default(), &attempt.to_json().into()))
        });
        view! { <Review attempt others send /> }
    });
    MOUNTED.set(Some(Box::new(mounted)));
}

pub fn close() {
    MOUNTED.take();
}

/// The findings so far, and whether they are all in.
#[derive(Clone, Default)]
struct Study {
    findings: Vec<Finding<Told>>,
    is_complete: bool,
}

impl Study {
    fn turning_points(&self) -> Vec<Finding<Told>> {
        turning_points(&self.findings, |one, other| one.why == other.why)
    }
}

/// `send` hands the game's own module the attempt with new reflections, or a practice game.
#[component]
fn Review<G: Reviewable>(
    attempt: Attempt<G>,
    others: Vec<String>,
    send: Callback<Attempt<G>>,
) -> impl IntoView {
    let session = attempt.session.clone();
    let is_over = session.is_over();
    let step = RwSignal::new(session.steps().len());
    let attempt = RwSignal::new(attempt);
    let study = RwSignal::new(Study::default());
    let lessons = StoredValue::new_local(Vec::new());
    let unfinished_stages = RwSignal::new(2);
    let is_busy = Signal::derive(move || unfinished_stages.get() != 0);
    let on_done = move || *unfinished_stages.write() -= 1;

    spawn_local_scoped_with_cancellation(async move {
        let pause = pacing::pause();
        pause().await;
        G::judge(&session, &pause, |finding| study.write().findings.push(finding)).await;
        if is_over {
            lessons.set_value(G::lessons(&session, &study.get_untracked().findings, &pause).await);
        }
        study.write().is_complete = true;
    });
    let result = move || {
        let (headline, result) = match is_over {
            true => G::ending(Table::spectating(attempt.get_untracked())),
            false => ("The game so far".into(), ui::maybe(None)),
        };
        view! {
            <h2 class="headline">"Review: "{headline}</h2>
            {result}
        }
    };
    let hindsight = move || in_stages(std::mem::take(&mut *lessons.write_value()), on_done);
    let parts = vec![
        part(result),
        part(move || view! { <findings::TurningPoints attempt study step /> }),
        part(move || view! { <replay::Replay attempt step send is_busy /> }),
        part(move || ui::when(move || study.read().is_complete, hindsight)),
        part(move || view! { <compare::Compare attempt others /> }),
        part(move || view! { <reflections::Reflections attempt send /> }),
        part(move || view! { <sheet::Sheet attempt study /> }),
    ];
    view! {
        <div class="review-page" aria-busy=move || is_busy.get().to_string()>
            {in_stages(parts, on_done)}
        </div>
    }
}
