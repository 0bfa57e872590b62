//! Collects finished pages as files of the chosen kind.

use super::page::Page;
use super::{FileKind, pdf, raster, svg};

pub struct SheetFiles {
    kind: FileKind,
    title: String,
    pdf: Option<pdf::PdfFile>,
    pictures: Vec<Vec<u8>>,
}

impl SheetFiles {
    pub fn new(kind: FileKind, title: &str) -> Self {
        Self {
            kind,
            title: title.to_owned(),
            pdf: (kind == FileKind::Pdf).then(pdf::PdfFile::new),
            pictures: Vec::new(),
        }
    }

    pub fn add(&mut self, page: &Page) {
        match (&mut self.pdf, self.kind) {
            (Some(pdf), _) => pdf.add(page),
            (None, FileKind::Svg) => self.pictures.push(svg::write(page, &self.title).into()),
            (None, _) => self.pictures.push(raster::write(page)),
        }
    }

    /// One file for a PDF, and otherwise one for each page.
    pub fn into_files(self) -> Vec<Vec<u8>> {
        self.pdf
            .map_or(self.pictures, |pdf| vec![pdf.finish(&self.title)])
    }
}
