//! Places in a drawing, and the cells that they stand for.

use crate::board::{Cell, Size};

/// How far a mark may lie from its exact place, in cells.
const SLACK: f32 = 0.12;

/// In cells, from the top left corner of the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub down: f32,
    pub across: f32,
}

impl Point {
    /// The middle of the cell in this row and column, counted from 1. It may be outside the grid.
    pub fn middle_of([row, column]: [usize; 2]) -> Self {
        Self {
            down: row as f32 - 0.5,
            across: column as f32 - 0.5,
        }
    }

    #[must_use]
    pub fn moved(self, down: f32, across: f32) -> Self {
        Self {
            down: self.down + down,
            across: self.across + across,
        }
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.down - other.down).hypot(self.across - other.across)
    }

    /// The cell that it lies in.
    pub fn cell(self, size: Size) -> Option<Cell> {
        self.cell_within(0.5, size)
    }

    /// The cell that it lies in, if it is no further than this from the middle in either direction.
    pub fn cell_within(self, reach: f32, size: Size) -> Option<Cell> {
        let offset = |at: f32| {
            let is_inside = (0.0..size.get() as f32).contains(&at);
            (is_inside && (at.fract() - 0.5).abs() <= reach).then_some(at as usize)
        };
        Some(Cell::at(offset(self.down)?, offset(self.across)?))
    }

    /// The cell in whose middle it lies.
    pub fn centred(self, size: Size) -> Option<Cell> {
        self.cell_within(SLACK, size)
    }

    /// The two cells in the middle of whose edge it lies, the upper or the left one first.
    pub fn edge(self, size: Size) -> Option<[Cell; 2]> {
        let sides = |down: f32, across: f32| {
            let before = self.moved(-down, -across).centred(size)?;
            Some([before, self.moved(down, across).centred(size)?])
        };
        sides(0.5, 0.0).or_else(|| sides(0.0, 0.5))
    }

    /// The four cells at whose corner it lies.
    pub fn corner(self, size: Size) -> Option<[Cell; 4]> {
        let [one, two] = self.moved(-0.5, 0.0).edge(size)?;
        let [three, four] = self.moved(0.5, 0.0).edge(size)?;
        (one.row() == two.row()).then_some([one, two, three, four])
    }
}

/// The cells that are met in steps from a point outside the grid, up to the far side.
pub fn cells_from(start: Point, [down, across]: [f32; 2], size: Size) -> Vec<Cell> {
    let steps = (1..=size.get()).map(|it| it as f32);
    Vec::from_iter(steps.map_while(|it| start.moved(it * down, it * across).cell(size)))
}
