//! How each written format spells a position.

use serde::Serialize;

use crate::board::{Cell, Digit, DigitSet, Position};
use crate::formats::Record;
use crate::formats::wording::shortened;

/// The position as HoDoKu's library line: `:0000:x:`, the digits with `+` before each placed one,
/// and the removed candidates as digit, row and column.
pub fn library_line(position: &Position) -> String {
    let digits: String = Cell::all().map(|cell| signed(position, cell)).collect();
    let mut removed: Vec<_> = position.grid.removed().iter().collect();
    removed.sort_unstable();
    let triples = removed.iter().map(|candidate| {
        let cell = candidate.cell;
        format!(
            "{}{}{}",
            candidate.digit,
            cell.row().number(),
            cell.column().number()
        )
    });
    format!(
        ":0000:x:{digits}:{}::",
        triples.collect::<Vec<_>>().join(" ")
    )
}

/// Whether a grid has its rows and columns named, for reading beside an explanation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Margin {
    None,
    Coordinates,
}

pub(in crate::formats) fn digit_grid(position: &Position, margin: Margin) -> String {
    let width = if position.entries().is_empty() { 1 } else { 2 };
    framed(margin, |cell| format!("{:>width$}", signed(position, cell)))
}

pub(in crate::formats) fn candidate_grid(position: &Position, margin: Margin) -> String {
    framed(margin, |cell| match position.grid.digit(cell) {
        Some(digit) if position.givens.contains(cell) => format!("<{digit}>"),
        Some(digit) => format!("*{digit}*"),
        None if position.grid.candidates(cell).is_empty() => "{}".to_owned(),
        // With no given to show the dialect, a lone digit would read as one.
        None if position.givens.is_empty() && position.grid.candidates(cell).len() == 1 => {
            format!("{{{}}}", spelled(position.grid.candidates(cell)))
        }
        None => spelled(position.grid.candidates(cell)),
    })
}

pub(super) fn sdk(record: &Record) -> String {
    let Position { grid, .. } = record.position;
    let givens = record.position.givens_grid();
    let mut text = record
        .title
        .as_ref()
        .map(|title| format!("#D {}\n", shortened(title)))
        .unwrap_or_default();
    if record.is_begun() {
        text += "[Puzzle]\n";
    }
    text += &rows("", |cell| digit_or_dot(givens.digit(cell)));
    if !record.position.entries().is_empty() {
        text += "[State]\n";
        text += &rows("", |cell| digit_or_dot(grid.digit(cell)));
    }
    if !grid.removed().is_empty() {
        text += "[PencilMarks]\n";
        text += &rows(",", |cell| spelled(grid.candidates(cell)));
    }
    text
}

pub(super) fn simple_sudoku(position: &Position) -> String {
    let givens = position.givens_grid().to_string();
    let mut text = String::new();
    for row in 0..9 {
        let third = |third: usize| &givens[row * 9 + third * 3..][..3];
        text += if row == 3 || row == 6 {
            "-----------\n"
        } else {
            ""
        };
        text += &format!("{}|{}|{}\n", third(0), third(1), third(2));
    }
    let placed = position.entries().iter().map(|cell| {
        format!(
            "I{:02}{}\n",
            cell.index(),
            digit_or_dot(position.grid.digit(cell))
        )
    });
    let removed = position.grid.removed().iter();
    let removed =
        removed.map(|candidate| format!("E{:02}00{}\n", candidate.cell.index(), candidate.digit));
    let moves: String = placed.chain(removed).collect();
    if moves.is_empty() {
        text
    } else {
        format!("{text}\n{moves}")
    }
}

pub(super) fn csv(position: &Position) -> String {
    let givens = position.givens_grid();
    rows(",", |cell| {
        givens.digit(cell).map_or(0, Digit::get).to_string()
    })
}

pub(super) fn json(record: &Record) -> String {
    type Table<T> = [[T; 9]; 9];
    #[derive(Serialize)]
    struct JsonRecord<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<&'a str>,
        puzzle: Table<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        placed: Option<Table<u8>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        candidates: Option<Table<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        notes: Option<Table<String>>,
    }
    let Position { grid, givens } = record.position;
    let digits = |are_givens: bool| {
        table(|cell| {
            grid.digit(cell)
                .filter(|_| givens.contains(cell) == are_givens)
                .map_or(0, Digit::get)
        })
    };
    let object = JsonRecord {
        title: record.title.as_deref(),
        puzzle: digits(true),
        placed: (!record.position.entries().is_empty()).then(|| digits(false)),
        candidates: (!grid.removed().is_empty())
            .then(|| table(|cell| spelled(grid.candidates(cell)))),
        notes: (!record.notes.is_empty()).then(|| table(|cell| spelled(record.notes(cell)))),
    };
    serde_json::to_string(&object).expect("lists and strings always serialise") + "\n"
}

fn table<T>(entry: impl Fn(Cell) -> T) -> [[T; 9]; 9] {
    std::array::from_fn(|row| {
        std::array::from_fn(|column| entry(Cell::from_index(row * 9 + column)))
    })
}

fn rows(separator: &str, entry: impl Fn(Cell) -> String) -> String {
    table(entry).map(|row| row.join(separator) + "\n").concat()
}

/// Rows inside borders, with each column as wide as its widest cell.
fn framed(margin: Margin, entry: impl Fn(Cell) -> String) -> String {
    let table = table(entry);
    let widths: [usize; 9] =
        std::array::from_fn(|column| table.iter().map(|row| row[column].len()).max().unwrap_or(1));
    let line = |cells: &[String; 9], bar: &str| {
        let mut line = String::new();
        for (column, (cell, width)) in cells.iter().zip(widths).enumerate() {
            line += if column % 3 == 0 { bar } else { "" };
            line += &format!("{cell:width$} ");
        }
        (line + bar).trim_end().to_owned() + "\n"
    };
    let left = |label: &str| match margin {
        Margin::None => String::new(),
        Margin::Coordinates => format!("{label:3}"),
    };
    let dashes = widths
        .chunks(3)
        .map(|three| "-".repeat(three.iter().sum::<usize>() + 4) + "+");
    let border = format!("{}+{}\n", left(""), dashes.collect::<String>());
    let mut text = String::new();
    if margin == Margin::Coordinates {
        let numbers = std::array::from_fn(|column| (column + 1).to_string());
        text += &(left("") + &line(&numbers, "  "));
    }
    text += &border;
    for (number, row) in (1..).zip(&table) {
        text += &(left(&format!("r{number}")) + &line(row, "| "));
        text += if number % 3 == 0 { &border } else { "" };
    }
    text
}

/// `5` for a given, `+5` for a placed digit, and `.` for an open cell.
fn signed(position: &Position, cell: Cell) -> String {
    let sign = if position.entries().contains(cell) {
        "+"
    } else {
        ""
    };
    format!("{sign}{}", digit_or_dot(position.grid.digit(cell)))
}

fn digit_or_dot(digit: Option<Digit>) -> String {
    digit.map_or('.', Digit::to_char).into()
}

fn spelled(digits: DigitSet) -> String {
    digits.iter().map(Digit::to_char).collect()
}
