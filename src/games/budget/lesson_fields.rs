//! The fields with which a teacher chooses each year's event.

use leptos::prelude::*;
use realms_rules::Setup;
use realms_rules::budget::{Decks, Reality, YEARS};
use realms_text::t;

use crate::ui::{Radio, Radios, Select, When};

/// Sets `setup` to `None` while an event is chosen twice.
#[component]
pub fn EventFields(setup: RwSignal<Option<Decks>>) -> impl IntoView {
    let decks = setup.get_untracked().unwrap_or_default();
    let stacked = decks.stacked_events();
    let is_stacked = RwSignal::new(stacked.is_some());
    let events = RwSignal::new(stacked.unwrap_or(&Reality::ALL[..YEARS.into()]).to_vec());
    Effect::new(move || {
        let ids: Vec<_> = events.get().into_iter().map(Reality::id).collect();
        let field = is_stacked.get().then(|| ("events", ids.join(",")));
        setup.set(Decks::from_fields(&field.into_iter().collect()).ok());
    });

    let options = [
        Radio {
            value: false,
            label: t!("budget-events-shuffled"),
            detail: t!("budget-events-shuffled-detail"),
        },
        Radio {
            value: true,
            label: t!("budget-events-stacked"),
            detail: t!("budget-events-stacked-detail"),
        },
    ];
    view! {
        <Radios
            name="events"
            legend=t!("budget-events")
            options
            chosen=is_stacked.get_untracked()
            on_choose=move |chosen| is_stacked.set(chosen)
        />
        <When is=move || is_stacked.get()>
            <div class="field-pair years">
                {(0..YEARS.into()).map(|index| view! { <YearField index events /> }).collect_view()}
            </div>
            <div role="alert">
                <When is=move || setup.read().is_none()>
                    <p class="problem">{t!("budget-events-repeated")}</p>
                </When>
            </div>
        </When>
    }
}

/// Chooses the event at this index.
#[component]
fn YearField(index: usize, events: RwSignal<Vec<Reality>>) -> impl IntoView {
    view! {
        <Select
            label=t!("budget-year", year = index + 1)
            options=Reality::ALL.map(|event| event.describe().to_string()).to_vec()
            chosen=Signal::derive(move || events.read()[index] as usize)
            on_choose=move |chosen| events.write()[index] = Reality::ALL[chosen]
        />
    }
}
