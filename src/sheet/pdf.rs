//! Pages as a vector PDF, with text that can be searched and copied.

use std::collections::HashMap;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point as PdfPoint};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use kurbo::{BezPath, PathEl};

use super::SheetError;
use super::page::{Page, PageItem};
use super::type_setting::Run;
use crate::drawing::{Colour, Weight};
use crate::words::{Language, msg};

#[derive(Default)]
pub struct PdfFile {
    document: Document,
    /// By the font's file, its place in that, and its weight. None if it cannot be read.
    fonts: HashMap<(u64, u32, Weight), Option<Font>>,
}

impl PdfFile {
    pub fn titled(title: &str, language: Language) -> Self {
        let about = Metadata::new()
            .title(title.into())
            .language(language.tag().into())
            .creator(language.text(&msg!(sheet_program)));
        let mut file = Self::default();
        file.document.set_metadata(about);
        file
    }

    pub fn add(&mut self, page: &Page) {
        let size = PageSettings::from_wh(page.size.x, page.size.y);
        let mut paper = self.document.start_page_with(size.unwrap_or_default());
        let mut surface = paper.surface();
        for item in &page.items {
            match item {
                PageItem::Outline { path, fill, stroke } => {
                    surface.set_fill(fill.map(filled));
                    surface.set_stroke(stroke.map(|pen| Stroke {
                        paint: paint(pen.colour),
                        width: pen.width,
                        ..Stroke::default()
                    }));
                    traced(path).inspect(|path| surface.draw_path(path));
                }
                PageItem::Text { start, line } => {
                    let style = line.style;
                    surface.set_fill(Some(filled(style.colour)));
                    surface.set_stroke(None);
                    for run in &line.runs {
                        let key = (run.font.data.id(), run.font.index, style.weight);
                        if let Some(font) = self.fonts.entry(key).or_insert_with(|| font(run)) {
                            let start = PdfPoint::from_xy(start.x + run.start, start.y);
                            let (glyphs, font) = (glyphs(run, style.size), font.clone());
                            surface
                                .draw_glyphs(start, &glyphs, font, &line.text, style.size, false);
                        }
                    }
                }
            }
        }
    }

    /// Only one of the system's fonts can make this fail.
    pub fn finish(self) -> Result<Vec<u8>, SheetError> {
        let has_fonts = self.fonts.values().all(Option::is_some);
        let file = self.document.finish().ok().filter(|_| has_fonts);
        file.ok_or(SheetError::UnfitFont)
    }
}

fn font(run: &Run) -> Option<Font> {
    let axes = run.synthesis.variation_settings().iter();
    let axes = Vec::from_iter(axes.map(|(tag, value)| (Tag::new(&tag.to_be_bytes()), *value)));
    let (file, _) = run.font.data.clone().into_raw_parts();
    Font::new_variable(file.into(), run.font.index, &axes)
}

/// krilla measures glyphs in ems, and upwards.
fn glyphs(run: &Run, size: f32) -> Vec<KrillaGlyph> {
    let glyphs = run.glyphs.iter().map(|(glyph, shown)| {
        let [advance, x, y] = [glyph.advance, glyph.x, -glyph.y].map(|length| length / size);
        let id = GlyphId::new(glyph.id);
        KrillaGlyph::new(id, advance, x, y, 0.0, shown.clone(), None)
    });
    glyphs.collect()
}

fn traced(outline: &BezPath) -> Option<Path> {
    let xy = |point: kurbo::Point| [point.x as f32, point.y as f32];
    let mut path = PathBuilder::new();
    for element in outline {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(handle, to) => {
                let [[x1, y1], [x, y]] = [handle, to].map(xy);
                path.quad_to(x1, y1, x, y);
            }
            PathEl::CurveTo(first, second, to) => {
                let [[x1, y1], [x2, y2], [x, y]] = [first, second, to].map(xy);
                path.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn filled(colour: Colour) -> Fill {
    Fill {
        paint: paint(colour),
        ..Fill::default()
    }
}

fn paint(Colour { red, green, blue }: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}
