//! Changes to a classic puzzle that leave its logic as it was.

use super::{Candidate, CandidateSet, Cell, Digit, Grid, House, HouseKind, Position};

/// New places for the rows and columns, and new names for the digits.
#[derive(Clone, Copy)]
pub struct Disguise {
    pub rows: [usize; 9],
    pub columns: [usize; 9],
    /// Whether rows and columns then change places.
    pub transposed: bool,
    pub digits: [usize; 9],
}

impl Disguise {
    pub fn apply(&self, position: &Position) -> Position {
        let mut digits = [None; 81];
        for entry in position.grid.all_placed().iter() {
            let entry = self.candidate(entry);
            digits[entry.cell.index()] = Some(entry.digit);
        }
        let (mut grid, kept) = (Grid::classic(digits), position.grid.all_candidates().iter());
        let kept: CandidateSet = kept.map(|it| self.candidate(it)).collect();
        grid.eliminate_all((*grid.all_candidates() - kept).iter());
        let givens = position.givens.iter().map(|cell| self.cell(cell)).collect();
        Position { grid, givens }
    }

    /// The disguise that takes this one off.
    pub fn undoing(&self) -> Self {
        let (rows, columns) = match self.transposed {
            true => (self.columns, self.rows),
            false => (self.rows, self.columns),
        };
        let [rows, columns, digits] = [rows, columns, self.digits].map(inverse);
        Self {
            rows,
            columns,
            digits,
            ..*self
        }
    }

    pub fn cell(&self, cell: Cell) -> Cell {
        let row = self.rows[cell.row().offset()];
        let column = self.columns[cell.column().offset()];
        match self.transposed {
            true => Cell::at(column, row),
            false => Cell::at(row, column),
        }
    }

    pub fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }

    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        Candidate::new(self.cell(cell), self.digit(digit))
    }

    pub fn house(&self, house: House) -> House {
        let (at, kind) = (house.offset(), house.kind());
        match kind {
            HouseKind::Box => self.cell(Cell::at(at / 3 * 3, at % 3 * 3)).block(),
            _ if (kind == HouseKind::Row) != self.transposed => self.cell(Cell::at(at, at)).row(),
            _ => self.cell(Cell::at(at, at)).column(),
        }
    }
}

pub(super) fn inverse(order: [usize; 9]) -> [usize; 9] {
    let mut inverse = [0; 9];
    (0..9).for_each(|at| inverse[order[at]] = at);
    inverse
}
