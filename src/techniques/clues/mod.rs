//! Thermometers, dots, lines and the other clues. Each comes down to relations, so one finder serves many.

mod clash;
mod one_clue;

pub use clash::clash;
pub use one_clue::{digit, own_cells, step, unmarked};
