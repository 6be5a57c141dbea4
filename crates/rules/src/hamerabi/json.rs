//! A reign as `realms replay --json` prints it. The fields are a public interface.

use serde_json::{Value, json};

use super::{Disaster, Food, Hamerabi, Land, Outcome};
use crate::{Game, Tile};

pub(super) fn state(reign: &Hamerabi) -> Value {
    let kingdom = reign.kingdom();
    json!({
        "year": reign.year(),
        "population": kingdom.population,
        "food": kingdom.food.exact() as f64 / Food::ONE as f64,
        "garden": kingdom.garden,
        "starved": reign.starved(),
        "hungry_years": reign.hungry_years(),
        "outcome": reign.outcome().map(Outcome::id),
        "site": reign.site().map(Tile::to_json),
        "warning": reign.warning().map(disaster),
        "disaster": reign.struck().map(disaster),
    })
}

fn disaster(Disaster { peril, origin, seen }: Disaster) -> Value {
    json!({ "kind": peril.id(), "x": origin.x, "y": origin.y, "seen": seen })
}

/// With a chronicle's map, row by row.
pub(super) fn for_bot(reign: &Hamerabi) -> Value {
    let mut json = state(reign);
    json["yield_percent"] = reign.yield_percent().into();
    json["land"] = reign.land().iter().flat_map(|land| land.tiles_json()).collect();
    json
}

impl Land {
    pub(crate) fn tiles_json(&self) -> impl Iterator<Item = Value> {
        self.tiles().map(|tile| {
            json!({
                "x": tile.x,
                "y": tile.y,
                "terrain": self.terrain(tile).id(),
                "height": self.height(tile),
                "yield_percent": self.yield_percent(tile),
            })
        })
    }
}
