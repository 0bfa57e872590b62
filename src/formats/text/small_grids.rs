//! Grids of 4x4, 6x6 and 8x8 as plain text.
//!
//! Such a text does not say how its boxes lie, nor that it has no other rule. So it is read only if
//! boxes give it exactly one solution.

use super::tidy::tidy;
use crate::board::{Declaration, Size};
use crate::formats::{ReadFault, Record, token, variants};

/// A longer text is not looked through.
const MOST_BYTES: usize = 1 << 16;

/// All of a grid's cells in one word, perhaps with a remark after it.
pub fn read_line(line: &str) -> Option<Result<Record, ReadFault>> {
    let (word, remark) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let size = Size::of_cells(word.len()).filter(|&it| it != Size::FULL)?;
    let cells = Vec::from_iter(word.split_inclusive(|_| true));
    Some(Ok(
        puzzle(size, &cells)?.titled(remark.trim_start_matches([' ', '#']))
    ))
}

/// Grids with a row on each line, if those are all that the text has but for borders and titles.
pub fn read(text: &str) -> Option<Vec<Record>> {
    // A spreadsheet may end each row with a separator, which also spells a last blank.
    let without_last =
        |line: &str| format!("{}\n", line.strip_suffix([',', ';', '\t']).unwrap_or(line));
    let text = Some(text).filter(|it| it.len() < MOST_BYTES)?;
    read_rows(text).or_else(|| read_rows(&String::from_iter(text.lines().map(without_last))))
}

fn read_rows(text: &str) -> Option<Vec<Record>> {
    let (mut records, mut rows, mut title) = (Vec::new(), Vec::<Vec<String>>::new(), "");
    for raw in text.lines().filter(|it| !it.starts_with("```")) {
        let line = tidy(raw);
        let is_words = line
            .chars()
            .filter(|it| it.is_alphabetic() && !token::is_blank(*it))
            .count()
            > 1;
        let cells = if is_words {
            Vec::new()
        } else {
            cells_of(&line)
        };
        let is_filler = rows.is_empty()
            && line
                .chars()
                .all(|it| it.is_whitespace() || ",;".contains(it));
        if is_words && rows.is_empty() {
            title = raw.trim_matches([' ', '#', ',', ';', '\t']);
        } else if (4..9).contains(&cells.len()) && !is_filler {
            rows.push(cells);
        } else if !cells.is_empty() && !is_filler {
            return None;
        }
        if rows.first().is_some_and(|first| first.len() == rows.len()) {
            let size = Size::new(rows.len())
                .ok()
                .filter(|it| rows.iter().all(|row| row.len() == it.get()))?;
            records.push(
                puzzle(size, &std::mem::take(&mut rows).concat())?
                    .titled(std::mem::take(&mut title)),
            );
        }
    }
    (rows.is_empty() && !records.is_empty()).then_some(records)
}

/// None for a border.
pub fn cells_of(line: &str) -> Vec<String> {
    let line = line.replace(['[', ']', '"'], "");
    if let Some(separator) = [',', ';', '\t']
        .into_iter()
        .find(|&it| line.matches(it).count() >= 3)
    {
        return line
            .split(separator)
            .map(|it| it.trim().trim_end_matches(".0").to_owned())
            .collect();
    }
    let is_border = line.contains("--")
        && !line.contains(|it: char| it.is_ascii_digit() || it == '.')
        && (line.contains(['+', '|']) || line.trim().len() > 8);
    let cells = line
        .chars()
        .filter(|it| !is_border && !it.is_whitespace() && *it != '|');
    cells.map(String::from).collect()
}

fn puzzle(size: Size, cells: &[impl AsRef<str>]) -> Option<Record> {
    let draft = token::read_spellings(size, cells)
        .ok()
        .filter(|it| it.digit_count() < cells.len())?;
    let heights = (2..size.get()).filter(|&it| size.get().is_multiple_of(it));
    let under = |height| {
        draft
            .record_under(Declaration {
                regions: size.boxes_of_height(height),
                ..Declaration::plain(size)
            })
            .ok()
    };
    heights.filter_map(under).find(variants::is_proper)
}
