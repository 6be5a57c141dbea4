//! What a class can talk about afterwards.

use realms_text::{Message, msg};

use super::{Event, Frontier, Kind, Letter, Move, Report, Supply, month_name};
use crate::turns::{Turn, turns};
use crate::{Choice, Dilemma, Session};

/// The months that have been played.
pub fn reports(session: &Session<Frontier>) -> impl DoubleEndedIterator<Item = &Report> {
    session.events().filter_map(|event| match event {
        Event::MonthPassed(report) => Some(report),
        _ => None,
    })
}

pub(super) fn choices(session: &Session<Frontier>) -> Vec<Choice> {
    let taken = session.events().filter_map(|event| match event {
        Event::Took(request) => Some((msg!("frontier-choice-letter"), request.letter.name())),
        _ => None,
    });
    let suffered = reports(session).flat_map(|report| {
        let setbacks = [
            report.wrecked().map(|_| msg!("frontier-choice-wrecked")),
            (report.figures.cold > 0).then(|| msg!("frontier-choice-cold")),
            report.missed.map(|_| msg!("frontier-choice-missed")),
        ];
        setbacks.into_iter().flatten().map(|answer| (msg!("frontier-choice-setbacks"), answer))
    });
    let months_scarce =
        |&supply: &Supply| reports(session).filter(|it| it.figures.scarcest() == supply).count();
    let scarce = Supply::ALL.into_iter().max_by_key(months_scarce);
    (taken.chain(suffered))
        .chain(scarce.map(|supply| (msg!("frontier-choice-scarce"), supply.name())))
        .map(|(heading, answer)| Choice { heading, answer })
        .collect()
}

pub(super) fn prompts() -> Vec<Message> {
    vec![msg!("frontier-prompt-place"), msg!("frontier-prompt-crews"), msg!("frontier-prompt-risk")]
}

/// The first building, each pair of letters, and each bear that was not already stopped.
pub(super) fn dilemmas(session: &Session<Frontier>) -> Vec<Dilemma> {
    let kind_of = |mv: &Move| if let Move::Build(it) = mv { Some(it.kind) } else { None };
    let first = session.moves().find_map(|mv| kind_of(&mv));
    let mut dilemmas = Vec::from_iter(
        first.map(|it| Dilemma::new(0, "first", msg!("dilemma-first-building"), it.name())),
    );
    for Turn { step, opening, moves } in turns(session, 0, |mv| *mv == Move::Month) {
        let town = opening.town();
        let month = month_name(town.month + 1);
        if town.threatened().is_some() {
            let answer = match moves.iter().any(|mv| kind_of(mv) == Some(Kind::RangerStation)) {
                true => msg!("dilemma-bear-guarded"),
                false => msg!("dilemma-bear-risked"),
            };
            let question = msg!("dilemma-bear", month = &month);
            dilemmas.push(Dilemma::new(step, "a bear", question, answer));
        }
        if let Some(post) = town.post {
            let [one, other] = post.map(|request| request.letter);
            let taken = [one, other].into_iter().find(|&it| moves.contains(&Move::Take(it)));
            let question = msg!("dilemma-letter", month, one = one.name(), other = other.name());
            let answer = taken.map_or(msg!("dilemma-no-letter"), Letter::name);
            dilemmas.push(Dilemma::new(step, one.id(), question, answer));
        }
    }
    dilemmas
}
