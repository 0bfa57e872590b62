//! Proves a mistake wrong by the contradiction that it leads to.

use super::{Mistake, Solver};
use crate::board::Grid;
use crate::step::Step;

impl Solver {
    /// The shortest contradiction that a mistake leads to, as a step on `before`: a grid with no
    /// mistake, this one included. Narrate it on that grid.
    pub fn refute(&self, before: &Grid, mistake: Mistake) -> Option<Step> {
        let _ = (before, mistake);
        None
    }
}
