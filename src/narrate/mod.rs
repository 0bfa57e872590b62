//! A step in words and marks, one file a family.

mod glossary;
mod mark;
mod narration;
mod notation;

pub use glossary::{GLOSSARY, Term};
pub use mark::{Mark, Role, Strength};
pub use narration::{Frame, Narration, Part};
pub use notation::notation;

use crate::board::Grid;
use crate::step::Step;

impl Narration {
    /// Explains a step, on the grid as it stood before it.
    pub fn of(step: &Step, grid: &Grid) -> Self {
        let mut narration = Self::default();
        narration.rewrite(step, grid);
        narration
    }

    /// Explains another step in the same buffers.
    pub fn rewrite(&mut self, step: &Step, _grid: &Grid) {
        self.clear();
        let placed = step
            .placements
            .iter()
            .map(|&c| Mark::Ghost(c, Role::Placed));
        self.keep(
            placed.chain(
                step.eliminations
                    .iter()
                    .map(|&c| Mark::Candidate(c, Role::Removed)),
            ),
        );
        self.say(format_args!("{}.", notation(step)));
        self.summarize(format_args!("{}.", notation(step)));
    }
}
