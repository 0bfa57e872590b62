//! Pages as a vector PDF, with text that can be searched and copied.
//! Not krilla: a sheet then takes 23 to 30% more instructions, and its file is up to 20% larger.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::{Path, PathSegment};

use super::page::{Page, PageItem};
use super::pdf_font::{COMPRESSION, EmbeddedFont};
use super::type_setting::one_line;
use crate::drawing::{Colour, Weight};

/// A PDF that grows a page at a time, so that only the compressed pages are held.
pub struct PdfFile {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    pages: Vec<Ref>,
    fonts: [EmbeddedFont; 2],
}

impl PdfFile {
    pub fn new() -> Self {
        let mut next = Ref::new(1);
        Self {
            pdf: Pdf::new(),
            tree: next.bump(),
            pages: Vec::new(),
            fonts: [Weight::Regular, Weight::SemiBold]
                .map(|weight| EmbeddedFont::new(weight, next.bump())),
            next,
        }
    }

    pub fn add(&mut self, page: &Page) {
        let (id, content_id) = (self.next.bump(), self.next.bump());
        let content = compress_to_vec_zlib(&self.content(page).finish(), COMPRESSION);
        self.pdf
            .stream(content_id, &content)
            .filter(Filter::FlateDecode);
        let mut entry = self.pdf.page(id);
        entry
            .parent(self.tree)
            .media_box(Rect::new(0.0, 0.0, page.size.x, page.size.y))
            .contents(content_id)
            .resources()
            .fonts()
            .pairs(self.fonts.iter().map(|font| (font.name(), font.id)));
        entry.finish();
        self.pages.push(id);
    }

    pub fn finish(mut self, title: &str) -> Vec<u8> {
        for font in &self.fonts {
            font.embed(&mut self.pdf, &mut self.next);
        }
        self.pdf
            .pages(self.tree)
            .count(self.pages.len() as i32)
            .kids(self.pages);
        self.pdf
            .catalog(self.next.bump())
            .pages(self.tree)
            .lang(TextStr("en"));
        self.pdf
            .document_info(self.next.bump())
            .title(TextStr(&one_line(title)))
            .creator(TextStr("Sudoku Teacher"));
        self.pdf.finish()
    }

    fn content(&mut self, page: &Page) -> Content {
        let mut content = Content::new();
        // PDF measures from the bottom. Turning the page over turns the letters too, so each line
        // of text turns them back.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.size.y]);
        if page.background != Colour::hex(0xffffff) {
            let [red, green, blue] = channels(page.background);
            content.set_fill_rgb(red, green, blue);
            content
                .rect(0.0, 0.0, page.size.x, page.size.y)
                .fill_nonzero();
        }
        for item in &page.items {
            match item {
                PageItem::Outline { path, fill, stroke } => {
                    if let Some([red, green, blue]) = fill.map(channels) {
                        content.set_fill_rgb(red, green, blue);
                    }
                    if let Some(pen) = stroke {
                        let [red, green, blue] = channels(pen.colour);
                        content.set_stroke_rgb(red, green, blue);
                        content.set_line_width(pen.width);
                    }
                    trace(&mut content, path);
                    match (fill, stroke) {
                        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
                        (Some(_), None) => content.fill_nonzero(),
                        (None, Some(_)) => content.stroke(),
                        (None, None) => content.end_path(),
                    };
                }
                PageItem::Text { start, text, style } => {
                    let font = &mut self.fonts[usize::from(style.weight == Weight::SemiBold)];
                    let [red, green, blue] = channels(style.colour);
                    content
                        .set_fill_rgb(red, green, blue)
                        .begin_text()
                        .set_font(font.name(), style.size)
                        .set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y])
                        .show(Str(&font.encode(text)))
                        .end_text();
                }
            }
        }
        content
    }
}

fn trace(content: &mut Content, path: &Path) {
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            // A page's outlines hold no quadratic curves.
            PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) => content.line_to(to.x, to.y),
            PathSegment::CubicTo(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => content.close_path(),
        };
    }
}

fn channels(Colour { red, green, blue }: Colour) -> [f32; 3] {
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}
