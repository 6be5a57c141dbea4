use realms_rules::santa::{self, CENSUS_MONTH, STAR_TOYS, Town};
use realms_rules::{Game, Session};
use realms_wording::review;

use super::{Choice, Classwork, share};

/// Twice the people that a town begins with.
const GROWN: u32 = 200;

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

    /// On land where a town can hardly grow, retiring at once would otherwise earn full marks.
    fn most_marks(session: &Session<Self>, par: u32) -> u8 {
        if par < GROWN { share(100, session.state().economy().month, CENSUS_MONTH) } else { 100 }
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
