//! Sums that the puzzle does not print, such as the totals of the rule of 45 and the learner's own cages.
//!
//! Their outline runs inside the dashes of the puzzle's cages: straight around the cells that are
//! added, and zigzag around those that are subtracted. Their tags take the corner that a cage's sum
//! leaves free.

use super::geometry::{COMPASS, cell_bounds, has_neighbour, outline};
use super::{Hue, Palette, Scene, Sketch, Weight, point, stroke, zigzag};
use crate::board::{Cell, CellSet, Equation};
use crate::narrate::{Mark, Role};

pub const INSET: f32 = 0.125;
const TAG_SIZE: f32 = 0.2;
/// What the smaller side of a difference makes. Each difference on a board has its own.
const UNKNOWNS: [char; 4] = ['x', 'y', 'z', 'w'];

/// A total that only stands there has a colour that no argument uses for its pattern.
pub fn hue(role: Role, palette: &Palette) -> Hue {
    match role {
        Role::Context => palette.accent(3),
        _ => palette.hue(role),
    }
}

/// Of two on the same cells, the later. The learner's own come first, in their ink.
fn shown(scene: &Scene, palette: &Palette) -> Vec<(Equation, Hue)> {
    let own = scene.own_cages.iter().filter_map(|cage| cage.equation());
    let mut totals = Vec::from_iter(own.map(|it| (it, palette.learner)));
    for mark in &scene.marks {
        if let Mark::Total(equation, role) = *mark {
            totals.retain(|(earlier, _)| earlier.cells() != equation.cells());
            totals.push((equation, hue(role, palette)));
        }
    }
    totals
}

pub fn draw_outlines(scene: &Scene, palette: &Palette, shapes: &mut Sketch) {
    for (equation, hue) in shown(scene, palette) {
        let pen = stroke(0.024, hue.ink);
        for edge in outline(equation.plus, INSET, pen.width / 2.0) {
            shapes.line(edge, pen);
        }
        for edge in outline(equation.minus, INSET, 0.0) {
            shapes.line(zigzag(edge, 0.16, 0.028), stroke(0.018, pen.colour));
        }
    }
}

/// A sum reads "17". Of a difference, one side reads "x" and the other "x+3".
pub fn draw_tags(scene: &Scene, palette: &Palette, shapes: &mut Sketch) {
    let mut unknowns = UNKNOWNS.into_iter().cycle();
    for (equation, hue) in shown(scene, palette) {
        let Equation { plus, minus, .. } = equation;
        let is_difference = !plus.is_empty() && !minus.is_empty();
        let unknown = is_difference.then(|| unknowns.next()).flatten();
        for (cells, amount) in [(plus, equation.amount), (minus, -equation.amount)] {
            let text = match unknown {
                None => amount.to_string(),
                Some(unknown) if amount > 0 => format!("{unknown}+{amount}"),
                Some(unknown) => unknown.to_string(),
            };
            // Dots keep one part of scattered cells from passing for the whole.
            let parts = parts(cells);
            for (place, &cell) in parts.iter().enumerate() {
                let text = match (place, parts.len()) {
                    (_, 1) => text.clone(),
                    (0, _) => format!("{text}…"),
                    _ => format!("…{text}"),
                };
                tag(cell, &text, hue, palette, shapes);
            }
        }
    }
}

/// The top right cell of each connected part.
fn parts(mut cells: CellSet) -> Vec<Cell> {
    let mut corners = Vec::new();
    while let Some(first) = cells.first() {
        let mut part = CellSet::of(first);
        let touches = |part, cell| COMPASS.iter().any(|&it| has_neighbour(part, cell, it));
        while let Some(next) = (cells - part).iter().find(|&cell| touches(part, cell)) {
            part.insert(next);
        }
        corners.extend(part.iter().filter(|it| it.row() == first.row()).last());
        cells -= part;
    }
    corners
}

fn tag(cell: Cell, text: &str, Hue { ink, .. }: Hue, palette: &Palette, shapes: &mut Sketch) {
    let advance = |character| TAG_SIZE * if character == '…' { 0.85 } else { 0.6 };
    let (corner, margin) = (cell_bounds(cell).0 + point(0.96, 0.04), 0.035);
    let mut left = corner.x - text.chars().map(advance).sum::<f32>() - margin;
    let bounds = (point(left - margin, corner.y), corner + point(0.0, 0.215));
    shapes.rect(bounds, 0.06, Some(ink), None);
    for character in text.chars() {
        let centre = point(left + advance(character) / 2.0, corner.y + 0.107);
        shapes.glyph(centre, character, TAG_SIZE, Weight::SemiBold, palette.paper);
        left += advance(character);
    }
}
