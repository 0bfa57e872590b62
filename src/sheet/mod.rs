//! Paper: sheets of puzzles, answers and worked solutions, and pictures of a board, as PDF, SVG
//! or PNG. Boards are the same shapes that the window paints.

mod boards;
mod booklet;
mod error;
mod key_steps;
mod options;
mod output;
mod page;
mod paths;
mod pdf;
mod raster;
mod rule_notes;
mod selection;
mod svg;
#[cfg(test)]
mod tests;
mod type_setting;
mod worked;

pub use boards::SheetPuzzle;
pub use error::SheetError;
pub use options::{FileKind, Paper, PerPage, SheetOptions};
pub use paths::page_paths;
pub use selection::SheetSelection;
pub use type_setting::can_print_title;

use boards::{Labelled, RulesAt};
use booklet::Booklet;
use output::SheetFiles;
use page::Page;

use crate::cancel::Cancel;
use crate::drawing::{Palette, Scene, draw, point};
use crate::words::{Language, Message, msg};

/// The files of a sheet: one PDF, or an SVG or PNG for each page. Puzzles come first, then any long rules, the worked
/// solutions and the answers. `progress` is told how many puzzles are done.
pub fn render(
    entries: &[SheetPuzzle],
    options: &SheetOptions,
    kind: FileKind,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> Result<Vec<Vec<u8>>, SheetError> {
    if entries.is_empty() {
        return Err(SheetError::Empty);
    }
    let first_page = &entries[..entries.len().min(options.per_page.count())];
    let entries = if options.is_preview {
        first_page
    } else {
        entries
    };
    if entries.len() > kind.most_puzzles() {
        return Err(SheetError::TooMany(kind));
    }
    let go_on = || match cancel.is_cancelled() {
        true => Err(SheetError::Cancelled),
        false => Ok(()),
    };
    // Working a puzzle takes about as long as rating it, so each is half of the way.
    let (passes, mut done) = (1 + usize::from(options.worked), 0);
    let mut advance = || {
        done += 1;
        progress(done / passes);
        go_on()
    };

    let mut book = Booklet::new(options, kind, cancel);
    let mut items = Vec::with_capacity(entries.len());
    let mut long_rules = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let item = Labelled::new(entry, index + 1, options, cancel).ok_or(SheetError::Cancelled)?;
        if boards::puzzle(&mut book, options.per_page, index, &item, options.worked)
            == RulesAt::OwnPage
        {
            long_rules.push(index);
        }
        items.push(item);
        advance()?;
    }
    if !long_rules.is_empty() && !options.is_preview {
        worked::Flow::rules(&mut book, long_rules.iter().map(|&it| &items[it]));
    }
    if options.worked && !options.is_preview {
        let mut flow = worked::Flow::begin(&mut book);
        for item in &items {
            flow.solution(item, cancel);
            advance()?;
        }
    }
    // Answers are only read, so they take as little paper as they can.
    let holds_all = |layout: &PerPage| layout.count() >= items.len();
    let layout = [options.per_page, PerPage::Four]
        .into_iter()
        .find(holds_all);
    for (index, item) in items.iter().enumerate().filter(|_| options.answers) {
        boards::answer(&mut book, layout.unwrap_or(PerPage::Six), index, item);
        go_on()?;
    }
    let files = book.into_files();
    go_on().and(files)
}

/// The files of a board with its marks, and headings with their paragraphs, as a lesson has.
pub fn handout(
    title: &Message,
    scene: &Scene,
    text: &[(Message, Vec<Message>)],
    options: &SheetOptions,
    kind: FileKind,
) -> Result<Vec<Vec<u8>>, SheetError> {
    let mut book = Booklet::new(options, kind, &Cancel::default());
    worked::Flow::handout(&mut book, title, scene, text);
    book.into_files()
}

/// One board with its marks, as a picture about 16 cm square.
pub fn picture(scene: &Scene, palette: &Palette, kind: FileKind) -> Vec<u8> {
    /// In points. At 200 pixels an inch, a cell is then a whole number of pixels.
    const CELL: f32 = 45.0;
    const BORDER: f32 = 0.2;

    let (min, max) = scene.bounds();
    let border = point(BORDER, BORDER);
    let mut page = Page::new((max - min + border * 2.0) * CELL, palette.paper);
    page.shapes(&draw(scene, palette), (border - min) * CELL, CELL);
    // The only words are in the file's properties.
    let language = Language::default();
    let mut output = SheetFiles::new(kind, &language.text(&msg!(sheet_heading)), language);
    output.add(&page);
    let files = output.into_files();
    files
        .expect("a board needs only the bundled typeface")
        .concat()
}
