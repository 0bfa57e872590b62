//! A step's pattern on the board, without its result.

use crate::board::{Candidate, CandidateSet, CellSet, Grid};
use crate::game::board::everything_in;
use crate::narrate::{Mark, Role};
use crate::step::{Pattern, Step};

/// The marks of the step's overview that say nothing of its result. Where that leaves nothing to
/// look at, the premises' own cells and candidates stand in.
pub fn marks(step: &Step, grid: &Grid, parts: &[CandidateSet], overview: &[Mark]) -> Vec<Mark> {
    let secret = Secret::of(step, parts);
    let mut marks: Vec<Mark> = overview
        .iter()
        .copied()
        .filter(|mark| secret.is_kept_by(mark))
        .collect();
    match step.pattern {
        Pattern::FullHouse(house) | Pattern::HiddenSingle(house) => {
            marks.insert(0, Mark::House(house, Role::Context));
        }
        Pattern::NakedSingle => {
            let cells = step.changed_cells().iter();
            marks.extend(cells.map(|cell| Mark::Cell(cell, Role::Pattern)));
        }
        // Marking the pairs would leave the answer as the one candidate without a mark.
        Pattern::Bug => {
            let cells = grid.two_candidate_cells().iter();
            marks = cells.map(|cell| Mark::Cell(cell, Role::Pattern)).collect();
        }
        _ if marks.iter().all(|mark| matches!(mark, Mark::House(..))) => {
            let candidates = parts.iter().flat_map(CandidateSet::iter);
            let plain = candidates.flat_map(|candidate| {
                let pencilled = grid.has(candidate);
                [Mark::Cell(candidate.cell, Role::Pattern)]
                    .into_iter()
                    .chain(pencilled.then_some(Mark::Candidate(candidate, Role::Pattern)))
            });
            marks.extend(plain.filter(|mark| secret.is_kept_by(mark)));
        }
        _ => {}
    }
    marks
}

/// What only the conclusion may point at.
struct Secret {
    candidates: CandidateSet,
    cells: CellSet,
}

impl Secret {
    fn of(step: &Step, parts: &[CandidateSet]) -> Self {
        let solved: CellSet = step.placements.iter().map(|placed| placed.cell).collect();
        let removed: CandidateSet = step.eliminations.iter().copied().collect();
        // A cell that is in a premise only as the last place for its digit is no part of the
        // pattern: it is the result.
        let others = parts.iter().filter(|part| !part.cells().is_subset(solved));
        let in_pattern: CellSet = others.map(CandidateSet::cells).collect();
        Self {
            candidates: removed | everything_in(solved),
            cells: step.changed_cells() - in_pattern,
        }
    }

    fn is_kept_by(&self, mark: &Mark) -> bool {
        let is_open = |candidate: Candidate| {
            !self.candidates.contains(candidate) && !self.cells.contains(candidate.cell)
        };
        let is_result = |role| matches!(role, Role::Placed | Role::Removed);
        match *mark {
            Mark::Ghost(..) => false,
            Mark::House(_, role) | Mark::Digit(_, role) => !is_result(role),
            Mark::Cell(cell, role) => !is_result(role) && !self.cells.contains(cell),
            Mark::Set(cells, role) => !is_result(role) && !cells.is_subset(self.cells),
            Mark::Candidate(candidate, role) => !is_result(role) && is_open(candidate),
            Mark::Link { from, to, .. } => is_open(from) && is_open(to),
            Mark::Sight { to, .. } => !self.cells.contains(to),
        }
    }
}
