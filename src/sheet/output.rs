//! Collects finished pages as files of the chosen kind.

use super::page::Page;
use super::{FileKind, pdf, raster, svg};

pub struct SheetFiles {
    title: String,
    target: PageEncoder,
}

enum PageEncoder {
    Pdf(Box<pdf::PdfFile>),
    Svg(Vec<Vec<u8>>),
    Png(Vec<Vec<u8>>),
}

impl SheetFiles {
    pub fn new(kind: FileKind, title: &str) -> Self {
        let target = match kind {
            FileKind::Pdf => PageEncoder::Pdf(Box::new(pdf::PdfFile::new())),
            FileKind::Svg => PageEncoder::Svg(Vec::new()),
            FileKind::Png => PageEncoder::Png(Vec::new()),
        };
        let title = title.to_owned();
        Self { title, target }
    }

    pub fn add(&mut self, page: &Page) {
        match &mut self.target {
            PageEncoder::Pdf(document) => document.add(page),
            PageEncoder::Svg(files) => files.push(svg::write(page, &self.title).into_bytes()),
            PageEncoder::Png(files) => files.push(raster::write(page)),
        }
    }

    /// One file for a PDF, and otherwise one for each page.
    pub fn into_files(self) -> Vec<Vec<u8>> {
        match self.target {
            PageEncoder::Pdf(document) => vec![document.finish(&self.title)],
            PageEncoder::Svg(files) | PageEncoder::Png(files) => files,
        }
    }
}
