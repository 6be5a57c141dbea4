//! Bytes to text, for whatever a school's editors and shells save.
//!
//! `encoding_rs` would do this too, at more than the weight of a game.

/// Windows-1252 from 0x80 to 0x9F; the rest of it is Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

/// UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [1..=0xFF, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, ..] => utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        // Records and codes are mostly ASCII, which UTF-16 pads with a zero on one side.
        _ if zeros(bytes, 1) > zeros(bytes, 0) + bytes.len() / 8 => {
            utf16(bytes, u16::from_le_bytes)
        }
        _ if zeros(bytes, 0) > zeros(bytes, 1) + bytes.len() / 8 => {
            utf16(bytes, u16::from_be_bytes)
        }
        _ => utf8_or_windows_1252(bytes),
    };
    text.trim_start_matches('\u{FEFF}').to_owned()
}

fn zeros(bytes: &[u8], first: usize) -> usize {
    bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().map(|&chunk| unit(chunk));
    units.map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&chunk| unit(chunk)).collect();
    String::from_utf16_lossy(&units)
}

fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let windows = |byte: u8| {
        let special = byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into()));
        special.unwrap_or(char::from(byte))
    };
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().copied().map(windows).collect(),
    }
}
