//! The stele: the reign's laws, and the name that it earned.

use leptos::prelude::*;
use realms_rules::court::{Court, Epithet, GOAL, Outcome, Realm};
use realms_rules::{Game, Session};
use realms_text::{Message, msg, number, t};

use super::art;
use super::scene::{Babylon, View};
use crate::play::{Ending, EndingPlace};
use crate::ui::{Art, Emphasis, LabelledValues, Meter, list_items};

pub fn of(session: &Session<Court>, place: EndingPlace) -> Ending {
    let (court, epithet, par) = (session.state(), Epithet::of(session), Court::par(session));
    let (renown, mark) = (court.score(), Court::mark(session, par));
    let parts = parts(court.realm()).map(|(part, points)| (part.to_string(), number(points)));
    let picture = View::of(court);
    let picture = (place == EndingPlace::Dialog).then(|| view! { <Babylon view=picture /> });
    let laws = court.laws().iter().map(|law| law.ruling().law.message()).collect();
    let body = view! {
        <div class="result legacy">
            <div class="reckoning">
                {picture} <p class="epitaph">{epitaph(court.realm()).to_string()}</p>
                <p class="renown">
                    <Art class="icon" svg=art::RENOWN />
                    <Emphasis sentence=t!("court-score", renown) bold=number(renown) />
                </p> <dl class="rates">
                    <LabelledValues items=parts />
                </dl> <Meter percent=mark /> <p>{t!("court-ending-against", par, mark)}</p>
            </div>
            <div class="stele">
                <h3>{t!("court-stele", name = epithet.name())}</h3>
                <ol>{list_items(laws)}</ol>
                <p>{t!("court-epithet-why", epithet = epithet.id())}</p>
            </div>
        </div>
    };
    Ending { headline: epithet.name(), body: body.into_any() }
}

/// What the renown is made of.
pub fn parts(realm: &Realm) -> [(Message, i64); 4] {
    let renown = realm.renown();
    [
        (msg!("court-part-gardens"), renown.gardens.into()),
        (msg!("court-part-time"), renown.time.into()),
        (msg!("court-figure-goodwill"), renown.goodwill.into()),
        (msg!("court-part-lives"), -i64::from(renown.lives)),
    ]
}

fn epitaph(realm: &Realm) -> Message {
    let (year, garden, lives) = (realm.years, realm.garden, realm.lives_lost);
    match realm.outcome() {
        Some(Outcome::Won) => msg!("court-epitaph-won", year, lives),
        Some(Outcome::Mob) => msg!("court-epitaph-mob", year, garden, goal = GOAL),
        Some(Outcome::Extinct) => msg!("court-epitaph-extinct", year, garden, goal = GOAL),
        Some(Outcome::Unfinished) | None => {
            msg!("court-epitaph-unfinished", year, garden, goal = GOAL)
        }
    }
}
