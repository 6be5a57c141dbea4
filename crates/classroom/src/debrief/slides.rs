//! What each slide says, as figures and messages.

use std::collections::BTreeMap;

use realms_rules::{Choice, Explanation};
use realms_text::Message;

use super::studies::{Studies, Study, standouts};
use super::{findings, pair, splits};
use crate::class::{Marking, Row, Summary, Tally};

const TALLIES_ON_A_SLIDE: usize = 2;
const ANSWERS_IN_A_TALLY: usize = 6;
const LAWS_ON_A_SLIDE: usize = 6;
const MOST_LAWS: usize = 12;
const GAMES_ON_A_SLIDE: usize = 40;
/// Starred answers share a slide while they are no longer than this in all.
const QUOTED_CHARS: usize = 300;
const QUOTES_ON_A_SLIDE: usize = 3;

/// A pupil and their game. A slide shows the name only if it is asked to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Their position among the rows that the slides were made from.
    pub at: usize,
    pub name: Message,
    pub result: Message,
    pub mark: Option<u8>,
}

/// One pupil's game after its first moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub player: Player,
    pub step: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    /// Of the finished games.
    pub summary: Summary,
    pub unfinished: usize,
    /// The lowest, the middle and the highest.
    pub results: Option<[Player; 3]>,
    /// Its result and its mark, on the middle game's deal. `None` until it has played.
    pub advisor: Option<(Message, Option<u8>)>,
    pub is_one_deal: bool,
}

/// Those who gave one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// `None` gathers the rarest answers.
    pub answer: Option<Message>,
    pub names: Vec<Message>,
    pub finished: usize,
    /// Of those who finished, to the nearest.
    pub average_mark: Option<u32>,
}

/// The ruling that most gave on one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Law {
    pub case: Message,
    pub law: Message,
    pub votes: usize,
    pub heard: usize,
}

/// What two pupils each did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub about: Message,
    pub answers: [Message; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub name: Message,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Slide {
    Spread(Spread),
    /// The largest group first. The board is the same for all only if nobody had moved.
    Split {
        question: Message,
        board: Board,
        is_shared_board: bool,
        groups: Vec<Group>,
    },
    /// Everyone chose alike, or there is only one of them.
    NoSplit {
        pupils: usize,
    },
    Valued {
        tallies: Vec<Tally>,
        pupils: usize,
    },
    Laws(Vec<Law>),
    SideBySide(Vec<Player>),
    Pair {
        players: [Player; 2],
        differences: Vec<Difference>,
    },
    NoPair,
    /// The commonest mistake, or the best move: one example, and how many of the class made its like.
    Finding {
        is_praise: bool,
        board: Board,
        explanation: Explanation,
        count: usize,
        pupils: usize,
    },
    NoFinding {
        is_praise: bool,
    },
    /// There are no quotes if nothing was starred.
    Starred {
        prompt: Message,
        quotes: Vec<Quote>,
    },
    /// Its games are still being studied.
    Pending,
}

/// A pupil's row, with what has been learnt of their game.
pub(super) struct Studied<'a> {
    pub player: Player,
    pub row: &'a Row<'a>,
    pub study: &'a Study,
}

/// As far as the studies allow. `pupils` has one row for each, and is not empty.
pub fn slides(pupils: &[Row], studies: &Studies, marking: &Marking) -> Vec<Slide> {
    let player = |(at, row): (usize, &Row)| Player {
        at,
        name: row.name(),
        result: row.entry.result.clone(),
        mark: row.entry.mark,
    };
    let players: Vec<_> = pupils.iter().enumerate().map(player).collect();
    let spread = Slide::Spread(spread(pupils, &players, studies));
    let studied = pupils.iter().zip(&players).map(|(row, player)| {
        Some(Studied { player: player.clone(), row, study: studies.of(row.entry)? })
    });
    let Some(studied) = studied.collect::<Option<Vec<_>>>() else {
        return vec![spread, Slide::Pending];
    };

    let mut slides = vec![spread];
    slides.extend(splits::slides(&studied));
    slides.extend(valued(&studied));
    slides.extend(players.chunks(GAMES_ON_A_SLIDE).map(|it| Slide::SideBySide(it.to_vec())));
    slides.push(pair::slide(&studied));
    slides.extend([false, true].map(|is_praise| findings::slide(&studied, is_praise)));
    slides.extend(starred(pupils, marking));
    slides
}

fn spread(pupils: &[Row], players: &[Player], studies: &Studies) -> Spread {
    let mut marks: Vec<_> = players.iter().filter_map(|it| it.mark).collect();
    marks.sort_unstable();
    Spread {
        unfinished: players.len() - marks.len(),
        summary: Summary { marks, choices: Vec::new() },
        results: standouts(pupils).map(|three| three.map(|at| players[at].clone())),
        advisor: studies.advisor(pupils),
        is_one_deal: pupils.iter().all(|row| row.entry.task == pupils[0].entry.task),
    }
}

/// An unfinished game has not yet left anything undone, so the tallies are of the finished, if any are.
fn valued(studied: &[Studied]) -> Vec<Slide> {
    let any_finished = studied.iter().any(|it| it.player.mark.is_some());
    let counted: Vec<_> =
        studied.iter().filter(|it| it.player.mark.is_some() == any_finished).collect();
    let choices = counted.iter().flat_map(|it| {
        it.row.entry.choices().iter().filter(|choice| !it.study.laws.contains(choice))
    });
    let mut tallies = Tally::all_of(choices);
    tallies.iter_mut().for_each(|tally| tally.answers.truncate(ANSWERS_IN_A_TALLY));
    let pupils = counted.len();
    let tallies =
        tallies.chunks(TALLIES_ON_A_SLIDE).map(|it| Slide::Valued { tallies: it.to_vec(), pupils });
    let laws = laws(studied.iter().flat_map(|it| &it.study.laws));
    laws.chunks(LAWS_ON_A_SLIDE).map(|it| Slide::Laws(it.to_vec())).chain(tallies).collect()
}

/// The cases that most heard come first.
fn laws<'a>(rulings: impl Iterator<Item = &'a Choice>) -> Vec<Law> {
    let law = |Tally { heading, answers }| {
        let (heard, (law, votes)) =
            (answers.iter().map(|it: &(_, usize)| it.1).sum(), answers[0].clone());
        Law { case: heading, law, votes, heard }
    };
    let mut laws: Vec<_> = Tally::all_of(rulings).into_iter().map(law).collect();
    laws.sort_by_key(|it| std::cmp::Reverse(it.heard));
    laws.truncate(MOST_LAWS);
    laws
}

fn starred(pupils: &[Row], marking: &Marking) -> Vec<Slide> {
    let mut by_prompt: BTreeMap<(usize, &Message), Vec<Quote>> = BTreeMap::new();
    for row in pupils {
        for (prompt, grade) in row.reflected.prompts.iter().enumerate().zip(marking.grades(row)) {
            // What is projected is what the teacher read, whatever has been handed in since.
            if grade.is_starred && !grade.answer.trim().is_empty() {
                by_prompt
                    .entry(prompt)
                    .or_default()
                    .push(Quote { name: row.name(), words: grade.answer });
            }
        }
    }
    let mut slides = Vec::new();
    for ((_, prompt), mut quotes) in by_prompt {
        while !quotes.is_empty() {
            let lengths = quotes
                .iter()
                .scan(0, |sum, it| Some(*sum + it.words.chars().count()).inspect(|it| *sum = *it));
            let fitting =
                lengths.take_while(|&sum| sum <= QUOTED_CHARS).count().clamp(1, QUOTES_ON_A_SLIDE);
            slides.push(Slide::Starred {
                prompt: prompt.clone(),
                quotes: quotes.drain(..fitting).collect(),
            });
        }
    }
    let unstarred = pupils[0].reflected.prompts.first().filter(|_| slides.is_empty());
    slides.extend(
        unstarred.map(|prompt| Slide::Starred { prompt: prompt.clone(), quotes: Vec::new() }),
    );
    slides
}
