//! The clues that lie under the digits: lines, thermometers, arrows, and odd and even cells.
//!
//! Each kind of line has its customary colour, and a texture that tells it without the colour.

use std::f32::consts::PI;

use super::geometry::{cell_bounds, cell_centre};
use super::{Colour, Hue, Palette, Point, Scene, Sketch, Weight, point, stroke, zigzag};
use crate::board::{Cell, CellSet, Clue, ClueKind};
use crate::narrate::Role;

const BULB: f32 = 0.37;
/// The radius of an arrow's circle, and of those at the ends of a between line.
const CIRCLE: f32 = 0.41;
const EDGE: f32 = 0.016;

/// The wide ones come first, so that all show where several share their cells.
const BACK_TO_FRONT: [ClueKind; 9] = {
    use ClueKind::*;
    [
        Renban,
        Thermometer,
        Even,
        Odd,
        Between,
        Palindrome,
        RegionSum,
        Whisper,
        Arrow,
    ]
};

pub fn draw(scene: &Scene, palette: &Palette, shapes: &mut Sketch) {
    let clues = Vec::from_iter(scene.clues());
    let thermometers = clues.iter().filter(|it| it.0.kind == ClueKind::Thermometer);
    let on_thermometers = thermometers.map(|it| it.0.cell_set()).collect();
    let mut painter = LinePainter {
        palette,
        on_thermometers,
        shapes,
    };
    for &(clue, role) in &clues {
        if let Some(role) = role.filter(|_| BACK_TO_FRONT.contains(&clue.kind)) {
            painter.halo(clue, role);
        }
    }
    for kind in BACK_TO_FRONT {
        let mut of_kind = Vec::from_iter(clues.iter().filter(|it| it.0.kind == kind));
        of_kind.sort_by_key(|it| it.1.is_some());
        // With all the edges under all the fillings, the branches of a fork run together.
        for (clue, _) in of_kind.iter().filter(|_| kind == ClueKind::Thermometer) {
            painter.thermometer(&clue.cells, EDGE, palette.clues.grey.ink);
        }
        for &(clue, role) in of_kind {
            painter.clue(clue, role);
        }
    }
}

/// The centres of the cells, in runs of those that touch.
fn runs(cells: &[Cell]) -> impl Iterator<Item = Vec<Point>> {
    let runs = cells.chunk_by(|one, next| one.touches(*next));
    runs.map(|run| run.iter().copied().map(cell_centre).collect())
}

/// Its cells in order. An arrow leaves its circle from the nearest cell.
fn course(clue: &Clue) -> Vec<Cell> {
    let to_line = |cell: &&Cell| {
        clue.cells
            .first()
            .map(|it| (!it.touches(**cell), it.distance(**cell)))
    };
    let start = clue.circle.iter().min_by_key(to_line);
    start.into_iter().chain(&clue.cells).copied().collect()
}

fn ends(cells: &[Cell]) -> impl Iterator<Item = Point> {
    let ends = cells.first().into_iter().chain(cells.last());
    ends.copied().map(cell_centre)
}

struct LinePainter<'a> {
    palette: &'a Palette,
    on_thermometers: CellSet,
    shapes: &'a mut Sketch,
}

impl LinePainter<'_> {
    fn clue(&mut self, clue: &Clue, role: Option<Role>) {
        let (inks, cells) = (self.palette.clues, &course(clue));
        let filling = |own: Hue| role.map_or(own.wash, |it| self.palette.hue(it).wash);
        let [grey, renban, between] = [inks.grey, inks.renban, inks.between].map(filling);
        for step in cells.windows(2).filter(|it| !it[0].touches(it[1])) {
            let [from, to] = [step[0], step[1]].map(cell_centre);
            self.shapes.tether(from, to, self.palette.pencil);
        }
        match clue.kind {
            ClueKind::Thermometer => self.thermometer(cells, 0.0, grey),
            ClueKind::Odd | ClueKind::Even => self.parity(clue, 0.0, grey, inks.grey.ink),
            ClueKind::Renban => {
                self.band(cells, 0.33, inks.renban.ink);
                self.band(cells, 0.26, renban);
            }
            ClueKind::Between => {
                self.band(cells, 0.075, inks.between.ink);
                for end in ends(cells) {
                    let edge = stroke(0.035, inks.between.ink);
                    self.shapes.disc(end, CIRCLE, Some(between), Some(edge));
                }
            }
            ClueKind::Palindrome => self.textured(cells, 0.15, inks.palindrome, dashes),
            ClueKind::RegionSum => self.textured(cells, 0.09, inks.region_sum, sleepers),
            ClueKind::Whisper => self.textured(cells, 0.09, inks.whisper, |step| {
                vec![zigzag(step, 0.34, 0.06)]
            }),
            _ => self.arrow(clue, cells),
        }
    }

    /// An outline around all of a clue that the teacher speaks of.
    fn halo(&mut self, clue: &Clue, role: Role) {
        let Hue { ink, wash } = self.palette.hue(role);
        // Full ink would seem to strike out the pencil marks that it crosses.
        let edge = ink.towards(wash, 0.5);
        let width = if role == Role::Context { 0.015 } else { 0.03 };
        for (grown, colour) in [(width, edge), (0.0, wash)] {
            let around_circle = 2.0 * (CIRCLE + 0.02 + grown);
            match clue.kind {
                ClueKind::Thermometer => self.thermometer(&clue.cells, EDGE + grown, edge),
                ClueKind::Odd | ClueKind::Even => self.parity(clue, grown, edge, edge),
                _ => self.band(&course(clue), 0.33 + 2.0 * grown, colour),
            }
            self.band(&clue.circle, around_circle, colour);
            for end in ends(&clue.cells).filter(|_| clue.kind == ClueKind::Between) {
                self.shapes
                    .disc(end, around_circle / 2.0, Some(colour), None);
            }
        }
    }

    /// A line with round ends and corners.
    fn band(&mut self, cells: &[Cell], width: f32, colour: Colour) {
        self.textured(cells, width, colour, |step| vec![unsnapped(step)]);
    }

    /// `texture` gives the strokes that lead from one cell's centre to the next.
    fn textured(
        &mut self,
        cells: &[Cell],
        width: f32,
        colour: Colour,
        texture: impl Fn([Point; 2]) -> Vec<Vec<Point>>,
    ) {
        for run in runs(cells) {
            for points in run.windows(2).flat_map(|it| texture([it[0], it[1]])) {
                self.shapes.line(points, stroke(width, colour));
            }
            for centre in run {
                self.shapes.disc(centre, width / 2.0, Some(colour), None);
            }
        }
    }

    fn thermometer(&mut self, cells: &[Cell], grown: f32, colour: Colour) {
        self.band(cells, 0.24 + 2.0 * grown, colour);
        for bulb in ends(cells).take(1) {
            self.shapes.disc(bulb, BULB + grown, Some(colour), None);
        }
    }

    /// On a thermometer it is smaller and paler, so as not to pass for the bulb.
    fn parity(&mut self, clue: &Clue, grown: f32, fill: Colour, edge: Colour) {
        for &cell in &clue.cells {
            let (reach, fill) = match self.on_thermometers.contains(cell) {
                true => (0.27 + grown, fill.towards(self.palette.paper, 0.55)),
                false => (0.34 + grown, fill),
            };
            let (centre, half) = (cell_centre(cell), point(reach, reach));
            let (fill, edge) = (Some(fill), Some(stroke(EDGE, edge)));
            match clue.kind {
                ClueKind::Odd => self.shapes.disc(centre, reach, fill, edge),
                _ => self
                    .shapes
                    .rect((centre - half, centre + half), 0.0, fill, edge),
            }
        }
    }

    fn arrow(&mut self, clue: &Clue, course: &[Cell]) {
        let pen = stroke(0.04, self.palette.clues.grey.ink);
        for (place, mut run) in runs(course).enumerate() {
            if let [start, next, ..] = &mut run[..]
                && place == 0
            {
                *start = *start + (*next - *start).unit() * CIRCLE;
            }
            for step in run.windows(2) {
                self.shapes.line(unsnapped([step[0], step[1]]), pen);
                self.shapes
                    .disc(step[1], pen.width / 2.0, Some(pen.colour), None);
            }
        }
        if let [.., before, last] = *course {
            let along = (cell_centre(last) - cell_centre(before)).unit();
            let tip = cell_centre(last) + along * 0.2;
            self.shapes.line(unsnapped([cell_centre(last), tip]), pen);
            self.shapes.chevron(tip, along, 0.17, 0.15, pen);
        }
        match clue.circle[..] {
            [only] => self.shapes.disc(cell_centre(only), CIRCLE, None, Some(pen)),
            [first, .., last] if is_pill(&clue.circle) => {
                self.shapes.polygon(capsule(first, last), None, Some(pen))
            }
            _ => self.scattered_pill(&clue.circle),
        }
    }

    /// A number that does not read from left to right, or downwards, says what each figure is worth.
    fn scattered_pill(&mut self, cells: &[Cell]) {
        let (pen, pencil) = (
            stroke(0.04, self.palette.clues.grey.ink),
            self.palette.pencil,
        );
        for (&cell, worth) in cells.iter().rev().zip(["×1", "×10", "×100"]) {
            self.shapes.disc(cell_centre(cell), CIRCLE, None, Some(pen));
            let at = cell_bounds(cell).0 + point(0.8, 0.08);
            self.shapes.text(at, worth, 0.15, Weight::SemiBold, pencil);
        }
        for step in cells.windows(2) {
            let [from, to] = [step[0], step[1]].map(cell_centre);
            let rim = (to - from).unit() * CIRCLE;
            self.shapes.tether(from + rim, to - rim, pencil);
        }
    }
}

/// The window moves a level line of two points onto whole pixels, and so off its round corners.
fn unsnapped([from, to]: [Point; 2]) -> Vec<Point> {
    vec![from, (from + to) * 0.5, to]
}

/// A dash lies on each cell's centre, so that every turn shows.
fn dashes([from, to]: [Point; 2]) -> Vec<Vec<Point>> {
    let dash = |shares: [f32; 2]| unsnapped(shares.map(|it| from + (to - from) * it));
    [[0.0, 0.17], [0.33, 0.67], [0.83, 1.0]].map(dash).into()
}

/// A line with strokes across it, like a railway on a map.
fn sleepers([from, to]: [Point; 2]) -> Vec<Vec<Point>> {
    let aside = (to - from).unit().normal() * 0.125;
    let across = |share: f32| {
        let middle = from + (to - from) * share;
        unsnapped([middle - aside, middle + aside])
    };
    vec![unsnapped([from, to]), across(0.35), across(0.65)]
}

/// Whether the cells run straight on, in the order of reading.
fn is_pill(cells: &[Cell]) -> bool {
    let mut steps = cells.windows(2).map(|it| it[0].step_to(it[1]));
    let first = steps.next();
    matches!(first, Some((0, 1) | (1, 0) | (1, 1))) && steps.all(|it| Some(it) == first)
}

fn capsule(first: Cell, last: Cell) -> Vec<Point> {
    let half = |end: Cell, other: Cell| {
        let out = (cell_centre(end) - cell_centre(other)).unit() * CIRCLE;
        let turns = (0..=16u8).map(|step| f32::from(step) / 16.0 * PI);
        turns.map(move |turn| cell_centre(end) + out * turn.sin() - out.normal() * turn.cos())
    };
    half(first, last).chain(half(last, first)).collect()
}
