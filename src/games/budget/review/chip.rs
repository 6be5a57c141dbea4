use leptos::prelude::*;
use realms_rules::budget::Priority;
use realms_text::t;

use crate::games::budget::common::art;
use crate::ui::Art;

/// A priority's card, in one line.
#[component]
pub fn PriorityChip(
    priority: Priority,
    /// What it scored.
    #[prop(optional)]
    nwp: Option<u16>,
) -> impl IntoView {
    let category = priority.card().category;
    view! {
        <p class=format!("chip {}", category.id())>
            <Art class="icon" svg=art::category(category) />
            <span>{priority.describe().to_string()}</span>
            <b>
                {nwp
                    .map(|nwp| {
                        view! {
                            " "
                            {t!("budget-gain", amount = nwp)}
                        }
                    })}
            </b>
        </p>
    }
}
