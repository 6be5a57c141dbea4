//! A table that a teacher keeps, cell by cell: pasted, or from CSV or a workbook.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use realms_rules::fold_width;
use realms_text::{Message, msg};

use super::files;

/// How far down the headings may be.
pub(crate) const MOST_TITLE_ROWS: usize = 20;
/// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// One worksheet's rows that are not blank, each with its number.
pub(crate) struct Grid {
    pub name: String,
    pub rows: Vec<(usize, Vec<String>)>,
}

/// Plain text is taken for a table, even of one column.
pub(crate) fn read(name: &str, bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    let files::Contents { sheets, skipped, .. } = files::tables(name, bytes);
    if let Some(broken) = skipped.into_iter().next() {
        return Err(broken.cause);
    }
    let grids = sheets.into_iter().map(|sheet| Grid { name: sheet.name, rows: sheet.cells });
    let grids: Vec<_> = grids.filter(|grid| !grid.rows.is_empty()).collect();
    if grids.is_empty() { Err(msg!("files-no-table")) } else { Ok(grids) }
}

/// A heading or a name, whatever its letter case, spacing and punctuation.
pub(crate) fn plain(text: &str) -> String {
    fold_width(text)
        .replace('&', "and")
        .to_lowercase()
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect()
}

/// `A` for the first, as a spreadsheet has it.
pub(crate) fn column_letters(index: usize) -> String {
    let before = index.checked_sub(26).map(|rest| column_letters(rest / 26));
    format!("{}{}", before.unwrap_or_default(), char::from(b'A' + (index % 26) as u8))
}

/// Rows of one length, as a file that any spreadsheet opens.
pub(crate) fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut csv = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        // Where Excel splits at semicolons, an unquoted one would begin a cell of its own.
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    rows.into_iter().for_each(|cells| csv.write_record(cells).expect("rows are of one length"));
    csv.into_inner().expect("memory takes every write")
}
