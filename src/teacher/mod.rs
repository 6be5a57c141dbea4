//! The teacher's page: set a lesson, make a pack, collect results, host a room, and read the guide.

mod choose_file;
mod debrief;
mod lesson;
mod lessons;
mod packs;
mod qr_code;
mod results;
mod room;
mod tab;
mod translating;

use leptos::ev;
use leptos::prelude::*;
use realms_text::{msg, t};

use crate::browser::room_server::Server;
use crate::browser::store::Store;
use crate::browser::{language, page};
use crate::ui::{HomeLink, Keyed, When};
use debrief::Debrief;
use lesson::{LessonDraft, SetLesson};
use lessons::MyLessons;
use packs::{MyPacks, Packs};
use results::CollectResults;
use room::{HostedRoom, KeptRounds, LiveRoom};
use tab::{Tab, TabLinks};
use translating::TryTranslation;

/// `docs/teachers.md`, which `build.rs` turns into HTML.
const GUIDE: &str = include_str!(concat!(env!("OUT_DIR"), "/guide.html"));

pub fn launch() {
    page::mount(msg!("teacher-page-title"), TeacherPage);
}

#[component]
fn TeacherPage() -> impl IntoView {
    // These outlive the tabs that show them.
    let store = expect_context::<Store>();
    provide_context(MyPacks::new(store));
    let lessons = MyLessons::new(store);
    provide_context(lessons);
    let draft = LessonDraft::remembered(store);
    let server = Server::current();
    if let Some(Ok(server)) = &server {
        let room = HostedRoom::open(store, server.clone());
        provide_context(room);
        provide_context(KeptRounds::follow(room, lessons));
    }

    let shown = RwSignal::new(Tab::current());
    let server = StoredValue::new(server);
    let (came_from, own_language) = (StoredValue::new(Tab::Results), language::current());
    window_event_listener(ev::hashchange, move |_| {
        if Server::current() != server.get_value() {
            return page::reload();
        }
        match shown.get_untracked() {
            Tab::Debrief => language::speak(&own_language),
            Tab::Room => came_from.set_value(Tab::Room),
            _ => came_from.set_value(Tab::Results),
        }
        shown.set(Tab::current());
    });

    let content = move |tab| match tab {
        Tab::Lesson => view! { <SetLesson draft /> }.into_any(),
        Tab::Packs => view! { <Packs lesson=draft /> }.into_any(),
        Tab::Results | Tab::Debrief => view! { <CollectResults draft /> }.into_any(),
        Tab::Room => match server.get_value() {
            Some(Ok(_)) => view! { <LiveRoom /> }.into_any(),
            Some(Err(problem)) => {
                view! { <p class="card problem">{problem.to_string()}</p> }.into_any()
            }
            None => view! { <p class="card">{t!("teacher-no-server")}</p> }.into_any(),
        },
        Tab::Guide => view! {
            <article class="card guide" inner_html=GUIDE></article>
            <TryTranslation />
        }
        .into_any(),
    };
    // Each tab has a `main` of its own, so that it opens scrolled to the top.
    let desk = move || {
        view! {
            <div class="app">
                <header class="topbar">
                    <HomeLink />
                    <h1>{t!("teacher-heading")}</h1>
                    <TabLinks shown=shown.read_only() server=server.get_value() />
                </header>
                <Keyed
                    each=move || Some(shown.get()).filter(|&it| it != Tab::Debrief)
                    key=|tab| *tab
                    let:tab
                >
                    <main tabindex="0">
                        <div class="desk" class:spacious=tab == Tab::Room>
                            {content(tab)}
                        </div>
                    </main>
                </Keyed>
            </div>
        }
    };
    view! {
        <When is=move || shown.get() == Tab::Debrief fallback=desk>
            <Debrief came_from=came_from.get_value() />
        </When>
    }
}
