//! Measuring, shortening and wrapping text in the bundled typeface.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::drawing::{Colour, Weight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The em size, in points.
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
}

impl Style {
    pub const fn new(size: f32, weight: Weight, colour: Colour) -> Self {
        Self {
            size,
            weight,
            colour,
        }
    }

    /// The length on the page of one of the typeface's own units.
    pub fn scale(self) -> f32 {
        self.size / f32::from(face(self.weight).units_per_em())
    }
}

pub fn face(weight: Weight) -> &'static Face<'static> {
    static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
        [Weight::Regular, Weight::SemiBold]
            .map(|weight| Face::parse(weight.font(), 0).expect("the bundled typeface is valid"))
    });
    &FACES[usize::from(weight == Weight::SemiBold)]
}

pub fn can_print(character: char) -> bool {
    face(Weight::Regular).glyph_index(character).is_some()
}

/// Whether the typeface has every letter of a title.
pub fn can_print_title(title: &str) -> bool {
    one_line(title).chars().all(can_print)
}

/// A character that the typeface lacks is shown as a square.
pub fn glyph(character: char, weight: Weight) -> GlyphId {
    let face = face(weight);
    face.glyph_index(character)
        .or_else(|| face.glyph_index('□'))
        .unwrap_or_default()
}

/// In the typeface's own units.
pub fn advance(character: char, weight: Weight) -> f32 {
    let advance = face(weight).glyph_hor_advance(glyph(character, weight));
    advance.map_or(0.0, f32::from)
}

pub fn width_of(text: &str, style: Style) -> f32 {
    let units: f32 = text.chars().map(|c| advance(c, style.weight)).sum();
    units * style.scale()
}

/// Each character with its distance from the start of the line.
pub fn spaced(text: &str, style: Style) -> impl Iterator<Item = (char, f32)> {
    text.chars().scan(0.0, move |distance, character| {
        let start = *distance;
        *distance += advance(character, style.weight) * style.scale();
        Some((character, start))
    })
}

/// Anyone's text as one line no wider than `width`, ending in an ellipsis if it had to be cut.
pub fn shortened(text: &str, style: Style, width: f32) -> String {
    let line = one_line(text);
    if width_of(&line, style) <= width {
        return line;
    }
    let room = width - width_of("…", style);
    let kept: String = spaced(&line, style)
        .take_while(|&(c, start)| start + advance(c, style.weight) * style.scale() <= room)
        .map(|(character, _)| character)
        .collect();
    format!("{}…", kept.trim_end())
}

/// Drops what neither paper nor XML can hold: control characters and the two that Unicode bars.
pub fn one_line(text: &str) -> String {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

pub fn wrapped(text: &str, style: Style, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if width_of(&format!("{line} {word}"), style) <= width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A character's outline in the typeface's own units, with y pointing down. A space has none.
pub fn outline(character: char, weight: Weight) -> Option<Path> {
    let mut pen = GlyphTracer(PathBuilder::new());
    face(weight).outline_glyph(glyph(character, weight), &mut pen)?;
    pen.0.finish()
}

struct GlyphTracer(PathBuilder);

impl OutlineBuilder for GlyphTracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
