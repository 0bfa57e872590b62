//! Thermometers, dots, lines and the other clues.
//!
//! Each rule has a file that lists its reasons: all that a sentence or two can show from the choices
//! of its cells. `argument` picks those that a result needs, for a step or for one move of a net.

mod argument;
mod between;
mod for_singles;
mod groups;
mod one_clue;
mod pair;
mod quadruple;
mod reason;
mod region_sum;
mod renban;
mod sandwich;
mod sum;
#[cfg(test)]
mod tests;
mod thermometer;
mod whisper;

pub use argument::{Argument, Told};
pub use for_singles::{tell_decided, tell_pencilled};
pub use one_clue::tell;
