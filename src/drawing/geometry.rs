//! Where things lie on a board whose cells have sides of one.

use super::{Point, point};
use crate::board::{Candidate, Cell, CellSet, Declaration, Form, Rule};

const BADGE: f32 = 0.145;
/// The radius of the ring around a full-size digit.
pub const RING: f32 = 0.39;

/// A step up, right, down and left.
pub const COMPASS: [Point; 4] = [
    point(0.0, -1.0),
    point(1.0, 0.0),
    point(0.0, 1.0),
    point(-1.0, 0.0),
];

/// The top left and bottom right corners of a cell.
pub fn cell_bounds(cell: Cell) -> (Point, Point) {
    let corner = point(cell.column().offset() as f32, cell.row().offset() as f32);
    (corner, corner + point(1.0, 1.0))
}

pub fn cell_centre(cell: Cell) -> Point {
    cell_bounds(cell).0 + point(0.5, 0.5)
}

/// Pencil marks stand as on a telephone's keys. In a killer they shrink, to clear the sum and the dashes,
/// and they do a little to clear dots and other marks on the cells' edges.
#[derive(Clone, Copy)]
pub struct PencilLayout {
    columns: usize,
    /// Where the 1 stands, from the cell's centre.
    first: Point,
    pitch: Point,
    /// Their size, and that of their badges, beside a classic puzzle's.
    pub scale: f32,
}

impl PencilLayout {
    pub fn for_rules(rules: &Declaration) -> Self {
        let columns = if rules.size.get() == 4 { 2 } else { 3 };
        let mut forms = rules.clues().map(|it| it.kind.form());
        let has_edge_marks = forms.any(|it| matches!(it, Form::TwoCells | Form::Corner));
        let (middle, pitch, scale) = match rules.has(Rule::Killer) {
            false if has_edge_marks => (point(0.0, 0.0), point(0.245, 0.245), 0.88),
            false => (point(0.0, 0.0), point(0.29, 0.29), 1.0),
            true => (point(0.0, 0.075), point(0.255, 0.215), 0.82),
        };
        let spread = |pitch: f32, count: usize| pitch * (count - 1) as f32 / 2.0;
        let first = middle
            - point(
                spread(pitch.x, columns),
                spread(pitch.y, rules.size.get().div_ceil(columns)),
            );
        Self {
            columns,
            first,
            pitch,
            scale,
        }
    }

    pub fn centre(self, Candidate { cell, digit }: Candidate) -> Point {
        let (across, down) = (digit.index() % self.columns, digit.index() / self.columns);
        cell_centre(cell)
            + self.first
            + point(across as f32 * self.pitch.x, down as f32 * self.pitch.y)
    }

    /// The radius of the badge behind a marked candidate.
    pub fn badge(self) -> f32 {
        BADGE * self.scale
    }
}

pub fn cell_at(at: Point) -> Option<Cell> {
    let number = |offset: f32| (offset + 1.0) as u8;
    Cell::new(number(at.y), number(at.x))
}

/// Whether the cell that lies `step` away from `cell` is one of `cells`.
pub fn has_neighbour(cells: CellSet, cell: Cell, step: Point) -> bool {
    cell_at(cell_centre(cell) + step).is_some_and(|neighbour| cells.contains(neighbour))
}

/// The edges around some cells, drawn `inset` inside them and `overlap` beyond each corner.
pub fn outline(cells: CellSet, inset: f32, overlap: f32) -> Vec<[Point; 2]> {
    let mut edges = Vec::new();
    for cell in cells {
        let has = |step| has_neighbour(cells, cell, step);
        for out in COMPASS.into_iter().filter(|&out| !has(out)) {
            let end = |along: Point| {
                let reach = match (has(along), has(along + out)) {
                    (false, _) => 0.5 - inset + overlap,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset + overlap,
                };
                cell_centre(cell) + out * (0.5 - inset) + along * reach
            };
            edges.push([end(out.normal()), end(out.normal() * -1.0)]);
        }
    }
    edges
}
