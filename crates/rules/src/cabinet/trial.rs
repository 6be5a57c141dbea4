//! What will go wrong with a Cabinet pack, from its numbers and from the bots' terms.

use std::sync::Arc;

use realms_text::{Message, msg};

use super::{Cabinet, Content, Event, Pack, Priority, Resources, TABLE_SIZE, TEAMS};
use crate::Session;
use crate::packs::trial::{Games, about_cards};
use crate::packs::{Progress, Trial};

const DEALS: usize = 300;
/// Of a card that came up fewer times than this, nothing is concluded.
const LEAST_SEEN: usize = 20;
/// A card that was funded this often, of the times that it came up, is no choice.
const ALWAYS_PERCENT: usize = 98;

pub async fn trial(content: &Content, progress: &impl AsyncFn(Progress)) -> Trial {
    let games = Games::<Cabinet>::play(content, DEALS, progress).await;
    let warnings = of_cards(content, &games.advised).into_iter().chain(of_the_rest(content));
    let warnings = warnings.flatten().collect();
    games.into_trial(warnings)
}

/// The most that any term could have in hand, if all went well and it spent nothing.
fn most_in_hand(pack: &Pack, card: &Priority) -> Resources {
    let best = |of: fn(Resources) -> u16| {
        let in_year = |event: &Arc<super::Reality>| {
            let mut raised: Vec<_> =
                pack.ministries.iter().map(|it| of(event.raised_at(it))).collect();
            raised.sort_unstable();
            raised.iter().rev().take(TEAMS.into()).sum::<u16>() + of(event.windfall)
        };
        let mut years: Vec<_> = pack.events.iter().map(in_year).collect();
        years.sort_unstable();
        let paybacks = pack.priorities.iter().filter(|it| it.id != card.id);
        let paid_back = paybacks
            .map(|it| (of(it.pays) * u16::from(pack.years - 1)).saturating_sub(of(it.cost)));
        years.iter().rev().take(pack.years.into()).sum::<u16>() + paid_back.sum::<u16>()
    };
    let tax = pack.taxes.iter().map(|it| it.funds).max().unwrap_or(0);
    let (reserves, returns) =
        pack.reserves.map_or((0, 0), |it| (it.funds, it.funds / it.per_return));
    let others = u16::from(pack.funds)
        + u16::from(reserves)
        + u16::from(pack.years) * (u16::from(tax) + u16::from(returns));
    Resources::new(best(|it| it.funds) + others, best(|it| it.manpower))
}

fn of_cards(pack: &Pack, terms: &[Session<Cabinet>]) -> [Option<Message>; 3] {
    let times = |card: &Arc<Priority>| {
        let events = || terms.iter().flat_map(Session::events);
        let seen = events().filter(|it| matches!(it, Event::Dealt(dealt) if dealt == card)).count();
        let funded = terms.iter().filter(|term| term.state().funded().contains(card)).count();
        (funded, seen)
    };
    let (too_dear, rest): (Vec<_>, Vec<_>) = pack
        .priorities
        .iter()
        .partition(|it| most_in_hand(pack, it).checked_sub(it.cost).is_none());
    let judged: Vec<_> = rest.into_iter().map(|it| (it.title.message(), times(it))).collect();
    let those = |is_so: fn(usize, usize) -> bool| {
        let judged = judged.iter().filter(|(_, (_, seen))| *seen >= LEAST_SEEN);
        judged.filter(move |(_, (funded, seen))| is_so(*funded, *seen)).map(|it| it.0.clone())
    };
    [
        about_cards(&mut too_dear.iter().map(|it| it.title.message()), |count, cards| {
            msg!("trial-never-afforded", count, cards)
        }),
        about_cards(
            &mut those(|funded, seen| 100 * funded >= ALWAYS_PERCENT * seen),
            |count, cards| msg!("trial-always-funded", count, cards),
        ),
        about_cards(&mut those(|funded, _| funded == 0), |count, cards| {
            msg!("trial-never-funded", count, cards)
        }),
    ]
}

fn of_the_rest(pack: &Pack) -> [Option<Message>; 6] {
    let (cards, people) = (|| pack.priorities.iter(), || pack.households.iter());
    let unhelped = people().filter(|it| cards().all(|card| it.share_of(&card.helps) == 0));
    let is_felt = |id| people().any(|it| it.taxes.get(&id).is_some_and(|&cost| cost > 0));
    let free_taxes = pack.taxes.iter().filter(|it| !is_felt(it.id));
    let empty_mandates =
        pack.mandates.iter().filter(|it| cards().all(|card| card.mandate != Some(it.id)));
    let idle = pack.ministries.iter().filter(|it| cards().all(|card| card.ministry != it.id));
    let enough = TABLE_SIZE + 3 * usize::from(pack.years - 1);
    let has_crisis = pack.events.iter().any(|it| it.is_crisis());
    [
        (cards().len() < enough).then(|| msg!("trial-few-cards", count = cards().len(), enough)),
        about_cards(&mut unhelped.map(|it| it.name.message()), |_, cards| {
            msg!("trial-unhelped", cards)
        }),
        about_cards(&mut free_taxes.map(|it| it.name.message()), |count, cards| {
            msg!("trial-free-tax", count, cards)
        }),
        about_cards(&mut empty_mandates.map(|it| it.name.message()), |_, cards| {
            msg!("trial-empty-mandate", cards)
        }),
        about_cards(&mut idle.map(|it| it.name.message()), |_, cards| {
            msg!("trial-empty-ministry", cards)
        }),
        (pack.reserves.is_some() && !has_crisis).then(|| msg!("trial-no-crisis")),
    ]
}
