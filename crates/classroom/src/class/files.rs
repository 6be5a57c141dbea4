//! From a dropped file to the texts in it.

use std::io::{Cursor, Read};

use realms_rules::decode;
use zip::ZipArchive;

/// Also the most that an archive may unpack to.
pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;

/// The tags that end a line in a web page, and in Excel's, Word's and LibreOffice's files.
const LINE_ENDS: [&str; 8] =
    ["/p", "/div", "/tr", "/li", "/si", "/row", "/w:p", "/table:table-row"];
const ENTITIES: [(&str, &str); 6] = [
    ("&quot;", "\""),
    ("&#10;", "\n"),
    ("_x000D_", ""),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
];

/// Each text with its name. A workbook, a Word file and an LMS's "download all" are ZIP archives.
pub(super) fn texts(name: &str, bytes: &[u8]) -> Result<Vec<(String, String)>, String> {
    let mut room = MAX_FILE_BYTES;
    let mut texts = Vec::new();
    unpack(name, bytes, 2, &mut room, &mut texts)?;
    Ok(texts)
}

fn unpack(
    name: &str,
    bytes: &[u8],
    depth: u8,
    room: &mut usize,
    texts: &mut Vec<(String, String)>,
) -> Result<(), String> {
    if bytes.len() > *room {
        return Err(format!("This is too large: the limit is {} MB.", MAX_FILE_BYTES >> 20));
    }
    if depth > 0 && bytes.starts_with(b"PK\x03\x04") {
        let damaged =
            |error: zip::result::ZipError| format!("This archive cannot be opened: {error}.");
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(damaged)?;
            let (inner_name, mut inner) = (format!("{name}: {}", file.name()), Vec::new());
            file.take(*room as u64 + 1)
                .read_to_end(&mut inner)
                .map_err(|error| damaged(error.into()))?;
            unpack(&inner_name, &inner, depth - 1, room, texts)?;
        }
        return Ok(());
    }
    let is_opaque = bytes.starts_with(b"%PDF") || bytes.starts_with(b"\xD0\xCF\x11\xE0");
    if is_opaque && depth == 2 {
        return Err("PDF and old Office files cannot be read. Copy the text and paste it, or save it as CSV.".into());
    }
    *room -= bytes.len();
    let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let is_markup = text.trim_start().starts_with('<') && text.contains("</");
    texts.push((name.to_owned(), if is_markup { without_tags(&text) } else { text }));
    Ok(())
}

fn without_tags(markup: &str) -> String {
    let mut text = String::new();
    for piece in markup.split('<') {
        let (tag, words) = piece.split_once('>').unwrap_or(("", piece));
        if LINE_ENDS.contains(&tag) {
            text.push('\n');
        } else if matches!(tag, "/td" | "/c" | "/table:table-cell") {
            text.push(',');
        }
        text += words;
    }
    ENTITIES.iter().fold(text, |text, (entity, plain)| text.replace(entity, plain))
}
