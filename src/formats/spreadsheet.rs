//! Excel and OpenDocument workbooks, turned into the text that copying their cells would give.
//! Not calamine: it unfolds repeated cells before any limit of ours can apply, to gigabytes.

use super::archive::ArchivedFile;
use super::xml::Element;
use super::{MAX_BYTES, ReadError, ReadFault, decode};
use crate::cancel::Cancel;

/// Cells further to the right are left out. A puzzle and its solution, a digit a cell, need 162.
const MAX_COLUMNS: usize = 200;

/// A run of empty rows longer than a grid tells nothing more.
const MAX_EMPTY_ROWS: usize = 9;

type SheetRow = Vec<String>;

/// Each sheet as tab-separated text, if the archive is a workbook.
pub fn sheets(
    members: &[ArchivedFile],
    cancel: &Cancel,
) -> Result<Option<Vec<ArchivedFile>>, ReadError> {
    let member = |name: &str| members.iter().find(|member| member.name == name);
    let parse = |member: &ArchivedFile| Element::parse(&decode::text_of(&member.bytes), cancel);
    let is_open_document = |kind: &ArchivedFile| kind.bytes.ends_with(b"opendocument.spreadsheet");
    let mut book = Workbook {
        cancel: cancel.clone(),
        ..Workbook::default()
    };
    if member("xl/workbook.xml").is_some() {
        let strings = member("xl/sharedStrings.xml").map(parse).transpose()?;
        let strings = strings.iter().flat_map(|root| root.descendants("si"));
        let strings: Vec<_> = strings.map(|item| joined_text(item, "t")).collect();
        for sheet in members {
            if sheet.name.starts_with("xl/worksheets/") && sheet.name.ends_with(".xml") {
                book.add_excel_sheet(&parse(sheet)?, &strings)?;
            }
        }
    } else if member("mimetype").is_some_and(is_open_document)
        && let Some(content) = member("content.xml")
    {
        for table in parse(content)?.descendants("table") {
            book.add_open_document_sheet(table)?;
        }
    } else {
        return Ok(None);
    }
    Ok(Some(book.sheets))
}

#[derive(Default)]
struct Workbook {
    sheets: Vec<ArchivedFile>,
    rows: Vec<SheetRow>,
    /// Shared strings and repeated cells multiply, so the size is counted as it grows.
    size: usize,
    cancel: Cancel,
}

impl Workbook {
    fn add_excel_sheet(&mut self, sheet: &Element, strings: &[String]) -> Result<(), ReadFault> {
        let mut last_number = 0;
        for row in sheet.descendants("row") {
            let number = row.number("r").unwrap_or(last_number);
            let skipped = number.saturating_sub(last_number).saturating_sub(1);
            last_number = number;
            for _ in 0..=skipped.min(MAX_EMPTY_ROWS) {
                self.add_row()?;
            }
            for cell in row.descendants("c") {
                let value = joined_text(cell, "v") + &joined_text(cell, "t");
                let shared = value.parse().ok().and_then(|at: usize| strings.get(at));
                let shared = shared.filter(|_| cell.attribute("t") == Some("s"));
                let column = cell.attribute("r").and_then(column_index);
                self.add_cell(column, shared.unwrap_or(&value))?;
            }
        }
        self.end_sheet()
    }

    fn add_open_document_sheet(&mut self, table: &Element) -> Result<(), ReadFault> {
        for row in table.descendants("table-row") {
            let repeats = row.number("number-rows-repeated").unwrap_or(1);
            for _ in 0..repeats.min(MAX_EMPTY_ROWS) {
                self.add_row()?;
                for cell in &row.children {
                    // A comment has paragraphs too, a level further down.
                    let paragraphs = cell.children.iter().filter(|part| &*part.name == "p");
                    let text: String = paragraphs.map(Element::all_text).collect();
                    let repeats = cell.number("number-columns-repeated").unwrap_or(1);
                    for _ in 0..repeats.min(MAX_COLUMNS) {
                        self.add_cell(None, &text)?;
                    }
                }
            }
        }
        self.end_sheet()
    }

    fn add_row(&mut self) -> Result<(), ReadFault> {
        self.rows.push(SheetRow::new());
        self.grow(size_of::<SheetRow>())
    }

    /// Puts the text in this column of the last row, or else in its next one.
    fn add_cell(&mut self, column: Option<usize>, text: &str) -> Result<(), ReadFault> {
        let Some(row) = self.rows.last_mut() else {
            return Ok(());
        };
        let before = row.len();
        let column = column.unwrap_or(before);
        if (before..MAX_COLUMNS).contains(&column) {
            row.resize(column, String::new());
            row.push(text.replace(['\t', '\r', '\n'], " "));
        }
        let added = row.len() - before;
        self.grow(text.len() + 1 + added * size_of::<String>())
    }

    fn end_sheet(&mut self) -> Result<(), ReadFault> {
        let mut rows = std::mem::take(&mut self.rows);
        let used = |row: &SheetRow| row.iter().rposition(|cell| !cell.is_empty());
        // A sheet has no last row or column, so a grid may end in empty ones.
        let width = rows.iter().filter_map(used).fold(8, usize::max) + 1;
        let height = rows.iter().rposition(|row| used(row).is_some());
        rows.resize(height.map_or(0, |last| (last + 1).max(9)), SheetRow::new());
        self.grow(rows.len() * width)?;
        let mut text = String::new();
        for mut row in rows {
            row.resize(width, String::new());
            text.extend([&row.join("\t"), "\n"]);
        }
        self.sheets.push(ArchivedFile {
            name: format!("sheet {}", self.sheets.len() + 1),
            bytes: text.into_bytes(),
        });
        Ok(())
    }

    fn grow(&mut self, bytes: usize) -> Result<(), ReadFault> {
        if self.cancel.is_cancelled() {
            return Err(ReadFault::Cancelled);
        }
        self.size += bytes;
        (self.size <= MAX_BYTES)
            .then_some(())
            .ok_or(ReadFault::TooLarge)
    }
}

fn joined_text(element: &Element, name: &str) -> String {
    let parts = element.descendants(name).into_iter();
    parts.map(Element::all_text).collect()
}

/// The column of a reference such as `C7`, from 0.
fn column_index(reference: &str) -> Option<usize> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(3);
    let number = letters.fold(0, |number, letter| {
        number * 26 + usize::from(letter - b'A') + 1
    });
    number.checked_sub(1)
}
