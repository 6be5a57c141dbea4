//! What happened, and why a move is refused.

use realms_rules::Game;
use realms_rules::budget::{Budget, Decks, Event, Refusal, Resources, Sector, YEARS};

use crate::{Worded, count, list};

/// `$10M`.
pub fn money(funds: u16) -> String {
    format!("${funds}M")
}

/// `$4M and 1 Manpower`.
pub fn amount(Resources { funds, manpower }: Resources) -> String {
    let funds = (funds > 0 || manpower == 0).then(|| money(funds));
    let manpower = (manpower > 0).then(|| format!("{manpower} Manpower"));
    list(funds.into_iter().chain(manpower))
}

/// `needs $2M more`.
pub fn needs(short: Resources) -> String {
    format!("needs {} more", amount(short))
}

/// `MOH`.
pub fn short_name(sector: Sector) -> String {
    sector.id().to_ascii_uppercase()
}

impl Worded for Budget {
    fn tell(event: &Event) -> Option<String> {
        Some(match *event {
            Event::YearBegan { year, reality } => {
                let title = reality.title();
                let stop = if title.ends_with('!') { "" } else { "." };
                format!("Fiscal Year {year}: {title}{stop} {}", reality.text())
            }
            Event::Placed { sector, gained } => {
                format!("A team at {} raised {}.", short_name(sector), amount(gained))
            }
            Event::Funded { priority, paid, nwp } => {
                format!("Funded {} for {}: +{nwp} NWP.", priority.card().title, amount(paid))
            }
            Event::Drew(priority) => format!("New priority: {}.", priority.card().title),
            Event::YearEnded { year, kept } => {
                format!("Year {year} ended with {} left.", amount(kept))
            }
            Event::Finished { nwp } => format!("The game is over, with {nwp} NWP."),
        })
    }

    fn league(decks: &Decks) -> String {
        if *decks == Decks::default() { "Shuffled decks" } else { "Stacked decks" }.into()
    }

    fn why_not(refusal: Refusal) -> String {
        match refusal {
            Refusal::GameOver => "the game is over".into(),
            Refusal::NoTeamLeft => "all three teams are already placed".into(),
            Refusal::SectorUsed(sector) => {
                format!("{} is already used this year", short_name(sector))
            }
            Refusal::NotOnTable(priority) => {
                format!("{} is not on the table", priority.card().title)
            }
            Refusal::CannotAfford { priority, short } => {
                format!("{} {}", priority.card().title, needs(short))
            }
            Refusal::TeamsUnplaced(teams) => {
                format!("{} still to be placed", count(teams, "team is", "teams are"))
            }
        }
    }

    fn score_text(nwp: u16) -> String {
        format!("{nwp} NWP")
    }

    fn progress(&self) -> String {
        match self.outcome() {
            Some(_) => format!("finished with {} NWP", self.nwp()),
            None => format!("year {} of {YEARS}, {} NWP", self.round(), self.nwp()),
        }
    }
}
