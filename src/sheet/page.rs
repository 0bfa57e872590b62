//! A page as filled outlines and lines of text: all that PDF, SVG and PNG have to know.
//!
//! Lengths are in points (1/72 inch), measured from the top left.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::type_setting::{Style, width_of};
use crate::drawing::{CAP_HEIGHT, Colour, Figure, Point, Stroke, point};

pub struct Page {
    pub size: Point,
    pub background: Colour,
    pub items: Vec<PageItem>,
}

pub enum PageItem {
    Outline {
        path: Path,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    /// `start` is the left end of the baseline.
    Text {
        start: Point,
        text: String,
        style: Style,
    },
}

impl Page {
    pub fn new(size: Point, background: Colour) -> Self {
        Self {
            size,
            background,
            items: Vec::new(),
        }
    }

    pub fn text(&mut self, start: Point, text: &str, style: Style) {
        if !text.is_empty() {
            let text = text.to_owned();
            self.items.push(PageItem::Text { start, text, style });
        }
    }

    pub fn text_ending_at(&mut self, end: Point, text: &str, style: Style) {
        self.text(end - point(width_of(text, style), 0.0), text, style);
    }

    pub fn rule(&mut self, from: Point, to: Point, stroke: Stroke) {
        let points = vec![from, to];
        self.shapes(&[Figure::Line { points, stroke }], point(0.0, 0.0), 1.0);
    }

    /// Adds a drawing, with its (0, 0) at `origin` and its unit of length `scale` points long.
    pub fn shapes(&mut self, shapes: &[Figure], origin: Point, scale: f32) {
        let placement = Transform::from_row(scale, 0.0, 0.0, scale, origin.x, origin.y);
        for shape in shapes {
            let (path, fill, stroke) = match *shape {
                Figure::Rect {
                    min,
                    max,
                    radius,
                    fill,
                    stroke,
                } => (rounded_rect(min, max, radius), fill, stroke),
                Figure::Circle {
                    centre,
                    radius,
                    fill,
                    stroke,
                } => {
                    let corner = point(radius, radius);
                    let path = rounded_rect(centre - corner, centre + corner, radius);
                    (path, fill, stroke)
                }
                Figure::Polygon {
                    ref points,
                    fill,
                    stroke,
                } => (through(points, true), fill, stroke),
                Figure::Line { ref points, stroke } => (through(points, false), None, Some(stroke)),
                Figure::Glyph {
                    centre,
                    character,
                    size,
                    weight,
                    colour,
                } => {
                    let style = Style::new(size * scale, weight, colour);
                    let text = character.to_string();
                    let shift = point(-width_of(&text, style), CAP_HEIGHT * style.size) * 0.5;
                    self.text(origin + centre * scale + shift, &text, style);
                    continue;
                }
            };
            if let Some(path) = path.and_then(|path| path.transform(placement)) {
                let stroke = stroke.map(|pen| Stroke {
                    width: pen.width * scale,
                    ..pen
                });
                self.items.push(PageItem::Outline { path, fill, stroke });
            }
        }
    }
}

fn through(points: &[Point], closed: bool) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    rest.iter().for_each(|next| path.line_to(next.x, next.y));
    if closed {
        path.close();
    }
    path.finish()
}

/// Built of lines and cubic curves alone, as PDF has no other kind.
fn rounded_rect(min: Point, max: Point, radius: f32) -> Option<Path> {
    /// How far towards the corner the handles of a curve reach when it is nearest a quarter circle.
    const HANDLE: f32 = 0.552_285;

    let radius = radius.min((max.x - min.x).min(max.y - min.y) / 2.0);
    if radius <= 0.0 {
        return Rect::from_ltrb(min.x, min.y, max.x, max.y).map(PathBuilder::from_rect);
    }
    let mut path = PathBuilder::new();
    path.move_to(min.x + radius, min.y);
    let mut heading = point(radius, 0.0);
    for corner in [point(max.x, min.y), max, point(min.x, max.y), min] {
        let onward = heading.normal();
        let (from, to) = (corner - heading, corner + onward);
        let (first, second) = (from + heading * HANDLE, to - onward * HANDLE);
        path.line_to(from.x, from.y);
        path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        heading = onward;
    }
    path.close();
    path.finish()
}
