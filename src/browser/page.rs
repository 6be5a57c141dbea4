//! The page that the app runs in: mounting, crashes, the clock and entropy.

use js_sys::Reflect;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_classroom::another_go::daily;
use realms_rules::Deal;
use realms_text::Message;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

pub use super::loader::{choose, keep_for_crash, note_move, setting, stylesheet_of};
use super::store::Store;
use super::{loader, presses};

/// Starts a page, with the [`Store`] in context.
pub fn mount<V: IntoView + 'static>(title: Message, app: fn() -> V) {
    std::panic::set_hook(Box::new(|panic| loader::crashed(&panic.to_string())));
    realms_text::use_language(loader::translate);
    set_title(title);
    presses::guard();
    let root = document().get_element_by_id("app").expect("index.html has #app");
    let with_store = move || {
        provide_context(Store::open());
        app()
    };
    leptos::mount::mount_to(root.unchecked_into(), with_store).forget();
}

pub fn set_title(title: Message) {
    document().set_title(&title.to_string());
}

pub fn print() {
    let _ = window().print();
}

pub fn toggle_full_screen() {
    match document().fullscreen_element() {
        Some(_) => leave_full_screen(),
        // An iPhone has no full screen, and the slides fill the window anyway.
        None => _ = document().document_element().map(|page| page.request_fullscreen()),
    }
}

pub fn leave_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

/// Names the build.
pub fn release() -> String {
    Reflect::get(&window(), &"smallRealmsRelease".into())
        .ok()
        .and_then(|it| it.as_string())
        .unwrap_or_default()
}

pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}

pub fn post_to_parent(json: &str) {
    if let (Ok(Some(parent)), Ok(message)) = (window().parent(), js_sys::JSON::parse(json)) {
        let _ = parent.post_message(&message, "*");
    }
}

/// An attribute of the tag that a single file's lesson is built into.
pub fn built_in(attribute: &str) -> Option<String> {
    let tag = document().query_selector("meta[name=lesson]").ok()??;
    tag.get_attribute(attribute).filter(|value| !value.is_empty())
}

/// Whether this is a download, with no site around it.
pub fn is_single_file() -> bool {
    built_in("content").is_some()
}

/// Whether this is a download that was packed for an LMS.
pub fn is_lms_package() -> bool {
    built_in("data-lms").is_some()
}

/// Whether the site came from `realms serve`, which marks its page.
pub fn is_served_with_rooms() -> bool {
    matches!(document().query_selector("meta[name=rooms]"), Ok(Some(_)))
}

/// A room can open a board before any. Browsers that do not say are taken to have had one.
pub fn has_had_a_gesture() -> bool {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    !activation
        .and_then(|it| Reflect::get(&it, &"hasBeenActive".into()))
        .is_ok_and(|it| it.is_falsy())
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Calls back when the window gets an event of this name, for as long as the page is open.
pub fn on(event: &str, action: impl Fn() + 'static) {
    window_event_listener_untyped(event, move |_| action());
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// False only where the browser is sure that it has no network.
pub fn is_online() -> bool {
    window().navigator().on_line()
}

/// A day, in figures, as the browser writes them.
pub fn date(time_ms: u64) -> String {
    let date = js_sys::Date::new(&(time_ms as f64).into());
    let language = window().navigator().language().unwrap_or_else(|| "en".into());
    date.to_locale_date_string(&language, &wasm_bindgen::JsValue::UNDEFINED).into()
}

/// By the device's own calendar.
pub fn todays_deal() -> Deal {
    let now = js_sys::Date::new_0();
    daily::deal(now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// Becomes true once the whole site is on the device, in the page's language.
pub fn readiness_offline() -> RwSignal<bool> {
    let is_ready = RwSignal::new(false);
    let kept = JsFuture::from(loader::keep_offline());
    spawn_local_scoped_with_cancellation(async move { is_ready.set(kept.await.is_ok()) });
    is_ready
}

/// Whether the tab can be seen, for as long as the caller is mounted.
pub fn visibility() -> RwSignal<bool> {
    let is_visible = RwSignal::new(!document().hidden());
    let changes = window_event_listener_untyped("visibilitychange", move |_| {
        is_visible.set(!document().hidden())
    });
    on_cleanup(move || changes.remove());
    is_visible
}

/// Whether the window is too small for a large picture and a panel to stand side by side. The
/// stylesheets use the same sizes, here and below.
pub fn is_compact() -> bool {
    matches_media("(max-width: 56.25em), (max-height: 37.5em)")
}

/// Whether a board is laid out in one column, as on a phone.
pub fn is_upright() -> bool {
    matches_media("(max-width: 37.5em), (max-width: 56.25em) and (orientation: portrait)")
}

/// Calls back whenever the window changes size, for as long as the caller is mounted.
pub fn on_resize(action: impl Fn() + 'static) {
    let resizes = window_event_listener(leptos::ev::resize, move |_| action());
    on_cleanup(move || resizes.remove());
}

fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}

pub fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every browser with wasm has crypto.getRandomValues");
    bytes
}

/// Ten hex digits.
pub fn random_id() -> String {
    format!("{:010x}", u64::from_le_bytes(random_bytes()) >> 24)
}
