//! A button that reads what is on the screen, marking each part as it goes.

use futures::future::{AbortHandle, abortable};
use leptos::html::Button;
use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_text::t;
use web_sys::{Element, HtmlElement};

use super::{Art, Modal, When, focus};
use crate::browser::speech::{self, Voice};

const MARK: &str = "data-being-read";

thread_local! {
    /// There is one voice, so one button's reading stops another's.
    static READING: std::cell::Cell<Option<AbortHandle>> = const { std::cell::Cell::new(None) };
}

fn stop() {
    READING.take().iter().for_each(AbortHandle::abort);
    speech::hush();
    let _ = focus::find("[data-being-read]").map(|part| part.remove_attribute(MARK));
}

#[component]
pub fn ReadAloud(
    /// Selects the nearest thing around the button that holds what it reads.
    within: &'static str,
    /// Selects what it reads there. Whatever is hidden, or inside another of them, is left out.
    #[prop(into)]
    parts: Signal<String>,
) -> impl IntoView {
    let (button, is_reading, is_voiceless) =
        (NodeRef::<Button>::new(), RwSignal::new(false), RwSignal::new(false));
    let press = move |_| {
        let was_reading = is_reading.get_untracked();
        stop();
        let Some(scope) =
            button.get_untracked().and_then(|it| it.closest(within).ok()?).filter(|_| !was_reading)
        else {
            return;
        };
        let (reading, handle) = abortable(read(scope, parts.get_untracked()));
        READING.set(Some(handle));
        is_reading.set(true);
        spawn_local(async move {
            is_voiceless.try_set(reading.await == Ok(None));
            is_reading.try_set(false);
        });
    };
    on_cleanup(move || {
        (is_reading.try_get_untracked() == Some(true)).then(stop).unwrap_or_default()
    });
    let label = move || if is_reading.get() { t!("aloud-stop") } else { t!("aloud-read") };
    view! {
        <button
            type="button"
            node_ref=button
            class="bar-button read-aloud"
            class:reading=is_reading
            aria-label=label
            title=label
            on:click=press
        >
            <Art class="icon" svg=include_str!("art/read-aloud.svg") />
        </button>
        <When is=move || is_voiceless.get()>
            <Modal title=t!("aloud-read") on_close=move || is_voiceless.set(false)>
                <p>{t!("aloud-no-voice")}</p>
            </Modal>
        </When>
    }
}

/// `None` if there is no voice.
async fn read(scope: Element, selector: String) -> Option<()> {
    let voice = Voice::find().await?;
    let all = focus::all(&scope, &selector);
    let is_inside_another =
        |part: &HtmlElement| all.iter().any(|it| it != part && it.contains(Some(part)));
    for part in
        all.iter().filter(|it| !is_inside_another(it) && matches!(it.closest("[inert]"), Ok(None)))
    {
        // Each line is a sentence to a voice, though a card has no full stops.
        let text = part.inner_text();
        let lines: Vec<_> = text
            .lines()
            .map(|it| it.trim().trim_end_matches('.'))
            .filter(|it| !it.is_empty())
            .collect();
        if part.offset_width() > 1 && !lines.is_empty() {
            let _ = part.set_attribute(MARK, "");
            voice.say(&lines.join(". ")).await;
            let _ = part.remove_attribute(MARK);
        }
    }
    Some(())
}
