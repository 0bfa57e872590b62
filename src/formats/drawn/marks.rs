//! Clues that are one shape: in a cell, on an edge or on a corner.

use lazy_regex::regex_is_match;

use super::hue::Hue;
use super::shapes::{Drawing, Shape, Stroke};
use crate::board::{Clue, ClueKind, Digit};
use crate::formats::RuleText;

/// Dots, Xs and Vs.
pub fn on_edges(drawing: &Drawing) -> Vec<Clue> {
    let kind = |shape: &Shape| match &*shape.text {
        "X" | "x" => Some(ClueKind::X),
        "V" | "v" => Some(ClueKind::V),
        "" if shape.is_round && shape.measures(0.1, 0.45) => match shape.fill {
            Some(Hue::Black) => Some(ClueKind::BlackDot),
            _ => shape.is_hollow().then_some(ClueKind::WhiteDot),
        },
        _ => None,
    };
    let clue = |it: &Shape| Some(Clue::new(kind(it)?, it.centre.edge(drawing.size)?));
    drawing.shapes.iter().filter_map(clue).collect()
}

/// A sign points at the smaller digit, however it is turned.
pub fn signs(drawing: &Drawing) -> Vec<Clue> {
    let clue = |shape: &Shape| {
        let quarter_turns = match &*shape.text {
            ">" => 0.0,
            "∨" => 1.0,
            "<" => 2.0,
            "∧" | "^" => 3.0,
            _ => return None,
        };
        let [first, second] = shape.centre.edge(drawing.size)?;
        let way = (quarter_turns + shape.angle / 90.0).rem_euclid(4.0);
        let cells = match (first.row() == second.row(), way) {
            (true, 0.0) | (false, 1.0) => [first, second],
            (true, 2.0) | (false, 3.0) => [second, first],
            _ => return None,
        };
        Some(Clue::new(ClueKind::Greater, cells))
    };
    drawing.shapes.iter().filter_map(clue).collect()
}

/// The same sign as a small bent line, as a fortress has them just inside its edges.
pub fn chevrons(drawing: &Drawing) -> Vec<Clue> {
    let clue = |line: &Stroke| {
        let [one, tip, other] = line.points[..] else {
            return None;
        };
        let down = tip.down - one.down.midpoint(other.down);
        let across = tip.across - one.across.midpoint(other.across);
        let is_level = down.abs() < 0.01;
        let is_bent = is_level != (across.abs() < 0.01) && one.distance(other) < 0.5;
        let [first, second] = tip.edge(drawing.size).filter(|_| is_bent)?;
        (is_level == (first.row() == second.row())).then(|| match down + across > 0.0 {
            true => Clue::new(ClueKind::Greater, [first, second]),
            false => Clue::new(ClueKind::Greater, [second, first]),
        })
    };
    drawing.lines.iter().filter_map(clue).collect()
}

/// Grey circles and squares. They have many other uses, so a text must name them if there is one.
pub fn parities(drawing: &Drawing, text: Option<&RuleText>, others: &[Clue]) -> Vec<Clue> {
    let has_odd = text.is_none_or(|it| regex_is_match!(r"(?i)\bodd\b", it.as_str()));
    let has_even = text.is_none_or(|it| regex_is_match!(r"(?i)\beven\b", it.as_str()));
    let clue = |shape: &Shape| {
        let is_mark = shape.fill == Some(Hue::Grey) && shape.measures(0.5, 0.9);
        let cell = shape.centre.centred(drawing.size).filter(|_| is_mark)?;
        let is_bulb = |it: &Clue| it.kind == ClueKind::Thermometer && it.start() == Some(cell);
        match shape.is_round {
            true if has_odd && !others.iter().any(is_bulb) => Some(ClueKind::Odd),
            false if has_even => Some(ClueKind::Even),
            _ => None,
        }
        .map(|kind| Clue::new(kind, [cell]))
    };
    let bare = drawing.shapes.iter().filter(|it| it.text.is_empty());
    bare.filter_map(clue).collect()
}

pub fn quadruples(drawing: &Drawing) -> Vec<Clue> {
    let clue = |shape: &Shape| {
        let figures = shape
            .text
            .chars()
            .filter(|&c| !c.is_whitespace() && c != ',');
        let digits = figures.map(|it| Digit::new(it.to_digit(10)? as u8));
        let digits: Vec<Digit> = digits.collect::<Option<_>>()?;
        let circle = Clue::new(ClueKind::Quadruple, shape.centre.corner(drawing.size)?);
        (shape.is_round && (1..=4).contains(&digits.len())).then_some(Clue { digits, ..circle })
    };
    drawing.shapes.iter().filter_map(clue).collect()
}
