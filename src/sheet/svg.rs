//! A page as SVG. Letters are outlines, so that the file looks the same without the fonts, and
//! each line also lies over them as clear text, which can be searched and copied.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use kurbo::{BezPath, PathEl};
use quick_xml::escape::partial_escape;
use skrifa::instance::Size;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::page::{Page, PageItem};
use super::type_setting::{Line, Run};
use crate::drawing::{Colour, Point};

/// The em size of the outlines, at which whole numbers are exact enough.
const EM: f32 = 2048.0;

pub fn write(page: &Page, title: &str) -> String {
    let mut svg = Svg::default();
    svg.page(page, title).expect("a string accepts any text");
    svg.text
}

#[derive(Default)]
struct Svg {
    text: String,
    /// The outline of each glyph used, with its number.
    outlines: BTreeMap<String, usize>,
}

impl Svg {
    fn page(&mut self, page: &Page, title: &str) -> fmt::Result {
        let (width, height) = (Short(page.size.x), Short(page.size.y));
        writeln!(
            self.text,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="Inter, sans-serif">
<title>{}</title>"#,
            partial_escape(title),
        )?;
        for item in &page.items {
            match item {
                PageItem::Outline { path, fill, stroke } => {
                    let fill = fill.map_or("none".into(), hex);
                    write!(self.text, r#"<path d="{}" fill="{fill}""#, Data(path))?;
                    if let Some(pen) = stroke {
                        let (colour, width) = (hex(pen.colour), Short(pen.width));
                        write!(self.text, r#" stroke="{colour}" stroke-width="{width}""#)?;
                    }
                    writeln!(self.text, "/>")?;
                }
                PageItem::Text { start, line } => self.line(*start, line)?,
            }
        }
        writeln!(self.text, "<defs>")?;
        for (outline, number) in &self.outlines {
            writeln!(self.text, r#"<path id="g{number}" d="{outline}"/>"#)?;
        }
        writeln!(self.text, "</defs>\n</svg>")
    }

    fn line(&mut self, start: Point, line: &Line) -> fmt::Result {
        let (x, y, fill) = (Short(start.x), Short(start.y), hex(line.style.colour));
        let scale = line.style.size / EM;
        let runs = line.runs.iter().map(|run| self.uses(run, scale));
        // A line with an emoji, or a letter of no font here, is left to the viewer's own fonts.
        let look = match runs.collect::<Option<String>>() {
            Some(uses) => {
                let place = format!("translate({x} {y}) scale({scale} -{scale})");
                write!(
                    self.text,
                    r#"<g fill="{fill}" transform="{place}">{uses}</g>"#
                )?;
                format!(r#"fill-opacity="0" textLength="{}""#, Short(line.width))
            }
            None => format!(
                r#"fill="{fill}" font-weight="{}""#,
                line.style.weight_class()
            ),
        };
        let (size, text) = (Short(line.style.size), partial_escape(&line.text));
        writeln!(
            self.text,
            r#"<text x="{x}" y="{y}" font-size="{size}" {look}>{text}</text>"#
        )
    }

    /// The elements that place a run's glyphs, if they are all plain outlines.
    fn uses(&mut self, run: &Run, scale: f32) -> Option<String> {
        let font = FontRef::from_index(run.font.data.data(), run.font.index).ok()?;
        let weight = font.axes().location(run.synthesis.variation_settings());
        let (shapes, coloured) = (font.outline_glyphs(), font.color_glyphs());
        let (mut uses, mut distance) = (String::new(), run.start);
        for (glyph, _) in &run.glyphs {
            let id = GlyphId::new(glyph.id);
            let is_plain = id != GlyphId::NOTDEF && coloured.get(id).is_none();
            let (shape, mut pen) = (
                shapes.get(id).filter(|_| is_plain)?,
                SvgPen::with_precision(0),
            );
            shape.draw((Size::new(EM), &weight), &mut pen).ok()?;
            if !pen.is_empty() {
                let count = self.outlines.len();
                let number = self.outlines.entry(pen.to_string()).or_insert(count);
                let [x, y] = [distance + glyph.x, -glyph.y].map(|it| (it / scale).round() as i32);
                uses += &format!(r##"<use xlink:href="#g{number}" x="{x}" y="{y}"/>"##);
            }
            distance += glyph.advance;
        }
        Some(uses)
    }
}

fn hex(Colour { red, green, blue }: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A length to the nearest hundredth of a point.
struct Short(f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0)
    }
}

/// A path in the form of the `d` attribute.
struct Data<'a>(&'a BezPath);

impl fmt::Display for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for element in self.0 {
            let (letter, points): (char, &[_]) = match element {
                PathEl::MoveTo(to) => ('M', &[to]),
                PathEl::LineTo(to) => ('L', &[to]),
                PathEl::QuadTo(handle, to) => ('Q', &[handle, to]),
                PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
                PathEl::ClosePath => ('Z', &[]),
            };
            f.write_char(letter)?;
            for point in points {
                write!(f, " {} {}", Short(point.x as f32), Short(point.y as f32))?;
            }
        }
        Ok(())
    }
}
