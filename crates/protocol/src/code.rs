//! The short code that names a room.

use realms_rules::fold_width;

/// No vowels, so that a code spells no word.
pub const CODE_LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";
pub const CODE_CHARS: usize = 6;

/// A code as it is typed, in either case and with any spacing, or inside a pasted link.
///
/// ```
/// # use realms_protocol::read_code;
/// assert_eq!(read_code(" bcd-ＦＧＨ ").as_deref(), Some("BCDFGH"));
/// assert_eq!(read_code("http://10.0.0.2/#/join?room=BCDFGH&server=x").as_deref(), Some("BCDFGH"));
/// assert_eq!(read_code("BCDFGA"), None);
/// ```
pub fn read_code(text: &str) -> Option<String> {
    let text = fold_width(text).to_ascii_uppercase();
    let text = text.split_once("ROOM=").map_or(&*text, |(_, rest)| rest);
    let code: String = text.split('&').next()?.chars().filter(|c| c.is_alphanumeric()).collect();
    (code.len() == CODE_CHARS && code.chars().all(|c| CODE_LETTERS.contains(c))).then_some(code)
}
