//! The state as `realms replay --json` and `realms bot` print it. The fields are a public interface.

use serde_json::{Value, json};

use super::{Court, Danger, Once, Outcome, Rate, River, Ruling};
use crate::{Game, Tile};

pub(super) fn state(court: &Court) -> Value {
    let realm = court.realm();
    let rates = Rate::ALL.into_iter().map(|rate| (rate.id(), realm.rates.of(rate)));
    let laws =
        court.laws().iter().map(|it| json!({ "id": it.petition.id, "ruling": it.verdict.id() }));
    let petition = (court.petition())
        .map(|it| json!({ "id": it.id, "grant": ruling(&it.grant), "refuse": ruling(&it.refuse) }));
    let river = |it: River| json!({ "height": it.id(), "crop": realm.crop(it).0 as f64 / 10.0 });
    json!({
        "year": realm.years,
        "population": realm.people,
        "food": realm.grain,
        "garden": realm.garden,
        "goodwill": realm.goodwill,
        "starved": court.last_report().map_or(0, |it| it.starved),
        "lives_lost": realm.lives_lost,
        "renown": court.score(),
        "site": court.site().map(Tile::to_json),
        "river": river(realm.rivers[0]),
        "next_river": realm.next_river().filter(|_| court.outcome().is_none()).map(river),
        "warning": realm.warning.map(danger),
        "disaster": court.last_report().and_then(|it| it.struck).map(danger),
        "rates": rates.collect::<Value>(),
        "petition": petition,
        "laws": laws.collect::<Value>(),
        "outcome": court.outcome().map(Outcome::id),
    })
}

fn danger(Danger { peril, strength, is_seen }: Danger) -> Value {
    json!({ "kind": peril.id(), "strength": strength.id(), "seen": is_seen })
}

fn ruling(Ruling { changes, once: Once { people, grain, work }, goodwill, .. }: &Ruling) -> Value {
    json!({
        "changes": changes.iter().map(|(rate, &change)| (rate.id(), change)).collect::<Value>(),
        "once": { "people": people, "grain": grain, "work": work },
        "goodwill": goodwill,
    })
}

/// With the map, and the limits that the sliders show.
pub(super) fn for_bot(court: &Court) -> Value {
    let (mut json, realm) = (state(court), court.realm());
    // The screen shows these only once the site is chosen.
    if court.site().is_none() {
        ["river", "next_river", "petition"].into_iter().for_each(|key| json[key] = Value::Null);
    }
    json["yield_percent"] = realm.yield_percent.into();
    json["most_parents"] = realm.most_parents().into();
    json["most_defenders"] = realm.most_defenders().into();
    json["land"] = court.land().tiles_json().collect();
    json
}
