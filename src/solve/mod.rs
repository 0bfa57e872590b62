//! From finders to paths: the next step, the whole way, short routes and the rating.

mod essential;
mod path;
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
pub use path::Path;
pub use puzzle::{Mistake, Puzzle, Repair};
pub use repertoire::{Preset, Repertoire};
pub use slice::Goal;
pub use solver::Solver;
