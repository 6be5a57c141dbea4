use super::{Orders, Realm};

/// A year's three decisions. Enough farm to feed everyone and leave the spare grain, and the rest build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub parents: u32,
    pub defenders: u32,
    pub spare: u32,
}

impl Plan {
    /// Where hands are too few, spare grain is given up first, then children, and then the defence.
    pub fn orders(self, realm: &Realm) -> Orders {
        let mut parents = self.parents.min(realm.most_parents());
        let mut defenders = self.defenders.min(realm.most_defenders());
        let is_short = |parents, defenders| {
            realm.farmers_needed(parents, defenders, 0) + parents + defenders > realm.people
        };
        while parents > 0 && is_short(parents, defenders) {
            parents -= parents.div_ceil(8);
        }
        // A defender may save more grain than a farmer grows.
        let hunger = |defenders| {
            let farmers = realm.people - defenders;
            realm.forecast(Orders { farmers, defenders, ..Orders::default() }).starved
        };
        while defenders > 0 && is_short(parents, defenders) {
            let fewer = defenders - defenders.div_ceil(8);
            if hunger(fewer) > hunger(defenders) {
                break;
            }
            defenders = fewer;
        }
        let hands = realm.people - parents - defenders;
        let farmers = realm.farmers_needed(parents, defenders, self.spare).min(hands);
        Orders { farmers, parents, builders: hands - farmers, defenders }
    }
}

/// Orders that feed everyone, and others that share the people out in fifths.
pub(super) fn spread_of_orders(realm: Realm) -> impl Iterator<Item = Orders> {
    let steps = |most: u32| (0..=2.min(most)).map(move |step| most * step / 2.min(most).max(1));
    let pairs = steps(realm.most_parents()).flat_map(move |parents| {
        steps(realm.most_defenders()).map(move |defenders| (parents, defenders))
    });
    pairs.flat_map(move |(parents, defenders)| {
        let hands = realm.people - parents - defenders;
        let shared = (0..=5).map(move |fifths| {
            let farmers = hands * fifths / 5;
            Orders { farmers, parents, builders: hands - farmers, defenders }
        });
        shared.chain([Plan { parents, defenders, spare: 0 }.orders(&realm)])
    })
}
