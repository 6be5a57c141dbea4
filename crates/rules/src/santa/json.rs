//! A town as `realms replay --json` prints it.

use serde_json::{Value, json};

use super::{Building, Event, Outcome, Town};
use crate::Game;

pub(super) fn state(town: &Town, events: &[Event]) -> Value {
    let economy = town.economy();
    let was_raided = events.iter().any(|event| matches!(event, Event::Raided(_)));
    let destroyed = if was_raided { town.ruins() } else { &[] };
    json!({
        "month": economy.month,
        "money": economy.money,
        "population": economy.population,
        "toys": economy.toys,
        "destroyed": destroyed.iter().copied().map(Building::to_json).collect::<Value>(),
        "outcome": town.outcome().map(Outcome::id),
    })
}

/// With the land and what stands on it.
pub(super) fn for_bot(town: &Town, events: &[Event]) -> Value {
    let mut json = state(town, events);
    (json["width"], json["height"]) = (town.land().size().0.into(), town.land().size().1.into());
    json["buildings"] = town.land().buildings().map(Building::to_json).collect();
    json["exposed"] = town.exposed().map(Building::to_json).collect();
    json
}

impl Building {
    pub(crate) fn to_json(self) -> Value {
        json!({ "kind": self.kind.id(), "x": self.at.x, "y": self.at.y })
    }
}
