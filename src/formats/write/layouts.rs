//! How each written format spells a position.

use serde::Serialize;

use crate::board::{Candidate, Cell, Digit, House, Position};
use crate::formats::{Record, shortened};

/// The position as HoDoKu's library line: `:0000:x:`, the digits with `+` before each placed one,
/// and the removed candidates as digit, row and column.
pub fn library_line(position: &Position) -> String {
    let digits: String = Cell::all().map(|cell| signed(position, cell)).collect();
    let mut removed: Vec<_> = position.grid.removed().iter().collect();
    removed.sort_unstable();
    let triples = removed.iter().map(|Candidate { cell, digit }| {
        format!("{digit}{}{}", cell.row().number(), cell.column().number())
    });
    format!(":0000:x:{digits}:{}::", Vec::from_iter(triples).join(" "))
}

/// Whether a grid has its rows and columns named, for reading beside an explanation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Margin {
    None,
    Coordinates,
}

pub fn digit_grid(position: &Position, margin: Margin) -> String {
    let width = if position.entries().is_empty() { 1 } else { 2 };
    framed(margin, |cell| format!("{:>width$}", signed(position, cell)))
}

pub fn candidate_grid(position: &Position, margin: Margin) -> String {
    framed(margin, |cell| match position.grid.digit(cell) {
        Some(digit) if position.givens.contains(cell) => format!("<{digit}>"),
        Some(digit) => format!("*{digit}*"),
        None if position.grid.candidates(cell).is_empty() => "{}".to_owned(),
        // With no given to show the dialect, a lone digit would read as one.
        None if position.givens.is_empty() && position.grid.candidates(cell).len() == 1 => {
            format!("{{{}}}", position.grid.candidates(cell).spelled())
        }
        None => position.grid.candidates(cell).spelled(),
    })
}

pub fn sdk(record: &Record) -> String {
    let Position { grid, .. } = record.position;
    let givens = record.position.givens_grid();
    let header = |title| format!("#D {}\n", shortened(title));
    let mut text = record.title().map(header).unwrap_or_default();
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
        text += &rows(",", |cell| grid.candidates(cell).spelled());
    }
    text
}

pub fn simple_sudoku(position: &Position) -> String {
    let Position { grid, givens } = *position;
    let table = table(|cell| digit_or_dot(grid.digit(cell).filter(|_| givens.contains(cell))));
    let thirds = |row: [String; 9]| [0, 3, 6].map(|at| row[at..at + 3].concat());
    let rows = table.map(|row| thirds(row).join("|") + "\n");
    let bands = [0, 3, 6].map(|at| rows[at..at + 3].concat());
    let placed = position
        .entries()
        .iter()
        .map(|cell| format!("I{:02}{}\n", cell.index(), digit_or_dot(grid.digit(cell))));
    let removed = grid.removed().iter();
    let removed = removed.map(|gone| format!("E{:02}00{}\n", gone.cell.index(), gone.digit));
    let moves: String = placed.chain(removed).collect();
    bands.join("-----------\n") + if moves.is_empty() { "" } else { "\n" } + &moves
}

pub fn csv(position: &Position) -> String {
    let givens = position.givens_grid();
    rows(",", |cell| {
        givens.digit(cell).map_or(0, Digit::get).to_string()
    })
}

pub fn json(record: &Record) -> String {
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
            .then(|| table(|cell| grid.candidates(cell).spelled())),
        notes: (!record.notes.is_empty()).then(|| table(|cell| record.notes(cell).spelled())),
    };
    serde_json::to_string(&object).expect("lists and strings always serialise") + "\n"
}

fn table<T>(entry: impl Fn(Cell) -> T) -> [[T; 9]; 9] {
    std::array::from_fn(|row| House::row(row).members().map(&entry))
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
    match position.grid.digit(cell) {
        Some(digit) if !position.givens.contains(cell) => format!("+{digit}"),
        digit => digit_or_dot(digit),
    }
}

fn digit_or_dot(digit: Option<Digit>) -> String {
    digit.map_or('.', Digit::to_char).into()
}
