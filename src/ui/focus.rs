//! Keeps keyboard focus somewhere useful when the control that had it goes away.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The controls that move a game on. Focus goes to one of these when it has nowhere else to be.
const STEPS: &str = "main [data-step]:not(:disabled)";

pub fn all(within: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = within.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| Some(nodes.get(index)?.unchecked_into())).collect()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn current() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

/// Runs once the screen shows the changes made so far.
pub fn after_render(action: impl FnOnce() + 'static) {
    spawn_local(async {
        tick().await;
        action();
    });
}

/// Late enough to follow any dialog that closes and gives its focus back.
fn after_dialogs_close(action: impl FnOnce() + 'static) {
    after_render(move || after_render(move || after_render(action)));
}

/// Focuses an element of a screen that is about to be shown, unless a dialog opens over it.
pub fn send_to(selector: &'static str) {
    let send = move || {
        if let (None, Some(element)) = (find("dialog"), find(selector)) {
            let _ = element.focus();
        }
    };
    after_dialogs_close(send);
}

/// The same for a heading, which goes to the top so that what it heads is in view.
pub fn send_to_top(selector: &'static str) {
    send_to(selector);
    after_render(move || find(selector).iter().for_each(|heading| heading.scroll_into_view()));
}

/// Focuses the last element that matches, once any dialog that is closing has given its focus back.
pub fn settle_on(selector: &'static str) {
    let settle = move || {
        let last = document().body().and_then(|body| all(&body, selector).pop());
        let _ = last.map(|element| element.focus());
    };
    after_dialogs_close(settle);
}

/// Gives focus back to `from`, or to the next step after it if it has gone or is disabled.
pub fn restore(from: Option<HtmlElement>) {
    after_render(move || {
        // A dialog that is about to open takes focus, and focusing twice lays the page out twice.
        if find("dialog:not([open])").is_some() {
            return;
        }
        let from = from.filter(|from| from.is_connected() && from.tag_name() != "BODY");
        let target = match from {
            Some(from) if !from.has_attribute("disabled") => Some(from),
            from => next_step(from.as_ref()).or_else(|| find("main")),
        };
        // Elements behind an open dialog are inert, and ignore this.
        let _ = target.map(|target| target.focus());
    });
}

fn next_step(from: Option<&HtmlElement>) -> Option<HtmlElement> {
    let steps = all(&document().body()?.into(), STEPS);
    let follows = |step: &&HtmlElement| {
        from.is_some_and(|from| {
            from.compare_document_position(step) & Node::DOCUMENT_POSITION_FOLLOWING != 0
        })
    };
    steps.iter().find(follows).or(steps.first()).cloned()
}

/// Scrolls a map's cursor into view, no further than it must.
pub fn reveal(selector: &'static str) {
    after_render(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        options.set_inline(ScrollLogicalPosition::Nearest);
        if let Some(element) = find(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}
