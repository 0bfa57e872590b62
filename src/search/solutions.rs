//! What a search finds.

use std::ops::ControlFlow;

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid};

/// A full grid that breaks no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution(pub(super) [Digit; 81]);

impl Solution {
    pub fn digit(&self, cell: Cell) -> Digit {
        self.0[cell.index()]
    }

    pub fn holds(&self, candidate: Candidate) -> bool {
        self.digit(candidate.cell) == candidate.digit
    }

    /// The cells in which two solutions differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        let differs = |&cell: &Cell| self.digit(cell) != other.digit(cell);
        Cell::all().filter(differs).collect()
    }

    pub fn grid(&self) -> Grid {
        Grid::from_digits(self.0.map(Some))
    }
}

/// What a search that stops at the second solution finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Solution),
    Many(Solution, Solution),
}

impl Solutions {
    /// 0, 1, or 2 for two or more.
    pub fn count(&self) -> usize {
        match self {
            Self::None => 0,
            Self::One(_) => 1,
            Self::Many(..) => 2,
        }
    }

    pub fn first(&self) -> Option<&Solution> {
        match self {
            Self::None => None,
            Self::One(first) | Self::Many(first, _) => Some(first),
        }
    }
}

/// Why a search ended before it had looked everywhere.
#[derive(PartialEq)]
pub enum EarlyEnd {
    FoundEnough,
    OutOfGuesses,
    Cancelled,
}

/// The solutions met so far.
pub struct SolutionsMet {
    pub solutions: Solutions,
    limit: usize,
}

impl SolutionsMet {
    pub fn up_to(limit: usize) -> Self {
        Self {
            solutions: Solutions::None,
            limit,
        }
    }

    /// Takes a set with one digit for each cell.
    pub fn add(&mut self, digits: &CandidateSet) -> ControlFlow<EarlyEnd> {
        let mut solution = Solution([Digit::from_index(0); 81]);
        for digit in Digit::all() {
            for cell in digits[digit] {
                solution.0[cell.index()] = digit;
            }
        }
        self.solutions = match self.solutions.first() {
            None => Solutions::One(solution),
            Some(&first) => Solutions::Many(first, solution),
        };
        if self.solutions.count() < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(EarlyEnd::FoundEnough)
        }
    }
}
