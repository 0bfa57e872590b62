//! All that has been typed, as one undo brings it back.

use super::rule_draft::RuleDraft;
use crate::board::{Cell, Digit, Grid, Rules};

#[derive(Clone, PartialEq)]
pub struct Typed {
    /// The cells in reading order, and then any that were pushed off the end. Deleting a cell brings
    /// those back.
    pub cells: Vec<Option<Digit>>,
    pub rules: RuleDraft,
    pub cursor: Cell,
}

impl Typed {
    pub fn new(cells: Vec<Option<Digit>>, rules: Rules) -> Self {
        Self {
            cells,
            rules: RuleDraft::of(rules),
            cursor: Cell::from_index(0),
        }
    }

    pub fn of(givens: &Grid) -> Self {
        Self::new(
            givens
                .rules()
                .cells()
                .iter()
                .map(|it| givens.digit(it))
                .collect(),
            givens.rules(),
        )
    }

    pub fn side(&self) -> usize {
        self.rules.size().get()
    }

    /// The place of the board's last cell.
    pub fn last(&self) -> usize {
        self.side().pow(2) - 1
    }

    /// The place of the cursor.
    pub fn place(&self) -> usize {
        self.cursor.row().offset() * self.side() + self.cursor.column().offset()
    }

    pub fn move_to(&mut self, place: usize) {
        let place = place.min(self.last());
        self.cursor = Cell::at(place / self.side(), place % self.side());
    }

    pub fn write(&mut self, place: usize, digit: Option<Digit>, cursor: usize) {
        self.cells[place] = digit;
        self.move_to(cursor);
    }

    pub fn digits(&self) -> [Option<Digit>; 81] {
        let mut digits = [None; 81];
        for (cell, &digit) in self.rules.size().cells().iter().zip(&self.cells) {
            digits[cell.index()] = digit;
        }
        digits
    }

    pub fn count(&self) -> usize {
        self.cells.iter().take(self.last() + 1).flatten().count()
    }

    pub fn has_digits_from(&self, place: usize) -> bool {
        self.cells.iter().skip(place).any(Option::is_some)
    }
}
