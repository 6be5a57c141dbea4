use realms_rules::hamerabi::{self, GOAL, Hamerabi};
use realms_rules::{Game, Session, at_once};
use realms_wording::review;

use super::{Choice, Classwork, share};

impl Classwork for Hamerabi {
    const PROMPTS: &[&str] = review::hamerabi::PROMPTS;

    fn par(session: &Session<Self>) -> u32 {
        at_once(hamerabi::viziers_reign(session, &async || ())).state().year()
    }

    /// In the order of the high scores: kindness comes before speed.
    fn mark(score: hamerabi::Score, year: u32) -> u8 {
        match (score.outcome, score.starved) {
            (Some(hamerabi::Outcome::Won), 0) => 50 + share(50, year, score.year),
            (Some(hamerabi::Outcome::Won), _) => 30 + share(20, year, score.year),
            _ => share(30, score.garden, GOAL),
        }
    }

    fn choices(session: &Session<Self>) -> Vec<Choice> {
        let site = session.events().find_map(|event| match event {
            hamerabi::Event::SiteChosen { terrain, .. } => {
                Some(("Site", realms_wording::hamerabi::terrain_name(*terrain).to_owned()))
            }
            _ => None,
        });
        let turned = session.events().find_map(|event| match event {
            hamerabi::Event::YearPassed { year, report, .. } => {
                (report.allocation.builders > report.allocation.parents).then_some(*year)
            }
            _ => None,
        });
        let turned = match turned {
            Some(..5) => "Before year 5",
            Some(5..9) => "Years 5 to 8",
            Some(9..13) => "Years 9 to 12",
            Some(_) => "Year 13 or later",
            None => "Never",
        };
        let fed =
            if session.state().score().starved == 0 { "Fed everyone" } else { "Let people starve" };
        let answers = [("First had more builders than parents", turned), ("Hunger", fed)];
        site.into_iter().chain(answers.map(|(heading, answer)| (heading, answer.into()))).collect()
    }
}
