//! What a class can talk about afterwards.

use realms_text::{Message, msg};

use super::{Kind, Move, Town, costliest_need, losses};
use crate::turns::turns;
use crate::{Choice, Dilemma, Game, Session};

/// The months by which a town is asked whether it has each kind of building.
const CHECKPOINTS: [usize; 2] = [3, 12];

pub(super) fn choices(session: &Session<Town>) -> Vec<Choice> {
    let built = session.moves().filter_map(|mv| match mv {
        Move::Build(building) => {
            Some(Choice { heading: msg!("santa-choice-built"), answer: building.kind.name() })
        }
        Move::Demolish(_) | Move::Month | Move::Retire => None,
    });
    let bears = Choice {
        heading: msg!("santa-choice-bears"),
        answer: match losses(session).next() {
            Some(_) => msg!("santa-choice-bears-some"),
            None => msg!("santa-choice-bears-none"),
        },
    };
    let need = Choice {
        heading: msg!("santa-choice-need"),
        answer: match costliest_need(session) {
            Some((need, ..)) => need.name(),
            None => msg!("santa-choice-need-none"),
        },
    };
    built.chain([bears, need]).collect()
}

pub(super) fn prompts() -> Vec<Message> {
    vec![msg!("santa-prompt-needs"), msg!("santa-prompt-rangers")]
}

/// The first building, and whether each kind was built early.
pub(super) fn dilemmas(session: &Session<Town>) -> Vec<Dilemma> {
    let kind_of = |mv: &Move| if let Move::Build(it) = mv { Some(it.kind) } else { None };
    let first = session.moves().find_map(|mv| kind_of(&mv));
    let mut dilemmas = Vec::from_iter(
        first.map(|it| Dilemma::new(0, "first", msg!("dilemma-first-building"), it.name())),
    );
    let months = turns(session, 0, |mv| *mv == Move::Month);
    for so_far in CHECKPOINTS.into_iter().filter_map(|count| months.get(..count)) {
        let last = &so_far[so_far.len() - 1];
        for kind in Kind::ALL {
            let answer =
                match so_far.iter().flat_map(|it| &it.moves).any(|mv| kind_of(mv) == Some(kind)) {
                    true => msg!("dilemma-build-early"),
                    false => msg!("dilemma-build-later"),
                };
            let question = msg!(
                "dilemma-build-by",
                building = kind.name(),
                month = last.opening.turns_finished() + 1
            );
            dilemmas.push(Dilemma::new(last.step, kind.id(), question, answer));
        }
    }
    dilemmas
}
