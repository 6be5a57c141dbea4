//! The state as `realms replay --json` and `realms bot` print it. The fields are a public interface.

use serde_json::{Value, json};

use super::{Building, Outpost, Request, SIDE, Supply};
use crate::Tile;

/// For each of [`Ground::ALL`](super::Ground::ALL).
const SIGNS: [char; 8] = ['.', '=', '~', '^', 'o', 's', 'D', 'x'];

pub(super) fn state(town: &Outpost) -> Value {
    let (survey, figures) = (town.survey(), town.survey().figures(town.weather[0]));
    let sign = |tile| town.land.ground_at(tile).map(|ground| SIGNS[ground as usize]);
    let row = |y| Tile { x: 0, y }.block(SIDE, 1).filter_map(sign).collect::<String>();
    let request = |Request { letter, goal, due }| {
        let has = letter.measure(&survey);
        json!({ "id": letter.id(), "has": has, "goal": goal, "due": due })
    };
    let bear = town.bear.map(|bear| {
        let track: Value = bear.walk().map(Tile::to_json).collect();
        let wrecks = town.threatened().map(Building::to_json);
        json!({ "den": bear.den.to_json(), "track": track, "wrecks": wrecks })
    });
    json!({
        "month": town.month,
        "money": town.money,
        "toys": town.toys,
        "crews": town.crews,
        "beds": figures.of(Supply::Beds),
        "food": figures.of(Supply::Food),
        "jobs": figures.of(Supply::Jobs),
        "wellbeing": figures.wellbeing(),
        "weather": town.weather.map(|weather| weather.id()),
        "ground": (0..SIDE).map(row).collect::<Value>(),
        "buildings": town.land.buildings().map(Building::to_json).collect::<Value>(),
        "bear": bear,
        "post": town.post.into_iter().flatten().map(request).collect::<Value>(),
        "letter": town.request.map(request),
        "rewards": town.rewards.iter().map(|letter| letter.id()).collect::<Value>(),
        "outcome": town.is_over().then_some("departed"),
    })
}
