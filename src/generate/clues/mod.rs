//! Puzzles with thermometers, dots and the other clues: these are planted on a full grid, which is then dug.

mod effort;
mod givens;
mod lines;
mod marks;
mod plant;

pub use givens::{dug, needs_its_clues};
pub use plant::planted;
