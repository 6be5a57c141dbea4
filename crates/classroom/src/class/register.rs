//! Who on a class list has handed in, and who might be whom.

use realms_rules::fold_width;
use realms_text::Message;

use super::names::composed;
use super::{Note, Row, pupil_key};

/// More suggestions than this would be no help.
const MOST_SUGGESTED: usize = 3;

/// A game under a name that is not on the list, or that another has too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmatched {
    pub code: String,
    /// As the pupil typed it. It may be empty.
    pub name: String,
    pub result: Message,
    /// Whether another pupil may have typed the same.
    pub has_namesake: bool,
    /// The likeliest first. The teacher confirms one.
    pub suggestions: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Register {
    /// In the list's order.
    pub missing: Vec<String>,
    pub unmatched: Vec<Unmatched>,
}

impl Register {
    /// `pupils` has one row for each.
    pub fn of(list: &[String], pupils: &[Row]) -> Self {
        let is_listed_as = |row: &Row, name: &str| pupil_key(row.pupil) == pupil_key(name);
        let missing = list.iter().filter(|name| !pupils.iter().any(|row| is_listed_as(row, name)));
        let missing: Vec<_> = missing.cloned().collect();
        let unmatched = |row: &Row| {
            let has_namesake = row.notes.contains(&Note::SameName);
            (has_namesake || !list.iter().any(|name| is_listed_as(row, name))).then(|| Unmatched {
                code: row.entry.code.clone(),
                name: row.pupil.to_owned(),
                result: row.entry.result.clone(),
                has_namesake,
                suggestions: suggestions(row.pupil, &missing),
            })
        };
        Self { unmatched: pupils.iter().filter_map(unmatched).collect(), missing }
    }
}

/// The names that a pupil who typed this most likely has.
pub fn suggestions(typed: &str, names: &[String]) -> Vec<String> {
    let scored: Vec<_> =
        names.iter().filter_map(|name| Some((likeness(typed, name)?, name))).collect();
    let best = scored.iter().map(|(score, _)| *score).max();
    let best = scored.into_iter().filter(|(score, _)| Some(*score) == best);
    best.take(MOST_SUGGESTED).map(|(_, name)| name.clone()).collect()
}

/// Without a register number or a class, as in `Mei Ling (12) 3A`.
fn words(name: &str) -> Vec<String> {
    let name = fold_width(&composed(name)).to_lowercase().replace(['\'', '’'], "");
    let words = name.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let words = words.map(|word| word.trim_matches(char::is_numeric)).filter(|it| !it.is_empty());
    let is_class = |word: &&str| word.len() == 1 && name.contains(char::is_numeric);
    words.filter(|it| !is_class(it)).map(String::from).collect()
}

type Test<'a> = &'a dyn Fn(&String) -> bool;

/// Greater is more alike. `None` unless every word that was typed is accounted for.
pub(crate) fn likeness(typed: &str, name: &str) -> Option<usize> {
    let (typed, mut rest) = (words(typed), words(name));
    let (joined, whole) = (typed.concat(), rest.clone());
    let letters = joined.chars().count();
    // `meiling` for `Mei Ling`, and 美玲 for 陈美玲.
    let is_run =
        |from: usize| (from + 1..=whole.len()).any(|to| whole[from..to].concat() == joined);
    if letters > 1
        && ((0..whole.len()).any(is_run) || !joined.is_ascii() && whole.concat().contains(&joined))
    {
        return Some(2 * letters + usize::from(whole.concat() == joined));
    }
    let mut score = 0;
    for word in &typed {
        let length = word.chars().count();
        let tests: [(usize, Test); 3] = [
            (2 * length, &|it| it == word),
            (length, &|it| length > 3 && strsim::damerau_levenshtein(it, word) == 1),
            (length, &|it| it.starts_with(word) && (length > 2 || typed.len() > 1)),
        ];
        let (points, at) =
            tests.iter().find_map(|(points, test)| Some((points, rest.iter().position(test)?)))?;
        rest.remove(at);
        score += points;
    }
    (score > 2).then_some(score)
}
