//! A sudoku teacher that solves as a person does, proves every step and explains it.

mod board;

mod search;

mod step;

mod techniques;

mod solve;

mod narrate;

mod generate;

mod formats;

mod game;

mod course;

mod drawing;

mod sheet;

mod storage;

mod open;

mod cli;

#[cfg(feature = "window")]
mod ui;

pub use board::{Candidate, Cell, Digit, DigitSet, House, ParseError};
pub use cli::run_program;
pub use formats::{Format, LeftOut, ReadError, Record, Records, Written, read};
pub use game::{Explanation, Game, Loss, Obstacle};
pub use step::{Difficulty, Grade, Technique};
