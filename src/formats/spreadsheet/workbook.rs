//! Sheets as they are filled in, cell by cell, and the text that each becomes.

use std::iter::repeat_n;
use std::mem;

use crate::cancel::Cancel;
use crate::formats::archive::ArchivedFile;
use crate::formats::{MAX_BYTES, ReadFault, token};

/// Cells further to the right are left out. A puzzle and its solution, a digit a cell, need 162.
pub const MAX_COLUMNS: usize = 200;

/// Stands for a formula that was saved without its result, which must not pass for a blank.
pub const UNCALCULATED: &str = "#UNCALCULATED!";

/// A longer run of empty rows is cut short. Up to here, a line's number is its row's.
const MAX_EMPTY_ROWS: usize = 100;

/// How many rows or columns at one edge of a grid are taken to be possibly empty.
const MARGIN: usize = 2;

/// Digits over more columns than this are a list, with a whole puzzle in each row.
const MAX_GRID_COLUMNS: usize = 62;

#[derive(Default)]
pub struct Workbook {
    /// Each with whether it is hidden.
    sheets: Vec<(bool, ArchivedFile)>,
    /// The open sheet, with no tab after a row's last cell.
    text: String,
    /// How many fields the open row has in `text`, and its next column.
    fields: usize,
    column: usize,
    /// Shared strings and repeated cells multiply, so the size is counted as it grows.
    size: usize,
    cancel: Cancel,
}

impl Workbook {
    pub fn new(cancel: &Cancel) -> Self {
        Self {
            cancel: cancel.clone(),
            ..Self::default()
        }
    }

    /// In the order of their tabs, with the hidden ones last.
    pub fn into_sheets(mut self) -> Vec<ArchivedFile> {
        self.sheets.sort_by_key(|it| it.0);
        self.sheets.into_iter().map(|it| it.1).collect()
    }

    /// Puts the text in this column of the open row, or else in its next one.
    pub fn add_cell(&mut self, column: Option<usize>, text: &str) -> Result<(), ReadFault> {
        let column = column.unwrap_or(self.column);
        let before = self.text.len();
        if (self.fields..MAX_COLUMNS).contains(&column) && !text.trim().is_empty() {
            self.text
                .extend(repeat_n('\t', column + 1 - self.fields.max(1)));
            self.text += &text.replace(['\t', '\r', '\n'], " ");
            self.fields = column + 1;
        }
        self.column = column + 1;
        self.grow(text.len().max(self.text.len() - before) + 1)
    }

    pub fn end_row(&mut self) -> Result<(), ReadFault> {
        (self.fields, self.column) = (0, 0);
        self.add_empty_rows(1)
    }

    pub fn add_empty_rows(&mut self, count: usize) -> Result<(), ReadFault> {
        let count = count.min(MAX_EMPTY_ROWS);
        self.text.extend(repeat_n('\n', count));
        self.grow(count)
    }

    pub fn end_sheet(&mut self, name: &str, is_hidden: bool) -> Result<(), ReadFault> {
        let sheet = mem::take(&mut self.text);
        let rows = sheet.trim_end_matches('\n').lines();
        let fields = |row: &str| row.split('\t').count();
        let mut width = rows.clone().map(fields).max().unwrap_or(0);
        let (mut height, ([down, across], blanks)) = (rows.clone().count(), digit_span(&sheet));
        // A puzzle with one solution has no two empty rows in a band.
        let is_padded = down >= 7 && across >= 7 || across > MAX_GRID_COLUMNS;
        // A sheet has no last row or column, so a grid may end in empty ones, unless blanks have a sign.
        if is_padded && blanks <= 9 && across <= MAX_GRID_COLUMNS {
            (width, height) = ((width + MARGIN).max(9), height + MARGIN);
        }
        // So may each puzzle of a list end in an empty cell. Eight grids abreast are as wide, but
        // leave every tenth column empty.
        let fills_gap = |row: &str| row.split('\t').step_by(10).any(|cell| !cell.is_empty());
        width += usize::from(width == 80 && rows.clone().any(fills_gap));
        // The margins above and beside a small table must not fill it out to a grid.
        let margin = |row: &str| row.len() - row.trim_start_matches('\t').len();
        let filled = rows.clone().filter(|row| !row.is_empty());
        let left = filled.map(margin).min().filter(|_| !is_padded).unwrap_or(0);
        self.grow(width * height)?;
        let mut text = String::new();
        for row in rows.chain(repeat_n("", MARGIN)).take(height) {
            text += row.get(left..).unwrap_or_default();
            if is_padded || !row.is_empty() {
                text.extend(repeat_n('\t', width - fields(row)));
            }
            text.push('\n');
        }
        let name = match name {
            "" => (self.sheets.len() + 1).to_string(),
            _ => name.to_owned(),
        };
        let bytes = text.into_bytes();
        self.sheets.push((is_hidden, ArchivedFile { name, bytes }));
        Ok(())
    }

    fn grow(&mut self, bytes: usize) -> Result<(), ReadFault> {
        self.size += bytes;
        match self.size {
            _ if self.cancel.is_cancelled() => Err(ReadFault::Cancelled),
            ..=MAX_BYTES => Ok(()),
            _ => Err(ReadFault::TooLarge),
        }
    }
}

/// Over how many rows and columns the cells with digits reach, and how many blanks have a sign.
fn digit_span(sheet: &str) -> ([usize; 2], usize) {
    let (mut first, mut end, mut blanks) = ([usize::MAX; 2], [0_usize; 2], 0);
    for (row, line) in sheet.lines().enumerate() {
        let cells = line.split('\t').enumerate();
        for (column, cell) in cells.filter(|it| !it.1.is_empty() && token::is_cell(it.1)) {
            blanks += usize::from(token::digits_in(cell).is_empty());
            first = [first[0].min(row), first[1].min(column)];
            end = [row + 1, end[1].max(column + 1)];
        }
    }
    ([0, 1].map(|at| end[at].saturating_sub(first[at])), blanks)
}
