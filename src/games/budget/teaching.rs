//! What Budget Blueprint gives the teacher's page.

use leptos::prelude::*;
use realms_rules::Setup;
use realms_rules::budget::{Budget, Decks, Reality, YEARS};

use super::skyline::{self, Stage};
use crate::teacher::Teachable;
use crate::ui::{each, paragraph, radios, select, when};

const YEAR_NAMES: [&str; YEARS as usize] = ["Year 1", "Year 2", "Year 3", "Year 4"];

impl Teachable for Budget {
    fn miniature(budget: Signal<Self>) -> AnyView {
        skyline::drawing(move |priority| Stage::in_game(&budget.read(), priority))
    }

    fn lesson_fields(setup: RwSignal<Option<Decks>>) -> AnyView {
        let stacked = setup.get_untracked().unwrap_or_default().to_query();
        let ids = stacked.trim_start_matches("events=").split(',');
        let stacked: Vec<_> =
            ids.filter_map(|id| Reality::ALL.into_iter().find(|event| event.id() == id)).collect();
        let is_stacked = RwSignal::new(!stacked.is_empty());
        let events = RwSignal::new(if stacked.is_empty() {
            Reality::ALL[..YEARS.into()].to_vec()
        } else {
            stacked
        });
        Effect::new(move || {
            let ids: Vec<_> = events.get().into_iter().map(Reality::id).collect();
            let fields = is_stacked.get().then(|| ("events", ids.join(",")));
            setup.set(Decks::from_fields(&fields.into_iter().collect()).ok());
        });

        let year = move |(year, name): (usize, &'static str)| {
            let titles = Reality::ALL.map(|event| event.title().to_owned()).to_vec();
            select(name, titles, events.read_untracked()[year] as usize, move |index| {
                events.write()[year] = Reality::ALL[index]
            })
        };
        let years = move || {
            view! {
                <div class="field-pair years">{each(YEAR_NAMES.into_iter().enumerate(), year)}</div>
                <div role="alert">
                    {when(
                        move || setup.read().is_none(),
                        || paragraph("problem", "Choose four different events."),
                    )}
                </div>
            }
            .into_any()
        };
        let words = |is_stacked| match is_stacked {
            false => ("Shuffled events", "The deal chooses them."),
            true => ("My events", "Pick one for each year."),
        };
        vec![
            radios("Events", &[false, true], words, is_stacked.get_untracked(), move |chosen| {
                is_stacked.set(chosen)
            }),
            when(move || is_stacked.get(), years),
        ]
        .into_any()
    }
}
