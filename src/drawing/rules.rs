//! The grid's lines, and each rule as a newspaper prints it. None of them rests on colour.

use super::clue_signs::{QUADRUPLE, meeting_point};
use super::geometry::{cell_bounds, outline};
use super::{Colour, Palette, Scene, Sketch, Weight, point, stroke};
use crate::board::{Cell, CellSet, Declaration, HouseKind};

/// How far inside its cells a cage's dashes run.
pub const CAGE_INSET: f32 = 0.075;
const SUM_SIZE: f32 = 0.215;

/// The ground of each cell, where it is not the paper.
type Backgrounds = [Option<Colour>; 81];

pub fn draw(scene: &Scene, palette: &Palette, shapes: &mut Sketch) {
    let (rules, side) = (scene.declaration(), scene.side());
    let (mut unnamed, shaded_areas) = (0.., rules.shaded_areas());
    for &cells in &rules.extra {
        let pen = stroke(0.016, palette.area_line);
        match rules.kind_of(cells) {
            (HouseKind::Diagonal, Some(0)) => {
                shapes.line([point(0.0, 0.0), point(side, side)], pen)
            }
            (HouseKind::Diagonal, _) => shapes.line([point(side, 0.0), point(0.0, side)], pen),
            (HouseKind::Window, _) => outline(cells, 0.03, 0.01)
                .into_iter()
                .for_each(|edge| shapes.line(edge, stroke(0.024, palette.area_line))),
            _ => {
                let offset = unnamed.next().unwrap_or(0);
                if shaded_areas.contains(&cells) {
                    number_area(cells, offset, palette, shapes)
                }
            }
        }
    }
    grid_lines(rules, palette, shapes);
    for cage in rules.cages() {
        for edge in outline(cage.cells, CAGE_INSET, 0.0) {
            shapes.dashed(&edge, 0.065, 0.05, stroke(0.015, palette.box_line));
        }
    }
}

/// Shaded areas may touch or be scattered, so each cell says which it is in.
fn number_area(cells: CellSet, offset: usize, palette: &Palette, shapes: &mut Sketch) {
    let number = HouseKind::Extra.house(offset).number().to_string();
    for cell in cells {
        for (place, figure) in number.chars().rev().enumerate() {
            let centre = cell_bounds(cell).1 - point(0.07 + 0.08 * place as f32, 0.09);
            shapes.glyph(centre, figure, 0.13, Weight::SemiBold, palette.pencil);
        }
    }
}

fn grid_lines(rules: &Declaration, palette: &Palette, shapes: &mut Sketch) {
    // Pieces are harder to trace than boxes.
    let wall = if rules.has_boxes() || rules.is_boxless() {
        0.036
    } else {
        0.06
    };
    let (light, heavy) = (
        stroke(0.012, palette.cell_line),
        stroke(wall, palette.box_line),
    );
    let (size, side) = (rules.size.get(), rules.size.get() as f32);
    for at in (1..size).map(|at| at as f32) {
        shapes.line([point(at, 0.0), point(at, side)], light);
        shapes.line([point(0.0, at), point(side, at)], light);
    }
    // The heavy lines come last, to lie on top.
    let region = |cell: Cell| rules.regions.iter().position(|it| it.contains(cell));
    let walled = if rules.is_boxless() { 0..0 } else { 1..size };
    for (at, is_upright) in walled.flat_map(|at| [(at, true), (at, false)]) {
        let cell = |across, along| {
            if is_upright {
                Cell::at(along, across)
            } else {
                Cell::at(across, along)
            }
        };
        let walls = Vec::from_iter(
            (0..size).map(|along| region(cell(at - 1, along)) != region(cell(at, along))),
        );
        let mut start = 0.0;
        for run in walls.chunk_by(|one, other| one == other) {
            let end = start + run.len() as f32;
            // Reaching half a width further fills the corner where two walls meet.
            let ends = [
                (start - heavy.width / 2.0).max(0.0),
                (end + heavy.width / 2.0).min(side),
            ];
            if run[0] {
                shapes.line(
                    ends.map(|along| {
                        if is_upright {
                            point(at as f32, along)
                        } else {
                            point(along, at as f32)
                        }
                    }),
                    heavy,
                );
            }
            start = end;
        }
    }
    shapes.rect(
        (point(0.0, 0.0), point(side, side)),
        0.03,
        None,
        Some(heavy),
    );
}

/// Each sum breaks its cage's dashes at the corner, and any outline that a mark has put there.
pub fn draw_sums(scene: &Scene, palette: &Palette, backgrounds: &Backgrounds, shapes: &mut Sketch) {
    const PITCH: f32 = SUM_SIZE * 0.6;
    for cage in scene.declaration().cages() {
        let Some(sum) = cage.sum.map(|it| it.to_string()) else {
            continue;
        };
        let corner = cell_bounds(cage.corner()).0;
        let mut clues = scene.declaration().clues();
        let has_quadruple = clues.any(|it| meeting_point(it) == Some(corner));
        let corner = corner
            + point(
                if has_quadruple {
                    QUADRUPLE + 0.01
                } else {
                    0.045
                },
                0.045,
            );
        let ground = backgrounds[cage.corner().index()].unwrap_or(palette.paper);
        shapes.rect(
            (
                corner,
                corner + point(PITCH * sum.len() as f32 + 0.035, 0.205),
            ),
            0.0,
            Some(ground),
            None,
        );
        for (place, figure) in sum.chars().enumerate() {
            let centre = corner + point(0.012 + PITCH * (place as f32 + 0.5), 0.095);
            shapes.glyph(centre, figure, SUM_SIZE, Weight::SemiBold, palette.given);
        }
    }
}
