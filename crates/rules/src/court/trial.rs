//! What will go wrong with a Court pack, from its sequels and from the vizier's reigns.

use std::sync::Arc;

use realms_text::msg;

use super::vizier::gain_from_granting;
use super::{Content, Court, Event, Pack, Petition, Realm, SEQUEL_YEARS, YEARS};
use crate::Session;
use crate::packs::trial::{Games, about_cards};
use crate::packs::{Progress, Trial};

const DEALS: usize = 60;
/// How many of the vizier's positions each petition is weighed in.
const POSITIONS: usize = 80;
/// Most reigns are over by then.
const USUAL_YEARS: usize = 12;

pub async fn trial(content: &Content, progress: &impl AsyncFn(Progress)) -> Trial {
    let all = DEALS + content.petitions.len();
    let playing = async |Progress { done, .. }| progress(Progress { done, all }).await;
    let games = Games::<Court>::play(content, DEALS, &playing).await;

    let ruled_in = |event: &Event| if let Event::Ruled(_, it) = event { Some(*it) } else { None };
    let realms: Vec<Realm> =
        games.advised.iter().flat_map(Session::events).filter_map(ruled_in).collect();
    let mut leanings = Vec::new();
    for (petition, done) in content.petitions.iter().zip(DEALS + 1..) {
        let sample = realms.iter().step_by(realms.len().div_ceil(POSITIONS));
        let gains: Vec<_> = sample.map(|it| gain_from_granting(it, petition).signum()).collect();
        leanings.push((petition, [1, -1].map(|side| gains.contains(&side))));
        progress(Progress { done, all }).await;
    }
    let those = |sides: [bool; 2]| {
        leanings.iter().filter(move |it| it.1 == sides).map(|(it, _)| it.title.message())
    };
    let reached = reached(content);
    let unreached = content.petitions.iter().filter(|it| !reached.contains(it));
    let count = content.petitions.iter().filter(|it| !it.is_sequel).count();
    let warnings = [
        about_cards(&mut unreached.map(|it| it.title.message()), |count, cards| {
            msg!("trial-unreached-sequel", count, cards)
        }),
        (count < USUAL_YEARS).then(|| msg!("trial-few-petitions", count, enough = USUAL_YEARS)),
        about_cards(&mut those([true, false]), |_, cards| msg!("trial-always-granted", cards)),
        about_cards(&mut those([false, true]), |_, cards| msg!("trial-always-refused", cards)),
        about_cards(&mut those([false, false]), |_, cards| msg!("trial-rulings-alike", cards)),
    ];
    games.into_trial(warnings.into_iter().flatten().collect())
}

/// The petitions that some reign could hear.
fn reached(pack: &Pack) -> Vec<&Arc<Petition>> {
    let mut reached: Vec<_> = pack.petitions.iter().filter(|it| !it.is_sequel).collect();
    for _ in 0..(YEARS - 1) / SEQUEL_YEARS {
        let sequels: Vec<_> =
            reached.iter().flat_map(|it| [it.grant.sequel, it.refuse.sequel]).flatten().collect();
        reached =
            pack.petitions.iter().filter(|it| !it.is_sequel || sequels.contains(&it.id)).collect();
    }
    reached
}
