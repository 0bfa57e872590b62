//! Paints the drawing module's shapes, on whole pixels where that makes them crisp.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{self, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::drawing::{self, CAP_HEIGHT, Colour, Figure, Point, Weight};
use crate::ui::theme::{bold, colour, regular};

/// Where a drawing lies on the screen.
#[derive(Clone, Copy)]
pub struct Canvas {
    /// The top left corner of the grid.
    origin: Pos2,
    /// The side of a cell: a whole number of pixels, so that all cells are alike.
    cell: f32,
    pixels_per_point: f32,
}

impl Canvas {
    /// The largest canvas on which `bounds` fits in the middle of `room`.
    pub fn fit((min, max): (Point, Point), room: Rect, pixels_per_point: f32) -> Canvas {
        let span = vec2(max.x - min.x, max.y - min.y);
        let cell = ((room.size() / span).min_elem() * pixels_per_point)
            .floor()
            .max(4.0)
            / pixels_per_point;
        let origin = room.center() - (span / 2.0 + vec2(min.x, min.y)) * cell;
        Canvas {
            origin: origin.round_to_pixels(pixels_per_point),
            cell,
            pixels_per_point,
        }
    }

    pub fn position(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.cell
    }

    pub fn rect(&self, (min, max): (Point, Point)) -> Rect {
        Rect::from_min_max(self.position(min), self.position(max))
    }

    pub fn paint(&self, painter: &Painter, shape: &Figure) {
        let fill = |fill: &Option<Colour>| fill.map_or(Color32::TRANSPARENT, colour);
        let pen = |stroke: &Option<drawing::Stroke>| {
            stroke.map_or(Stroke::NONE, |stroke| self.pen(stroke))
        };
        let path = |points: &[Point]| points.iter().map(|&point| self.position(point)).collect();
        match shape {
            Figure::Rect {
                min,
                max,
                radius,
                fill: inside,
                stroke,
            } => {
                let rect = self.rect((*min, *max));
                let stroke = self.in_whole_pixels(pen(stroke));
                painter.rect(
                    rect,
                    radius * self.cell,
                    fill(inside),
                    stroke,
                    StrokeKind::Middle,
                );
            }
            Figure::Circle {
                centre,
                radius,
                fill: inside,
                stroke,
            } => {
                // egui strokes a circle on its outside.
                let stroke = pen(stroke);
                painter.circle(
                    self.position(*centre),
                    radius * self.cell - stroke.width / 2.0,
                    fill(inside),
                    stroke,
                );
            }
            Figure::Polygon {
                points,
                fill: inside,
                stroke,
            } => {
                painter.add(egui::Shape::convex_polygon(
                    path(points),
                    fill(inside),
                    pen(stroke),
                ));
            }
            Figure::Line { points, stroke } => match points[..] {
                [from, to] if from.x == to.x || from.y == to.y => {
                    let ends = [self.position(from), self.position(to)];
                    painter.line_segment(ends, self.in_whole_pixels(self.pen(*stroke)));
                }
                _ => {
                    painter.line(path(points), self.pen(*stroke));
                }
            },
            Figure::Glyph {
                centre,
                character,
                size,
                weight,
                colour: ink,
            } => {
                self.glyph(
                    painter,
                    self.position(*centre),
                    *character,
                    size * self.cell,
                    *weight,
                    colour(*ink),
                );
            }
        }
    }

    fn pen(&self, stroke: drawing::Stroke) -> Stroke {
        Stroke::new(
            (stroke.width * self.cell).max(1.0 / self.pixels_per_point),
            colour(stroke.colour),
        )
    }

    fn in_whole_pixels(&self, stroke: Stroke) -> Stroke {
        Stroke::new(
            stroke.width.round_to_pixels(self.pixels_per_point),
            stroke.color,
        )
    }

    fn glyph(
        &self,
        painter: &Painter,
        centre: Pos2,
        character: char,
        size: f32,
        weight: Weight,
        ink: Color32,
    ) {
        let size = size.round_to_pixels(self.pixels_per_point).max(1.0);
        let font = match weight {
            Weight::Regular => regular(size),
            Weight::SemiBold => bold(size),
        };
        let galley = painter.layout_no_wrap(character.to_string(), font, ink);
        let first = galley.rows.first().and_then(|row| row.glyphs.first());
        let middle = first.map_or(Vec2::ZERO, |glyph| {
            pos2(
                glyph.advance_width / 2.0,
                glyph.pos.y - size * CAP_HEIGHT / 2.0,
            )
            .to_vec2()
        });
        painter.galley(centre - middle, galley, ink);
    }
}
