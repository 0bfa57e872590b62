//! How each written format spells a position.

use crate::board::Grid;
use serde::Serialize;

use crate::board::{
    Cage, Candidate, Cell, CellSet, Declaration, Digit, HouseKind, HouseSet, Position, Rules,
};
use crate::formats::{Record, shortened};

/// The position as HoDoKu's library line: `:0000:x:`, the digits with `+` before each placed one,
/// and the removed candidates as digit, row and column.
pub fn library_line(position: &Position) -> String {
    let digits: String = position
        .rules()
        .cells()
        .iter()
        .map(|cell| signed(position, cell))
        .collect();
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
    framed(position.rules(), margin, |cell| {
        format!("{:>width$}", signed(position, cell))
    })
}

pub fn candidate_grid(position: &Position, margin: Margin) -> String {
    framed(position.rules(), margin, |cell| {
        match position.grid.digit(cell) {
            Some(digit) if position.givens.contains(cell) => format!("<{digit}>"),
            Some(digit) => format!("*{digit}*"),
            None if position.grid.candidates(cell).is_empty() => "{}".to_owned(),
            // With no given to show the dialect, a lone digit would read as one.
            None if position.givens.is_empty() && position.grid.candidates(cell).len() == 1 => {
                format!("{{{}}}", position.grid.candidates(cell).spelled())
            }
            None => position.grid.candidates(cell).spelled(),
        }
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
    text += &rows(grid.rules(), "", |cell| digit_or_dot(givens.digit(cell)));
    if !record.position.entries().is_empty() {
        text += "[State]\n";
        text += &rows(grid.rules(), "", |cell| digit_or_dot(grid.digit(cell)));
    }
    if !grid.removed().is_empty() {
        text += "[PencilMarks]\n";
        text += &rows(grid.rules(), ",", |cell| grid.candidates(cell).spelled());
    }
    text
}

pub fn simple_sudoku(position: &Position) -> String {
    let Position { grid, givens } = *position;
    let table = table(Rules::classic(), |cell| {
        digit_or_dot(grid.digit(cell).filter(|_| givens.contains(cell)))
    });
    let thirds = |row: &Vec<String>| [0, 3, 6].map(|at| row[at..at + 3].concat());
    let rows = Vec::from_iter(table.iter().map(|row| thirds(row).join("|") + "\n"));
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
    rows(position.rules(), ",", |cell| {
        givens.digit(cell).map_or(0, Digit::get).to_string()
    })
}

pub fn json(record: &Record) -> String {
    let rules = record.position.rules();
    if !rules.is_classic() {
        return variant_json(record);
    }
    type Table<T> = Vec<Vec<T>>;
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
        table(rules, |cell| {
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
            .then(|| table(rules, |cell| grid.candidates(cell).spelled())),
        notes: (!record.notes.is_empty())
            .then(|| table(rules, |cell| record.notes(cell).spelled())),
    };
    serde_json::to_string(&object).expect("lists and strings always serialise") + "\n"
}

/// A variant's rules as the members of a JSON object, without its braces.
pub fn rules_json(rules: Rules) -> String {
    let Declaration {
        size,
        regions,
        extra,
        cages,
    } = rules.declaration();
    let names = |cells: CellSet| serde_json::Value::from_iter(cells.iter().map(Cell::name));
    let mut members = format!("\"size\":{}", size.get());
    if *regions != size.boxes() {
        members += &format!(
            ",\"regions\":\"{}\"",
            String::from_iter(
                rules
                    .cells()
                    .iter()
                    .map(|it| it.region(rules).number().to_string())
            )
        );
    }
    if !extra.is_empty() {
        members += &format!(
            ",\"extra\":{}",
            serde_json::Value::from_iter(extra.iter().map(|&it| names(it)))
        );
    }
    if !cages.is_empty() {
        let cage = |cage: &Cage| {
            let sum = cage
                .sum
                .map(|sum| format!("\"sum\":{sum},"))
                .unwrap_or_default();
            format!("{{{sum}\"cells\":{}}}", names(cage.cells))
        };
        members += &format!(
            ",\"cages\":[{}]",
            Vec::from_iter(cages.iter().map(cage)).join(",")
        );
    }
    members
}

fn variant_json(record: &Record) -> String {
    let member = |key, text: &str| format!("\"{key}\":{}", serde_json::Value::from(text));
    let members = [
        record.title().map(|title| member("title", title)),
        Some(member("puzzle", &record.position.givens_grid().to_string())),
        record
            .is_begun()
            .then(|| member("position", &library_line(&record.position))),
        Some(rules_json(record.position.rules())),
    ];
    format!(
        "{{{}}}\n",
        Vec::from_iter(members.into_iter().flatten()).join(",")
    )
}

fn table<T>(rules: Rules, entry: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
    let rows = (rules.houses() & HouseSet::ROWS).iter();
    rows.map(|row| row.cells(rules).iter().map(&entry).collect())
        .collect()
}

fn rows(rules: Rules, separator: &str, entry: impl Fn(Cell) -> String) -> String {
    table(rules, entry)
        .iter()
        .map(|row| row.join(separator) + "\n")
        .collect()
}

/// Rows inside borders, with each column as wide as its widest cell. A jigsaw has no inner borders.
pub fn framed(rules: Rules, margin: Margin, entry: impl Fn(Cell) -> String) -> String {
    let (table, size) = (table(rules, entry), rules.size().get());
    let first_box = Cell::at(0, 0).region(rules).cells(rules).houses(rules);
    let extent = |lines: HouseSet| {
        if rules.has(HouseKind::Box) {
            (first_box & lines).len()
        } else {
            size
        }
    };
    let (box_height, box_width) = (extent(HouseSet::ROWS), extent(HouseSet::COLUMNS));
    let widths = Vec::from_iter(
        (0..size).map(|column| table.iter().map(|row| row[column].len()).max().unwrap_or(1)),
    );
    let line = |cells: &[String], bar: &str| {
        let mut line = String::new();
        for (column, (cell, &width)) in cells.iter().zip(&widths).enumerate() {
            line += if column % box_width == 0 { bar } else { "" };
            line += &format!("{cell:width$} ");
        }
        (line + bar).trim_end().to_owned() + "\n"
    };
    let left = |label: &str| match margin {
        Margin::None => String::new(),
        Margin::Coordinates => format!("{label:3}"),
    };
    let dashes = widths
        .chunks(box_width)
        .map(|some| "-".repeat(some.iter().sum::<usize>() + box_width + 1) + "+");
    let border = format!("{}+{}\n", left(""), dashes.collect::<String>());
    let mut text = String::new();
    if margin == Margin::Coordinates {
        let numbers = Vec::from_iter((1..=size).map(|column| column.to_string()));
        text += &(left("") + &line(&numbers, "  "));
    }
    text += &border;
    for (number, row) in (1..).zip(&table) {
        text += &(left(&format!("r{number}")) + &line(row, "| "));
        text += if number % box_height == 0 {
            &border
        } else {
            ""
        };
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

/// Text that tells one puzzle from any other: its givens, and for a variant a checksum of its rules.
pub fn identity(givens: &Grid) -> String {
    if givens.rules().is_classic() {
        return givens.to_string();
    }
    let mut checksum = flate2::Crc::new();
    checksum.update(rules_json(givens.rules()).as_bytes());
    format!("{givens}-{:08x}", checksum.sum())
}
