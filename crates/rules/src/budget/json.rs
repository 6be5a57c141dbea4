//! The state as `realms replay --json` prints it. The fields are a public interface.

use serde_json::{Value, json};

use super::{Budget, Priority, Resources, Sector};
use crate::Game;

pub(super) fn state(budget: &Budget) -> Value {
    json!({
        "round": budget.round(),
        "funds": budget.treasury().funds,
        "manpower": budget.treasury().manpower,
        "nwp": budget.nwp(),
        "workers_available": budget.workers_available(),
        "sectors_filled": budget.sectors_filled().iter().map(|s| s.id()).collect::<Value>(),
        "active_priorities": budget.active_priorities().map(Priority::id).collect::<Value>(),
        "global_event": budget.reality().id(),
        "outcome": budget.outcome().map(|_| "finished"),
    })
}

/// With this year's prices and rewards.
pub(super) fn for_bot(budget: &Budget) -> Value {
    let (mut json, reality) = (state(budget), budget.reality());
    json["ministries"] = (Sector::ALL.into_iter())
        .map(|it| json!({ "id": it.id(), "raises": reality.reward_of(it).to_json() }))
        .collect();
    json["priorities"] = (budget.active_priorities())
        .map(|it| json!({ "id": it.id(), "cost": reality.cost_of(it).to_json(), "nwp": reality.nwp_of(it) }))
        .collect();
    json
}

impl Resources {
    pub(crate) fn to_json(self) -> Value {
        json!({ "funds": self.funds, "manpower": self.manpower })
    }
}
