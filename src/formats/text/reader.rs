//! Takes a text line by line, and hands out its puzzles as they are completed.

use std::mem;

use super::assembler::Assembler;
use super::block::GridLines;
use super::caption::{self, Caption, CaptionRole};
use super::line::LineContent;
use super::row::{self, GridRow, RowKind};
use super::{grid, one_line, other_puzzles, simple_sudoku, tidy};
use crate::formats::{ReadError, ReadFault, ReadResult, Record, token};

/// More lines of words than this between two puzzles are a note, not broken records.
const MAX_STRAYS: usize = 3;

#[derive(Default)]
pub struct TextReader {
    /// The number of the last line.
    number: usize,
    block: GridLines,
    /// The words above the block, and those since.
    block_caption: Caption,
    caption: Caption,
    assembler: Assembler,
    /// The first puzzle had a title, so words above later ones are titles too.
    has_titles: bool,
    solutions_alternate: bool,
    /// The last thing read was a puzzle on one line, perhaps with strays after it.
    in_list: bool,
    /// Lines in a list that are no puzzles. They are broken records if the list goes on.
    strays: Vec<ReadError>,
}

impl TextReader {
    pub fn new(solutions_alternate: bool) -> Self {
        Self {
            solutions_alternate,
            ..Self::default()
        }
    }

    pub fn pop(&mut self) -> Option<ReadResult> {
        self.assembler.pop()
    }

    pub fn push(&mut self, raw: &str, classify: fn(&str) -> LineContent<'_>) {
        self.number += 1;
        if let Some(record) = one_line::read_clean(raw) {
            return self.add_puzzle_line(Ok(record));
        }
        let line = tidy::tidy(raw);
        if simple_sudoku::is_move(line.trim())
            && (self.assembler.count() > 0 || !self.block.is_empty())
            && !self.in_list
        {
            self.end_block();
            if let Err(cause) = self.assembler.play(line.trim()) {
                self.assembler.spoil(cause.at_line(self.number));
            }
            return;
        }
        match classify(&line) {
            LineContent::Blank => self.add_gap(&line),
            LineContent::Comment => {
                self.add_gap("");
                self.caption.push(raw);
            }
            LineContent::Prose => self.add_prose(raw),
            LineContent::Puzzles(readings) => {
                for reading in readings {
                    let place =
                        |error: ReadError| error.within(format_args!("line {}", self.number));
                    self.add_puzzle_line(reading.map_err(place));
                }
            }
            LineContent::Rows(rows) => rows.iter().for_each(|row| self.add_row(row)),
        }
    }

    pub fn finish(&mut self) {
        self.end_block();
        self.assembler.finish();
    }

    /// Ends the text with an error on its next line.
    pub fn fail(&mut self, cause: ReadFault) {
        self.finish();
        self.assembler.begin(Err(cause.at_line(self.number + 1)));
    }

    fn add_gap(&mut self, line: &str) {
        if !self.strays.is_empty() {
            self.leave_list();
        }
        if self.block.is_empty() && line.len() < 9 {
            return;
        }
        self.open_block();
        if self.block.gap(GridRow::new(self.number, line)) {
            self.end_block();
        }
    }

    fn add_prose(&mut self, line: &str) {
        self.end_block();
        let line = line.trim();
        // Statistics and remarks are written as such; a gap above marks a heading.
        let is_remark =
            line.contains(": ") || line.ends_with(['.', ':']) || caption::is_syntax(line);
        if self.in_list && !self.has_titles && !is_remark && self.strays.len() < MAX_STRAYS {
            self.strays
                .push(other_puzzles::why_not(line).at_line(self.number));
        } else {
            self.leave_list();
        }
        self.caption.push(line);
    }

    fn add_row(&mut self, text: &str) {
        self.open_block();
        if self.block.push(GridRow::new(self.number, text)) {
            self.end_block();
        }
    }

    fn open_block(&mut self) {
        if self.block.is_empty() {
            self.block_caption = mem::take(&mut self.caption);
        }
    }

    fn leave_list(&mut self) {
        self.in_list = false;
        self.strays.clear();
    }

    fn add_puzzle_line(&mut self, reading: ReadResult) {
        self.end_block();
        let caption = mem::take(&mut self.caption);
        if reading
            .as_ref()
            .is_ok_and(|line| self.assembler.absorbs_line(line))
        {
            return;
        }
        let had_strays = !self.strays.is_empty();
        // Two puzzles with nothing between them show that the first title was the whole list's.
        self.has_titles &= !(self.in_list && caption.is_empty());
        self.strays
            .drain(..)
            .for_each(|stray| self.assembler.begin(Err(stray)));
        self.in_list = true;
        let reading = match reading {
            Ok(record)
                if self.assembler.is_solution(&record)
                    && self.expects_solution(&caption, &record) =>
            {
                return;
            }
            Ok(record) if !had_strays => Ok(record.titled(self.title(&caption))),
            other => other,
        };
        self.assembler.begin(reading);
    }

    fn expects_solution(&self, caption: &Caption, record: &Record) -> bool {
        let title = record.title().unwrap_or_default();
        let is_labelled = title.to_lowercase().starts_with("solution");
        self.solutions_alternate || is_labelled || caption.role() == CaptionRole::Solution
    }

    fn title<'a>(&mut self, caption: &'a Caption) -> &'a str {
        let is_first = self.assembler.count() == 0;
        let title = caption.title(is_first);
        self.has_titles |= is_first && !title.is_empty() && !caption.is_comment();
        if is_first || self.has_titles || caption.is_comment() {
            title
        } else {
            ""
        }
    }

    fn end_block(&mut self) {
        if self.block.is_empty() {
            return;
        }
        let mut caption = mem::take(&mut self.block_caption);
        let mut is_used = false;
        for rows in self.block.take() {
            is_used |= self.read_rows(&rows, &mut caption);
        }
        // A rule under a title does not part it from its puzzle.
        if !is_used && self.caption.is_empty() {
            self.caption = caption;
        }
    }

    /// Says whether the rows were more than borders and stray numbers.
    fn read_rows(&mut self, rows: &[GridRow], caption: &mut Caption) -> bool {
        let role = caption.role();
        let filled = || rows.iter().filter(|row| row.kind == RowKind::Cells);
        let is_grid =
            filled().count() > 3 || filled().any(|row| !row.is_note() && row.is_substantial());
        if self.in_list && filled().count() <= 3 && !filled().any(GridRow::is_heading) {
            filled().for_each(|row| self.add_short_line(row));
            return false;
        }
        if role == CaptionRole::PencilMarks && !rows.is_empty() {
            self.read_pencil_marks(rows);
        } else if !is_grid {
            filled().for_each(|row| caption.push(&row.text));
            return false;
        } else if role != CaptionRole::Other {
            self.leave_list();
            for attempt in grid::read(rows) {
                let caption = mem::take(caption);
                let title = self.title(&caption);
                let added = attempt.and_then(|grid| {
                    let draft = grid.draft()?;
                    self.assembler
                        .add_grid(&draft, caption.role(), title)
                        .map_err(|cause| (grid.lines[0], cause))
                });
                match added {
                    Err((line, cause)) if role == CaptionRole::State => {
                        self.assembler.spoil(cause.at_line(line))
                    }
                    Err((line, cause)) => self.assembler.begin(Err(cause.at_line(line))),
                    Ok(()) => {}
                }
            }
        }
        true
    }

    /// Too few cells on a line of a list: a broken record, unless it can be a title or a note.
    fn add_short_line(&mut self, row: &GridRow) {
        let cells = row::cells_of_long_line(&row.text).len();
        let error = ReadFault::cell_count(cells).at_line(row.line);
        match row.is_note() {
            true if self.has_titles => {}
            true if self.assembler.count() == 1 && self.strays.len() < MAX_STRAYS => {
                self.strays.push(error)
            }
            _ => self.assembler.begin(Err(error)),
        }
    }

    /// SadMan's section: nine rows of nine lists, with commas between them.
    fn read_pencil_marks(&mut self, rows: &[GridRow]) {
        let rows = row::without_blanks(rows);
        let mut marks = Vec::new();
        for (number, row) in (1..).zip(&rows) {
            marks.extend(row.text.split(',').map(token::digits_in));
            if marks.len() != number * 9 {
                let cause = ReadFault::RowLength {
                    row: number,
                    cells: marks.len() + 9 - number * 9,
                };
                return self.assembler.spoil(cause.at_line(row.line));
            }
        }
        match rows[..] {
            [] => {}
            [first, ..] if rows.len() != 9 => self
                .assembler
                .spoil(ReadFault::RowCount(rows.len()).at_line(first.line)),
            _ => self.assembler.add_marks(|cell| marks[cell.index()]),
        }
    }
}

/// The puzzles in a string inside another format, where most strings are just words.
pub fn read_embedded(text: &str, title: &str) -> Vec<ReadResult> {
    // JSON inside a string could nest without bound.
    if text.len() < one_line::MIN_RUN || text.contains(['{', '[']) {
        return Vec::new();
    }
    let titled = |reading: ReadResult| reading.map(|record| record.titled(title));
    if !text.trim().contains('\n') {
        let readings = one_line::read(&tidy::tidy(text));
        return readings.into_iter().flatten().map(titled).collect();
    }
    let mut reader = TextReader::default();
    text.lines()
        .for_each(|line| reader.push(line, LineContent::of));
    reader.finish();
    std::iter::from_fn(|| reader.pop()).map(titled).collect()
}
