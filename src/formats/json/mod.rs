//! JSON has no standard for sudoku, so this searches a document for whatever is shaped like a grid,
//! and for the rules beside it.

mod clues;
mod grid;
mod keys;
mod parse;
mod rules;
mod search;
mod sites;
mod value;

pub use grid::read as read_grid;
pub use search::Search;
pub use sites::{read_coach, read_f_puzzles, read_sudokupad};
pub use value::Value;
