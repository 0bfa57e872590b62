//! Where the sums that stand outside the grid go, and the room that they take.

use super::geometry::cell_centre;
use super::{Point, point};
use crate::board::{Cell, Clue, Declaration, Form, Size};

/// A sum's place outside the grid.
#[derive(Clone, Copy)]
pub struct OutsideSum {
    /// The clue's place among the puzzle's.
    pub clue: usize,
    pub sum: u16,
    /// Where its line enters the grid.
    pub entry: Point,
    /// From one cell of that line to the next.
    pub step: Point,
    /// Whether another sum stands before the same row or column.
    pub is_crowded: bool,
}

impl OutsideSum {
    pub fn is_diagonal(self) -> bool {
        self.step.x != 0.0 && self.step.y != 0.0
    }

    pub fn centre(self) -> Point {
        let steps_back = match (self.is_diagonal(), self.is_crowded) {
            (true, false) => 0.46,
            (true, true) => 0.29,
            (false, false) => 0.38,
            (false, true) => 0.64,
        };
        self.entry - self.step * steps_back
    }

    /// The em size of its figures.
    pub fn size(self) -> f32 {
        match (self.is_diagonal(), self.is_crowded) {
            (true, true) => 0.25,
            (true, false) => 0.34,
            (false, _) => 0.38,
        }
    }

    /// The middle of the square that would come before its first cell.
    fn square(self) -> Point {
        self.entry - self.step * 0.5
    }
}

/// Those of a puzzle. A little killer that is not a whole diagonal has no place outside.
pub fn outside_sums(rules: &Declaration) -> Vec<OutsideSum> {
    let mut choices = Vec::from_iter(rules.clues().enumerate().map(|(place, clue)| {
        let at = |(first, (down, across)): (Cell, (isize, isize))| {
            let step = point(across as f32, down as f32);
            Some(OutsideSum {
                clue: place,
                sum: clue.sum?,
                entry: cell_centre(first) - step * 0.5,
                step,
                is_crowded: false,
            })
        };
        Vec::from_iter(ways_in(clue, rules.size).into_iter().filter_map(at))
    }));
    // A corner cell can be entered from two sides, and so takes the one that is left.
    choices.sort_by_key(Vec::len);
    let mut sums = Vec::<OutsideSum>::new();
    for places in choices {
        let is_free = |it: &&OutsideSum| sums.iter().all(|other| other.square() != it.square());
        let chosen = places.iter().find(is_free).or(places.first());
        sums.extend(chosen);
    }
    let squares = Vec::from_iter(sums.iter().map(|it| it.square()));
    for sum in &mut sums {
        sum.is_crowded = squares.iter().filter(|&&it| it == sum.square()).count() > 1;
    }
    sums
}

/// The first cell, and the step down and across from it.
fn ways_in(clue: &Clue, size: Size) -> Vec<(Cell, (isize, isize))> {
    let (steps, cells): (&[_], _) = match clue.kind.form() {
        Form::Diagonal => (&[(1, 1), (1, -1), (-1, 1), (-1, -1)], clue.cells.clone()),
        Form::WholeLine => (&[(0, 1), (1, 0)], clue.cell_set().iter().collect()),
        _ => return Vec::new(),
    };
    let way = |&step| {
        let first = *cells.first()?;
        (size.line_through(first, step) == cells).then_some((first, step))
    };
    steps.iter().filter_map(way).collect()
}

/// How far they reach beyond the grid: to its left and above it, and to its right and below it.
pub fn margins(rules: &Declaration) -> (Point, Point) {
    let (side, none) = (rules.size.get() as f32, point(0.0, 0.0));
    let (mut before, mut after) = (none, none);
    for sum in outside_sums(rules) {
        // A whole side has one depth, so that the board does not move with each sum that is typed.
        let (square, depth) = (sum.square(), if sum.is_crowded { 0.95 } else { 0.76 });
        let reach = |known: f32, is_outside| if is_outside { known.max(depth) } else { known };
        before = point(
            reach(before.x, square.x < 0.0),
            reach(before.y, square.y < 0.0),
        );
        after = point(
            reach(after.x, square.x > side),
            reach(after.y, square.y > side),
        );
    }
    (before, after)
}
