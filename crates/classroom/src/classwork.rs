//! What a teacher needs from each game: a mark out of 100, and the choices worth discussing.

use realms_rules::budget::{self, Budget, Verdict};
use realms_rules::hamerabi::{self, GOAL, Hamerabi};
use realms_rules::santa::{self, CENSUS_MONTH, STAR_TOYS, Town};
use realms_rules::{Game, Session, Setup, at_once};
use realms_wording::{Worded, review};
use std::collections::BTreeMap;

/// A heading, and one answer under it.
pub type Choice = (&'static str, String);

pub trait Classwork: Worded {
    /// What the pupil is asked to reflect on.
    const PROMPTS: &[&str];

    /// The result that earns full marks on this session's deal and setup.
    fn par(session: &Session<Self>) -> u32;

    /// A finished game's mark, from 0 to 100.
    fn mark(score: Self::Score, par: u32) -> u8;

    /// An answer may be given more than once; it is counted once for each pupil.
    fn choices(session: &Session<Self>) -> Vec<Choice>;
}

/// Marks games, and solves each deal only once.
#[derive(Clone, Default)]
pub struct Pars(BTreeMap<String, u32>);

impl Pars {
    /// `None` until the game is over.
    pub fn mark<G: Classwork>(&mut self, session: &Session<G>) -> Option<u8> {
        session.is_over().then(|| {
            let key = [G::ID.id(), session.deal().key(), &session.setup().to_query()].join(":");
            G::mark(session.state().score(), *self.0.entry(key).or_insert_with(|| G::par(session)))
        })
    }
}

/// `part / whole` of these marks, rounded down and never more than all of them.
fn share(marks: u8, part: u32, whole: u32) -> u8 {
    let earned = (u64::from(marks) * u64::from(part)).checked_div(whole.into());
    earned.map_or(marks, |earned| earned.min(marks.into()) as u8)
}

impl Classwork for Budget {
    const PROMPTS: &[&str] = review::budget::PROMPTS;

    fn par(session: &Session<Self>) -> u32 {
        budget::best_of_deal(session).into()
    }

    fn mark(nwp: u16, best: u32) -> u8 {
        Verdict::percent(nwp, best as u16) as u8
    }

    fn choices(session: &Session<Self>) -> Vec<Choice> {
        let choice = |mv| match mv {
            budget::Move::Fund(priority) => {
                Some(("Priorities funded", priority.card().title.into()))
            }
            budget::Move::Place(sector) => {
                Some(("Ministries sent a team", realms_wording::budget::short_name(sector)))
            }
            budget::Move::End => None,
        };
        let waiting = (session.state().active_priorities())
            .map(|priority| ("Left waiting at the end", priority.card().title.into()));
        session.moves().filter_map(choice).chain(waiting).collect()
    }
}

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

impl Classwork for Town {
    const PROMPTS: &[&str] = review::santa::PROMPTS;

    fn par(session: &Session<Self>) -> u32 {
        if *session.setup() == santa::Mode::Order {
            return STAR_TOYS[2];
        }
        let mut town = session.restarted().state().clone();
        while town.outcome().is_none() && town.economy().month < CENSUS_MONTH {
            town.apply(santa::advise(&town).mv).expect("the elf's advice is legal");
        }
        town.economy().population
    }

    fn mark(score: santa::Score, par: u32) -> u8 {
        match score {
            santa::Score::Failed => 0,
            santa::Score::Population(result) | santa::Score::Toys { toys: result, .. } => {
                share(100, result, par)
            }
        }
    }

    fn choices(session: &Session<Self>) -> Vec<Choice> {
        let built = session.moves().filter_map(|mv| match mv {
            santa::Move::Build(building) => Some((
                "Built at least once",
                realms_wording::santa::kind_name(building.kind).into(),
            )),
            _ => None,
        });
        let bears = match santa::losses(session).next() {
            Some(_) => "Lost buildings to them",
            None => "Lost nothing",
        };
        let need = santa::costliest_need(session)
            .map_or("None", |(need, ..)| realms_wording::santa::need_name(need));
        built.chain([("Bears", bears.into()), ("Costliest unmet need", need.into())]).collect()
    }
}
