//! Pencilling in: what one cage or clue rules out of its own cells, given only the digits on the board.

use super::{Premise, Step};
use crate::board::{CandidateSet, Cell, Choices, Digit, DigitSet, Grid};

impl Step {
    /// Whether it only pencils in one cage or clue. A teacher writes such marks, and does not stop for them.
    pub fn is_routine(&self, grid: &Grid) -> bool {
        let ([premise], []) = (&self.premises[..], &self.placements[..]) else {
            return false;
        };
        let whole = premise
            .part()
            .map(|it| Premise::from(it.widened(grid.rules())));
        let is_covered = |gone: CandidateSet| self.eliminations.iter().all(|&it| gone.contains(it));
        whole
            .as_ref()
            .unwrap_or(premise)
            .pencilled_out(grid)
            .is_some_and(is_covered)
    }
}

impl Premise {
    /// The open candidates that pencilling in this cage or clue removes. None for any other
    /// premise, and for one that the digits have left no way.
    pub(crate) fn pencilled_out(&self, grid: &Grid) -> Option<CandidateSet> {
        if let Some(part) = self.part() {
            let plain = |it| {
                grid.digit(it)
                    .map_or_else(|| unblocked(grid, it), DigitSet::of)
            };
            let left = part.narrowed(Choices::of(part.cells, plain), grid.rules())?;
            let lost = |cell| (grid.candidates(cell) - left[cell]).at(cell);
            return Some(part.cells.iter().flat_map(lost).collect());
        }
        let sum = matches!(self, Self::Cage(_)).then(|| self.sum(grid))??;
        let fit = sum.fit(&sum.options(|cell| unblocked(grid, cell)))?;
        let options = sum.options(|cell| grid.candidates(cell));
        Some(sum.candidates(options) - sum.candidates(fit.options))
    }
}

/// The digits that nothing on the board keeps out of a cell.
fn unblocked(grid: &Grid, cell: Cell) -> DigitSet {
    let peers = cell.plain_peers(grid.rules());
    let is_free = |&digit: &Digit| !grid.placed(digit).intersects(peers);
    grid.rules().digits().iter().filter(is_free).collect()
}
