//! The JSON of f-puzzles, SudokuPad and sudoku.coach. Each has a known set of keys, so any other
//! is taken for a rule.

mod cages;
mod cells;
mod coach;
mod f_puzzles;
mod f_puzzles_clues;
mod f_puzzles_drawing;
mod metadata;
mod sudokupad;
mod sudokupad_drawing;

pub use coach::read as read_coach;
pub use f_puzzles::read as read_f_puzzles;
pub use sudokupad::read as read_sudokupad;

use super::grid;
use super::value::Value;
use crate::formats::{ReadFault, Reading};

/// The puzzle, if the object is plainly in a site's form.
pub fn read(object: &Value) -> Option<Result<Reading, ReadFault>> {
    // Other programs write a value in an empty cell too.
    let is_f_puzzles = |cell: &Value| {
        let value = cell.find("value digit number val v");
        matches!(cell, Value::Object(_)) && (value.is_none() || cell.has("value"))
    };
    let cells = || grid::cells(object.get("grid"));
    if object.has("cellsize cs") && object.has("cells ce") && object.has("regions re") {
        Some(read_sudokupad(object))
    } else if object.has("size") && cells().next().is_some() && cells().all(is_f_puzzles) {
        Some(read_f_puzzles(object))
    } else {
        object.has("givendigits").then(|| read_coach(object))
    }
}
