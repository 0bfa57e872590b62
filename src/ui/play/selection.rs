//! The selected cells, and the one among them that the keyboard is on.

use crate::board::{Cell, CellSet};
use crate::ui::keys::Direction;

#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    cells: CellSet,
    cursor: Option<Cell>,
}

impl Selection {
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn select(&mut self, cell: Cell) {
        *self = Selection {
            cells: CellSet::of(cell),
            cursor: Some(cell),
        };
    }

    pub fn add(&mut self, cell: Cell) {
        *self = Selection {
            cells: self.cells.with(cell),
            cursor: Some(cell),
        };
    }

    pub fn toggle(&mut self, cell: Cell) {
        if self.cells.contains(cell) {
            self.cells.remove(cell);
            self.cursor = self.cells.first();
        } else {
            self.add(cell);
        }
    }

    pub fn select_all(&mut self) {
        *self = Selection {
            cells: CellSet::ALL,
            cursor: self.cursor.or(CellSet::ALL.first()),
        };
    }

    /// With nothing selected, any arrow starts at the top left.
    pub fn go(&mut self, direction: Direction, extend: bool) {
        let cell = self
            .cursor
            .map_or(Cell::from_index(0), |cursor| direction.from(cursor));
        if extend {
            self.add(cell)
        } else {
            self.select(cell)
        }
    }
}
