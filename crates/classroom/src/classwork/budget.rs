use realms_rules::Session;
use realms_rules::budget::{self, Budget, Verdict};
use realms_wording::review;

use super::{Choice, Classwork};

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
