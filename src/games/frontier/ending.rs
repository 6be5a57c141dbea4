//! Christmas Eve: the sleigh leaves over the player's own town.

use leptos::prelude::*;
use realms_rules::frontier::{self, Frontier};
use realms_rules::{Game, Session};
use realms_text::{msg, t};

use super::vista;
use crate::play::{Ending, EndingPlace};
use crate::ui::Meter;

pub fn ending(session: &Session<Frontier>, place: EndingPlace) -> Ending {
    let (town, par) = (session.state().town(), Frontier::par(session));
    let (toys, mark) = (town.toys, Frontier::mark(session, par));
    let story = frontier::reports(session).next_back().map(|last| {
        let (workers, wellbeing) = (last.figures.workers(), last.figures.wellbeing());
        t!("frontier-ending-story", toys, workers, wellbeing, gifts = last.gifts)
    });
    let body = view! {
        <div class="result">
            {(place == EndingPlace::Dialog).then(|| vista::drawing(town))}
            <p class="epitaph">{story}</p> <Meter percent=mark />
            <p>{t!("frontier-ending-against", par, mark)}</p>
        </div>
    };
    let headline = match mark {
        _ if toys > par => msg!("frontier-ending-best"),
        85.. => msg!("frontier-ending-full"),
        60.. => msg!("frontier-ending-fair"),
        _ => msg!("frontier-ending-light"),
    };
    Ending { headline, body: body.into_any() }
}
