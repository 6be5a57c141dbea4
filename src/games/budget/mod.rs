//! Budget Blueprint SG on screen.

mod art;
mod board;
mod dashboard;
mod ending;
mod event;
mod facts;
mod hint;
mod priority_card;
pub mod review;
mod sector_card;
mod skyline;
mod sounds;
mod teaching;
mod team;

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::budget::{Budget, Event};
use realms_wording::budget::{amount, lesson};

use crate::play::{Note, Playable, Table};
use crate::ui::{definitions, paragraph, welcome};

impl Playable for Budget {
    fn welcome() -> AnyView {
        let words = welcome(
            "Plan Singapore's next four years",
            lesson::PITCH,
            lesson::AIMS,
            lesson::NOT_THE_REAL_BUDGET,
        );
        vec![skyline::drawing(skyline::opening_stage), words].into_any()
    }

    fn help() -> AnyView {
        vec![definitions("rules", lesson::RULES), paragraph("soft", lesson::NOT_THE_REAL_BUDGET)]
            .into_any()
    }

    fn board(table: Table<Self>) -> AnyView {
        view! { <board::Board table /> }.into_any()
    }

    fn ending(table: Table<Self>) -> (String, AnyView) {
        ending::ending(table)
    }

    fn sound_of(event: &Event) -> &'static [Note] {
        sounds::of(event)
    }

    fn aside(&self) -> Option<String> {
        self.outcome().is_none().then(|| format!("You have {}.", amount(self.treasury())))
    }
}
