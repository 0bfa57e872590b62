//! Backtracking search. It counts solutions and is never presented as logic.

use crate::board::{Candidate, Cell, Digit, Grid};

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
    let mut found = Vec::new();
    if grid.clashes().is_empty() {
        descend(grid, &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, second, ..] => Solutions::Many(first, second),
    }
}

fn descend(grid: &Grid, found: &mut Vec<Solution>) {
    let cells = grid.open_cells().iter();
    let Some(cell) = cells.min_by_key(|&cell| grid.candidates(cell).len()) else {
        found.push(Solution(
            grid.digits()
                .map(|digit| digit.unwrap_or(Digit::from_index(0))),
        ));
        return;
    };
    let mut choices: Vec<_> = grid
        .candidates(cell)
        .iter()
        .map(|digit| Candidate { cell, digit })
        .collect();
    for house in crate::board::House::all() {
        for digit in Digit::all().filter(|&digit| !grid.placed(digit).intersects(house.cells())) {
            let places = grid.places_in(house, digit);
            if choices.len() > 1 && places.len() < choices.len() {
                choices = places
                    .iter()
                    .map(|cell| Candidate { cell, digit })
                    .collect();
            }
        }
    }
    for choice in choices {
        if found.len() < 2 {
            let mut next = *grid;
            next.place(choice);
            descend(&next, found);
        }
    }
}
