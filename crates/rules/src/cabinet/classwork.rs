//! What a class discusses after a term.

use realms_text::{Message, msg};

use super::advisor::mandate_moves;
use super::{Cabinet, Event, Move, Pack};
use crate::turns::turns;
use crate::{Choice, Dilemma, Game, Session};

pub(super) fn choices(session: &Session<Cabinet>) -> Vec<Choice> {
    let made = session.events().filter_map(|event| match event {
        Event::Promised(mandate) => Some((msg!("cabinet-choice-mandate"), mandate.name.message())),
        Event::Taxed { tax, .. } => Some((msg!("cabinet-choice-revenue"), tax.name.message())),
        Event::Drew(..) => Some((msg!("cabinet-choice-revenue"), msg!("cabinet-choice-drew"))),
        Event::Funded { priority, .. } => {
            Some((msg!("cabinet-choice-funded"), priority.title.message()))
        }
        _ => None,
    });
    let cabinet = session.state();
    let wellbeing = cabinet.accounts().wellbeing();
    let worst_off = (cabinet.households().iter().zip(wellbeing))
        .filter(|(_, own)| wellbeing.iter().all(|other| own <= other))
        .map(|(household, _)| (msg!("cabinet-choice-worst-off"), household.name.message()));
    let undone = cabinet.undone().map(|it| (msg!("cabinet-choice-undone"), it.title.message()));
    made.chain(worst_off)
        .chain(undone)
        .map(|(heading, answer)| Choice { heading, answer })
        .collect()
}

/// One for each of the brief's learning objectives.
pub(super) fn prompts(pack: &Pack) -> Vec<Message> {
    let future = msg!("cabinet-prompt-future");
    match pack.has_households() {
        true => vec![msg!("cabinet-prompt-event"), msg!("cabinet-prompt-people"), future],
        false => vec![msg!("cabinet-prompt-plans"), msg!("cabinet-prompt-left-out"), future],
    }
}

/// The mandate, and then each year's tax, draw and cards.
pub(super) fn dilemmas(session: &Session<Cabinet>) -> Vec<Dilemma> {
    let (pack, mandate) = (session.setup(), session.state().mandate());
    let question = msg!("cabinet-mandates", setting = pack.setting.id());
    let mut dilemmas =
        Vec::from_iter(mandate.map(|it| Dilemma::new(0, "mandate", question, it.name.message())));
    for turn in turns(session, mandate_moves(session), |mv| *mv == Move::End) {
        let (year, event) = (turn.opening.year(), turn.opening.reality().title.message());
        let mut add = |subject: &str, question, answer| {
            dilemmas.push(Dilemma::new(turn.step, subject, question, answer))
        };
        if !pack.taxes.is_empty() {
            let raised = pack.taxes.iter().find(|it| turn.moves.contains(&Move::Tax(it.id)));
            let answer = raised.map_or(msg!("dilemma-no-tax"), |it| it.name.message());
            add("a tax", msg!("dilemma-tax", year, event = &event), answer);
        }
        if turn.opening.check(Move::Draw).is_ok() {
            let answer = match turn.moves.contains(&Move::Draw) {
                true => msg!("dilemma-draw-now"),
                false => msg!("dilemma-draw-not"),
            };
            add("a draw", msg!("dilemma-draw", year, event = &event), answer);
        }
        for card in turn.opening.waiting() {
            let answer = match turn.moves.contains(&Move::Fund(card.id)) {
                true => msg!("dilemma-fund-now"),
                false => msg!("dilemma-fund-not-now"),
            };
            add(
                &card.id,
                msg!("dilemma-fund", year, event = &event, card = card.title.message()),
                answer,
            );
        }
    }
    dilemmas
}
