//! Cabinet on screen. It is a mode of Budget Blueprint, and shares that game's drawings and sounds.

mod art;
mod board;
mod card;
mod coach;
mod dashboard;
mod ending;
mod help;
mod household;
mod mandate;
mod ministry;
mod news;
mod pointing;
mod preview;
mod revenue;
mod review;
mod voices;

use leptos::prelude::*;
use realms_rules::cabinet::{self, Cabinet, Content, Event};
use realms_rules::{Finding, Game, Session};
use realms_text::{Message, msg, sentences};

use super::budget::common::sounds;
use crate::play::{Ending, EndingPlace, Explanation, Note, Screens, TurnSummary};
use crate::ui::chart::Charts;

impl Screens for Cabinet {
    const POSTER: &'static str = include_str!("art/poster.svg");
    const READ_ALOUD: &'static str = ".news, .mandate, .card, #tip";

    fn intro_picture(content: &Content) -> impl IntoView {
        household::street(content)
    }

    fn help(content: &Content) -> impl IntoView {
        help::help(content)
    }

    fn preview(content: &Content, list: &str, at: usize) -> Option<AnyView> {
        preview::of(content, list, at)
    }

    fn board() -> impl IntoView {
        view! { <board::Board /> }
    }

    fn miniature(cabinet: Signal<Self>) -> impl IntoView {
        household::block(cabinet)
    }

    fn ending(session: &Session<Self>, place: EndingPlace) -> Ending {
        ending::ending(session, place)
    }

    fn sound_of(event: &Event) -> &'static [Note] {
        match event {
            Event::YearBegan { reality, .. } if reality.is_harmless() => sounds::GOOD_NEWS,
            Event::YearBegan { .. } | Event::Taxed { .. } | Event::Drew(..) => sounds::HARD_NEWS,
            Event::Promised(_) => sounds::GOOD_NEWS,
            Event::Placed { .. } => sounds::STEPS_THEN_COINS,
            Event::Funded { .. } => sounds::BUILDING_RISES,
            Event::Finished { .. } => sounds::FANFARE,
            _ => &[],
        }
    }

    fn aside(&self) -> Option<Message> {
        let amount = self.names().amount(self.accounts().treasury);
        self.outcome().is_none().then(|| msg!("cabinet-you-have", amount))
    }

    fn review_method(content: &Content) -> Message {
        let mandate = (!content.mandates.is_empty()).then(|| msg!("cabinet-review-mandate"));
        sentences([msg!("cabinet-review-method")].into_iter().chain(mandate))
    }

    fn charts(session: &Session<Self>) -> Option<Charts> {
        Some(review::charts(session))
    }

    fn turn(session: &Session<Self>) -> usize {
        session.state().turns_finished() as usize
    }

    fn turn_summaries(session: &Session<Self>) -> Vec<TurnSummary> {
        let summary = |year: &cabinet::Year| TurnSummary {
            when: msg!("cabinet-year", year = year.number),
            what: year.describe_choices(),
        };
        cabinet::years(session).iter().map(summary).collect()
    }

    async fn review_sections(
        session: &Session<Self>,
        _: &[Finding<Explanation>],
        _: &impl AsyncFn(),
    ) -> Vec<ViewFn> {
        review::sections(session)
    }
}
