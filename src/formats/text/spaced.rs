//! Grids in which a blank is a space, so that only its place on the line tells a digit's column.

use super::cut::Cut;
use super::row::{GridRow, RowKind};

/// The cells of these rows, if they line up as such a grid.
pub fn cut(rows: &[&GridRow]) -> Option<Vec<Cut>> {
    let rows: Vec<_> = rows.iter().map(|row| without_label(row)).collect();
    let is_plain = |row: &GridRow| row.text.chars().all(|c| matches!(c, '1'..='9' | ' ' | '|'));
    let filled = rows.iter().filter(|row| row.kind == RowKind::Cells);
    let filled: Vec<_> = filled.map(|row| &*row.text).collect();
    if !rows.iter().all(is_plain)
        || filled.concat().matches(char::is_numeric).count() > 8 * filled.len()
    {
        return None;
    }
    let has_bars = filled.first()?.contains('|');
    let columns = if has_bars {
        columns_between_bars(&filled)?
    } else {
        columns_by_use(&filled)?
    };
    let is_margin = |row: &GridRow| row.kind == RowKind::Blank && (has_bars || row.text.len() < 9);
    let first = rows.iter().position(|row| !is_margin(row))?;
    let last = rows.iter().rposition(|row| !is_margin(row))?;
    let rows = rows[first..=last]
        .iter()
        .filter(|row| !has_bars || row.kind != RowKind::Blank);
    rows.map(|row| {
        let mut cells = vec![String::new(); 9];
        for (at, digit) in row.text.match_indices(char::is_numeric) {
            let cell = cells.get_mut(columns.get(at).copied()??);
            cell.filter(|cell| cell.is_empty())?.push_str(digit);
        }
        Some(Cut::of(row, cells))
    })
    .collect()
}

/// What stands to the left of a frame is no cell.
fn without_label(row: &GridRow) -> GridRow {
    let is_framed = row.text.matches('|').count() == 4;
    let edge = row.text.find('|').filter(|_| is_framed);
    GridRow::new(row.line, &row.text[edge.unwrap_or(0)..])
}

/// For each place on a line, its column. The bars must stand in the same places in every row.
fn columns_between_bars(rows: &[&str]) -> Option<Vec<Option<usize>>> {
    let bars = |row: &str| row.match_indices('|').map(|(at, _)| at).collect::<Vec<_>>();
    let first = bars(rows[0]);
    let (start, left, right) = match first[..] {
        _ if rows.iter().any(|row| bars(row) != first) => return None,
        [left, right] => (left.saturating_sub(right - left - 1), left, right),
        [edge, left, right, _] => (edge + 1, left, right),
        _ => return None,
    };
    let stride = Some((right - left) / 3).filter(|&stride| stride > 0)?;
    let mut columns = vec![None; right + 1 + 3 * stride];
    for (block, start) in [start, left + 1, right + 1].into_iter().enumerate() {
        for offset in 0..3 * stride {
            *columns.get_mut(start + offset)? = Some(block * 3 + offset / stride);
        }
    }
    Some(columns)
}

fn columns_by_use(rows: &[&str]) -> Option<Vec<Option<usize>>> {
    let width = rows.iter().map(|row| row.len()).max()?;
    let is_used = |at: usize| {
        rows.iter()
            .any(|row| row.as_bytes().get(at).is_some_and(u8::is_ascii_digit))
    };
    let used: Vec<_> = (0..width).filter(|&at| is_used(at)).collect();
    // Copying from a web page drops the blanks altogether, which packs each row to the left.
    let is_packed = |row: &&str| {
        let digits = row.match_indices(char::is_numeric).map(|(at, _)| at);
        digits.zip(&used).all(|(at, &expected)| at == expected)
    };
    // Where rows keep their trailing spaces, a short one has lost a cell.
    let is_padded = rows.iter().any(|row| row.ends_with(' '));
    if rows.iter().all(is_packed) || is_padded && rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let column = |at: usize| match used.len() {
        9 => used.iter().position(|&place| place == at),
        _ if width <= 9 => Some(at),
        _ => Some(at / 2).filter(|_| at.is_multiple_of(2) && width <= 18),
    };
    Some((0..width).map(column).collect())
}
