//! Cards from a spreadsheet, and to one. Either every row is taken or none is.

use realms_text::{Message, list, msg};
use serde_json::Value;

use super::cells::{magnitude, name_of};
use super::json::{cards, get, put};
use super::mending::blank_card;
use super::{Column, Draft, Kind, Table};
use crate::class::as_text;
use crate::class::grid::{self, Grid, MOST_TITLE_ROWS, column_letters, plain};

/// Far more than any list may have, so that a stray file is refused at once.
const MOST_ROWS: usize = 500;
const MOST_PROBLEMS: usize = 30;

type Row = (usize, Vec<String>);

/// A table's headings, and the rows beneath them.
struct Layout<'a> {
    grid: &'a Grid,
    headings: &'a Row,
    /// Each with its position.
    columns: Vec<(usize, &'a Column)>,
    rows: Vec<&'a Row>,
}

impl Draft {
    pub fn to_csv(&self, table: &Table) -> Vec<u8> {
        let cell = |at, column: &Column| match (self.text(table, at, column), &column.kind) {
            (number, Kind::Number(_)) => number,
            (text, _) => as_text(&text),
        };
        let headings = table.columns.iter().map(|it| it.label.to_string()).collect();
        let rows = (0..self.names(table).len())
            .map(|at| table.columns.iter().map(|it| cell(at, it)).collect());
        grid::to_csv([headings].into_iter().chain(rows))
    }

    /// With the cards in a paste or a file, and what the teacher should know of how they were read.
    /// A row with the name of a card that is there changes that card.
    ///
    /// # Errors
    /// What is wrong, row by row.
    pub fn with_rows(
        &self,
        table: &Table,
        (name, bytes): (&str, &[u8]),
        replaces_all: bool,
    ) -> Result<(Self, Vec<Message>), Vec<Message>> {
        let grids = grid::read(name, bytes).map_err(|cause| vec![cause])?;
        let layout = Layout::find(&grids, table).map_err(|cause| vec![cause])?;
        let old = cards(self.json(), table.key);
        let (mut list, places) = layout.place_rows(table, old, replaces_all);
        let added = list.iter().filter(|it| old.iter().all(|old| old["id"] != it["id"])).count();
        let missing = |column: &&Column| layout.columns.iter().all(|(_, it)| it != column);
        let needed: Vec<_> =
            table.columns.iter().filter(missing).filter(|it| it.is_needed).collect();
        if added > 0 && !needed.is_empty() {
            let columns = list_of(needed.iter().map(|it| it.label.clone()));
            return Err(vec![msg!("editor-columns-needed", columns)]);
        }
        let mut problems = layout.mixed_magnitudes();
        // The names go in first, since a row may name one that is below it.
        for wants_names in [true, false] {
            let mut pack = self.json().clone();
            pack[table.key] = list.clone().into();
            let columns =
                layout.columns.iter().filter(|it| (*it.1 == table.columns[0]) == wants_names);
            for &(position, column) in columns {
                for (row, &at) in layout.rows.iter().zip(&places) {
                    if let Err(problem) =
                        read_cell(&mut list[at], column, cell(row, position), &pack)
                    {
                        problems.push(layout.problem(row, position, problem));
                    }
                }
            }
        }
        if !problems.is_empty() {
            problems.sort();
            let more = problems.len().checked_sub(MOST_PROBLEMS).filter(|&count| count > 0);
            let shown = problems.into_iter().take(MOST_PROBLEMS).map(|(.., problem)| problem);
            return Err(shown
                .chain(more.map(|count| msg!("editor-more-problems", count)))
                .collect());
        }

        let removed = old.len() + added - list.len();
        let (draft, mended) = self.with_cards(table, list).map_err(|cause| vec![cause])?;
        let usual = table.columns.iter().filter(missing).filter(|it| !it.is_optional && added > 0);
        let usual: Vec<_> = usual.map(|it| it.label.clone()).collect();
        let notes = [
            Some(msg!("editor-imported", added, kept = places.len() - added, removed)),
            (!usual.is_empty()).then(|| msg!("editor-columns-filled", columns = list_of(usual))),
            (mended > 0).then(|| msg!("editor-mended", count = mended)),
        ];
        Ok((draft, notes.into_iter().flatten().chain(layout.passed_over(&grids)).collect()))
    }
}

fn list_of(names: impl IntoIterator<Item = Message>) -> Message {
    list(names.into_iter().map(|title| msg!("trial-quoted", title)))
}

/// Without the apostrophe that our own export puts before what looks like a formula.
fn cell((_, cells): &Row, position: usize) -> &str {
    let text = cells.get(position).map_or("", String::as_str);
    text.strip_prefix('\'').filter(|it| as_text(it) == text).unwrap_or(text)
}

fn read_cell(card: &mut Value, column: &Column, text: &str, pack: &Value) -> Result<(), Message> {
    let held = get(card, &column.path);
    let keeps_usual = text.is_empty() && !column.is_needed && !column.is_optional;
    if text.is_empty() && column.is_needed {
        return Err(msg!("editor-cell-blank"));
    }
    if !keeps_usual && (held.is_null() || text != column.write(held, pack)) {
        put(card, &column.path, column.read(text, pack)?);
    }
    Ok(())
}

fn column_headed<'a>(heading: &str, table: &'a Table) -> Option<&'a Column> {
    // As in "Cost ($M)".
    let headings = [heading, heading.split(['(', '[']).next().unwrap_or_default()].map(plain);
    headings.iter().filter(|it| !it.is_empty()).find_map(|heading| {
        let labelled = table.columns.iter().find(|it| plain(&it.label.to_string()) == *heading);
        labelled.or_else(|| table.columns.iter().find(|it| it.aliases.contains(&heading.as_str())))
    })
}

impl<'a> Layout<'a> {
    /// The row, in any worksheet, that names the most of a table's columns.
    fn find(grids: &'a [Grid], table: &'a Table) -> Result<Self, Message> {
        let of_row = |grid: &'a Grid, at: usize| {
            let headings = &grid.rows[at];
            let columns = headings.1.iter().map(|it| column_headed(it, table)).enumerate();
            let columns: Vec<_> = columns.filter_map(|(at, it)| Some((at, it?))).collect();
            // A long table may repeat its headings on each page.
            let rows = grid.rows[at + 1..].iter().filter(|row| row.1 != headings.1).collect();
            let has_names = columns.iter().any(|(_, it)| **it == table.columns[0]);
            has_names.then_some(Self { grid, headings, columns, rows })
        };
        let candidates = grids.iter().flat_map(|grid| {
            (0..grid.rows.len().min(MOST_TITLE_ROWS)).filter_map(move |at| of_row(grid, at))
        });
        let layout = candidates.rev().max_by_key(|it| it.columns.len()).ok_or_else(|| {
            let needed = table.columns.iter().filter(|it| it.is_needed);
            msg!("editor-no-headings", columns = list_of(needed.map(|it| it.label.clone())))
        })?;
        for (at, &(position, column)) in layout.columns.iter().enumerate() {
            if let Some((first, _)) = layout.columns[..at].iter().find(|it| it.1 == column) {
                let problem = msg!(
                    "editor-column-twice",
                    label = &column.label,
                    first = column_letters(*first)
                );
                return Err(layout.problem(layout.headings, position, problem).2);
            }
        }
        match layout.rows.len() {
            0 => Err(msg!("editor-no-rows")),
            found @ MOST_ROWS.. => Err(table.wrong_count(found)),
            _ => Ok(layout),
        }
    }

    /// The cards that there will be, and where each row's is among them.
    fn place_rows(
        &self,
        table: &Table,
        old: &[Value],
        replaces_all: bool,
    ) -> (Vec<Value>, Vec<usize>) {
        let named = self.columns.iter().find(|(_, it)| **it == table.columns[0]);
        let position = named.expect("a layout has the names").0;
        let (mut all, mut places) = (old.to_vec(), Vec::new());
        let names: Vec<_> = old.iter().map(|card| plain(&name_of(card))).collect();
        for row in &self.rows {
            let name = plain(cell(row, position));
            let same = (0..old.len()).find(|at| names[*at] == name && !places.contains(at));
            places.push(same.unwrap_or_else(|| {
                let mut card = blank_card(table, &all);
                if replaces_all
                    && let Some(picture) = blank_card(table, &all[old.len()..]).get("picture")
                {
                    card["picture"] = picture.clone();
                }
                all.push(card);
                all.len() - 1
            }));
        }
        match replaces_all {
            true => {
                (places.iter().map(|&at| all[at].clone()).collect(), (0..places.len()).collect())
            }
            false => (all, places),
        }
    }

    /// `$6M` is read as 6, so `$500k` cannot stand in the same column.
    fn mixed_magnitudes(&self) -> Vec<(usize, usize, Message)> {
        let numbers = self.columns.iter().filter(|(_, it)| matches!(it.kind, Kind::Number(_)));
        let odd = |&(position, _): &(usize, _)| {
            let mut sized =
                self.rows.iter().filter_map(|it| Some((it, magnitude(cell(it, position))?)));
            let (first, usual) = sized.next()?;
            let (row, _) = sized.find(|(_, size)| *size != usual)?;
            let (found, other) = (cell(row, position), cell(first, position));
            Some(self.problem(row, position, msg!("editor-cell-mixed-units", found, other)))
        };
        numbers.filter_map(odd).collect()
    }

    /// With its row and its column, to be sorted by.
    fn problem(
        &self,
        (row, _): &Row,
        position: usize,
        problem: Message,
    ) -> (usize, usize, Message) {
        let (column, heading) = (column_letters(position), cell(self.headings, position));
        (*row, position, msg!("editor-in-cell", row = row.to_string(), column, heading, problem))
    }

    /// The rows, columns and worksheets that were not read.
    fn passed_over(&self, grids: &[Grid]) -> impl Iterator<Item = Message> {
        let width = self.rows.iter().map(|row| row.1.len()).max().unwrap_or(0);
        let is_unread = |&position: &usize| {
            self.columns.iter().all(|(it, _)| *it != position)
                && self.rows.iter().any(|row| !cell(row, position).is_empty())
        };
        let columns =
            (0..width).filter(is_unread).map(|position| match cell(self.headings, position) {
                "" => Message::verbatim(column_letters(position)),
                heading => Message::verbatim(heading),
            });
        let titles = self.grid.rows.iter().take_while(|row| row.0 < self.headings.0).count();
        let sheets = grids.iter().filter(|it| !std::ptr::eq(*it, self.grid));
        let sheets: Vec<_> = sheets.map(|it| Message::verbatim(&it.name)).collect();
        let columns: Vec<_> = columns.collect();
        [
            (titles > 0).then(|| msg!("editor-rows-above", count = titles)),
            (!columns.is_empty())
                .then(|| msg!("editor-columns-unread", columns = list_of(columns))),
            (!sheets.is_empty()).then(|| msg!("editor-sheets-unread", sheets = list_of(sheets))),
        ]
        .into_iter()
        .flatten()
    }
}
