//! The shapes that one grid takes in JSON.

use std::borrow::Cow;

use super::value::{Value, is_among};
use crate::board::{Cell, Digit, DigitSet};
use crate::formats::{CellContent, ReadFault, RecordDraft, token};

/// Shorter lists of digits are taken for something other than a broken puzzle.
const MIN_ROWS: usize = 4;
const MIN_FLAT_CELLS: usize = 30;

const VALUE_KEYS: &[&str] = &["value", "digit", "number", "val", "v"];
const GIVEN_KEYS: &[&str] = &[
    "given", "isgiven", "fixed", "isfixed", "clue", "isclue", "readonly", "locked", "initial",
];
const MARK_KEYS: &[&str] = &[
    "candidates",
    "earmarks",
    "notes",
    "pencilmarks",
    "centerpencilmarks",
    "centremarks",
];

/// What else a cell with no digit may have.
const LOOK_KEYS: &[&str] = &[
    "region",
    "c",
    "carray",
    "highlight",
    "highlightarray",
    "cornerpencilmarks",
    "givenpencilmarks",
];

/// The grid, if the value is meant as one: a list of rows, a list of cells, or cells by name.
pub fn read(value: &Value) -> Option<Result<RecordDraft, ReadFault>> {
    let items = value.items();
    if let Value::Object(_) = value {
        read_named_cells(value)
    } else if !items.is_empty() && items.iter().all(|item| place_of(item).is_some()) {
        read_placed_cells(items)
    } else if items.len() >= MIN_FLAT_CELLS && mostly(items, is_cell) {
        Some(read_cells(&items.iter().collect::<Vec<_>>()))
    } else if items.len() >= MIN_ROWS && mostly(items, is_row) {
        Some(read_rows(items))
    } else {
        None
    }
}

/// As [`read`], and also 81 characters in a string.
pub fn read_any(value: &Value) -> Option<Result<RecordDraft, ReadFault>> {
    let run = value.text().and_then(|text| token::read_run(text).ok());
    run.map(Ok).or_else(|| read(value))
}

/// The digits that each cell lists, from nine rows or from one list of 81.
pub fn read_marks(value: &Value) -> Option<[DigitSet; 81]> {
    let cells: Vec<_> = match value.items() {
        rows if rows.len() == 9 => rows.iter().flat_map(Value::items).map(marks_of).collect(),
        cells => cells.iter().map(marks_of).collect(),
    };
    cells.try_into().ok()
}

fn mostly(items: &[Value], test: fn(&Value) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

fn is_cell(value: &Value) -> bool {
    match value {
        Value::Text(text) => text.len() <= 2 || text.len() <= 9 && token::is_cell(text),
        // A list of nine is more likely a row than a cell with every candidate.
        Value::List(marks) => marks.len() < 9 && marks.iter().all(|mark| mark.number().is_some()),
        Value::Object(members) => {
            let is_cells_own = |key: &str| {
                [GIVEN_KEYS, MARK_KEYS, LOOK_KEYS]
                    .iter()
                    .any(|keys| is_among(key, keys))
            };
            value.get(VALUE_KEYS).is_some_and(is_cell)
                || members.iter().all(|(key, value)| {
                    is_cells_own(key) && value.text().is_none_or(|text| text.len() <= 9)
                })
        }
    }
}

fn is_row(value: &Value) -> bool {
    let sizes = MIN_ROWS..MIN_FLAT_CELLS;
    match value {
        Value::Text(text) => {
            (6..MIN_FLAT_CELLS).contains(&text.len())
                && text.contains(|c| c == ' ' || token::is_blank(c) || text.len() == 9)
                && text
                    .chars()
                    .all(|c| token::is_cell_char(c) || " ,|".contains(c))
        }
        _ => sizes.contains(&value.items().len()) && mostly(value.items(), is_cell),
    }
}

fn read_rows<'a>(rows: &'a [Value<'a>]) -> Result<RecordDraft, ReadFault> {
    let cells_of = |row: &'a Value<'a>| match row.text() {
        Some(text) => {
            let cells = text.split_inclusive(|_| true);
            let cells = cells.filter(|cell| text.len() == 9 || !" ,|".contains(cell));
            cells.map(|cell| Value::Text(cell.into())).collect()
        }
        None => Cow::Borrowed(row.items()),
    };
    let rows: Vec<_> = rows.iter().map(cells_of).collect();
    if rows.len() != 9 {
        let is_square = rows.iter().all(|row| row.len() == rows.len());
        return Err(match is_square {
            true => ReadFault::OtherSize(rows.len()),
            false => ReadFault::RowCount(rows.len()),
        });
    }
    if let Some((row, cells)) = (1..).zip(&rows).find(|(_, cells)| cells.len() != 9) {
        let cells = cells.len();
        return Err(ReadFault::RowLength { row, cells });
    }
    read_cells(&rows.iter().flat_map(|row| &**row).collect::<Vec<_>>())
}

fn read_cells(cells: &[&Value]) -> Result<RecordDraft, ReadFault> {
    if cells.len() != 81 {
        return Err(ReadFault::cell_count(cells.len()));
    }
    let flags_givens = cells.iter().any(|cell| cell.get(GIVEN_KEYS).is_some());
    let spellings = cells.iter().map(|cell| spelling(cell, flags_givens));
    let mut draft = token::read_cells(&spellings.collect::<Vec<_>>())?;
    for (cell, value) in Cell::all().zip(cells) {
        if let (CellContent::Blank, Some(marks)) = (draft[cell], value.get(MARK_KEYS)) {
            draft[cell] = CellContent::of_game(None, false, marks_of(marks));
        }
    }
    Ok(draft)
}

/// The cell as a text grid would write it.
fn spelling(cell: &Value, flags_givens: bool) -> String {
    match cell {
        Value::Text(text) => text.to_string(),
        Value::List(marks) => marks
            .iter()
            .map(|mark| mark.text().unwrap_or("[]"))
            .collect(),
        Value::Object(_) => {
            let value = cell.text_of(VALUE_KEYS).unwrap_or_default();
            let is_entry = flags_givens && !cell.get(GIVEN_KEYS).is_some_and(Value::is_set);
            match value.parse::<Digit>() {
                Ok(_) if is_entry => format!("+{value}"),
                _ => value.to_owned(),
            }
        }
    }
}

fn marks_of(value: &Value) -> DigitSet {
    let own = value.text().map(token::digits_in);
    value.items().iter().map(marks_of).chain(own).collect()
}

/// The row and column that a cell states for itself, as in GNOME Sudoku's saved games.
fn place_of(cell: &Value) -> Option<[usize; 2]> {
    let (row, column) = match cell.items_of(&["position"]) {
        [row, column] => (row, column),
        _ => (cell.get(&["row"])?, cell.get(&["col", "column"])?),
    };
    Some([row.number()?, column.number()?])
}

fn read_placed_cells(items: &[Value]) -> Option<Result<RecordDraft, ReadFault>> {
    items.iter().find(|item| item.get(VALUE_KEYS).is_some())?;
    let numbers = items.iter().filter_map(place_of).flatten();
    // Programs count from 0 unless a ninth row or column shows otherwise.
    let first = match (numbers.clone().min()?, numbers.max()?) {
        (_, ..9) => 0,
        (1.., 9) => 1,
        (least, most) => {
            let side = most.saturating_add(1 - least.min(1));
            return Some(Err(ReadFault::OtherSize(side)));
        }
    };
    let blank = Value::BLANK;
    let mut cells = [&blank; 81];
    for item in items {
        let [row, column] = place_of(item)?;
        cells[(row - first) * 9 + column - first] = item;
    }
    Some(read_cells(&cells))
}

/// Keys from `A1` to `I9`, where the letter is the row, or from `r1c1` to `r9c9`.
fn read_named_cells(object: &Value) -> Option<Result<RecordDraft, ReadFault>> {
    let cell_named = |name: &str| match *name.to_ascii_uppercase().as_bytes() {
        [row @ b'A'..=b'I', column @ b'1'..=b'9'] => Cell::new(row - b'A' + 1, column - b'0'),
        _ => name.parse().ok(),
    };
    let blank = Value::BLANK;
    let mut cells = [&blank; 81];
    for (name, value) in object.members() {
        cells[cell_named(name)?.index()] = value;
    }
    let members = object.members().iter();
    (members.filter(|(_, value)| is_cell(value)).count() >= 9).then(|| read_cells(&cells))
}
