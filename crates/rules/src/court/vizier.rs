//! The vizier's advice. He has a steward with a few rules of thumb play out each choice, through ten
//! futures that he makes up. He reads only the [`Realm`], which the player can see.

use super::dealing::FIRST_DANGER;
use super::renown::PER_GOODWILL;
use super::{Court, Danger, GOAL, Move, Orders, Peril, Petition, Rate, Realm, River, Strength};
use super::{Plan, Verdict, YEARS};
use crate::bots::played_out;
use crate::hamerabi::{Land, TERRACES};
use crate::{Game, Session, Tile};

/// Each future runs through these from a different start, so that every year has the same mix.
const OMENS: [(River, Option<Peril>); 10] = [
    (River::Middling, None),
    (River::VeryHigh, Some(Peril::Flood)),
    (River::Low, None),
    (River::High, Some(Peril::Drought)),
    (River::VeryLow, None),
    (River::Middling, None),
    (River::Low, Some(Peril::Pestilence)),
    (River::VeryHigh, None),
    (River::High, Some(Peril::War)),
    (River::VeryLow, None),
];
/// Below this goodwill, he expects to give some popular rulings that cost more than they earn.
const UNEASY: i32 = 15;
const GOODWILL_PER_RULING: i32 = 8;
/// The steward raises children while the Gardens need more than this many tenths of a year from everyone.
const GROWING_TENTHS: u32 = 30;
/// The spare grain that he tries, as a percentage of the people.
const SPARES: [u32; 8] = [0, 10, 20, 35, 55, 80, 110, 150];

impl Plan {
    fn stewards(realm: &Realm) -> Self {
        let is_early = 10 * (GOAL - realm.garden) > GROWING_TENTHS * realm.people;
        let next_years_bread = 100 * realm.people / realm.rates.percent(Rate::Keeping).max(1);
        Self {
            parents: if is_early && realm.years + 5 < YEARS { realm.most_parents() } else { 0 },
            defenders: realm.most_defenders() * 2 / 3,
            spare: if realm.is_worth_storing() { next_years_bread } else { 0 },
        }
    }
}

/// The renown after these orders, or the steward's, and then his to the end.
fn play_out(mut realm: Realm, mut orders: Option<Orders>, future: usize) -> i64 {
    let omen = |year: u32| (future + year as usize) % OMENS.len();
    let danger = |realm: &Realm| {
        let roll = (31 * future as u32 + 47 * realm.years + 5) % 100;
        let peril = OMENS[omen(realm.years)].1.filter(|_| realm.years + 1 >= FIRST_DANGER)?;
        Some(Danger { peril, strength: Strength::Serious, is_seen: roll < realm.sight_percent() })
    };
    let (mut struck, mut spent) = (realm.warning.or(danger(&realm).filter(|it| !it.is_seen)), 0);
    loop {
        let given = orders.take().unwrap_or_else(|| Plan::stewards(&realm).orders(&realm));
        realm = realm.pass_year(given, struck).after;
        if realm.outcome().is_some() {
            return realm.renown().balance() - spent;
        }
        let courted = (UNEASY - realm.goodwill).clamp(0, GOODWILL_PER_RULING);
        realm.goodwill += courted;
        spent += i64::from(courted) * i64::from(PER_GOODWILL + 2);
        struck = danger(&realm);
        realm.warning = struck.filter(|it| it.is_seen);
        realm.rivers[1] = OMENS[omen(realm.years + 1)].0;
    }
}

/// The renown that he expects, in tenths.
pub(super) fn prospects(realm: &Realm, orders: Option<Orders>) -> i64 {
    (0..OMENS.len()).map(|future| play_out(*realm, orders, future)).sum()
}

/// The first of the best.
fn best<T>(choices: impl IntoIterator<Item = T>, worth: impl Fn(&T) -> i64) -> Option<T> {
    choices.into_iter().min_by_key(|it| -worth(it))
}

/// Settles the three decisions one at a time.
pub(super) fn best_plan(realm: &Realm) -> Plan {
    let improved = |plan: Plan, others: &mut dyn Iterator<Item = Plan>| {
        let others = others.filter(|&other| other != plan);
        best([plan].into_iter().chain(others), |it| prospects(realm, Some(it.orders(realm))))
            .unwrap_or(plan)
    };
    let mut plan = Plan::stewards(realm);
    if realm.warning.is_some() {
        let defenders = (0..=8).map(|eighths| realm.most_defenders() * eighths / 8);
        plan = improved(plan, &mut defenders.map(|defenders| Plan { defenders, ..plan }));
    }
    let spares = SPARES.into_iter().map(|percent| realm.people * percent / 100);
    plan = improved(plan, &mut spares.map(|spare| Plan { spare, ..plan }));
    let parents = (0..=2).map(|halves| realm.most_parents() * halves / 2);
    improved(plan, &mut parents.map(|parents| Plan { parents, ..plan }))
}

/// In tenths of renown. It may be negative.
pub(super) fn gain_from_granting(realm: &Realm, petition: &Petition) -> i64 {
    let [granted, refused] =
        Verdict::ALL.map(|it| prospects(&realm.ruled(petition.ruling(it)), None));
    granted - refused
}

/// What any site is worth, in tenths of renown or so. Other weights do about as well in simulation.
pub(super) fn site_worth(land: &Land) -> impl Fn(Tile) -> i64 {
    let seen = land.perils_seen();
    move |site| {
        i64::from(30 * land.yield_percent(site) + 8 * seen(site, 0) + 6 * seen(site, TERRACES))
    }
}

pub fn best_site(court: &Court) -> Option<Tile> {
    let worth = site_worth(court.land());
    best(court.land().sites(), |&site| worth(site))
}

pub(super) fn next_move(court: &Court) -> Option<Move> {
    let realm = court.realm();
    match (court.site(), court.petition()) {
        _ if realm.outcome().is_some() => None,
        (None, _) => best_site(court).map(Move::Site),
        (_, Some(petition)) => Some(Move::Rule(match gain_from_granting(realm, petition) {
            0.. => Verdict::Grant,
            _ => Verdict::Refuse,
        })),
        (_, None) => Some(Move::Year(best_plan(realm).orders(realm))),
    }
}

/// The same deal, played by the vizier.
pub fn viziers_reign(session: &Session<Court>) -> Session<Court> {
    played_out(session.restarted(), &mut Court::advised_move)
}
