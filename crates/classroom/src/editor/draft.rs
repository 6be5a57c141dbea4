//! A pack that is being edited.

use std::collections::BTreeSet;

use realms_rules::packs::{PackFile, TITLE};
use realms_rules::{RulesId, cabinet};
use realms_text::{Message, msg, t};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::cells::{self, Choice};
use super::json::{cards, get, put};
use super::mending::{blank_card, mark_sequels, mend};
use super::{Column, Kind, Options, Table};

const FORMAT: u32 = 1;

/// Something that a Cabinet pack can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Households,
    Taxes,
    Reserves,
    Mandates,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Households, Self::Taxes, Self::Reserves, Self::Mandates];

    fn key(self) -> &'static str {
        match self {
            Self::Households => "households",
            Self::Taxes => "taxes",
            Self::Reserves => "reserves",
            Self::Mandates => "mandates",
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Households => msg!("editor-households"),
            Self::Taxes => msg!("editor-taxes"),
            Self::Reserves => msg!("editor-reserves"),
            Self::Mandates => msg!("editor-mandates"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// It keeps what is left out, so that it can be put back.
    json: Value,
    left_out: BTreeSet<Part>,
    pack: PackFile,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    pack: Value,
    left_out: BTreeSet<Part>,
}

fn lacks(pack: &Value, key: &str) -> bool {
    pack[key].is_null() || pack[key].as_array().is_some_and(Vec::is_empty)
}

impl Draft {
    /// A copy of one of ours is given a title of its own.
    pub fn of(pack: PackFile) -> Self {
        let json = pack.to_json();
        let left_out = Part::ALL.into_iter().filter(|part| lacks(&json, part.key())).collect();
        let draft = Self { json, left_out, pack };
        if draft.pack.packed().is_some() {
            return draft;
        }
        let title: String =
            t!("editor-copy-of", title = draft.title()).chars().take(TITLE).collect();
        draft.changed(|json| json["title"] = title.into()).unwrap_or(draft)
    }

    pub fn to_text(&self) -> String {
        let stored =
            Stored { format: FORMAT, pack: self.json.clone(), left_out: self.left_out.clone() };
        serde_json::to_string(&stored).expect("plain data always serialises")
    }

    /// `None` if it is damaged, or a newer release's.
    pub fn from_text(text: &str) -> Option<Self> {
        let stored = serde_json::from_str::<Stored>(text).ok().filter(|it| it.format == FORMAT)?;
        Self::checked(stored.pack, stored.left_out).ok()
    }

    fn checked(json: Value, left_out: BTreeSet<Part>) -> Result<Self, Message> {
        let mut played = json.clone();
        let is_gone = |parts: &[Part]| {
            parts.iter().all(|it| left_out.contains(it))
                && parts.iter().any(|it| !json[it.key()].is_null())
        };
        let tables = if left_out.is_empty() { Vec::new() } else { Table::all_of(RulesId::Cabinet) };
        for table in tables {
            if is_gone(table.part.as_slice()) {
                put(&mut played, &format!("/{}", table.key), Value::Null);
            }
            let count = if table.is_list() { cards(&played, table.key).len() } else { 1 };
            for column in table.columns.iter().filter(|it| is_gone(it.parts)) {
                (0..count)
                    .for_each(|at| put(&mut played, &(table.path(at) + &column.path), Value::Null));
            }
        }
        let pack = PackFile::from_json(&played).map_err(|error| error.describe())?;
        Ok(Self { json, left_out, pack })
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Value)) -> Result<Self, Message> {
        let mut json = self.json.clone();
        change(&mut json);
        Self::checked(json, self.left_out.clone())
    }

    pub(super) fn json(&self) -> &Value {
        &self.json
    }

    /// The pack as it now stands. Each change gives it a new id.
    pub fn pack(&self) -> &PackFile {
        &self.pack
    }

    pub fn title(&self) -> String {
        cells::name_of(&self.json)
    }

    /// Empty for a mode that can leave nothing out.
    pub fn parts(&self) -> &'static [Part] {
        if self.pack.rules() == RulesId::Cabinet { &Part::ALL } else { &[] }
    }

    pub fn has(&self, part: Part) -> bool {
        !self.left_out.contains(&part)
    }

    /// Without what has been left out.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables = Table::all_of(self.pack.rules());
        tables.retain(|table| table.part.is_none_or(|part| self.has(part)));
        for table in &mut tables {
            table
                .columns
                .retain(|it| it.parts.is_empty() || it.parts.iter().any(|&it| self.has(it)));
        }
        tables
    }

    /// The name of each of a list's cards.
    pub fn names(&self, table: &Table) -> Vec<String> {
        cards(&self.json, table.key).iter().map(cells::name_of).collect()
    }

    pub fn choices(&self, options: &Options) -> Vec<Choice> {
        options.in_pack(&self.json)
    }

    pub fn value(&self, table: &Table, at: usize, column: &Column) -> &Value {
        get(&self.json, &(table.path(at) + &column.path))
    }

    /// The same, as a teacher would type it.
    pub fn text(&self, table: &Table, at: usize, column: &Column) -> String {
        column.write(self.value(table, at, column), &self.json)
    }

    /// # Errors
    /// Why the pack cannot have that. So it is with each change below.
    pub fn with_value(
        &self,
        table: &Table,
        at: usize,
        column: &Column,
        value: Value,
    ) -> Result<Self, Message> {
        self.changed(|json| {
            put(json, &(table.path(at) + &column.path), value);
            if matches!(column.kind, Kind::One(_)) {
                mark_sequels(json);
            }
        })
    }

    /// Words of ours that are typed again as they were stay ours, and so stay translated.
    pub fn with_text(
        &self,
        table: &Table,
        at: usize,
        column: &Column,
        text: &str,
    ) -> Result<Self, Message> {
        match text == self.text(table, at, column) {
            true => Ok(self.clone()),
            false => self.with_value(table, at, column, column.read(text, &self.json)?),
        }
    }

    /// One of the numbers in a column of amounts.
    pub fn with_amount(
        &self,
        table: &Table,
        at: usize,
        column: &Column,
        id: &str,
        text: &str,
    ) -> Result<Self, Message> {
        let Kind::Amounts(_, allowed) = &column.kind else { return Ok(self.clone()) };
        let one = Column::new(
            format!("{}/{id}", column.path),
            column.label.clone(),
            Kind::Number(allowed.clone()),
        );
        self.with_text(table, at, &one.optional(), text)
    }

    /// With one more card at the end of a list: a blank one, or a copy of the one at this position.
    pub fn with_card(&self, table: &Table, like: Option<usize>) -> Result<Self, Message> {
        let mut list = cards(&self.json, table.key).to_vec();
        let blank = blank_card(table, &list);
        let mut card = like.and_then(|at| list.get(at)).unwrap_or(&blank).clone();
        card["id"] = blank["id"].clone();
        list.push(card);
        Ok(self.with_cards(table, list)?.0)
    }

    /// Also gives the number of other cards that had named it.
    pub fn without_card(&self, table: &Table, at: usize) -> Result<(Self, usize), Message> {
        let mut list = cards(&self.json, table.key).to_vec();
        list.drain(at.min(list.len())..(at + 1).min(list.len()));
        self.with_cards(table, list)
    }

    /// Also gives the number of cards that had to name something else.
    pub(super) fn with_cards(
        &self,
        table: &Table,
        list: Vec<Value>,
    ) -> Result<(Self, usize), Message> {
        if !table.counts.contains(&list.len()) {
            return Err(table.wrong_count(list.len()));
        }
        let mut mended = 0;
        let draft = self.changed(|json| {
            json[table.key] = list.into();
            mended = mend(json, &Table::all_of(self.pack.rules()));
            mark_sequels(json);
        })?;
        Ok((draft, mended))
    }

    /// A part that the pack has never had is borrowed from the town's.
    pub fn with_part(&self, part: Part, is_wanted: bool) -> Result<Self, Message> {
        let (mut json, mut left_out) = (self.json.clone(), self.left_out.clone());
        if !is_wanted {
            left_out.insert(part);
            return Self::checked(json, left_out);
        }
        left_out.remove(&part);
        let town = cabinet::Content::ours("town-council").expect("it is ours").to_json();
        let more: &[&str] = if part == Part::Households { &["concerns", "slip"] } else { &[] };
        for &key in [part.key()].iter().chain(more) {
            if lacks(&json, key) {
                json[key] = town[key].clone();
            }
        }
        mend(&mut json, &Table::all_of(RulesId::Cabinet));
        Self::checked(json, left_out)
    }
}
