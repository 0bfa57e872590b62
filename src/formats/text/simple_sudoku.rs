//! What Simple Sudoku's `.ss` adds to a plain grid: saved moves, and Rockbox's letters.

use super::cut::Cut;
use super::row::{GridRow, RowKind};
use crate::board::{Cell, Digit, DigitSet, Grid, Position};
use crate::formats::{ReadFault, token};

/// `I` and `E` lines have a cell's number from 00 to 80, and then digits.
pub fn is_move(line: &str) -> bool {
    line.strip_prefix(['I', 'E']).is_some_and(|numbers| {
        numbers.len() >= 3 && numbers.bytes().all(|byte| byte.is_ascii_digit())
    })
}

/// Plays a line for which [`is_move`] holds.
pub fn play(line: &str, position: &mut Position) -> Result<(), ReadFault> {
    let bad = || ReadFault::damaged("saved game", format!("{line:?} is no move in this grid"));
    let index = line[1..3].parse().ok().filter(|&index: &usize| index < 81);
    let cell = Cell::from_index(index.ok_or_else(bad)?);
    if line.starts_with('E') {
        // Two characters count the cells of a move that covers several.
        let digits = line.get(5..).filter(|digits| !digits.is_empty());
        let digits = token::digits_in(digits.ok_or_else(bad)?);
        position.grid.eliminate_all(digits.at(cell));
        return Ok(());
    }
    let value = line[3..].parse().ok().filter(|&value| value <= 9);
    let digit = Digit::new(value.ok_or_else(bad)?);
    if position.givens.contains(cell) {
        return (digit == position.grid.digit(cell))
            .then_some(())
            .ok_or_else(bad);
    }
    let (mut digits, removed) = (*position.grid.digits(), position.grid.removed());
    digits[cell.index()] = digit;
    position.grid = Grid::classic(digits);
    position.grid.eliminate_all(removed.iter());
    Ok(())
}

/// `5C.|.7.|...`, where a capital is the player's digit, perhaps with `;` and marks after it.
pub fn is_rockbox_row(text: &str) -> bool {
    let (cells, marks) = rockbox_parts(text);
    let fits = |(at, character)| match at {
        3 | 7 => character == '|',
        _ => matches!(character, '.' | '0'..='9' | 'A'..='I'),
    };
    cells.len() == 11
        && cells.char_indices().all(fits)
        && matches!(marks.len(), 0 | 18)
        && marks.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn rockbox_parts(text: &str) -> (&str, &str) {
    let (cells, marks) = text.split_once(';').unwrap_or((text, ""));
    (cells.trim(), marks.trim())
}

/// The cells of these rows in the usual spelling, if all are Rockbox's.
pub fn cut_rockbox(rows: &[&GridRow]) -> Option<Vec<Cut>> {
    let cut = |row: &&GridRow| {
        let (cells, marks) = is_rockbox_row(&row.text).then(|| rockbox_parts(&row.text))?;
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
