use realms_rules::Finding;
use realms_rules::budget::{Budget, Comparison, Move, Priority, YEARS, Year};

use super::{Told, tenths};
use crate::budget::{amount, money, short_name};
use crate::list;

pub const PROMPTS: &[&str] = &[
    "Which global event worried you most, and why?",
    "Which priority matters most to people you know? Who did you leave waiting?",
    "What could you do, as a citizen, to make Singapore better?",
];

pub const METHOD: &str = "Each move is judged by what you knew then: how well it does on average, over 32 shuffles of the cards that you had not seen.";

fn order(mv: Move) -> String {
    match mv {
        Move::Place(sector) => format!("Send a team to {}", short_name(sector)),
        Move::Fund(priority) => format!("Fund {}", priority.card().title),
        Move::End => "End the year".into(),
    }
}

pub fn hint(mv: Move) -> String {
    format!("Hint: {}. On average, that does best.", order(mv))
}

fn terms(budget: &Budget, priority: Priority) -> String {
    let reality = budget.reality();
    format!(
        "{} gave {} NWP for {}",
        priority.card().title,
        reality.nwp_of(priority),
        amount(reality.cost_of(priority))
    )
}

fn why(budget: &Budget, better: Move, worse: Move) -> String {
    let reward = |sector| budget.reality().reward_of(sector);
    match (better, worse) {
        (Move::Fund(better), Move::Fund(worse)) => {
            format!("{}, while {}.", terms(budget, better), terms(budget, worse))
        }
        (Move::Place(_), Move::Fund(worse)) => format!(
            "{}, but placing your teams first would have kept more choices open.",
            terms(budget, worse)
        ),
        (_, Move::Fund(worse)) => format!(
            "{}, and those resources could buy more if they were kept.",
            terms(budget, worse)
        ),
        (Move::Fund(better), _) if budget.round() == YEARS => {
            format!("{}, and leftovers score nothing.", terms(budget, better))
        }
        (Move::Fund(better), _) => format!("{}, and waiting offered less.", terms(budget, better)),
        (Move::Place(better), Move::Place(worse))
            if reward(better).manpower > reward(worse).manpower =>
        {
            format!(
                "With {} Manpower in hand, one more could buy more than {} could.",
                budget.treasury().manpower,
                amount(reward(worse))
            )
        }
        (Move::Place(better), Move::Place(worse)) => {
            format!(
                "{} raised {}, which the cards needed more than {}.",
                short_name(better),
                amount(reward(better)),
                amount(reward(worse))
            )
        }
        _ => "It left more in reach for the rest of the game.".into(),
    }
}

pub fn tell(Finding { is_praise, detail, .. }: &Finding<Comparison>) -> Told {
    let Comparison { before, played, other, tenths: gap } = detail;
    let (better, worse) = if *is_praise { (played, other) } else { (other, played) };
    Told {
        when: format!("Year {}", before.round()),
        done: order(*played),
        other: order(*other),
        worth: format!("{} NWP, on average", tenths(*gap)),
        why: why(before, *better, *worse),
    }
}

/// What a year's event changed, for the moves that were made.
pub fn what_changed(year: &Year) -> String {
    let reality = year.reality;
    let extra_cost: u16 = year
        .funded
        .iter()
        .map(|&(card, _)| reality.cost_of(card).funds - card.card().cost.funds)
        .sum();
    let bonus: u16 = year.funded.iter().map(|&(card, nwp)| nwp - card.card().nwp).sum();
    let lost: u16 = year
        .sectors
        .iter()
        .map(|&sector| sector.reward().funds - reality.reward_of(sector).funds)
        .sum();
    match (extra_cost + lost, bonus, reality.windfall().funds) {
        (cost @ 1.., ..) => format!("It cost you {}.", money(cost)),
        (_, 1.., _) => format!("It earned you {bonus} NWP."),
        (.., windfall @ 1..) => format!("It gave you {}.", money(windfall)),
        _ => "It touched nothing that you chose.".into(),
    }
}

pub fn category_tally(funded: usize, waiting: usize) -> String {
    format!("{funded} funded, {waiting} waiting")
}

/// A year in a line, for comparing two games.
pub fn year_line(year: &Year) -> String {
    let funded = list(year.funded.iter().map(|(card, _)| card.card().title));
    format!("+{} NWP: {}", year.nwp(), if funded.is_empty() { "nothing funded" } else { &funded })
}
