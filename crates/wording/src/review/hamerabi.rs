use realms_rules::hamerabi::{Allocation, Cost, Decision, Disaster, Prospect};
use realms_rules::{Finding, Tile};

use super::{Told, tenths};
use crate::hamerabi::peril_name;
use crate::{count, list, people, place};

pub const PROMPTS: &[&str] = &[
    "When did you stop growing and start building? What made you choose that year?",
    "Is a wonder worth a hungry year? Who should get to decide?",
];

pub const CLASSIC_METHOD: &str = "Each year is judged exactly: by the earliest finish, with nobody starved, that it left in reach.";
pub const CHRONICLE_METHOD: &str = "Each year is judged by the vizier's plan, from only what you could see. Unseen disasters are never held against you.";

pub fn orders(Allocation { farmers, parents, builders }: Allocation) -> String {
    format!("{farmers} farm, {parents} raise children, {builders} build")
}

fn why(better: Allocation, worse: Allocation) -> String {
    let idle = better.total().saturating_sub(worse.total());
    let spare_farmers = worse.farmers.saturating_sub(better.farmers);
    let shift = better.parents.abs_diff(worse.parents);
    if idle > u64::from(shift.max(spare_farmers)) {
        format!("{} did nothing that year.", people(idle))
    } else if better.parents > worse.parents {
        "There was still time for more children to repay their keep as builders.".into()
    } else if shift >= spare_farmers {
        "The kingdom was big enough: more children could no longer repay their keep.".into()
    } else {
        "Half of all spare food rots, so the extra farmers were better used on the Gardens.".into()
    }
}

pub fn tell(&Finding { is_praise, detail, .. }: &Finding<Decision>) -> Told {
    match detail {
        Decision::Site { chosen, other, delay } => {
            let site = |(tile, _): (Tile, Prospect)| format!("Build at {}", place(tile));
            let offer = |(_, view): (Tile, Prospect)| {
                format!(
                    "saw {}% of dangers and yielded {}%",
                    view.perils_seen_percent, view.yield_percent
                )
            };
            Told {
                when: "The site".into(),
                done: site(chosen),
                other: site(other),
                worth: format!("About {} years, on average", tenths((delay + 5) / 10)),
                why: format!(
                    "Yours {}; the {} {}.",
                    offer(chosen),
                    if is_praise { "worst" } else { "best" },
                    offer(other)
                ),
            }
        }
        Decision::Year { year, played, other, cost } => {
            let (better, worse) = if is_praise { (played, other) } else { (other, played) };
            let (worth, why) = match cost {
                Cost::Years(years) => (count(years, "year", "years"), why(better, worse)),
                Cost::Starved(starved) => (
                    count(starved, "life", "lives"),
                    "The forecast showed that the food would not go round.".into(),
                ),
                Cost::TheReign => (
                    "The Gardens".into(),
                    "After it, there was no way left to finish and feed everyone.".into(),
                ),
            };
            Told {
                when: format!("Year {year}"),
                done: orders(played),
                other: orders(other),
                worth,
                why,
            }
        }
    }
}

/// The disasters that were seen coming, or those that were not, each with its year.
pub fn disasters(struck: &[(u32, Disaster)], seen: bool) -> String {
    let named =
        struck.iter().filter(|(_, disaster)| disaster.seen == seen).map(|(year, disaster)| {
            format!(
                "{} in year {year} (from {})",
                peril_name(disaster.peril).to_ascii_lowercase(),
                place(disaster.origin)
            )
        });
    let named = list(named);
    format!(
        "Your lookout {} {}.",
        if seen { "saw" } else { "missed" },
        if named.is_empty() { "no disaster" } else { &named }
    )
}
