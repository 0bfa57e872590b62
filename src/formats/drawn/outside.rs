//! Numbers outside the grid: little killers and sandwiches.

use lazy_regex::regex_is_match;

use super::point::{Point, cells_from};
use super::shapes::{Drawing, Shape, Stroke};
use crate::board::{Clue, ClueKind, Size};
use crate::formats::RuleText;

/// A number with a slanted arrow is a little killer. A bare one is a sandwich if the text says so.
pub fn sums(drawing: &Drawing, text: Option<&RuleText>) -> Vec<Clue> {
    let size = drawing.size;
    let has_sandwiches = text
        .is_some_and(|it| regex_is_match!(r"(?i)sandwich|between (the |its )?1 and", it.as_str()));
    let clue = |shape: &Shape| {
        let at = Some(shape.centre).filter(|it| it.cell(size).is_none())?;
        let sum = Some(shape.text.parse().ok()?);
        let mut arrows = drawing.arrows.iter();
        let clue = arrows.find_map(|it| little_killer(it, at, size));
        let clue = clue.or_else(|| sandwich(at, size).filter(|_| has_sandwiches))?;
        Some(Clue { sum, ..clue })
    };
    drawing.shapes.iter().filter_map(clue).collect()
}

fn little_killer(arrow: &Stroke, number: Point, size: Size) -> Option<Clue> {
    let (tail, tip) = (*arrow.points.first()?, *arrow.points.last()?);
    let (down, across) = (tip.down - tail.down, tip.across - tail.across);
    let is_slanted = down != 0.0 && (down.abs() - across.abs()).abs() < 0.05;
    (is_slanted && tail.distance(number) < 0.6).then_some(())?;
    let cells = cells_from(number, [down.signum(), across.signum()], size);
    (!cells.is_empty()).then(|| Clue::new(ClueKind::LittleKiller, cells))
}

fn sandwich(number: Point, size: Size) -> Option<Clue> {
    let ways = [[0.0, 1.0], [0.0, -1.0], [1.0, 0.0], [-1.0, 0.0]];
    let mut lines = ways.into_iter().map(|it| cells_from(number, it, size));
    let line = lines.find(|it| it.len() == size.get())?;
    Some(Clue::new(ClueKind::Sandwich, line))
}
