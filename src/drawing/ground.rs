//! What lies under the digits: washes, the grid's lines, and outlines around cells and houses.

use super::colour::Colour;
use super::figure::{Figure, Point, Stroke, dashed, point, stroke};
use super::geometry::{cell_bounds, outline};
use super::palette::Palette;
use super::scene::Scene;
use super::typeface::Weight;
use crate::board::{Cell, CellSet, Digit};
use crate::narrate::{Mark, Role};

pub(super) fn draw(scene: &Scene, palette: &Palette, shapes: &mut Vec<Figure>) {
    shapes.push(block((point(0.0, 0.0), point(9.0, 9.0)), palette.paper));
    for (cell, wash) in Cell::all().zip(washes(scene, palette)) {
        shapes.extend(wash.map(|wash| block(cell_bounds(cell), wash)));
    }
    for cell in scene.solvable {
        let corner = cell_bounds(cell).0 + point(1.0, 0.0);
        let points = vec![corner, corner + point(0.0, 0.15), corner - point(0.15, 0.0)];
        shapes.push(Figure::Polygon {
            points,
            fill: Some(palette.good.ink),
            stroke: None,
        });
    }
    grid_lines(palette, shapes);
    if scene.coordinates {
        coordinates(scene, palette, shapes);
    }
    for mark in &scene.marks {
        mark_outline(mark, palette, shapes);
    }
    enclose(
        scene.filtered,
        0.05,
        stroke(0.02, palette.accent(3).ink),
        OutlineStyle::Solid,
        shapes,
    );
    let pen = stroke(0.03, palette.learner.ink);
    enclose(scene.selection, 0.015, pen, OutlineStyle::Solid, shapes);
    if let Some(cursor) = scene.cursor {
        shapes.push(frame(cursor, stroke(0.055, palette.learner.ink)));
    }
    enclose(
        scene.pointed_at,
        0.0,
        stroke(0.075, palette.given),
        OutlineStyle::Solid,
        shapes,
    );
}

/// The ground of each cell. What matters more is laid later.
fn washes(scene: &Scene, palette: &Palette) -> [Option<Colour>; 81] {
    let mut washes = [None; 81];
    let mut lay = |cells: CellSet, wash| {
        cells
            .iter()
            .for_each(|cell| washes[cell.index()] = Some(wash))
    };
    lay(scene.shaded, palette.shade);
    lay(scene.filtered, palette.accent(3).wash);
    lay(
        scene
            .highlighted
            .map_or(CellSet::EMPTY, |digit| scene.grid.placed(digit)),
        palette.learner.wash,
    );
    lay(scene.selection, palette.learner.wash);
    lay(scene.solvable, palette.good.wash);
    lay(washed_houses(&scene.marks), palette.house.wash);
    for mark in &scene.marks {
        if let Mark::Cell(_, role) | Mark::Ghost(_, role @ Role::Placed) = *mark {
            lay(mark.cells(), palette.hue(role).wash);
        }
    }
    for mark in &scene.marks {
        if let Mark::Set(cells, role) = *mark {
            lay(cells, palette.hue(role).wash);
        }
    }
    lay(scene.errors, palette.bad.wash);
    washes
}

/// Where a pattern has houses of its own, those that only cross them stay pale, or a large fish
/// would flood the board.
fn washed_houses(marks: &[Mark]) -> CellSet {
    let houses = |as_context: bool| -> CellSet {
        let fits = |mark: &&Mark| matches!(mark, Mark::House(_, role) if (*role == Role::Context) == as_context);
        marks.iter().filter(fits).map(Mark::cells).collect()
    };
    Some(houses(false))
        .filter(|own| !own.is_empty())
        .unwrap_or_else(|| houses(true))
}

fn grid_lines(palette: &Palette, shapes: &mut Vec<Figure>) {
    let mut rule = |offset: u8, stroke: Stroke| {
        let (at, start, end) = (f32::from(offset), 0.0, 9.0);
        shapes.push(Figure::Line {
            points: vec![point(at, start), point(at, end)],
            stroke,
        });
        shapes.push(Figure::Line {
            points: vec![point(start, at), point(end, at)],
            stroke,
        });
    };
    let heavy = stroke(0.036, palette.box_line);
    [1, 2, 4, 5, 7, 8]
        .into_iter()
        .for_each(|offset| rule(offset, stroke(0.012, palette.cell_line)));
    [3, 6].into_iter().for_each(|offset| rule(offset, heavy));
    let (min, max) = (point(0.0, 0.0), point(9.0, 9.0));
    shapes.push(Figure::Rect {
        min,
        max,
        radius: 0.03,
        fill: None,
        stroke: Some(heavy),
    });
}

fn coordinates(scene: &Scene, palette: &Palette, shapes: &mut Vec<Figure>) {
    for number in Digit::all() {
        let (offset, along) = (number.index(), number.index() as f32 + 0.5);
        let in_column = scene
            .cursor
            .is_some_and(|cell| cell.column().offset() == offset);
        let in_row = scene
            .cursor
            .is_some_and(|cell| cell.row().offset() == offset);
        for (centre, current) in [
            (point(along, -0.25), in_column),
            (point(-0.25, along), in_row),
        ] {
            let (weight, colour) = match current {
                true => (Weight::SemiBold, palette.learner.ink),
                false => (Weight::Regular, palette.pencil),
            };
            shapes.push(Figure::Glyph {
                centre,
                character: number.to_char(),
                size: 0.21,
                weight,
                colour,
            });
        }
    }
}

#[derive(Clone, Copy)]
enum OutlineStyle {
    Solid,
    Dashed,
}

fn mark_outline(mark: &Mark, palette: &Palette, shapes: &mut Vec<Figure>) {
    let (role, inset, width) = match *mark {
        // Inside its cells, this outline is not taken for the edge of a box.
        Mark::House(_, role @ Role::Context) => (role, 0.045, 0.02),
        Mark::House(_, role) => (role, 0.0, 0.045),
        // The struck or plain candidates in these cells say enough.
        Mark::Cell(_, Role::Removed | Role::Excluded | Role::Context) => return,
        Mark::Cell(_, role @ Role::Conflict) => (role, 0.045, 0.06),
        Mark::Cell(_, role) => (role, 0.035, 0.022),
        Mark::Set(_, role) => (role, 0.04, 0.034),
        _ => return,
    };
    let line = match role {
        Role::Context | Role::Fin | Role::Assumed | Role::Excluded => OutlineStyle::Dashed,
        _ => OutlineStyle::Solid,
    };
    enclose(
        mark.cells(),
        inset,
        stroke(width, palette.hue(role).ink),
        line,
        shapes,
    );
}

fn enclose(
    cells: CellSet,
    inset: f32,
    stroke: Stroke,
    line: OutlineStyle,
    shapes: &mut Vec<Figure>,
) {
    for [from, to] in outline(cells, inset, stroke.width / 2.0) {
        match line {
            OutlineStyle::Solid => shapes.push(Figure::Line {
                points: vec![from, to],
                stroke,
            }),
            OutlineStyle::Dashed => {
                // A gap at each end keeps the rhythm even from cell to cell.
                let gap = (to - from).unit() * 0.05;
                shapes.extend(dashed(&[from + gap, to - gap], 0.15, 0.1, stroke));
            }
        }
    }
}

fn block((min, max): (Point, Point), fill: Colour) -> Figure {
    Figure::Rect {
        min,
        max,
        radius: 0.0,
        fill: Some(fill),
        stroke: None,
    }
}

fn frame(cell: Cell, stroke: Stroke) -> Figure {
    let (min, max) = cell_bounds(cell);
    Figure::Rect {
        min,
        max,
        radius: 0.05,
        fill: None,
        stroke: Some(stroke),
    }
}
