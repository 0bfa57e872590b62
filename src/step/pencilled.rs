//! A whole grid with its routine arithmetic done.

use super::{Part, Premise};
use crate::board::{Candidate, CandidateSet, CellSet, Grid};

/// What the digits allow and a cage or a clue does not, whether or not it is gone already. One
/// that a wrong digit has left no way rules out nothing.
pub fn unfit(grid: &Grid) -> CandidateSet {
    unfit_in(grid, CellSet::ALL)
}

/// The same for just the cages and clues that hold these cells.
pub fn unfit_in(grid: &Grid, cells: CellSet) -> CandidateSet {
    let each = pencillers(grid, cells).into_iter();
    each.fold(CandidateSet::EMPTY, |all, (_, gone)| all | gone)
}

/// Each of those cages and clues, with what it rules out.
pub fn pencillers(grid: &Grid, cells: CellSet) -> Vec<(Premise, CandidateSet)> {
    if !grid.rules().has_pencilling() {
        return Vec::new();
    }
    let plain = grid.with_digits(*grid.digits());
    let cages = Premise::stated_sums(grid.rules()).filter(|it| it.1.cells().intersects(cells));
    let parts = Part::all(grid)
        .into_iter()
        .filter(|it| it.cells.intersects(cells));
    let all = cages.map(|it| it.0).chain(parts.map(Premise::from));
    Vec::from_iter(all.filter_map(|it| it.pencilled_out(&plain).map(|gone| (it, gone))))
}

/// The cage or the clue whose pencilling takes out this candidate.
pub fn penciller(lost: Candidate, grid: &Grid) -> Option<Premise> {
    let mut all = pencillers(grid, CellSet::of(lost.cell)).into_iter();
    Some(all.find(|it| it.1.contains(lost))?.0)
}

/// The candidates that a board shows. None of them contradicts its cage or its clues.
pub fn fitting(grid: &Grid) -> CandidateSet {
    *grid.all_candidates() - unfit(grid)
}
