//! A step in words and marks, one file a family.

mod cross_hatch;
mod glossary;
mod intersections;
mod mark;
mod marking;
mod narration;
mod notation;
mod outcome;
mod singles;
mod subsets;
mod teller;
mod words;

pub use glossary::{GLOSSARY, Term};
pub use mark::{Mark, Role, Strength};
pub use narration::{Frame, Narration, Part};
pub use notation::notation;

use crate::board::Grid;
use crate::step::{Pattern, Step};
use teller::{Teller, conclude, summarize};

impl Narration {
    /// Explains a step, on the grid as it stood before it.
    pub fn of(step: &Step, grid: &Grid) -> Self {
        let mut narration = Self::default();
        narration.rewrite(step, grid);
        narration
    }

    /// Explains another step in the same buffers.
    pub fn rewrite(&mut self, step: &Step, grid: &Grid) {
        self.clear();
        let teller = &mut Teller::new(self, step, grid);
        match (&step.pattern, step.placement()) {
            (&Pattern::FullHouse(house), Some(placed)) => {
                singles::full_house(teller, house, placed)
            }
            (&Pattern::HiddenSingle(house), Some(placed)) => singles::hidden(teller, house, placed),
            (Pattern::NakedSingle, Some(placed)) => singles::naked(teller, placed),
            (&Pattern::Locked(locked), _) => intersections::locked(teller, locked),
            (&Pattern::DirectLocked(locked, house), _) => {
                intersections::direct(teller, locked, house)
            }
            (&Pattern::NakedSubset { cells, digits }, _) => subsets::naked(teller, cells, digits),
            (&Pattern::HiddenSubset(subset), _) => subsets::hidden(teller, subset),
            (&Pattern::DirectSubset(subset), Some(placed)) => {
                subsets::direct(teller, subset, placed)
            }
            _ => {
                conclude!(teller, "This step shows that");
                summarize!(teller, "This step shows that");
            }
        }
        teller.finish();
    }
}
