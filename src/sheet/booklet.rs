//! The run of pages, each with its heading and its number, and the styles that they share.

use super::output::SheetFiles;
use super::page::Page;
use super::type_setting::{Style, one_line, shortened, width_of};
use super::{FileKind, SheetError, SheetOptions};
use crate::cancel::Cancel;
use crate::drawing::{Colour, Palette, Point, Scene, Stroke, Weight, draw, point};
use crate::words::{Language, Message, msg};

const BLACK: Colour = Colour::hex(0x000000);
const GREY: Colour = Colour::hex(0x555555);

const HEADING: Style = Style::new(17.0, Weight::SemiBold, BLACK);
const FOOTER: Style = Style::new(8.0, Weight::Regular, GREY);
pub const CAPTION: Style = Style::new(11.0, Weight::SemiBold, BLACK);
pub const ASIDE: Style = Style::new(10.0, Weight::Regular, GREY);
pub const BODY: Style = Style::new(9.5, Weight::Regular, BLACK);
pub const HAIRLINE: Stroke = Stroke {
    width: 0.5,
    colour: Colour::hex(0x999999),
};

/// About 16 mm, which every office printer can reach.
const MARGIN: f32 = 45.0;

pub struct Booklet {
    output: SheetFiles,
    title: String,
    pub language: Language,
    size: Point,
    page: Option<Page>,
    pages_begun: usize,
    cancel: Cancel,
}

impl Booklet {
    pub fn new(options: &SheetOptions, kind: FileKind, cancel: &Cancel) -> Self {
        let title = Some(one_line(&options.title)).filter(|title| !title.is_empty());
        let title = title.unwrap_or_else(|| options.language.text(&msg!(sheet_heading)));
        Self {
            output: SheetFiles::new(kind, &title, options.language),
            title,
            language: options.language,
            size: options.paper.size(),
            page: None,
            pages_begun: 0,
            cancel: cancel.clone(),
        }
    }

    /// The corners of the space between the heading and the footer.
    pub fn area(&self) -> (Point, Point) {
        let min = point(MARGIN, MARGIN + 36.0);
        (min, self.size - point(MARGIN, MARGIN + 8.0))
    }

    /// Starts a page. `section` stands at the right of its heading.
    pub fn turn(&mut self, section: &Message) {
        self.finish_page();
        self.pages_begun += 1;
        let (left, right) = (MARGIN, self.size.x - MARGIN);
        let (top, bottom) = (MARGIN + 10.0, self.size.y - MARGIN + 12.0);
        let number = msg!(sheet_page, number = self.pages_begun);
        let [section, program, number] =
            [section, &msg!(sheet_program), &number].map(|it| self.language.text(it));
        let room = right - left - width_of(&section, ASIDE) - 20.0;
        let title = shortened(&self.title, HEADING, room);
        let page = self.page();
        page.text(point(left, top), &title, HEADING);
        page.text_ending_at(point(right, top), &section, ASIDE);
        page.rule(point(left, top + 9.0), point(right, top + 9.0), HAIRLINE);
        page.text(point(left, bottom), &program, FOOTER);
        page.text_ending_at(point(right, bottom), &number, FOOTER);
    }

    /// Starts a page with a line for a pupil's name at the right of its heading.
    pub fn turn_for_a_pupil(&mut self) {
        self.turn(&msg!(sheet_pupil, line_text = "_".repeat(34)));
    }

    pub fn page(&mut self) -> &mut Page {
        let blank = || Page::new(self.size, Palette::PRINT.paper);
        self.page.get_or_insert_with(blank)
    }

    /// Draws a board whose grid, without its coordinates, starts at `corner` and is `side` long.
    pub fn board(&mut self, scene: &Scene, corner: Point, side: f32) {
        let shapes = draw(scene, &Palette::PRINT);
        self.page().shapes(&shapes, corner, side / scene.side());
    }

    /// A line of this width with a title at its left, cut short if need be, and a remark at its right.
    pub fn caption(&mut self, start: Point, width: f32, title: &Message, remark: &Message) {
        let [title, remark] = &[title, remark].map(|it| self.language.text(it));
        let room = width - width_of(remark, ASIDE) - 10.0;
        let page = self.page();
        page.text(start, &shortened(title, CAPTION, room), CAPTION);
        page.text_ending_at(start + point(width, 0.0), remark, ASIDE);
    }

    pub fn into_files(mut self) -> Result<Vec<Vec<u8>>, SheetError> {
        self.finish_page();
        self.output.into_files()
    }

    fn finish_page(&mut self) {
        // Painting is the slow part, and one worked solution may fill many pages.
        if let Some(page) = self.page.take().filter(|_| !self.cancel.is_cancelled()) {
            self.output.add(&page);
        }
    }
}
