//! Makes a puzzle with one solution by emptying cells of a full grid.

use super::{Disguise, Random, Symmetry};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid, House, HouseSet, Position, Rules, Size};
use crate::search::{self, Solution, Solutions};

/// A full grid, and the cells of it that are given. It has no other solution.
#[derive(Clone)]
pub struct PuzzleDraft {
    pub solution: Solution,
    pub givens: CellSet,
}

impl PuzzleDraft {
    /// A random full grid, all of it given.
    pub fn full(random: &mut Random) -> Self {
        loop {
            // The boxes on a diagonal do not see each other, so any digits will do there.
            let mut digits = [None; 81];
            for block in [0, 4, 8].map(House::block) {
                for (cell, digit) in block
                    .cells(Rules::classic())
                    .iter()
                    .zip(random.order::<9>())
                {
                    digits[cell.index()] = Some(Digit::from_index(digit));
                }
            }
            let start = Position::new(Grid::classic(digits));
            let start = Disguise::random(Symmetry::None, random).apply(&start);
            if let Some(solution) = search::any_solution(&start.grid) {
                return Self {
                    solution,
                    givens: CellSet::ALL,
                };
            }
        }
    }

    pub fn grid(&self) -> Grid {
        let given = |cell| {
            self.givens
                .contains(cell)
                .then(|| self.solution.digit(cell))
        };
        Grid::from_digits(Cell::table(given), self.solution.rules())
    }

    /// Empties cells in a random order, down to `fewest` givens, as long as the solution stays
    /// the only one and `allowed` agrees.
    pub fn dig(
        self,
        symmetry: Symmetry,
        fewest: usize,
        random: &mut Random,
        allowed: impl Fn(&Grid) -> bool,
    ) -> Self {
        self.dig_among(CellSet::ALL, symmetry, fewest, random, allowed)
    }

    /// The same for just these cells, and those that the symmetry ties to them.
    pub fn dig_among(
        mut self,
        cells: CellSet,
        symmetry: Symmetry,
        fewest: usize,
        random: &mut Random,
        allowed: impl Fn(&Grid) -> bool,
    ) -> Self {
        let mut untried = self.givens & cells;
        for cell in random.order::<81>().map(Cell::from_index) {
            if !untried.contains(cell) {
                continue;
            }
            let orbit = symmetry.orbit(cell, self.solution.rules().size());
            untried -= orbit;
            let dug = Self {
                givens: self.givens - orbit,
                ..self.clone()
            };
            if dug.givens.len() >= fewest {
                let grid = dug.grid();
                if orbit.iter().all(|cell| self.is_forced(cell, grid.clone())) && allowed(&grid) {
                    self = dug;
                }
            }
        }
        self
    }

    /// The number of cells in which two puzzles' givens differ.
    pub fn difference(&self, other: &Self) -> usize {
        let same = (self.givens & other.givens) - self.solution.differences(&other.solution);
        (self.givens | other.givens).len() - same.len()
    }

    /// A classic puzzle much like this one: with one given more, or with one or two traded for others.
    pub fn changed(&self, symmetry: Symmetry, random: &mut Random) -> Self {
        let orbit_in = |cells: CellSet, random: &mut Random| {
            random
                .cell_of(cells)
                .map_or(CellSet::EMPTY, |cell| symmetry.orbit(cell, Size::FULL))
        };
        let mut draft = self.clone();
        if random.below(4) == 0 {
            draft.givens |= orbit_in(!draft.givens, random);
            return draft;
        }
        for _ in 0..=random.below(2) {
            draft.givens -= orbit_in(draft.givens, random);
        }
        if let Solutions::Many(first, second) = search::solve(&draft.grid()) {
            draft.solution = if random.coin() { first } else { second };
        }
        while let Solutions::Many(first, second) = search::solve(&draft.grid()) {
            draft.givens |= orbit_in(first.differences(&second), random);
        }
        draft.dig(symmetry, 0, random, |_| true)
    }

    /// Whether the grid has no solution with another digit in this cell.
    fn is_forced(&self, cell: Cell, mut grid: Grid) -> bool {
        let (digit, rules) = (self.solution.digit(cell), self.solution.rules());
        grid.eliminate(Candidate { cell, digit });
        let is_full = |house| grid.places_in(house, digit).is_empty();
        grid.candidates(cell).is_empty()
            || (cell.houses(rules) - HouseSet::HIDDEN).iter().any(is_full)
            || match rules.is_classic() {
                true => search::any_solution(&grid).is_none(),
                false => search::solve_briefly(&grid) == Solutions::None,
            }
    }
}
