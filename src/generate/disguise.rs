//! Changes that make a puzzle look new and leave its logic as it was.

use std::array;

use super::{Random, Symmetry};
use crate::board::{Candidate, Cell, Digit, Grid, House, Position};
use crate::search::Solution;

/// The number of ways to order the nine digits.
pub const LABELLINGS: u64 = 362_880;

/// New places for the rows and columns, and new names for the digits.
#[derive(Clone, Copy)]
pub struct Disguise {
    rows: [usize; 9],
    columns: [usize; 9],
    transposed: bool,
    digits: [usize; 9],
}

impl Disguise {
    /// Any disguise that keeps this symmetry.
    pub fn random(symmetry: Symmetry, random: &mut Random) -> Self {
        let (rows, columns) = match symmetry {
            Symmetry::None => (any_order(random), any_order(random)),
            Symmetry::Rotational => (mirrored_order(random), mirrored_order(random)),
            Symmetry::QuarterTurn => [mirrored_order(random); 2].into(),
            Symmetry::Mirror => (any_order(random), mirrored_order(random)),
            Symmetry::Flip => (mirrored_order(random), any_order(random)),
            Symmetry::Diagonal => [any_order(random); 2].into(),
        };
        let transposed = !matches!(symmetry, Symmetry::Mirror | Symmetry::Flip) && random.coin();
        Self {
            rows,
            columns,
            transposed,
            digits: random.order(),
        }
    }

    /// Swaps rows for columns and changes nothing else.
    pub fn transposition() -> Self {
        let same = array::from_fn(|index| index);
        Self {
            rows: same,
            columns: same,
            transposed: true,
            digits: same,
        }
    }

    /// Renames the digits so that the top row of the disguised solution is the `number`th of the
    /// `LABELLINGS`. Puzzles with different numbers are therefore different.
    pub fn numbered(mut self, solution: &Solution, mut number: u64) -> Self {
        let mut labels: [usize; 9] = array::from_fn(|index| index);
        for last in (1..9).rev() {
            let choices = last as u64 + 1;
            labels.swap(last, (number % choices) as usize);
            number /= choices;
        }
        for cell in Cell::all() {
            let moved = self.cell(cell);
            if moved.row() == House::row(0) {
                self.digits[solution.digit(cell).index()] = labels[moved.index()];
            }
        }
        self
    }

    pub fn apply(&self, position: &Position) -> Position {
        let mut digits = [None; 81];
        for entry in position.grid.all_placed().iter() {
            let entry = self.candidate(entry);
            digits[entry.cell.index()] = Some(entry.digit);
        }
        let mut grid = Grid::classic(digits);
        grid.eliminate_all(
            position
                .grid
                .removed()
                .iter()
                .map(|gone| self.candidate(gone)),
        );
        let givens = position.givens.iter().map(|cell| self.cell(cell)).collect();
        Position { grid, givens }
    }

    fn cell(&self, cell: Cell) -> Cell {
        let row = self.rows[cell.row().offset()];
        let column = self.columns[cell.column().offset()];
        match self.transposed {
            true => Cell::at(column, row),
            false => Cell::at(row, column),
        }
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let digit = Digit::from_index(self.digits[digit.index()]);
        Candidate::new(self.cell(cell), digit)
    }
}

/// An order of nine lines that keeps each three together.
fn any_order(random: &mut Random) -> [usize; 9] {
    let bands: [usize; 3] = random.order();
    let within: [[usize; 3]; 3] = array::from_fn(|_| random.order());
    array::from_fn(|line| 3 * bands[line / 3] + within[line / 3][line % 3])
}

/// Such an order in which lines opposite each other stay opposite.
fn mirrored_order(random: &mut Random) -> [usize; 9] {
    let band = if random.coin() { 0 } else { 6 };
    let [a, b, c] = random.order().map(|line| band + line);
    let d = if random.coin() { 3 } else { 5 };
    [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
}
