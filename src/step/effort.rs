//! How hard a step is to see, for choosing among steps.

use std::cmp::Reverse;

use super::{Difficulty, Pattern, Step, Technique};
use crate::board::Grid;
use crate::cancel::Cancel;

/// Less is easier to see: the lowest difficulty, then the fewest premises, then the most progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub difficulty: Difficulty,
    pub premises: usize,
    progress: Reverse<(usize, usize)>,
}

impl Step {
    pub fn effort(&self) -> Effort {
        Effort {
            difficulty: self.difficulty,
            premises: self.premises.len(),
            progress: Reverse((self.placements.len(), self.eliminations.len())),
        }
    }

    /// The effort, but more for a chain or net that says more than its result needs.
    pub fn effort_on(&self, grid: &Grid, cancel: &Cancel) -> Effort {
        let (mut effort, raised) = (self.effort(), self.difficulty.when_padded());
        // A count needs all its cells, and proving that would take long.
        let may_be_padded = !matches!(self.pattern, Pattern::Sectors(_) | Pattern::Tridagon(_));
        if raised > self.difficulty && may_be_padded && self.is_padded(grid, cancel) {
            effort.difficulty = raised;
        }
        effort
    }
}

impl Difficulty {
    /// What a step of this difficulty counts as, among others, if it has a premise to spare. The
    /// small patterns are seen at a glance whatever they hold, so they pay no penalty.
    pub(crate) fn when_padded(self) -> Self {
        const PENALTY: u8 = 5;
        if self < Technique::AlsXz.difficulty() {
            self
        } else {
            Self::from_tenths(self.tenths().saturating_add(PENALTY))
        }
    }
}
