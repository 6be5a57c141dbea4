//! The teacher's page: set a lesson, collect its results, and read the guide.

mod collect;
mod form;
mod results;
mod roll;
mod share;
mod summary;
mod table;

use leptos::ev;
use leptos::prelude::*;
use realms_classroom::Classwork;

use crate::host::store::Store;
use crate::host::{address, page};
use crate::play::Playable;
use crate::ui::{self, each, keyed};
use form::Plan;
use roll::Roll;

const GUIDE: &str = include_str!(concat!(env!("OUT_DIR"), "/guide.html"));

/// What a game brings to the teacher's page.
pub trait Teachable: Playable + Classwork {
    /// The fields for a lesson's setup. They set it to `None` while one of them is wrong.
    fn lesson_fields(setup: RwSignal<Option<Self::Setup>>) -> AnyView {
        Self::setup_fields(setup)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Lesson,
    Results,
    Guide,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Lesson, Self::Results, Self::Guide];

    fn label(self) -> &'static str {
        ["Set a lesson", "Collect results", "Guide"][self as usize]
    }

    fn route(self) -> String {
        format!("{}{}", address::TEACHER, ["", "/results", "/guide"][self as usize])
    }

    fn current() -> Self {
        let hash = address::hash().to_ascii_lowercase();
        Self::ALL.into_iter().rfind(|tab| hash.starts_with(&tab.route())).unwrap_or(Self::Lesson)
    }
}

pub fn launch() {
    page::mount("Small Realms for teachers", Teacher);
}

#[component]
fn Teacher() -> impl IntoView {
    let store = Store::open();
    let (plan, roll) = (Plan::open(store), Roll::open(store));
    let shown = RwSignal::new(Tab::current());
    window_event_listener(ev::hashchange, move |_| shown.set(Tab::current()));

    let link = |tab: Tab| {
        let current = move || if shown.get() == tab { "page" } else { "false" };
        view! { <a href=tab.route() aria-current=current>{tab.label()}</a> }.into_any()
    };
    let content = move |tab| {
        let content = match tab {
            Tab::Lesson => {
                view! { <div class="two-up">{form::form(plan)}{share::share(plan)}</div> }
                    .into_any()
            }
            Tab::Results => collect::collect(roll, plan),
            Tab::Guide => {
                view! { <article class="card guide" inner_html=GUIDE></article> }.into_any()
            }
        };
        view! { <main tabindex="0"><div class="desk">{content}</div></main> }.into_any()
    };
    view! {
        <div class="app">
            <header class="topbar">
                {ui::home_link(true)}
                <h1>"For teachers"</h1>
                <nav class="tabs" aria-label="Teacher's page">{each(Tab::ALL, link)}</nav>
            </header>
            {keyed(move || shown.get(), content)}
        </div>
    }
}
