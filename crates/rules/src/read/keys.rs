//! A hand-edited record's keys: in any letter case, with null for missing, and with numbers and
//! flags in quotes or not.

use indexmap::IndexMap;
use serde_json::Value;

use super::{Moves, ReadError, UncheckedAttempt};
use crate::record::{check_format, game_named};
use crate::{Deal, Details, FORMAT, Fields};

const RECORD_KEYS: [&str; 4] = ["format", "game", "deal", "moves"];
const PACK_KEYS: [&str; 2] = ["priorities", "petitions"];

/// `None` if the object is no record at all.
pub(super) fn read(object: IndexMap<String, Value>) -> Option<Result<UncheckedAttempt, ReadError>> {
    let given = object.into_iter().filter(|(_, value)| !value.is_null());
    let keys = Keys(given.map(|(key, value)| (key.trim().to_ascii_lowercase(), value)).collect());
    let has_any = |names: &[&str]| names.iter().any(|&key| keys.0.contains_key(key));
    match has_any(&RECORD_KEYS) {
        true => Some(keys.to_attempt()),
        false => has_any(&PACK_KEYS).then_some(Err(ReadError::IsAPack)),
    }
}

struct Keys(IndexMap<String, Value>);

type Convert<T> = fn(&Value) -> Option<T>;

impl Keys {
    fn to_attempt(&self) -> Result<UncheckedAttempt, ReadError> {
        // A newer format may have changed every other key, so it is looked at first.
        check_format(self.optional("format", counting_number)?.unwrap_or(FORMAT))?;
        let game = game_named(self.required("game", text)?)?;
        let deal = Deal::new(&self.required("deal", text)?)?;
        let setup = self.optional("setup", |setup| setup.as_object().map(Fields::from_json))?;
        let moves = Moves::Written(self.required("moves", texts)?);
        let details = Details {
            id: self.optional("id", text)?.unwrap_or_default(),
            name: self.optional("name", text)?.unwrap_or_default(),
            try_number: self.optional("try", counting_number)?.unwrap_or(1),
            practice: self.optional("practice", flag)?.unwrap_or_default(),
            advised: self.optional("advised", flag)?.unwrap_or_default(),
            reflections: self.optional("reflections", texts)?.unwrap_or_default(),
            revision: self.optional("revision", whole_number)?.unwrap_or_default(),
            prompts: self.optional("prompts", texts)?.unwrap_or_default(),
        };
        let pack = self.optional("pack", text)?.map(|it| it.split_whitespace().collect());
        let setup = setup.unwrap_or_default().with_pack_from(|_| pack);
        UncheckedAttempt::new(game, deal, setup, details, moves)
    }

    fn optional<T>(&self, key: &'static str, convert: Convert<T>) -> Result<Option<T>, ReadError> {
        self.0.get(key).map(|value| convert(value).ok_or(ReadError::BadValue(key))).transpose()
    }

    fn required<T>(&self, key: &'static str, convert: Convert<T>) -> Result<T, ReadError> {
        self.optional(key, convert)?.ok_or(ReadError::MissingKey(key))
    }
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        Value::Null | Value::Array(_) | Value::Object(_) => None,
    }
}

fn texts(value: &Value) -> Option<Vec<String>> {
    value.as_array()?.iter().map(text).collect()
}

pub(crate) fn whole_number(value: &Value) -> Option<u64> {
    text(value)?.trim().trim_end_matches(".0").parse().ok()
}

fn counting_number(value: &Value) -> Option<u32> {
    whole_number(value)?.try_into().ok().filter(|&number| number > 0)
}

fn flag(value: &Value) -> Option<bool> {
    match text(value)?.trim().to_ascii_lowercase().as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    }
}
