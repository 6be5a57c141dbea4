//! A pack of whichever mode, as a teacher or the command holds it.

use realms_text::Message;
use serde_json::Value;

use super::content::check_version;
use super::{MAX_PACK_BYTES, PackError, Problem, Progress, Trial};
use crate::read::whole_number;
use crate::{Fields, RulesId, Setup, SetupError, cabinet, court, decode};

/// Leaves room for any layout, in any encoding.
pub const MAX_FILE_BYTES: usize = 10 * MAX_PACK_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackFile {
    Cabinet(cabinet::Content),
    Court(court::Content),
}

macro_rules! either {
    ($file:expr, $content:ident => $body:expr) => {
        match $file {
            PackFile::Cabinet($content) => $body,
            PackFile::Court($content) => $body,
        }
    };
}

impl PackFile {
    pub fn ours() -> Vec<Self> {
        let cabinets = cabinet::Content::modes().into_iter().map(Self::Cabinet);
        cabinets.chain(court::Content::modes().into_iter().map(Self::Court)).collect()
    }

    /// The JSON in this text, if it begins as a pack's file does.
    pub fn json_in(text: &str) -> Option<String> {
        Some(bare_json(text)).filter(|json| json.trim_start().starts_with('{'))
    }

    /// Reads a pack's file, whatever its encoding.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn read(bytes: &[u8]) -> Result<Self, PackError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Problem::TooLarge.into());
        }
        let text = Self::json_in(&decode(bytes)).ok_or(Problem::NotAPack)?;
        let mut json: Value =
            serde_json::from_str(&text).map_err(|error| Problem::Malformed(error.to_string()))?;
        // An editor's note of where the JSON Schema is says nothing of the game.
        json.as_object_mut().and_then(|keys| keys.remove("$schema"));
        // `1.0` and `"1"` must give the same hash as `1`.
        if let Some(version) = whole_number(&json["version"]) {
            json["version"] = version.into();
        }
        Self::from_json(&json)
    }

    /// # Errors
    /// The first thing that is wrong with it.
    pub fn from_json(json: &Value) -> Result<Self, PackError> {
        check_version(json)?;
        match json["mode"].as_str() {
            Some("cabinet") => cabinet::Content::from_json(json).map(Self::Cabinet),
            Some("court") => court::Content::from_json(json).map(Self::Court),
            _ => Err(Problem::NotAPack.into()),
        }
    }

    /// The pack of a setup, or `None` if its mode has no packs.
    pub fn of_setup(rules: RulesId, setup: &Fields) -> Option<Result<Self, SetupError>> {
        match rules {
            RulesId::Cabinet => Some(Setup::from_fields(setup).map(Self::Cabinet)),
            RulesId::Court => Some(Setup::from_fields(setup).map(Self::Court)),
            RulesId::Budget | RulesId::Hamerabi | RulesId::Santa | RulesId::Frontier => None,
        }
    }

    pub fn rules(&self) -> RulesId {
        match self {
            Self::Cabinet(_) => RulesId::Cabinet,
            Self::Court(_) => RulesId::Court,
        }
    }

    pub fn id(&self) -> &str {
        either!(self, it => it.id())
    }

    /// Its title, with its version unless it is ours.
    pub fn name(&self) -> Message {
        either!(self, it => it.name())
    }

    /// As [`Setup::packed`].
    pub fn packed(&self) -> Option<&str> {
        either!(self, it => it.packed())
    }

    /// The setup that plays it, with the pack inside.
    pub fn to_fields(&self) -> Fields {
        Fields::from_query(&self.to_link())
    }

    /// As [`Setup::to_link`].
    pub fn to_link(&self) -> String {
        either!(self, it => it.to_link())
    }

    pub fn to_json(&self) -> Value {
        either!(self, it => it.to_json())
    }

    /// Has the quick bots play it. `progress` is awaited between games.
    pub async fn trial(&self, progress: &impl AsyncFn(Progress)) -> Trial {
        match self {
            Self::Cabinet(content) => cabinet::trial(content, progress).await,
            Self::Court(content) => court::trial(content, progress).await,
        }
    }
}

/// Blanks comment lines, and all that is outside a Markdown fence. The rest keep their line numbers.
fn bare_json(text: &str) -> String {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let is_comment = |line: &str| line.trim_start().starts_with(['/', '*', '#']);
    let mut is_inside = text.trim_start().starts_with('{') || !text.lines().any(is_fence);
    let lines = text.split_inclusive('\n').map(|line| {
        is_inside ^= is_fence(line);
        if is_inside && !is_fence(line) && !is_comment(line) { line } else { "\n" }
    });
    lines.collect()
}
