//! Reading a class list, as a school's system or a teacher's own sheet gives it.

use realms_rules::{Details, printable};
use realms_text::{Message, list, msg};

use super::grid::{self, Grid, MOST_TITLE_ROWS, column_letters, plain};
use super::names::{composed, pupil_key};

pub const MAX_PUPILS: usize = 1000;

const WHOLE: [&str; 15] = [
    "name",
    "names",
    "fullname",
    "studentname",
    "studentsname",
    "nameofstudent",
    "student",
    "pupil",
    "pupilname",
    "nameofpupil",
    "displayname",
    "姓名",
    "nama",
    "namamurid",
    "பயர",
];
const FIRST: [&str; 4] = ["firstname", "givenname", "forename", "legalforename"];
const LAST: [&str; 4] = ["lastname", "surname", "familyname", "legalsurname"];
const CLASS: [&str; 5] = ["class", "formclass", "form", "classname", "班级"];
const ROLE: [&str; 2] = ["role", "roles"];
/// Rows that LMSs put among the pupils.
const NOT_PUPILS: [&str; 6] =
    ["pointspossible", "studenttest", "teststudent", "classaverage", "overallaverage", "total"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadList {
    pub pupils: Vec<String>,
    /// How it was read, and what was passed over.
    pub notes: Vec<Message>,
}

/// Where a table keeps what matters, by position.
struct Columns {
    /// Joined, they make a name.
    names: Vec<usize>,
    class: Option<usize>,
    role: Option<usize>,
    /// How many rows come before the pupils.
    skipped: usize,
}

/// `class` chooses among several that one file holds.
///
/// # Errors
/// Why no list could be read.
pub fn read_list(name: &str, bytes: &[u8], class: &str) -> Result<ReadList, Message> {
    let grids = grid::read(name, bytes)?;
    let named = grids
        .iter()
        .find(|it| !plain(class).is_empty() && plain(&it.name).ends_with(&plain(class)));
    let grid =
        named.or_else(|| grids.iter().find(|it| by_headings(it).is_some())).unwrap_or(&grids[0]);
    let columns =
        by_headings(grid).or_else(|| by_content(grid)).ok_or_else(|| msg!("list-no-names"))?;
    let cell = |cells: &[String], at: Option<usize>| {
        at.and_then(|at| cells.get(at)).cloned().unwrap_or_default()
    };
    let mut rows: Vec<_> = grid.rows[columns.skipped..].iter().collect();

    let mut classes: Vec<_> =
        rows.iter().map(|row| cell(&row.1, columns.class)).filter(|it| !it.is_empty()).collect();
    classes.sort();
    classes.dedup();
    let everyone = rows.len();
    if classes.len() > 1 {
        rows.retain(|row| plain(&cell(&row.1, columns.class)) == plain(class));
        if rows.is_empty() {
            return Err(msg!(
                "list-several-classes",
                class,
                classes = list(classes.iter().take(12))
            ));
        }
    }
    if rows.len() > MAX_PUPILS {
        return Err(msg!("list-too-long", limit = MAX_PUPILS));
    }

    let (mut pupils, mut passed_over) = (Vec::<String>::new(), Vec::new());
    for (row, cells) in &rows {
        let parts: Vec<_> = columns.names.iter().map(|&at| cell(cells, Some(at))).collect();
        let name = tidy(&parts.join(" "));
        let is_staff =
            ["teacher", "manager"].iter().any(|it| plain(&cell(cells, columns.role)).contains(it));
        let is_heading = columns.skipped > 0 && *cells == grid.rows[columns.skipped - 1].1;
        let is_repeat = pupils.iter().any(|it| pupil_key(it) == pupil_key(&name));
        match is_name(&name)
            && !is_staff
            && !is_heading
            && !NOT_PUPILS.contains(&plain(&name).as_str())
        {
            true if is_repeat => {
                passed_over.push(msg!("list-row-repeats", row = row.to_string(), name))
            }
            true => pupils.push(name),
            false => passed_over.push(msg!("list-row", row = row.to_string())),
        }
    }
    let letters = list(columns.names.iter().map(|&at| column_letters(at)));
    let notes = [
        Some(msg!("list-read", count = pupils.len(), columns = letters)),
        (columns.skipped > 0).then(|| msg!("list-headings", count = columns.skipped)),
        (everyone > rows.len()).then(|| msg!("list-other-classes", count = everyone - rows.len())),
        (!passed_over.is_empty()).then(|| {
            msg!(
                "list-passed-over",
                count = passed_over.len(),
                rows = list(passed_over.iter().take(12))
            )
        }),
        (grids.len() > 1).then(|| msg!("list-one-sheet", sheet = &grid.name)),
    ];
    match pupils.is_empty() {
        true => Err(msg!("list-no-names")),
        false => Ok(ReadList { pupils, notes: notes.into_iter().flatten().collect() }),
    }
}

/// Without a register number before it.
fn tidy(name: &str) -> String {
    let name =
        name.trim_start_matches(|c: char| c.is_numeric() || c.is_whitespace() || ".)-".contains(c));
    Details::fit_name(&printable(&composed(name)).split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Not a number, an address, a gender or a class.
fn is_name(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let is_address = text.contains('@') && !text.contains(' ');
    letters > 1 && !is_address && letters > 2 * text.chars().filter(|c| c.is_numeric()).count()
}

fn by_headings(grid: &Grid) -> Option<Columns> {
    let of_row = |(at, (_, cells)): (usize, &(usize, Vec<String>))| {
        let headings: Vec<_> =
            cells.iter().map(|it| plain(it.split('(').next().unwrap_or_default())).collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| headings.iter().position(|it| it == name))
        };
        let widest = grid.rows[at..].iter().map(|row| row.1.len()).max().unwrap_or(0);
        let names = match (find(&WHOLE), find(&FIRST), find(&LAST)) {
            // A list of "Tan, Mei Ling" under one heading has been split at its commas.
            (Some(0), ..) if cells.len() == 1 && widest == 2 => vec![0, 1],
            (Some(whole), None, Some(last)) => vec![whole, last],
            (Some(whole), ..) => vec![whole],
            (None, Some(first), last) => [first].into_iter().chain(last).collect(),
            (None, None, _) => return None,
        };
        Some(Columns { names, class: find(&CLASS), role: find(&ROLE), skipped: at + 1 })
    };
    // A title such as "Name: 3A" is narrower than the true headings.
    let found = grid.rows.iter().take(MOST_TITLE_ROWS).enumerate().filter_map(of_row);
    found.min_by_key(|it| std::cmp::Reverse(grid.rows[it.skipped - 1].1.len()))
}

/// The first column of names, with the next if that holds names too. Names seldom repeat.
fn by_content(grid: &Grid) -> Option<Columns> {
    let is_of_names = |&at: &usize| {
        let mut names: Vec<_> = grid
            .rows
            .iter()
            .filter_map(|row| row.1.get(at))
            .filter(|it| is_name(&tidy(it)))
            .collect();
        let filled = names.len();
        names.sort();
        names.dedup();
        filled > 0
            && (at == 0 || 4 * names.len() > filled)
            && (at == 1 || 2 * filled > grid.rows.len())
    };
    let width = grid.rows.iter().map(|row| row.1.len()).max()?;
    let first = (0..width).find(is_of_names)?;
    let is_gender = |row: &(usize, Vec<String>)| {
        row.1.get(first + 1).is_some_and(|it| ["male", "female"].contains(&plain(it).as_str()))
    };
    let next = Some(first + 1).filter(|at| is_of_names(at) && !grid.rows.iter().any(is_gender));
    Some(Columns {
        names: [first].into_iter().chain(next).collect(),
        class: None,
        role: None,
        skipped: 0,
    })
}
