//! What Simple Sudoku's `.ss` adds to a plain grid: saved moves, and Rockbox's letters.

use lazy_regex::regex_is_match;

use super::cut::Cut;
use super::row::{GridRow, RowKind};
use crate::board::{Cell, Digit, DigitSet};
use crate::formats::{CellContent, ReadFault, Reading, shortened, token};
use crate::words::msg;

/// `I` and `E` lines have a cell's number from 00 to 80, and then digits.
pub fn is_move(line: &str) -> bool {
    line.starts_with(['I', 'E']) && regex_is_match!(r"^.\d{3,}$", line)
}

/// Plays a line for which [`is_move`] holds.
pub fn play(line: &str, reading: &mut Reading) -> Result<(), ReadFault> {
    let bad = || ReadFault::Damaged(msg!(read_bad_move, text = shortened(line)));
    let index = line[1..3].parse().ok().filter(|&index: &usize| index < 81);
    let cell = Cell::from_index(index.ok_or_else(bad)?);
    if line.starts_with('E') {
        // Two characters count the cells of a move that covers several.
        let digits = line.get(5..).filter(|digits| !digits.is_empty());
        let digits = token::digits_in(digits.ok_or_else(bad)?);
        reading.removed.extend(digits.at(cell));
        return Ok(());
    }
    let value = line[3..].parse().ok().filter(|&value| value <= 9);
    let digit = Digit::new(value.ok_or_else(bad)?);
    match reading.draft[cell] {
        CellContent::Given(given) if digit != Some(given) => return Err(bad()),
        CellContent::Given(_) => {}
        _ => reading.draft[cell] = CellContent::of_game(digit, false, DigitSet::EMPTY),
    }
    Ok(())
}

/// `5C.|.7.|...`, where a capital is the player's digit, perhaps with `;` and marks after it.
pub fn is_rockbox_row(text: &str) -> bool {
    text.contains('|')
        && regex_is_match!(
            r"^\s*([.\dA-I]{3}\|){2}[.\dA-I]{3}\s*(;\s*([a-z]{18})?\s*)?$",
            text
        )
}

/// The cells of these rows in the usual spelling, if all are Rockbox's.
pub fn cut_rockbox(rows: &[&GridRow]) -> Option<Vec<Cut>> {
    let cut = |row: &&GridRow| {
        let text = is_rockbox_row(&row.text).then(|| row.text.replace([' ', '\t'], ""))?;
        let (cells, marks) = text.split_once(';').unwrap_or((&text, ""));
        let marks = |column: usize| match marks.as_bytes().get(column * 2..column * 2 + 2) {
            Some(&[high, low]) => {
                DigitSet::from_bits(u16::from(high - b'a') * 26 + u16::from(low - b'a'))
            }
            _ => DigitSet::EMPTY,
        };
        let spell = |(column, character): (usize, u8)| match character {
            b'A'..=b'I' => format!("+{}", character - b'A' + 1),
            b'.' | b'0' if !marks(column).is_empty() => format!("{{{}}}", marks(column).spelled()),
            _ => char::from(character).to_string(),
        };
        let cells = cells.bytes().filter(|&byte| byte != b'|');
        Some(Cut {
            is_hollow: false,
            ..Cut::of(row, cells.enumerate().map(spell).collect())
        })
    };
    rows.iter()
        .filter(|row| row.kind != RowKind::Blank)
        .map(cut)
        .collect()
}
