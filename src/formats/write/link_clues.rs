//! Clues as f-puzzles lists them.

use serde_json::{Map, Value, json};

use crate::board::{Cell, Clue, ClueKind, Declaration, Form, Size};
use crate::formats::drawn::{Point, cells_from};
use crate::formats::fortress;

type Puzzle = Map<String, Value>;

pub fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    Vec::from_iter(cells.into_iter().map(|it| it.name().to_uppercase()))
}

pub fn push(puzzle: &mut Puzzle, key: &str, entry: Value) {
    if let Value::Array(list) = puzzle.entry(key).or_insert(json!([])) {
        list.push(entry);
    }
}

/// Whether the clue lies where a player would find such a mark.
pub fn fits(clue: &Clue, size: Size) -> bool {
    let apart = |one: usize, other: usize| clue.cells[one].distance(clue.cells[other]);
    match clue.kind.form() {
        Form::TwoCells => apart(0, 1) == 1,
        Form::Corner => [(0, 1), (0, 2), (1, 3), (2, 3)].map(|it| apart(it.0, it.1)) == [1; 4],
        Form::Diagonal => diagonal_start(clue, size).is_some(),
        Form::Arrow => clue.circle.is_sorted() && !clue.circle.contains(&clue.cells[0]),
        _ => true,
    }
}

pub fn add(rules: &Declaration, puzzle: &mut Puzzle) {
    let (signs, others): (Vec<_>, _) = rules.clues().partition(|it| it.kind == ClueKind::Greater);
    match fortress::cells(&signs, rules.size) {
        Some([highs, lows]) => {
            for (key, cells) in [("maximum", highs), ("minimum", lows)] {
                for name in names(cells) {
                    push(puzzle, key, json!({"cell": name}));
                }
            }
        }
        None => signs.iter().for_each(|it| add_clue(it, rules.size, puzzle)),
    }
    for clue in others {
        add_clue(clue, rules.size, puzzle);
    }
}

fn add_clue(clue: &Clue, size: Size, puzzle: &mut Puzzle) {
    use ClueKind::*;
    let cells = names(clue.cells.iter().copied());
    let sum = clue.sum.unwrap_or_default().to_string();
    let digits = Vec::from_iter(clue.digits.iter().map(|it| it.get()));
    let (key, entry) = match clue.kind {
        Thermometer => ("thermometer", json!({"lines": [cells]})),
        Palindrome => ("palindrome", json!({"lines": [cells]})),
        Between => ("betweenline", json!({"lines": [cells]})),
        Whisper => ("whispers", json!({"lines": [cells], "value": "5"})),
        Renban => ("renban", json!({"lines": [cells]})),
        RegionSum => ("regionsumline", json!({"lines": [cells]})),
        Arrow => ("arrow", arrow(clue)),
        LittleKiller => {
            let (cell, direction) = diagonal_start(clue, size).unwrap_or_default();
            let entry = json!({"cell": cell, "cells": cells, "direction": direction, "value": sum});
            ("littlekillersum", entry)
        }
        Sandwich => (
            "sandwichsum",
            json!({"cell": before_line(clue), "value": sum}),
        ),
        WhiteDot => ("difference", json!({"cells": cells})),
        BlackDot => ("ratio", json!({"cells": cells})),
        X => ("xv", json!({"cells": cells, "value": "X"})),
        V => ("xv", json!({"cells": cells, "value": "V"})),
        Greater => ("text", sign(clue)),
        Odd => ("odd", json!({"cell": cells[0]})),
        Even => ("even", json!({"cell": cells[0]})),
        Quadruple => ("quadruple", json!({"cells": cells, "values": digits})),
        AntiKnight => return switch_on(puzzle, "antiknight"),
        AntiKing => return switch_on(puzzle, "antiking"),
        NonConsecutive | AllWhiteDots => return switch_on(puzzle, "nonconsecutive"),
        AllDots => {
            switch_on(puzzle, "nonconsecutive");
            ("negative", json!("ratio"))
        }
        AllXv => ("negative", json!("xv")),
    };
    push(puzzle, key, entry);
    // Only a script knows these three, so the sites show nothing unless a line is drawn as well.
    let (script_name, colour, width) = match clue.kind {
        Whisper => ("Whispers", "#67F067", 0.3),
        Renban => ("Renban", "#F067F0", 0.4),
        RegionSum => ("Region Sum Line", "#2ECBFF", 0.25),
        _ => return,
    };
    let line = json!({
        "lines": [cells],
        "outlineC": colour,
        "width": width,
        "isNewConstraint": true,
        "fromConstraint": script_name,
    });
    push(puzzle, "line", line);
}

fn switch_on(puzzle: &mut Puzzle, key: &str) {
    puzzle.insert(key.into(), true.into());
}

/// Its line starts in the nearest cell of its circle.
fn arrow(clue: &Clue) -> Value {
    let circle = clue.circle.iter().copied();
    let start = circle.clone().min_by_key(|it| it.distance(clue.cells[0]));
    let line = start.into_iter().chain(clue.cells.iter().copied());
    json!({"cells": names(circle), "lines": [names(line)]})
}

/// The fonts of the sites have no sign that points up or down, so one is turned.
fn sign(clue: &Clue) -> Value {
    let (high, low) = (clue.cells[0], clue.cells[1]);
    json!({
        "cells": names(clue.cell_set()),
        "value": if high < low { ">" } else { "<" },
        "angle": if high.row() == low.row() { 0 } else { 90 },
        "fontC": "#000000",
        "size": 0.7,
    })
}

fn place(cell: Cell) -> [usize; 2] {
    [cell.row().offset() + 1, cell.column().offset() + 1]
}

fn before_line(clue: &Clue) -> String {
    let [row, column] = place(clue.cells[0]);
    match clue.cells[0].row() == clue.cells[1].row() {
        true => format!("R{row}C0"),
        false => format!("R0C{column}"),
    }
}

/// The place outside the grid where a little killer's number stands, and the way that it points.
fn diagonal_start(clue: &Clue, size: Size) -> Option<(String, &'static str)> {
    let [row, column] = place(clue.cells[0]);
    let ways = [
        ("DR", [row - 1, column - 1], [1.0, 1.0]),
        ("DL", [row - 1, column + 1], [1.0, -1.0]),
        ("UR", [row + 1, column - 1], [-1.0, 1.0]),
        ("UL", [row + 1, column + 1], [-1.0, -1.0]),
    ];
    ways.into_iter().find_map(|(direction, at, way)| {
        let start = Some(Point::middle_of(at)).filter(|it| it.cell(size).is_none())?;
        let is_whole = cells_from(start, way, size) == clue.cells;
        is_whole.then(|| (format!("R{}C{}", at[0], at[1]), direction))
    })
}
