//! What each kind of card has, and how each of those things is written.

use std::ops::RangeInclusive;

use realms_rules::RulesId;
use realms_rules::packs::{MOST_AMOUNT, PASSAGE, TITLE};
use realms_text::{Message, msg};
use serde_json::Value;

use super::Part;

/// One of a pack's lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Its key in the JSON. It is empty for the pack's own details, which are a table of one card.
    pub key: &'static str,
    pub label: Message,
    /// What its cards do in the game.
    pub about: Message,
    pub counts: RangeInclusive<usize>,
    /// It is left out with this.
    pub part: Option<Part>,
    /// The first names a card.
    pub columns: Vec<Column>,
    /// A new card, but for its id and whatever it must name.
    pub blank: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Where it is in a card, as a JSON pointer.
    pub path: String,
    pub label: Message,
    pub hint: Option<Message>,
    /// Other headings that a spreadsheet may give it, in lower case and without spaces.
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    /// Whether it may be left blank, and is then left out of the JSON.
    pub is_optional: bool,
    /// Whether a spreadsheet must give it for a new card.
    pub is_needed: bool,
    /// It is left out once all of these are.
    pub parts: &'static [Part],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// With at most this many characters.
    Text(usize),
    Number(RangeInclusive<i64>),
    Flag,
    One(Options),
    Several(Options),
    /// A number for each of any of these.
    Amounts(Options, RangeInclusive<i64>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Options {
    /// Each with its id.
    Fixed(Vec<(&'static str, Message)>),
    /// The cards of the table with this key.
    Cards(&'static str),
}

pub(super) const AMOUNT: RangeInclusive<i64> = 0..=MOST_AMOUNT as i64;
pub(super) const CHANGE: RangeInclusive<i64> = -(MOST_AMOUNT as i64)..=MOST_AMOUNT as i64;

impl Table {
    /// Empty for a mode that has no packs.
    pub fn all_of(rules: RulesId) -> Vec<Self> {
        match rules {
            RulesId::Cabinet => super::cabinet::tables(),
            RulesId::Court => super::court::tables(),
            RulesId::Budget | RulesId::Hamerabi | RulesId::Santa | RulesId::Frontier => Vec::new(),
        }
    }

    /// The pack's own details: what every pack has, and then these.
    pub(super) fn details(more: impl IntoIterator<Item = Column>) -> Self {
        let cover = [
            Column::new("/title", msg!("editor-title"), Kind::Text(TITLE)),
            Column::new("/introduction", msg!("editor-introduction"), Kind::Text(PASSAGE))
                .optional(),
            Column::new("/author", msg!("editor-author"), Kind::Text(TITLE)).optional(),
        ];
        Self {
            key: "",
            label: msg!("editor-details"),
            about: msg!("editor-details-about"),
            counts: 1..=1,
            part: None,
            columns: cover.into_iter().chain(more).collect(),
            blank: Value::Null,
        }
    }

    pub fn is_list(&self) -> bool {
        !self.key.is_empty()
    }

    /// Why it cannot have this many cards.
    pub(super) fn wrong_count(&self, found: usize) -> Message {
        let (least, most) = (*self.counts.start(), *self.counts.end());
        msg!("editor-wrong-count", what = &self.label, found, least, most)
    }

    /// Where one of its cards is in the pack, as a JSON pointer.
    pub(super) fn path(&self, at: usize) -> String {
        if self.is_list() { format!("/{}/{at}", self.key) } else { String::new() }
    }
}

impl Column {
    pub(super) fn new(path: impl Into<String>, label: Message, kind: Kind) -> Self {
        let path = path.into();
        let (is_optional, is_needed) = (false, false);
        Self { path, label, hint: None, aliases: &[], kind, is_optional, is_needed, parts: &[] }
    }

    /// The column that names a card.
    pub(super) fn name(path: &str, label: Message, most: usize) -> Self {
        const ALIASES: &[&str] = &["title", "name", "card", "cardtitle", "cardname"];
        Self::new(path, label, Kind::Text(most)).needed().or(ALIASES)
    }

    pub(super) fn picture(names: &[&'static str]) -> Self {
        let options = names.iter().map(|&name| (name, Message::verbatim(name))).collect();
        let kind = Kind::One(Options::Fixed(options));
        Self::new("/picture", msg!("editor-picture"), kind).or(&["image", "art", "building"])
    }

    pub(super) fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub(super) fn needed(self) -> Self {
        Self { is_needed: true, ..self }
    }

    pub(super) fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) fn hint(self, hint: Message) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub(super) fn with(self, parts: &'static [Part]) -> Self {
        Self { parts, ..self }
    }
}
