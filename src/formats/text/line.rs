//! What one line of text is, judged by itself.

use super::{caption, one_line, row, simple_sudoku, small_grids, source};
use crate::formats::{ReadError, ReadFault, ReadResult, links, token, variant_codes};

/// No row of a grid is longer, whatever its layout.
const MAX_ROW_BYTES: usize = 4096;

pub enum LineContent<'a> {
    Blank,
    Comment,
    /// Words: a title, a note, the name of a section.
    Prose,
    /// One or more whole puzzles, or attempts at them.
    Puzzles(Vec<ReadResult>),
    /// Rows or borders of a grid. Program source may put several on a line.
    Rows(Vec<std::borrow::Cow<'a, str>>),
}

impl LineContent<'_> {
    /// Classifies a tidied line.
    pub fn of(line: &str) -> LineContent<'_> {
        let content = line.trim();
        if content.is_empty() && line.matches('\t').count() < 8 {
            return LineContent::Blank;
        }
        if let Some(record) = links::read_gnome_code(content) {
            return LineContent::Puzzles(vec![Ok(record)]);
        }
        let first_field = content.split([',', ';', '\t']).next().unwrap_or_default();
        if content.starts_with('#') && !token::is_error_value(first_field)
            || content.starts_with("//")
        {
            return LineContent::Comment;
        }
        if source::is_too_deep(content) {
            return LineContent::Puzzles(vec![Err(ReadFault::TooDeep.into())]);
        }
        if let Some(reading) =
            variant_codes::read(content).or_else(|| small_grids::read_line(content))
        {
            return LineContent::Puzzles(vec![reading.map_err(ReadError::from)]);
        }
        if let Some(readings) = one_line::read(line) {
            return LineContent::Puzzles(readings);
        }
        if line.len() > MAX_ROW_BYTES || caption::names_columns(line) || caption::is_fence(content)
        {
            return LineContent::Prose;
        }
        let mut rows = source::rows(line);
        rows.retain(|row| is_row(row));
        match one_line::read_rows(&rows) {
            Some(reading) => LineContent::Puzzles(vec![reading.map_err(ReadError::from)]),
            None if rows.is_empty() => LineContent::Prose,
            None => LineContent::Rows(rows),
        }
    }
}

/// Whether this could be a row, a border or a line of headings, even with a typing error in it.
fn is_row(text: &str) -> bool {
    let is_word = |word: &&str| {
        word.chars().nth(1).is_some()
            && !word.chars().all(token::is_blank)
            && !token::is_blank_word(word)
            && !["row", "col", "column", "nbsp"]
                .iter()
                .any(|known| word.eq_ignore_ascii_case(known))
    };
    let words = text.split(|c: char| !c.is_alphabetic()).filter(is_word);
    let letters: usize = words.map(|word| word.chars().count()).sum();
    let cells = text.chars().filter(|&c| token::is_cell_char(c)).count();
    let is_plain =
        letters == 0 || letters <= 3 && cells >= 6 && !text.starts_with(char::is_alphabetic);
    let is_marked_up = letters <= 8 && text.matches('|').count() >= 2 && cells >= 15;
    (is_plain
        || is_marked_up
        || is_wide_row(text)
        || is_table_row(text)
        || simple_sudoku::is_rockbox_row(text))
        && !is_rating(text)
        && !is_date(text.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c)))
}

/// A row of a larger puzzle, with capitals for the digits past 9.
fn is_wide_row(text: &str) -> bool {
    let signs = row::words(text).concat();
    [12, 16, 25].contains(&signs.len())
        && signs
            .chars()
            .all(|c| token::is_cell_char(c) || matches!(c, 'A'..='P'))
        && signs.contains(token::is_cell_char)
}

/// A spreadsheet's row may have a note beside it, or a word in a cell.
fn is_table_row(text: &str) -> bool {
    let fields: Vec<_> = text.split([',', ';', '\t']).map(str::trim).collect();
    let is_number = |field: &&str| field.parse::<u8>().is_ok() || token::is_error_value(field);
    let numbers: Vec<_> = fields.iter().copied().filter(is_number).collect();
    // After a word, one number makes a title, and numbers that count up make headings.
    let start = text.trim_start_matches([',', ';', '\t', '"', ' ']);
    fields.len() >= 9
        && !numbers.is_empty()
        && fields
            .iter()
            .filter(|field| field.len() > 4 && !is_number(field))
            .count()
            <= 1
        && !(start.starts_with(char::is_alphabetic) && row::is_sequence(&numbers))
}

/// Sudoku Explainer's three figures: `7.2/1.2/1.2`.
fn is_rating(text: &str) -> bool {
    let is_figure = |part: &str| {
        matches!(
            part.as_bytes(),
            [b'1'..=b'9', b'.', b'0'..=b'9'] | [b'1', _, b'.', _]
        )
    };
    text.matches('/').count() == 2 && text.trim().split('/').all(is_figure)
}

/// `2024-05-17`, `17/5/2024` or `17.05.2024`, perhaps with a time after it.
fn is_date(text: &str) -> bool {
    let date = text.split([' ', 'T']).next().unwrap_or_default();
    let parts = date.split(['-', '/', '.']);
    let parts: Vec<u16> = parts.map(|part| part.parse().unwrap_or(0)).collect();
    // Nine characters with dots or dashes are more likely a row.
    (date.len() != 9 || date.contains('/'))
        && matches!(
            parts[..],
            [1900..2100, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..2100]
        )
}
