//! A page as SVG. Letters are outlines, so the file looks the same without the typeface.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use tiny_skia::{Path, PathSegment};

use super::page::{Page, PageItem};
use super::type_setting::{Style, can_print, one_line, outline, spaced};
use crate::drawing::{Colour, Point, Weight};

pub fn write(page: &Page, title: &str) -> String {
    let mut svg = Svg::default();
    svg.page(page, title).expect("a string accepts any text");
    svg.text
}

#[derive(Default)]
struct Svg {
    text: String,
    /// The outline of each letter used, by its id.
    letters: BTreeMap<String, Option<Path>>,
}

impl Svg {
    fn page(&mut self, page: &Page, title: &str) -> fmt::Result {
        let (width, height) = (Short(page.size.x), Short(page.size.y));
        writeln!(
            self.text,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{}"/>"#,
            escaped(title),
            hex(page.background),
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
                PageItem::Text { start, text, style } => self.line(*start, text, *style)?,
            }
        }
        writeln!(self.text, "<defs>")?;
        for (id, path) in &self.letters {
            if let Some(path) = path {
                writeln!(self.text, r#"<path id="{id}" d="{}"/>"#, Data(path))?;
            }
        }
        writeln!(self.text, "</defs>\n</svg>")
    }

    fn line(&mut self, start: Point, text: &str, style: Style) -> fmt::Result {
        let (x, y, fill) = (Short(start.x), Short(start.y), hex(style.colour));
        let label = escaped(text);
        let weight = match style.weight {
            Weight::Regular => 400,
            Weight::SemiBold => 600,
        };
        if !text.chars().all(can_print) {
            // The viewer's own typefaces may know a script that the bundled one lacks.
            return writeln!(
                self.text,
                r#"<text x="{x}" y="{y}" fill="{fill}" font-family="Inter, sans-serif" font-weight="{weight}" font-size="{}">{label}</text>"#,
                Short(style.size),
            );
        }
        let scale = style.scale();
        write!(
            self.text,
            r#"<g aria-label="{label}" fill="{fill}" transform="translate({x} {y}) scale({scale})">"#
        )?;
        for (character, distance) in spaced(text, style) {
            let id = format!("w{weight}-{:x}", u32::from(character));
            let letter = self.letters.entry(id.clone());
            let path = letter.or_insert_with(|| outline(character, style.weight));
            if path.is_some() {
                let x = (distance / scale).round();
                write!(self.text, r##"<use xlink:href="#{id}" x="{x}"/>"##)?;
            }
        }
        writeln!(self.text, "</g>")
    }
}

fn escaped(text: &str) -> String {
    quick_xml::escape::partial_escape(one_line(text)).replace('"', "&quot;")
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
struct Data<'a>(&'a Path);

impl fmt::Display for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for segment in self.0.segments() {
            let (letter, points): (char, &[_]) = match segment {
                PathSegment::MoveTo(to) => ('M', &[to]),
                PathSegment::LineTo(to) => ('L', &[to]),
                PathSegment::QuadTo(handle, to) => ('Q', &[handle, to]),
                PathSegment::CubicTo(first, second, to) => ('C', &[first, second, to]),
                PathSegment::Close => ('Z', &[]),
            };
            f.write_char(letter)?;
            for point in points {
                write!(f, " {} {}", Short(point.x), Short(point.y))?;
            }
        }
        Ok(())
    }
}
