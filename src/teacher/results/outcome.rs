//! What came of a paste or a drop.

use leptos::prelude::*;
use realms_classroom::class::{Broken, Collected};
use realms_rules::packs::PackFile;
use realms_text::{series, t};

use crate::ui::When;

const BROKEN_AT_FIRST: usize = 200;
const HEADINGS_SHOWN: usize = 10;

#[component]
pub fn Outcome(
    collected: RwSignal<Option<Collected>>,
    #[prop(optional, into)] is_busy: Signal<bool>,
) -> impl IntoView {
    let status = move || match &*collected.read() {
        _ if is_busy.get() => t!("teacher-replaying"),
        Some(Collected { added, merged, waiting, broken, .. }) => {
            t!(
                "teacher-collected",
                added = *added,
                merged = *merged,
                broken = broken.len() + waiting
            )
        }
        None => String::new(),
    };
    let details = move || {
        let Collected { broken, mut headings, packs, .. } = collected.get()?;
        headings.dedup();
        let rows = series(headings.iter().take(HEADINGS_SHOWN));
        let taken =
            |pack: &PackFile| view! { <p>{t!("teacher-pack-taken", pack = pack.name())}</p> };
        Some(view! {
            {packs.iter().map(taken).collect_view()}
            {(!broken.is_empty()).then(|| view! { <BrokenList broken /> })}
            {(!headings.is_empty())
                .then(|| view! { <p class="soft small">{t!("teacher-headings", rows)}</p> })}
        })
    };
    view! {
        <p class="collected" role="status">
            {status}
        </p>
        {details}
    }
}

#[component]
pub fn BrokenList(broken: Vec<Broken>) -> impl IntoView {
    let (shown, total) = (RwSignal::new(BROKEN_AT_FIRST), broken.len());
    let item = |Broken { place, excerpt, cause }| {
        view! {
            <li>
                <b>{t!("teacher-broken-place", place)} " "</b>
                {cause.to_string()}
                " "
                <code dir="auto">{excerpt}</code>
            </li>
        }
    };
    view! {
        <ul class="broken" aria-label=t!("teacher-broken") tabindex="0">
            {move || broken.iter().take(shown.get()).cloned().map(item).collect_view()}
        </ul>
        <When is=move || { total > shown.get() }>
            <button type="button" class="plain" on:click=move |_| shown.set(total)>
                {t!("teacher-broken-more", count = total - BROKEN_AT_FIRST)}
            </button>
        </When>
    }
}
