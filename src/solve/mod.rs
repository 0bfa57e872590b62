//! From finders to paths: the next step, the whole way, short routes and the rating.

mod dead_steps;
mod essential;
mod impasse;
mod lookahead;
mod path;
mod pupil;
mod puzzle;
mod rating;
mod recover;
mod refute;
mod repertoire;
mod route;
mod runs;
mod slice;
mod solver;
#[cfg(test)]
pub mod tests;

pub use crate::cancel::Cancel;
pub use impasse::{Breach, Impasse};
pub use lookahead::{Lookahead, openness};
pub use path::Path;
pub use pupil::Pupil;
pub use puzzle::{Mistake, Puzzle, Repair};
pub use repertoire::{Preset, Repertoire};
pub use slice::{Goal, reads_the_same};
pub use solver::Solver;
