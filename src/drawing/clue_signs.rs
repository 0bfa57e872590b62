//! The clues that lie over the grid's lines, or outside it: dots, letters, signs, quadruples and sums.

use super::geometry::{cell_bounds, cell_centre};
use super::margin::{OutsideSum, outside_sums};
use super::{Colour, Hue, Palette, Point, Scene, Sketch, Weight, point, stroke};
use crate::board::{Cell, Clue, ClueKind, Form};

pub const QUADRUPLE: f32 = 0.235;
/// A dot is named for its colour, so no theme changes that.
const WHITE: Colour = Colour::hex(0xffffff);
const BLACK: Colour = Colour::hex(0x000000);

pub fn draw(scene: &Scene, palette: &Palette, shapes: &mut Sketch) {
    let (outside, clues) = (
        outside_sums(scene.declaration()),
        Vec::from_iter(scene.clues()),
    );
    for (place, &(clue, role)) in clues.iter().enumerate() {
        let mut painter = SignPainter {
            palette,
            marked: role.map(|it| palette.hue(it)),
            shapes,
        };
        let sum = outside.iter().find(|it| it.clue == place);
        match (clue.kind.form(), sum, meeting_point(clue)) {
            (_, Some(&sum), _) => painter.outside(sum),
            (Form::TwoCells, _, Some(middle)) => {
                // Two marks on one edge stand side by side.
                let shares = |it: &Clue| {
                    it.kind.form() == Form::TwoCells && it.cell_set() == clue.cell_set()
                };
                let count =
                    |among: &[(&Clue, _)]| among.iter().filter(|it| shares(it.0)).count() as f32;
                let aside = (count(&clues[..place]) - count(&clues[place + 1..])) * 0.14;
                let along = direction(clue);
                painter.sign(clue, middle + point(along.y.abs(), along.x.abs()) * aside)
            }
            (Form::Corner, _, Some(middle)) => painter.sign(clue, middle),
            (Form::TwoCells | Form::Corner | Form::Diagonal, ..) => painter.scattered(clue),
            _ => {}
        }
    }
}

/// The middle of the edge that two cells share, or the corner that four do.
pub fn meeting_point(clue: &Clue) -> Option<Point> {
    let cells = clue.cell_set();
    let (first, last) = (cells.first()?, cells.last()?);
    let meet = match clue.kind.form() {
        Form::TwoCells => first.distance(last) == 1,
        Form::Corner => {
            first.step_to(last) == (1, 1)
                && cells
                    .iter()
                    .all(|it| it == first || it.touches(first) && (it == last || it.touches(last)))
        }
        _ => false,
    };
    meet.then(|| (cell_centre(first) + cell_centre(last)) * 0.5)
}

/// From its first cell to its last.
fn direction(clue: &Clue) -> Point {
    match clue.cells[..] {
        [first, .., last] => (cell_centre(last) - cell_centre(first)).unit(),
        _ => point(0.0, 0.0),
    }
}

struct SignPainter<'a> {
    palette: &'a Palette,
    /// The look of the clue's role, if the teacher speaks of it.
    marked: Option<Hue>,
    shapes: &'a mut Sketch,
}

impl SignPainter<'_> {
    fn ink(&self) -> Colour {
        self.marked.map_or(self.palette.given, |it| it.ink)
    }

    /// On an edge, the mark would seem to be of the wrong cells. So each cell has its own, on a thread.
    fn scattered(&mut self, clue: &Clue) {
        let nook = |&cell: &Cell| cell_bounds(cell).0 + point(0.79, 0.79);
        let nooks = Vec::from_iter(clue.cells.iter().map(nook));
        for step in nooks.windows(2) {
            self.shapes.tether(step[0], step[1], self.palette.pencil);
        }
        nooks.into_iter().for_each(|it| self.sign(clue, it));
    }

    fn sign(&mut self, clue: &Clue, centre: Point) {
        let (ink, paper) = (self.ink(), self.palette.paper);
        let radius = match clue.kind {
            ClueKind::Quadruple => QUADRUPLE,
            ClueKind::LittleKiller => 0.17,
            _ => 0.115,
        };
        let ground = self.marked.map_or(paper, |it| it.wash);
        if self.marked.is_some() {
            let ring = Some(stroke(0.03, ink));
            self.shapes
                .disc(centre, radius.max(0.155) + 0.01, Some(ground), ring);
        }
        let edge = Some(stroke(0.02, self.palette.box_line));
        match clue.kind {
            ClueKind::WhiteDot => self.shapes.disc(centre, radius, Some(WHITE), edge),
            ClueKind::BlackDot => self.shapes.disc(centre, radius, Some(BLACK), edge),
            ClueKind::X | ClueKind::V => {
                let letter = if clue.kind == ClueKind::X { 'X' } else { 'V' };
                self.shapes.disc(centre, 0.145, Some(ground), None);
                self.shapes
                    .glyph(centre, letter, 0.29, Weight::SemiBold, ink);
            }
            ClueKind::Greater => {
                // It is blunt, so as not to pass for a V where it points down.
                let along = direction(clue);
                self.shapes.disc(centre, 0.135, Some(ground), None);
                self.shapes.chevron(
                    centre + along * 0.055,
                    along,
                    0.115,
                    0.13,
                    stroke(0.036, ink),
                );
            }
            _ => {
                self.shapes.disc(centre, radius, Some(ground), edge);
                self.figures(clue, centre);
            }
        }
    }

    /// A sum, or a quadruple's digits, two to a line.
    fn figures(&mut self, clue: &Clue, centre: Point) {
        let ink = self.ink();
        if let Some(sum) = clue.sum {
            self.shapes
                .text(centre, &sum.to_string(), 0.2, Weight::SemiBold, ink);
        }
        let lines = clue.digits.chunks(2);
        let size = if lines.len() > 1 { 0.2 } else { 0.24 };
        let offset = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
        for (row, line) in lines.clone().enumerate() {
            for (column, digit) in line.iter().enumerate() {
                let at = point(
                    offset(column, line.len()) * 0.84,
                    offset(row, lines.len()) * 0.9,
                );
                self.shapes.glyph(
                    centre + at * size,
                    digit.to_char(),
                    size,
                    Weight::SemiBold,
                    ink,
                );
            }
        }
    }

    fn outside(&mut self, sum: OutsideSum) {
        let (ink, centre, size) = (self.ink(), sum.centre(), sum.size());
        if let Some(Hue { ink, wash }) = self.marked {
            let half = point(0.76, 0.6) * size;
            let bounds = (centre - half, centre + half);
            self.shapes
                .rect(bounds, 0.08, Some(wash), Some(stroke(0.03, ink)));
        }
        self.shapes
            .text(centre, &sum.sum.to_string(), size, Weight::SemiBold, ink);
        if sum.is_diagonal() {
            let (pen, tip) = (stroke(0.024, ink), sum.entry - sum.step * 0.05);
            self.shapes
                .line([centre + sum.step * (size * 0.6), tip], pen);
            self.shapes
                .chevron(tip, sum.step.unit(), size * 0.3, size * 0.22, pen);
        }
    }
}
