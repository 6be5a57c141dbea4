//! The sentences of Small Realms, shared by the site and the `realms` command.
//!
//! The rules hold no words beyond the cards' own texts. A game's wording sits in its module here.

pub mod budget;
pub mod errors;
pub mod hamerabi;
pub mod lms;
pub mod numbers;
pub mod review;
pub mod santa;

use realms_rules::{Details, Game, GameId, Tile};

/// Puts a game's typed events, refusals and scores into words.
pub trait Worded: Game {
    /// A whole sentence, or nothing if the event is not worth telling.
    fn tell(event: &Self::Event) -> Option<String>;

    /// A clause that can follow a colon.
    fn why_not(refusal: Self::Refusal) -> String;

    /// A score with its unit.
    fn score_text(score: Self::Score) -> String;

    /// How far the game has got, in a few words.
    fn progress(&self) -> String;

    /// A setup's name. High scores are ranked within it.
    fn league(setup: &Self::Setup) -> String;

    /// The sentences for a run of events.
    fn tell_all(events: &[Self::Event]) -> String {
        events.iter().filter_map(Self::tell).collect::<Vec<_>>().join(" ")
    }
}

pub fn title(game: GameId) -> &'static str {
    match game {
        GameId::Budget => "Budget Blueprint SG",
        GameId::Hamerabi => "Hamerabi",
        GameId::Santa => "Santa's Town",
    }
}

pub fn length(game: GameId) -> &'static str {
    match game {
        GameId::Budget => "15 minutes",
        GameId::Hamerabi => "10 minutes",
        GameId::Santa => "20 minutes",
    }
}

pub fn credit(game: GameId) -> &'static str {
    match game {
        GameId::Budget => "Designed by Tai Xiang.",
        GameId::Hamerabi => "The game's author is unknown.",
        GameId::Santa => "From a KU Leuven course project.",
    }
}

/// `practice`, or `try 2`.
pub fn which_try(details: &Details) -> String {
    if details.practice { "practice".into() } else { format!("try {}", details.try_number) }
}

pub fn name_of(details: &Details) -> &str {
    Some(details.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Unnamed")
}

/// `1 team`, `2 teams`.
pub fn count(number: impl Into<u64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

pub fn people(number: impl Into<u64>) -> String {
    count(number, "person", "people")
}

/// Counted from 1, as people count.
pub fn place(Tile { x, y }: Tile) -> String {
    format!("column {}, row {}", x + 1, y + 1)
}

/// `50,000`.
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        above => format!("{},{:03}", thousands(above), number % 1000),
    }
}

/// `a, b and c`.
pub fn list<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    let items: Vec<S> = items.into_iter().collect();
    let words: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!(count(1_u8, "team", "teams"), "1 team");
        assert_eq!(count(1_002_030_u32, "person", "people"), "1,002,030 people");
        assert_eq!(list(["a"]), "a");
        assert_eq!(list(["a", "b", "c"]), "a, b and c");
    }
}
