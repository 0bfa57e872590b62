//! Where things lie on a board whose cells have sides of one.

use super::{Point, point};
use crate::board::{Candidate, Cell, CellSet};

/// The distance between neighbouring pencil marks.
const PENCIL_PITCH: f32 = 0.29;
/// The radius of the badge behind a marked candidate.
pub const BADGE: f32 = 0.145;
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

/// Pencil marks stand as on a telephone's keys.
pub fn candidate_centre(candidate: Candidate) -> Point {
    let (across, down) = (candidate.digit.index() % 3, candidate.digit.index() / 3);
    cell_centre(candidate.cell) + point(across as f32 - 1.0, down as f32 - 1.0) * PENCIL_PITCH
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
