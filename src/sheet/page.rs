//! A page as filled outlines and lines of text: all that PDF, SVG and PNG have to know.
//!
//! Lengths are in points (1/72 inch), measured from the top left.

use kurbo::{BezPath, Circle, PathEl, Rect, Shape};

use super::type_setting::{Line, Style};
use crate::drawing::{CAP_HEIGHT, Colour, Figure, Point, Stroke, point};

/// How far a curve may stray from a circle.
const TOLERANCE: f64 = 0.01;

pub struct Page {
    pub size: Point,
    pub items: Vec<PageItem>,
}

pub enum PageItem {
    Outline {
        path: BezPath,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    /// `start` is the left end of the baseline.
    Text { start: Point, line: Line },
}

impl Page {
    pub fn new(size: Point, background: Colour) -> Self {
        let paper = PageItem::Outline {
            path: Rect::new(0.0, 0.0, size.x.into(), size.y.into()).to_path(TOLERANCE),
            fill: Some(background),
            stroke: None,
        };
        Self {
            size,
            items: vec![paper],
        }
    }

    pub fn text(&mut self, start: Point, text: &str, style: Style) {
        self.aligned(start, 0.0, text, style);
    }

    pub fn text_centred_at(&mut self, middle: Point, text: &str, style: Style) {
        self.aligned(middle, 0.5, text, style);
    }

    pub fn text_ending_at(&mut self, end: Point, text: &str, style: Style) {
        self.aligned(end, 1.0, text, style);
    }

    /// `share` is how much of the line lies to the left of `place`.
    fn aligned(&mut self, place: Point, share: f32, text: &str, style: Style) {
        if !text.is_empty() {
            let line = Line::set(text, style);
            let start = place - point(line.width * share, 0.0);
            self.items.push(PageItem::Text { start, line });
        }
    }

    pub fn rule(&mut self, from: Point, to: Point, stroke: Stroke) {
        let points = vec![from, to];
        self.shapes(&[Figure::Line { points, stroke }], point(0.0, 0.0), 1.0);
    }

    /// Adds a drawing, with its (0, 0) at `origin` and its unit of length `scale` points long.
    pub fn shapes(&mut self, shapes: &[Figure], origin: Point, scale: f32) {
        let length = |length: f32| f64::from(length * scale);
        let place = |it: Point| {
            let Point { x, y } = origin + it * scale;
            kurbo::Point::new(x.into(), y.into())
        };
        let through = |points: &[Point]| {
            let element = |(index, &to)| match index {
                0 => PathEl::MoveTo(place(to)),
                _ => PathEl::LineTo(place(to)),
            };
            BezPath::from_iter(points.iter().enumerate().map(element))
        };
        for shape in shapes {
            let (path, fill, stroke) = match *shape {
                Figure::Rect {
                    min,
                    max,
                    radius,
                    fill,
                    stroke,
                } => {
                    let rect = Rect::from_points(place(min), place(max));
                    let path = match radius > 0.0 {
                        true => rect.to_rounded_rect(length(radius)).to_path(TOLERANCE),
                        false => rect.to_path(TOLERANCE),
                    };
                    (path, fill, stroke)
                }
                Figure::Circle {
                    centre,
                    radius,
                    fill,
                    stroke,
                } => {
                    let circle = Circle::new(place(centre), length(radius));
                    (circle.to_path(TOLERANCE), fill, stroke)
                }
                Figure::Polygon {
                    ref points,
                    fill,
                    stroke,
                } => {
                    let mut path = through(points);
                    path.extend(points.first().map(|_| PathEl::ClosePath));
                    (path, fill, stroke)
                }
                Figure::Line { ref points, stroke } => (through(points), None, Some(stroke)),
                Figure::Glyph {
                    centre,
                    character,
                    size,
                    weight,
                    colour,
                } => {
                    let style = Style::new(size * scale, weight, colour);
                    let middle =
                        origin + centre * scale + point(0.0, CAP_HEIGHT * style.size / 2.0);
                    self.text_centred_at(middle, &character.to_string(), style);
                    continue;
                }
            };
            let stroke = stroke.map(|pen| Stroke {
                width: pen.width * scale,
                ..pen
            });
            // In PDF, a path with no paint at all would be black.
            if fill.is_some() || stroke.is_some() {
                self.items.push(PageItem::Outline { path, fill, stroke });
            }
        }
    }
}
