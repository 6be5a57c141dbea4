//! What a class discusses after a game.

use realms_text::{Message, msg};

use super::{Budget, Move};
use crate::turns::turns;
use crate::{Choice, Dilemma, Session};

pub(super) fn choices(session: &Session<Budget>) -> Vec<Choice> {
    let made = session.moves().filter_map(|mv| match mv {
        Move::Fund(card) => {
            Some(Choice { heading: msg!("budget-choice-funded"), answer: card.describe() })
        }
        Move::Place(sector) => Some(Choice {
            heading: msg!("budget-choice-placed"),
            answer: sector.describe_briefly(),
        }),
        Move::End => None,
    });
    let waiting = (session.state().active_priorities())
        .map(|card| Choice { heading: msg!("budget-choice-waiting"), answer: card.describe() });
    made.chain(waiting).collect()
}

pub(super) fn prompts() -> Vec<Message> {
    vec![msg!("budget-prompt-event"), msg!("budget-prompt-priority"), msg!("budget-prompt-citizen")]
}

/// Each card that was on the table as a year began.
pub(super) fn dilemmas(session: &Session<Budget>) -> Vec<Dilemma> {
    let mut dilemmas = Vec::new();
    for turn in turns(session, 0, |mv| *mv == Move::End) {
        let (year, event) = (turn.opening.round(), turn.opening.reality().describe());
        for card in turn.opening.active_priorities() {
            let question = msg!("dilemma-fund", year, event = &event, card = card.describe());
            let answer = match turn.moves.contains(&Move::Fund(card)) {
                true => msg!("dilemma-fund-now"),
                false => msg!("dilemma-fund-not-now"),
            };
            dilemmas.push(Dilemma::new(turn.step, card.id(), question, answer));
        }
    }
    dilemmas
}
