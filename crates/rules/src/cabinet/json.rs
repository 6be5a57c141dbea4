//! The state as `realms replay --json` and `realms bot` print it. The fields are a public interface.

use serde_json::{Value, json};

use super::{Cabinet, Card, Id};
use crate::Game;

pub(super) fn state(cabinet: &Cabinet) -> Value {
    let (pack, accounts) = (cabinet.pack(), cabinet.accounts());
    let ids = |ids: &mut dyn Iterator<Item = Id>| ids.map(|id| id.to_string()).collect::<Value>();
    let households = cabinet.households().iter().enumerate().map(|(at, it)| {
        let (wellbeing, helped) = (accounts.wellbeing()[at], accounts.helped[at]);
        json!({ "id": it.id, "concerns": it.concerns, "wellbeing": wellbeing, "helped": helped })
    });
    let ministries = (pack.ministries.iter())
        .map(|it| json!({ "id": it.id, "raises": cabinet.effect_of_placing(it).raised.to_json() }));
    let taxes = pack.taxes.iter().map(|it| {
        json!({ "id": it.id, "funds": it.funds, "wellbeing": cabinet.effect_of_taxing(it).wellbeing })
    });
    let cards = cabinet.table().iter().flatten().filter(|card| !card.is_funded);
    let outlook = cabinet.outlook().into_iter().flatten().map(
        |it| json!({ "id": it.id, "crisis": it.is_crisis(), "wellbeing": cabinet.harm_of(it).0 }),
    );
    json!({
        "round": cabinet.year(),
        "funds": accounts.treasury.funds,
        "manpower": accounts.treasury.manpower,
        "reserves": accounts.reserves,
        "nwp": cabinet.score(),
        "mandates": ids(&mut cabinet.mandates().iter().map(|it| it.id)),
        "mandate": cabinet.mandate().map(|it| it.id),
        "households": households.collect::<Value>(),
        "workers_available": cabinet.teams_left(),
        "sectors_filled": cabinet.staffed(),
        "ministries": ministries.collect::<Value>(),
        "taxes": taxes.collect::<Value>(),
        "tax_raised": cabinet.tax_raised(),
        "priorities": cards.map(|it| card(cabinet, it)).collect::<Value>(),
        "funded": ids(&mut cabinet.funded().iter().map(|it| it.id)),
        "global_event": cabinet.reality().id,
        "crisis": cabinet.reality().is_crisis(),
        "outlook": outlook.collect::<Value>(),
        "outcome": cabinet.outcome().map(|_| "finished"),
    })
}

fn card(cabinet: &Cabinet, Card { priority, has_waited, .. }: &Card) -> Value {
    let effect = cabinet.effect_of_funding(priority);
    json!({
        "id": priority.id,
        "ministry": priority.ministry,
        "mandate": priority.mandate,
        "cost": effect.paid.to_json(),
        "nwp": effect.nwp + effect.mandate_nwp,
        "wellbeing": effect.wellbeing,
        "pays": effect.payback.to_json(),
        "softens": priority.softens,
        "last_chance": has_waited,
    })
}
