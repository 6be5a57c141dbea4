//! The end of the term: each household then and now, the skyline, the result and what was left undone.

use leptos::prelude::*;
use realms_rules::cabinet::{self, Cabinet, advisors_term};
use realms_rules::{Game, Session};
use realms_text::{Message, list, msg, number, t};

use super::art;
use super::voices::voices;
use crate::play::{Ending, EndingPlace};
use crate::ui::{Emphasis, Meter};

pub fn ending(session: &Session<Cabinet>, place: EndingPlace) -> Ending {
    let cabinet = session.state();
    let (nwp, par) = (cabinet.score(), advisors_term(session).state().score());
    let mark = Cabinet::mark(session, par.into());
    let (names, par) = (cabinet.names(), cabinet.names().points(par));
    let against = match cabinet.mandate() {
        Some(it) => t!("cabinet-against-advisor-mandate", mandate = it.name.message(), par, mark),
        None => t!("cabinet-against-advisor", par, mark),
    };
    let built = cabinet.clone();
    let undone: Vec<_> = cabinet.undone().map(|it| it.title.message()).collect();
    let is_dialog = place == EndingPlace::Dialog;
    let skyline = is_dialog
        .then(|| art::skyline(cabinet.pack(), move |building| art::stage(&built, building)));
    let undone = (is_dialog && !undone.is_empty())
        .then(|| t!("cabinet-ending-undone", cards = list(undone)));
    let parts = parts(cabinet).into_iter().map(|(part, points)| t!("cabinet-part", part, points));
    let voices = cabinet.pack().has_households().then(|| {
        view! {
            <div class="result-advice then-and-now">
                {voices(cabinet, &cabinet::years(session), true)}
            </div>
        }
    });
    let body = view! {
        <div class="result">
            <p class="result-score">
                <span class="kicker">{t!("cabinet-final-result")}" "</span>
                <Emphasis sentence=names.points(nwp).to_string() bold=number(nwp) />
            </p>
            <div class="result-best">
                <Meter percent=mark />
                <p>{against}</p>
            </div>
            {voices}
            {skyline}
            <p class="result-advice">{t!("cabinet-ending-parts", parts = list(parts))}</p>
            <p class="result-advice soft">{undone}</p>
        </div>
    };
    Ending { headline: headline(cabinet, mark), body: body.into_any() }
}

/// Those that its pack has.
pub fn parts(cabinet: &Cabinet) -> Vec<(Message, u16)> {
    let (tally, has_households) = (cabinet.tally(), cabinet.pack().has_households());
    let parts = [
        has_households.then(|| (msg!("cabinet-part-households"), tally.households)),
        has_households.then(|| (msg!("cabinet-part-worst-off"), tally.worst_off)),
        Some((msg!("cabinet-part-priorities"), tally.priorities)),
        cabinet.mandate().map(|_| (msg!("cabinet-part-mandate"), tally.mandate)),
        Some((msg!("cabinet-part-handed-on"), tally.handed_on)),
    ];
    parts.into_iter().flatten().collect()
}

fn headline(cabinet: &Cabinet, mark: u8) -> Message {
    let standing = cabinet.households().iter().zip(cabinet.accounts().wellbeing());
    let better_off = standing.filter(|(household, now)| *now > household.wellbeing.into()).count();
    match (better_off, mark) {
        (_, 95..) if cabinet.households().is_empty() => msg!("cabinet-verdict-remembered"),
        _ if cabinet.households().is_empty() => {
            msg!("cabinet-verdict-funded", count = cabinet.funded().len())
        }
        (cabinet::HOUSEHOLDS, 95..) => msg!("cabinet-verdict-remembered"),
        (cabinet::HOUSEHOLDS, _) => msg!("cabinet-verdict-everyone"),
        (0, _) => msg!("cabinet-verdict-nobody"),
        (households, _) => msg!("cabinet-verdict-some", households),
    }
}
