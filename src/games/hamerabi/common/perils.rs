use leptos::prelude::*;
use realms_rules::hamerabi::Peril;

use super::art;
use crate::ui::Art;

/// Words on each of some perils, beside its picture.
#[component]
pub fn Perils(#[prop(into)] lines: Vec<(Peril, String)>) -> impl IntoView {
    let item = |(peril, words)| {
        view! {
            <li>
                <Art class="icon" svg=art::peril(peril) />
                {words}
            </li>
        }
    };
    view! { <ul class="perils">{lines.into_iter().map(item).collect_view()}</ul> }
}
