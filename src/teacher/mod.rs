//! The teacher's page: set a lesson, collect its results, host a room, and read the guide.

mod collect;
mod form;
mod live;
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
use crate::rooms::server::Server;
use crate::ui::{self, each, keyed, paragraph};
use form::Plan;
use live::Hosting;
use roll::Roll;

const GUIDE: &str = include_str!(concat!(env!("OUT_DIR"), "/guide.html"));
const NO_SERVER: &str = "Live rooms need a room server, and this site has none. See the guide.";

/// What a game brings to the teacher's page.
pub trait Teachable: Playable + Classwork {
    /// The fields for a lesson's setup. They set it to `None` while one of them is wrong.
    fn lesson_fields(setup: RwSignal<Option<Self::Setup>>) -> AnyView {
        Self::setup_fields(setup)
    }

    /// A picture of how a game stands, for the projector.
    fn miniature(state: Signal<Self>) -> AnyView;
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Lesson,
    Results,
    Room,
    Guide,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Lesson, Self::Results, Self::Room, Self::Guide];

    fn label(self) -> &'static str {
        ["Set a lesson", "Collect results", "Live room", "Guide"][self as usize]
    }

    fn route(self) -> String {
        format!("{}{}", address::TEACHER, ["", "/results", "/room", "/guide"][self as usize])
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
    let server = Server::current();
    let opened_with = server.clone();
    window_event_listener(ev::hashchange, move |_| match Server::current() == opened_with {
        true => shown.set(Tab::current()),
        false => page::reload(),
    });
    let hosting = server.clone().map(|server| server.map(|server| Hosting::open(store, server)));
    let tabs = Tab::ALL.into_iter().filter(|&tab| tab != Tab::Room || server.is_some());

    let link = |tab: Tab| {
        let route = match &server {
            Some(Ok(server)) => server.route(&tab.route()),
            _ => tab.route(),
        };
        let current = move || if shown.get() == tab { "page" } else { "false" };
        view! {
            <a href=route aria-current=current>
                {tab.label()}
            </a>
        }
        .into_any()
    };
    let links = each(tabs, link);
    let content = move |tab| {
        let content = match tab {
            Tab::Lesson => {
                view! { <div class="two-up">{form::form(plan)}{share::share(plan)}</div> }
                    .into_any()
            }
            Tab::Results => collect::collect(roll, plan),
            Tab::Room => match &hosting {
                Some(Ok(hosting)) => live::live(*hosting),
                Some(Err(problem)) => paragraph("card problem", problem),
                None => paragraph("card", NO_SERVER),
            },
            Tab::Guide => {
                view! { <article class="card guide" inner_html=GUIDE></article> }.into_any()
            }
        };
        view! {
            <main tabindex="0">
                <div class="desk" class:spacious=tab == Tab::Room>
                    {content}
                </div>
            </main>
        }
        .into_any()
    };
    view! {
        <div class="app">
            <header class="topbar">
                {ui::home_link(true)} <h1>"For teachers"</h1>
                <nav class="tabs" aria-label="Teacher's page">
                    {links}
                </nav>
            </header>
            {keyed(move || shown.get(), content)}
        </div>
    }
}
