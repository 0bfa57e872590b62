//! What a drawing is made of.

use super::hue::Hue;
use super::point::Point;
use crate::board::{Cell, Size};

pub struct Drawing {
    pub size: Size,
    pub lines: Vec<Stroke>,
    pub arrows: Vec<Stroke>,
    pub shapes: Vec<Shape>,
}

pub struct Stroke {
    pub points: Vec<Point>,
    pub hue: Option<Hue>,
    /// In the site's own unit.
    pub thickness: f32,
}

/// A box or a round shape, with any text in it.
pub struct Shape {
    pub centre: Point,
    /// In cells.
    pub width: f32,
    pub height: f32,
    pub is_round: bool,
    pub fill: Option<Hue>,
    pub border: Option<Hue>,
    pub text: String,
    /// In degrees, clockwise.
    pub angle: f32,
}

impl Drawing {
    /// No puzzle has more, and each part is compared with the others.
    const MOST_PARTS: usize = 1000;

    pub fn new(
        size: Size,
        lines: impl IntoIterator<Item = Stroke>,
        arrows: impl IntoIterator<Item = Stroke>,
        shapes: impl IntoIterator<Item = Shape>,
    ) -> Self {
        Self {
            size,
            lines: lines.into_iter().take(Self::MOST_PARTS).collect(),
            arrows: arrows.into_iter().take(Self::MOST_PARTS).collect(),
            shapes: shapes.into_iter().take(Self::MOST_PARTS).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.arrows.is_empty() && self.shapes.is_empty()
    }
}

impl Stroke {
    /// The cells that it runs through, if it goes from one to the next as a king moves.
    pub fn path(&self, size: Size) -> Option<Vec<Cell>> {
        let mut path: Vec<Cell> = Vec::new();
        for (place, point) in self.points.iter().enumerate() {
            // An end may stop at the rim of a circle.
            let is_end = place == 0 || place + 1 == self.points.len();
            let next = point.cell_within(if is_end { 0.48 } else { 0.35 }, size)?;
            match path.last() {
                Some(&last) => path.extend(cells_after(last, next)?),
                None => path.push(next),
            }
        }
        (2..=size.cells().len() + 1)
            .contains(&path.len())
            .then_some(path)
    }
}

/// Those after the first up to the last, if the two are in one row, column or diagonal.
fn cells_after(first: Cell, last: Cell) -> Option<Vec<Cell>> {
    let place = |it: Cell| [it.row(), it.column()].map(|line| line.offset() as i32);
    let ([row, column], [last_row, last_column]) = (place(first), place(last));
    let (down, across) = (last_row - row, last_column - column);
    let is_straight = down == 0 || across == 0 || down.abs() == across.abs();
    let at = |step: i32| {
        let (row, column) = (row + step * down.signum(), column + step * across.signum());
        Cell::at(row as usize, column as usize)
    };
    is_straight.then(|| (1..=down.abs().max(across.abs())).map(at).collect())
}

impl Shape {
    /// Whether it is as wide as it is high, within these bounds.
    pub fn measures(&self, least: f32, most: f32) -> bool {
        (least..=most).contains(&self.width) && (self.width - self.height).abs() < 0.05
    }

    pub fn is_filled(&self) -> bool {
        self.fill.is_some_and(|it| it != Hue::White)
    }

    /// Whether it shows only as its outline.
    pub fn is_hollow(&self) -> bool {
        !self.is_filled() && self.border.is_some_and(|it| it != Hue::White)
    }

    /// The cells of a hollow circle or pill, from the top or from the left.
    pub fn ringed_cells(&self, size: Size) -> Option<Vec<Cell>> {
        let is_turned = (self.angle / 90.0).round().rem_euclid(2.0) == 1.0;
        let (long, short) = (self.width.max(self.height), self.width.min(self.height));
        let is_ring = self.is_round && self.is_hollow() && self.text.is_empty();
        (is_ring && (0.55..=1.0).contains(&short) && long <= 3.0).then_some(())?;
        let count = long.ceil();
        let cell = |place: usize| {
            let along = place as f32 - (count - 1.0) / 2.0;
            match (self.width > self.height) != is_turned {
                true => self.centre.moved(0.0, along).centred(size),
                false => self.centre.moved(along, 0.0).centred(size),
            }
        };
        (0..count as usize).map(cell).collect()
    }
}
