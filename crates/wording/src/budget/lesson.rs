//! The teaching: aims, rules, tips during play, and the closing message.

use realms_rules::Game;
use realms_rules::budget::{Budget, Move, Reality, TEAMS, Verdict, YEARS};

use crate::count;

pub const PITCH: &str =
    "You are the Cabinet. You have four years, three teams, and never quite enough money.";

/// The brief's three learning objectives, each with a heading.
pub const AIMS: [(&str, &str); 3] = [
    (
        "Face the world",
        "See what global events do to Singapore, and decide how you feel about them.",
    ),
    ("Choose who to help", "Find out what a Budget pays for, and who it matters to."),
    ("Find your part", "Think about what the government builds, and what you can add."),
];

pub const NOT_THE_REAL_BUDGET: &str =
    "The game's numbers are made up. They are not the real Budget.";

pub const WHERE_MONEY_COMES_FROM: &str =
    "Real ministries spend money. It comes mainly from taxes and investment returns.";

pub const RULES: [(&str, &str); 6] = [
    ("The goal", "Score as many National Well-being Points (NWP) as you can in four fiscal years."),
    ("Meet the event", "Each year opens with a Global Reality, which changes that year only."),
    ("Place three teams", "Each team goes to a different ministry and raises Funds or Manpower."),
    (
        "Fund priorities",
        "Pay a card's cost at any time to score its NWP. A new card takes its place.",
    ),
    ("End the year", "Funds and Manpower carry over. After year 4, what is left scores nothing."),
    ("Undo", "You can take a team back until you see a new card or end the year."),
];

/// Why an event from far away reaches Singapore, and a question to think over.
pub fn to_ponder(reality: Reality) -> &'static str {
    match reality {
        Reality::G1 => "Care costs more just when people need it most. Would you pay now, or wait?",
        Reality::G2 => {
            "A small country feels its neighbours' quarrels. What is feeling safe worth?"
        }
        Reality::G3 => "Good years come too. Would you spend a windfall, or save it for a bad one?",
        Reality::G4 => "When ships run late, an island pays more for everything. What can wait?",
        Reality::G5 => {
            "When the world buys less, a trading nation earns less. Who would feel it first?"
        }
        Reality::G6 => "People are living longer. Who should look after them, and who should pay?",
    }
}

/// The next step. In the first year it also teaches the rule behind that step.
pub fn next_step(budget: &Budget) -> String {
    let teams = budget.workers_available();
    let can_fund = budget.legal_moves().any(|mv| matches!(mv, Move::Fund(_)));
    if budget.outcome().is_some() {
        return "Your four years are over.".into();
    }
    if budget.round() == 1 {
        return first_year_tip(teams, can_fund, budget.nwp() > 0).into();
    }
    let last_year = budget.round() == YEARS;
    match (teams, can_fund) {
        (0, true) if last_year => {
            "Last chance: leftovers score nothing, and you can still fund a priority."
        }
        (0, true) => "Fund a priority, or save up and end the year.",
        (0, false) if last_year => "That is all you can fund. End the year to see your result.",
        (0, false) => "Nothing more can be funded. End the year.",
        _ => {
            let year = if last_year { "Final year! " } else { "" };
            return format!("{year}Place {} on the ministries.", count(teams, "team", "teams"));
        }
    }
    .into()
}

fn first_year_tip(teams: u8, can_fund: bool, has_funded: bool) -> &'static str {
    match (teams, can_fund, has_funded) {
        (TEAMS, _, false) => {
            "Choose a ministry. One of your three teams will go there and raise Funds or Manpower."
        }
        (2, _, false) => "Two teams to go. Some cards need Manpower as well as Funds.",
        (_, true, false) => {
            "Press Fund on a priority card. It scores NWP, your well-being points, and gets built."
        }
        (1.., _, true) => "Built, and a new card took its place! Now place the rest of your teams.",
        (1.., false, false) => {
            "No card is in reach yet. Each says what it needs: send your last team for that."
        }
        (0, true, true) => "Fund another, or end the year. Whatever you do not spend carries over.",
        (0, false, _) => {
            "Press End Fiscal Year. Your teams come back, and what you saved carries over."
        }
    }
}

/// A headline, and a line on how to do better.
pub fn closing(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Beginning => (
            "A first draft",
            "Every Cabinet starts somewhere. Send teams for what your cards need, and spend it all by year 4.",
        ),
        Verdict::Steady => (
            "A steady budget",
            "Many people are better off. To go higher, compare each card's NWP with its cost before you fund it.",
        ),
        Verdict::Strong => (
            "A strong budget!",
            "Singapore is in good hands. The last points come from timing cards to suit each year's event.",
        ),
        Verdict::Excellent => (
            "An excellent result!",
            "You came within a whisker of a Cabinet that could see the future.",
        ),
        Verdict::Perfect => (
            "A perfect blueprint!",
            "Nobody could score more on this deal, even knowing every card in advance.",
        ),
    }
}

pub const NOT_THE_ONLY_GOOD_BUDGET: &str = "The highest score is not the only good budget. Who would you have helped if there were no points?";
