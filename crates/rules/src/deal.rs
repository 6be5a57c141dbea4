//! The text that all of a game's chance comes from.

use std::fmt;

use realms_text::{Message, msg};

use crate::width::fold_width;

pub const MAX_DEAL_CHARS: usize = 64;

/// Any short text that a teacher might write on the board.
///
/// Letter case, Unicode width and everything but letters and digits are ignored.
///
/// ```
/// # use realms_rules::Deal;
/// assert_eq!(Deal::new("3A Monday"), Deal::new("３ａ-monday"));
/// ```
#[derive(Clone, Debug)]
pub struct Deal {
    text: String,
    key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealTooLong {
    pub chars: usize,
}

impl DealTooLong {
    pub fn describe(&self) -> Message {
        msg!("reading-deal-too-long", length = self.chars, limit = MAX_DEAL_CHARS)
    }
}

impl Deal {
    /// # Errors
    /// The text is longer than [`MAX_DEAL_CHARS`].
    pub fn new(text: &str) -> Result<Self, DealTooLong> {
        let text = text.trim();
        match text.chars().count() {
            chars if chars > MAX_DEAL_CHARS => Err(DealTooLong { chars }),
            _ => Ok(Self::from_short(text.to_owned())),
        }
    }

    /// A deal that is easy to read out, such as `vimo-tare-47`, from random bytes.
    pub fn readable(random: [u8; 5]) -> Self {
        // Few consonants and no closed syllables, so that it does not spell a rude word.
        const CONSONANTS: &[u8] = b"dlmrtvzs";
        const VOWELS: &[u8] = b"aeio";
        let syllable = |byte: u8| {
            let byte = usize::from(byte);
            [CONSONANTS[byte % 8], VOWELS[byte / 8 % 4]].map(char::from)
        };
        let mut text = String::new();
        for word in random[..4].chunks(2) {
            text.extend(word.iter().copied().flat_map(syllable));
            text.push('-');
        }
        Self::from_short(format!("{text}{}", 10 + random[4] % 50))
    }

    /// One of a judge's draws of what was hidden. They are fixed, so that a judgement depends on
    /// nothing that the player could not see.
    pub(crate) fn unseen(draw: usize) -> Self {
        Self::from_short(format!("unseen {draw}"))
    }

    fn from_short(text: String) -> Self {
        let mut key = String::new();
        for c in fold_width(&text).chars().flat_map(char::to_lowercase) {
            // Some small letters share their capital with another.
            match c {
                'ß' => key.push_str("ss"),
                'ς' => key.push('σ'),
                'ı' => key.push('i'),
                'µ' => key.push('μ'),
                _ if c.is_alphanumeric() => key.push(c),
                _ => {}
            }
        }
        Self { text, key }
    }

    /// The deal as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is left once everything that is ignored has gone.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl PartialEq for Deal {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Deal {}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
