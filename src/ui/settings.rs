//! One small dialog: language, text, light or dark, motion and sound.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_text::{LANGUAGES, t};

use super::retelling::{carried, retell};
use super::{Art, Modal, Select, When};
use crate::browser::sound::Speaker;
use crate::browser::{language, page};

#[component]
pub fn SettingsButton() -> impl IntoView {
    let is_open = carried("settings", || false);
    view! {
        <button
            type="button"
            class="bar-button settings-button"
            aria-haspopup="dialog"
            aria-label=t!("settings")
            title=t!("settings")
            on:click=move |_| is_open.set(true)
        >
            <Art class="icon" svg=include_str!("art/settings.svg") />
        </button>
        <When is=move || is_open.get()>
            <Settings is_open />
        </When>
    }
}

#[component]
fn Settings(is_open: RwSignal<bool>) -> impl IntoView {
    let speaker = expect_context::<Speaker>();
    let close = move || {
        is_open.set(false);
        // The button that opened it may have been in another language.
        super::focus::settle_on(".settings-button");
    };
    let sizes = [
        ("", t!("settings-size-usual")),
        ("large", t!("settings-size-large")),
        ("largest", t!("settings-size-largest")),
    ];
    let spacings = [("", t!("settings-spacing-usual")), ("wide", t!("settings-spacing-wide"))];
    let themes = [
        ("", t!("settings-as-device")),
        ("light", t!("settings-theme-light")),
        ("dark", t!("settings-theme-dark")),
    ];
    let motions = [("", t!("settings-as-device")), ("less", t!("settings-motion-less"))];
    view! {
        <Modal title=t!("settings") class="settings" on_close=close>
            <LanguageChoice />
            <Setting name="size" label=t!("settings-size") options=sizes />
            <Setting name="spacing" label=t!("settings-spacing") options=spacings />
            <Setting name="theme" label=t!("settings-theme") options=themes />
            <Setting name="motion" label=t!("settings-motion") options=motions />
            <Select
                label=t!("settings-sound")
                options=vec![t!("settings-sound-off"), t!("settings-sound-on")]
                chosen=Signal::derive(move || usize::from(speaker.is_on()))
                on_choose=move |_| speaker.toggle()
            />
        </Modal>
    }
}

/// The loader keeps it, and applies it.
#[component]
fn Setting(
    name: &'static str,
    label: String,
    #[prop(into)] options: Vec<(&'static str, String)>,
) -> impl IntoView {
    let (values, options): (Vec<_>, _) = options.into_iter().unzip();
    let chosen = values.iter().position(|it| *it == page::setting(name)).unwrap_or(0);
    view! { <Select label options chosen on_choose=move |at| page::choose(name, values[at]) /> }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let (spoken, has_failed) = (language::current(), RwSignal::new(false));
    let choose = move |tag: &'static str| {
        spawn_local(async move {
            match language::fetch(tag).await {
                true => {
                    language::choose(tag);
                    retell();
                }
                false => _ = has_failed.try_set(true),
            }
        });
    };
    let button = |tag: &'static str, name: String| {
        let is_spoken = spoken == tag;
        view! {
            <button
                type="button"
                class="plain"
                lang=(tag != language::DRAFT).then_some(tag)
                data-first=is_spoken
                aria-pressed=is_spoken.to_string()
                on:click=move |_| choose(tag)
            >
                {name}
            </button>
        }
    };
    view! {
        <div class="languages">
            <div role="group" aria-label=t!("settings-language")>
                {LANGUAGES.map(|it| button(it.tag, it.own_name.into()))}
                {(spoken == language::DRAFT)
                    .then(|| button(language::DRAFT, t!("settings-draft-language")))}
            </div>
            <p class="soft">{t!("settings-model-translated")}</p>
            <p class="problem" role="alert">
                {move || has_failed.get().then(|| t!("settings-language-failed"))}
            </p>
        </div>
    }
}
