//! What f-puzzles calls cosmetic: lines, shapes and text that carry no rule of their own.

use super::f_puzzles_clues::place;
use crate::board::Declaration;
use crate::formats::drawn::{Drawing, Hue, Point, Shape, Stroke};
use crate::formats::json::value::Value;

/// Without the lines that scripts add to show a clue that is stated anyway.
pub fn read(puzzle: &Value, rules: &Declaration) -> Drawing {
    let shows_clue = |stroke: &Stroke| {
        let cells = stroke.points.iter().map(|it| it.cell(rules.size));
        let cells: Option<Vec<_>> = cells.collect();
        cells.is_some_and(|cells| rules.clues().any(|it| it.cells == cells))
    };
    let lines = puzzle.get("line").items().iter().flat_map(strokes);
    let shapes = ["circle", "rectangle", "text"].into_iter().flat_map(|key| {
        let all = puzzle.get(key).items().iter();
        all.map(move |it| shape(it, key == "circle"))
    });
    Drawing::new(rules.size, lines.filter(|it| !shows_clue(it)), [], shapes)
}

fn points(names: &Value) -> Vec<Point> {
    let places = names.texts().into_iter().filter_map(place);
    places.map(Point::middle_of).collect()
}

fn strokes(line: &Value) -> Vec<Stroke> {
    let stroke = |names| Stroke {
        points: points(names),
        hue: Hue::of_colour(line.get("outlinec").text()),
        thickness: line.get("width").decimal().unwrap_or_default(),
    };
    line.get("lines").items().iter().map(stroke).collect()
}

fn shape(shape: &Value, is_round: bool) -> Shape {
    let number = |key| shape.get(key).decimal().unwrap_or_default();
    let points = points(shape.get("cells"));
    let mean = |of: fn(&Point) -> f32| points.iter().map(of).sum::<f32>() / points.len() as f32;
    Shape {
        centre: Point {
            down: mean(|it| it.down),
            across: mean(|it| it.across),
        },
        width: number("width"),
        height: number("height"),
        is_round,
        fill: Hue::of_colour(shape.get("basec").text()),
        border: Hue::of_colour(shape.get("outlinec").text()),
        text: shape.get("value").name().trim().to_owned(),
        angle: number("angle"),
    }
}
