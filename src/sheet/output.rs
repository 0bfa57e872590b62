//! Collects finished pages as files of the chosen kind.

use super::page::Page;
use super::{FileKind, pdf, raster, svg};

pub struct SheetFiles {
    title: String,
    target: Target,
}

enum Target {
    Pdf(Box<pdf::Document>),
    Svg(Vec<Vec<u8>>),
    Png(Vec<Vec<u8>>),
}

impl SheetFiles {
    pub fn new(kind: FileKind, title: &str) -> Self {
        let target = match kind {
            FileKind::Pdf => Target::Pdf(Box::new(pdf::Document::new())),
            FileKind::Svg => Target::Svg(Vec::new()),
            FileKind::Png => Target::Png(Vec::new()),
        };
        let title = title.to_owned();
        Self { title, target }
    }

    pub fn add(&mut self, page: &Page) {
        match &mut self.target {
            Target::Pdf(document) => document.add(page),
            Target::Svg(files) => files.push(svg::write(page, &self.title).into_bytes()),
            Target::Png(files) => files.push(raster::write(page)),
        }
    }

    /// One file for a PDF, and otherwise one for each page.
    pub fn into_files(self) -> Vec<Vec<u8>> {
        match self.target {
            Target::Pdf(document) => vec![document.finish(&self.title)],
            Target::Svg(files) | Target::Png(files) => files,
        }
    }
}
