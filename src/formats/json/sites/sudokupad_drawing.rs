//! The lines and shapes of SudokuPad's own form, under their long and their short keys.

use crate::board::Size;
use crate::formats::drawn::{Drawing, Hue, Point, Shape, Stroke};
use crate::formats::json::value::Value;

pub fn read(puzzle: &Value, size: Size) -> Drawing {
    let strokes = |keys| puzzle.get(keys).items().iter().map(stroke);
    let shapes = |keys| puzzle.get(keys).items().iter().map(shape);
    let shapes = shapes("u underlays").chain(shapes("o overlays"));
    Drawing::new(size, strokes("l lines"), strokes("a arrows"), shapes)
}

/// One that is not two numbers lies nowhere, and so in no cell.
fn point(pair: &Value) -> Point {
    let number = |at: usize| pair.items().get(at).and_then(Value::decimal);
    Point {
        down: number(0).unwrap_or(f32::NAN),
        across: number(1).unwrap_or(f32::NAN),
    }
}

fn stroke(line: &Value) -> Stroke {
    Stroke {
        points: line.get("wp waypoints").items().iter().map(point).collect(),
        hue: Hue::of_colour(line.get("c color stroke").text()),
        thickness: line.get("th thickness").decimal().unwrap_or_default(),
    }
}

fn shape(shape: &Value) -> Shape {
    let number = |keys| shape.get(keys).decimal().unwrap_or_default();
    Shape {
        centre: point(shape.get("ct center")),
        width: number("w width"),
        height: number("h height"),
        is_round: shape.has("r rounded"),
        fill: Hue::of_colour(shape.get("c2 backgroundcolor fill").text()),
        border: Hue::of_colour(shape.get("c1 bordercolor stroke").text()),
        text: shape.get("te text").name().trim().to_owned(),
        angle: number("angle"),
    }
}
