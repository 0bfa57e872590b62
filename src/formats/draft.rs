//! What each cell of an input holds, on the way to a `Record`.

use std::ops;

use super::{MAX_RULE_SETS, ReadFault, Record};
use crate::board::{Cell, CellSet, Declaration, Digit, DigitSet, Grid, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellContent {
    Blank,
    Given(Digit),
    Placed(Digit),
    Marks(DigitSet),
}

impl CellContent {
    /// A cell of a program's saved game, where no marks means that none were made.
    pub fn of_game(digit: Option<Digit>, is_given: bool, marks: DigitSet) -> Self {
        match digit {
            Some(digit) if is_given => Self::Given(digit),
            Some(digit) => Self::Placed(digit),
            None if marks.is_empty() => Self::Blank,
            None => Self::Marks(marks),
        }
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Placed(digit) => Some(digit),
            _ => None,
        }
    }

    /// The digit or the marks.
    pub fn digits(self) -> DigitSet {
        match self {
            Self::Marks(marks) => marks,
            _ => self.digit().into_iter().collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordDraft([CellContent; 81]);

impl RecordDraft {
    pub const EMPTY: Self = Self([CellContent::Blank; 81]);

    pub fn from_fn(entry: impl FnMut(Cell) -> CellContent) -> Self {
        Self(Cell::table(entry))
    }

    pub fn has_marks(&self) -> bool {
        self.0
            .iter()
            .any(|entry| matches!(entry, CellContent::Marks(_)))
    }

    pub fn digit_count(&self) -> usize {
        self.0.iter().filter_map(|entry| entry.digit()).count()
    }

    /// The cells whose digit is missing from `later`, which rule it out as the same game.
    pub fn differences(&self, later: &Self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| {
            self[cell].digit().is_some() && later[cell].digits() != self[cell].digits()
        })
    }

    /// Refuses a later state that has something else in the place of a digit. It may leave them out.
    pub fn check_givens(&self, later: &Self) -> Result<(), ReadFault> {
        let mut changed = self
            .differences(later)
            .filter(|&cell| later[cell] != CellContent::Blank);
        changed.next().map_or(Ok(()), |cell| {
            let detail = format!("its state changes the given in {cell}");
            Err(ReadFault::damaged("saved game", detail))
        })
    }

    /// Adds a later state of the same game: its new digits as placed, and its marks.
    pub fn advance(&mut self, later: &Self) {
        for cell in Cell::all() {
            self[cell] = match (self[cell], later[cell]) {
                (own @ (CellContent::Given(_) | CellContent::Placed(_)), _)
                | (own, CellContent::Blank) => own,
                (_, CellContent::Given(digit)) => CellContent::Placed(digit),
                (_, entry) => entry,
            };
        }
    }

    /// Gives the open cells these pencil marks.
    pub fn mark(&mut self, marks: impl Fn(Cell) -> DigitSet) {
        for cell in Cell::all() {
            if self[cell].digit().is_none() {
                self[cell] = CellContent::of_game(None, false, marks(cell));
            }
        }
    }

    /// Marks in every open cell are the candidates. Marks in only some are notes: a digit
    /// missing from them may just not have been written yet.
    pub fn record(&self) -> Record {
        self.record_with(Rules::classic())
    }

    /// The same for a puzzle that states its rules.
    pub fn record_under(&self, declaration: Declaration) -> Result<Record, ReadFault> {
        let size = declaration.size;
        let is_too_high = |cell: &Cell| {
            self[*cell]
                .digit()
                .is_some_and(|it| !size.digits().contains(it))
        };
        if let Some(cell) = size.cells().iter().find(is_too_high) {
            return Err(ReadFault::HighDigit(cell, size));
        }
        if Rules::kept() > MAX_RULE_SETS {
            return Err(ReadFault::TooManyRules);
        }
        Ok(self.record_with(Rules::new(declaration)?))
    }

    fn record_with(&self, rules: Rules) -> Record {
        let cells = |wanted: fn(CellContent) -> bool| -> CellSet {
            rules
                .cells()
                .iter()
                .filter(|&cell| wanted(self[cell]))
                .collect()
        };
        let mut record = Record::new(Position {
            grid: Grid::from_digits(self.0.map(CellContent::digit), rules),
            givens: cells(|entry| matches!(entry, CellContent::Given(_))),
        });
        let marked = cells(|entry| matches!(entry, CellContent::Marks(_)));
        let is_complete = marked == record.position.grid.open_cells();
        for cell in marked {
            let marks = self[cell].digits() & rules.digits();
            if is_complete {
                record.position.grid.eliminate_all((!marks).at(cell));
            } else {
                record.notes |= marks.at(cell).collect();
            }
        }
        record
    }
}

impl ops::Index<Cell> for RecordDraft {
    type Output = CellContent;

    fn index(&self, cell: Cell) -> &CellContent {
        &self.0[cell.index()]
    }
}

impl ops::IndexMut<Cell> for RecordDraft {
    fn index_mut(&mut self, cell: Cell) -> &mut CellContent {
        &mut self.0[cell.index()]
    }
}
