//! The few plain shapes that every picture of a board is made of.
//!
//! Lengths are in cells. The grid runs from (0, 0) at the top left to (9, 9), or less if it is smaller.

use std::ops::{Add, Mul, Sub};

use super::{Colour, Weight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The same direction with length one, or zero if there is no direction.
    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Turned through a right angle.
    pub fn normal(self) -> Point {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// A pen, centred on the outline that it follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub colour: Colour,
}

pub const fn stroke(width: f32, colour: Colour) -> Stroke {
    Stroke { width, colour }
}

/// One thing to paint. Later shapes cover earlier ones, and every colour is opaque.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Rect {
        min: Point,
        max: Point,
        radius: f32,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Circle {
        centre: Point,
        radius: f32,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    /// A closed, convex outline.
    Polygon {
        points: Vec<Point>,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    /// An open line with flat ends. A dashed line is several of these.
    Line { points: Vec<Point>, stroke: Stroke },
    /// One character whose advance is centred on `centre.x`, and whose baseline lies
    /// half of [`CAP_HEIGHT`](super::CAP_HEIGHT) times `size` below `centre.y`.
    Glyph {
        centre: Point,
        character: char,
        /// The em size.
        size: f32,
        weight: Weight,
        colour: Colour,
    },
}

/// The shapes of a picture so far.
pub struct Sketch(pub Vec<Figure>);

impl Sketch {
    pub fn rect(
        &mut self,
        (min, max): (Point, Point),
        radius: f32,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    ) {
        self.0.push(Figure::Rect {
            min,
            max,
            radius,
            fill,
            stroke,
        });
    }

    pub fn disc(
        &mut self,
        centre: Point,
        radius: f32,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    ) {
        self.0.push(Figure::Circle {
            centre,
            radius,
            fill,
            stroke,
        });
    }

    pub fn polygon(&mut self, points: Vec<Point>, fill: Option<Colour>, stroke: Option<Stroke>) {
        self.0.push(Figure::Polygon {
            points,
            fill,
            stroke,
        });
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, stroke: Stroke) {
        let points = points.into();
        self.0.push(Figure::Line { points, stroke });
    }

    pub fn glyph(
        &mut self,
        centre: Point,
        character: char,
        size: f32,
        weight: Weight,
        colour: Colour,
    ) {
        self.0.push(Figure::Glyph {
            centre,
            character,
            size,
            weight,
            colour,
        });
    }

    /// A few figures around `centre`.
    pub fn text(&mut self, centre: Point, text: &str, size: f32, weight: Weight, colour: Colour) {
        let middle = (text.chars().count() as f32 - 1.0) / 2.0;
        for (place, character) in text.chars().enumerate() {
            let at = centre + point((place as f32 - middle) * size * 0.6, 0.0);
            self.glyph(at, character, size, weight, colour);
        }
    }

    /// An open arrowhead. `along` has length one, and each arm reaches so far back and aside.
    pub fn chevron(&mut self, tip: Point, along: Point, back: f32, aside: f32, stroke: Stroke) {
        let (base, aside) = (tip - along * back, along.normal() * aside);
        self.line([base + aside, tip, base - aside], stroke);
    }

    /// A fine dotted thread. It bows, so as not to seem to take in the cells that it passes.
    pub fn tether(&mut self, from: Point, to: Point, colour: Colour) {
        let bow = (to - from).unit().normal() * ((to - from).length() * 0.6).min(1.4);
        let at = |share: f32| from + (to - from) * share - bow * (share * (1.0 - share));
        let points = Vec::from_iter((0..=16u8).map(|step| at(f32::from(step) / 16.0)));
        self.dashed(&points, 0.035, 0.05, stroke(0.018, colour));
    }

    /// Cuts a line into dashes of about `dash` with gaps of about `gap`, with a dash at each end.
    pub fn dashed(&mut self, points: &[Point], dash: f32, gap: f32, stroke: Stroke) {
        let length = length_of(points);
        let count = ((length + gap) / (dash + gap)).round().max(1.0);
        let stretch = length / (count * (dash + gap) - gap);
        for index in 0..count as usize {
            let start = index as f32 * (dash + gap) * stretch;
            let points = stretch_of(points, start, start + dash * stretch);
            if points.len() > 1 {
                self.line(points, stroke);
            }
        }
    }
}

/// A line whose teeth are about `pitch` apart, and reach `height` to each side.
pub fn zigzag([from, to]: [Point; 2], pitch: f32, height: f32) -> Vec<Point> {
    let (along, teeth) = (to - from, ((to - from).length() / pitch).round());
    let corners = (0..2 * teeth as u8).map(|turn| {
        let aside = if turn % 2 == 0 { height } else { -height };
        from + along * ((f32::from(turn) + 0.5) / (2.0 * teeth)) + along.unit().normal() * aside
    });
    [from].into_iter().chain(corners).chain([to]).collect()
}

/// The part of a line between two distances from its start.
pub fn stretch_of(points: &[Point], from: f32, to: f32) -> Vec<Point> {
    let mut part = Vec::new();
    let mut travelled = 0.0;
    for ends in points.windows(2) {
        let along = ends[1] - ends[0];
        let reached = travelled + along.length();
        if reached > from && travelled < to {
            if part.is_empty() {
                part.push(ends[0] + along.unit() * (from - travelled).max(0.0));
            }
            part.push(ends[0] + along.unit() * (to.min(reached) - travelled));
        }
        travelled = reached;
    }
    part
}

pub fn length_of(points: &[Point]) -> f32 {
    let step = |ends: &[Point]| (ends[1] - ends[0]).length();
    points.windows(2).map(step).sum()
}
