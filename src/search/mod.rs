//! Backtracking search. It counts solutions and is never presented as logic.

mod bands;
mod tables;
#[cfg(test)]
mod tests;
mod weighted;

use std::ops::ControlFlow;

use crate::board::{Candidate, CandidateSet, Cell, Digit, Grid};

/// The hardest known puzzles take the fast search some hundreds of guesses. Far more than that
/// means that it is thrashing over a contradiction that it cannot see.
const FAST_GUESSES: u32 = 4_000;

/// A full grid that breaks no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution([Digit; 81]);

impl Solution {
    pub fn digit(&self, cell: Cell) -> Digit {
        self.0[cell.index()]
    }

    pub fn holds(&self, candidate: Candidate) -> bool {
        self.digit(candidate.cell) == candidate.digit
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

/// The solutions that keep the grid's digits and use only its candidates.
pub fn solve(grid: &Grid) -> Solutions {
    search(grid, 2)
}

/// A solution, if there is one. This is quicker than `solve`, which goes on to look for another.
pub fn any_solution(grid: &Grid) -> Option<Solution> {
    search(grid, 1).first().copied()
}

/// How well a puzzle with one solution stands up to trial and error: the thousandths of its false
/// candidates that survive each round, added up. It follows the rating of hard puzzles roughly, and takes a
/// hundredth of the time.
pub fn resistance(grid: &Grid) -> usize {
    const ROUNDS: usize = 6;
    let options = *grid.all_candidates() | *grid.all_placed();
    let rounds = std::iter::successors(Some(options), |left| Some(bands::sift(left)));
    let survivors = rounds.skip(1).map(|left| left.len().saturating_sub(81));
    survivors
        .take(ROUNDS)
        .take_while(|&count| count > 0)
        .sum::<usize>()
        * 1000
        / options.len().saturating_sub(81).max(1)
}

fn search(grid: &Grid, limit: usize) -> Solutions {
    let options = *grid.all_candidates() | *grid.all_placed();
    let mut found = SolutionsMet::up_to(limit);
    if bands::explore(&options, FAST_GUESSES, &mut found)
        == ControlFlow::Break(EarlyEnd::OutOfGuesses)
    {
        found = SolutionsMet::up_to(limit);
        weighted::explore(&options, &mut found);
    }
    found.solutions
}

/// Why a search ended before it had looked everywhere.
#[derive(PartialEq)]
enum EarlyEnd {
    FoundEnough,
    OutOfGuesses,
}

/// The solutions met so far.
struct SolutionsMet {
    solutions: Solutions,
    limit: usize,
}

impl SolutionsMet {
    fn up_to(limit: usize) -> Self {
        Self {
            solutions: Solutions::None,
            limit,
        }
    }

    /// Takes a set with one digit for each cell.
    fn add(&mut self, digits: &CandidateSet) -> ControlFlow<EarlyEnd> {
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
