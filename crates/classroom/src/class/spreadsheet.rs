use csv::{QuoteStyle, Terminator, WriterBuilder};
use realms_rules::fold_width;
use realms_wording::title;

use super::Row;

/// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// Excel would spill a longer text into the rows below.
const LONGEST_CELL: usize = 32_000;
const HEADINGS: [&str; 9] =
    ["Name", "Mark out of 100", "Result", "Counts", "Try", "Notes", "Game", "Deal", "Setup"];

pub fn to_csv(rows: &[Row]) -> Vec<u8> {
    let reflections = rows.iter().map(|row| row.entry.prompts.len()).max().unwrap_or(0);
    let mut csv = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        // Where Excel splits at semicolons, an unquoted one would begin a cell of its own.
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut write = |cells: Vec<String>| {
        csv.write_record(cells.iter().map(|cell| as_text(cell))).expect("rows are of one length");
    };
    let numbered = (1..=reflections).map(|number| format!("Reflection {number}"));
    write(HEADINGS.map(String::from).into_iter().chain(numbered).chain(["Code".into()]).collect());
    for Row { entry, counts, notes } in rows {
        let mut cells = vec![
            entry.name().to_owned(),
            entry.mark.map(|mark| mark.to_string()).unwrap_or_default(),
            entry.result.clone(),
            if *counts { "yes" } else { "no" }.into(),
            entry.details.try_number.to_string(),
            notes.join(", "),
            title(entry.task.game).into(),
            entry.task.deal.iter().map(ToString::to_string).collect(),
            entry.task.setup.clone(),
        ];
        let answer = |index| entry.details.reflections.get(index).cloned().unwrap_or_default();
        cells.extend((0..reflections).map(answer).chain([entry.code.clone()]));
        write(cells);
    }
    csv.into_inner().expect("memory takes every write")
}

/// An apostrophe stops a spreadsheet from running the text as a formula.
fn as_text(cell: &str) -> String {
    let first: String = cell.trim_start().chars().take(1).collect();
    if cell.len() > LONGEST_CELL {
        "(too long for a cell)".into()
    } else if fold_width(&first).starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r'])
    {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
