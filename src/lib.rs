//! A sudoku teacher that solves as a person does, proves every step and explains it.

mod board;

mod search;

mod step;

mod techniques;

mod solve;

mod narrate;

mod generate;

mod game;

mod drawing;

mod sheet;

mod storage;

pub use board::{Candidate, Cell, Digit, DigitSet, House, ParseError};
pub use game::{Explanation, Game, Loss, Obstacle};
pub use step::{Difficulty, Grade, Technique};
