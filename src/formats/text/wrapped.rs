//! One puzzle whose cells run on over lines of any length: 81 of them, or a sukaku's 729.

use super::{row, source, tidy};
use crate::board::{Cell, Digit, DigitSet};
use crate::formats::{Draft, ReadFault, token};
use crate::words::{escaped, msg};

pub fn read(text: &str) -> Option<Draft> {
    let lines: Vec<_> = text.lines().map(tidy).collect();
    let is_cells = |row: &str| {
        let mut words = row.split(|c: char| !c.is_alphabetic());
        words.all(|word| word.chars().all(token::is_blank) || token::is_blank_word(word))
            && row.contains(|c: char| c.is_ascii_digit() || c == '.')
            && !row.contains("--")
            && !row.starts_with('#')
    };
    let rows = lines.iter().flat_map(|line| source::rows(line));
    let rows: Vec<_> = rows.filter(|row| is_cells(row)).collect();
    let cells: Vec<_> = rows
        .iter()
        .map(|text| row::cells_of_long_line(without_last_comma(text)))
        .collect();
    // Near nine lines, the lines are rows, and a cell that has slipped between them is an error.
    if matches!(rows.len(), 2..=6 | 81)
        && cells.iter().all(|cells| cells.len() != 9)
        && let Ok(draft) = token::read_cells(&cells.concat())
    {
        return Some(draft);
    }
    let run = rows.concat().replace(|c| !token::is_cell_char(c), "");
    (rows.len() > 1 && is_sukaku(&run)).then(|| read_sukaku(&run).ok())?
}

fn without_last_comma(text: &str) -> &str {
    text.trim_end().strip_suffix(',').unwrap_or(text)
}

/// Nine puzzles have 729 cells too, but few of them clash and their digits are in no order.
fn is_sukaku(run: &str) -> bool {
    let clashes =
        |at: &usize| token::read_run(&run[at * 81..][..81]).is_ok_and(|it| it.has_clash());
    let is_in_place =
        |(at, character)| Digit::from_char(character).is_none_or(|digit| digit.index() == at % 9);
    run.len() == 729 && (run.char_indices().all(is_in_place) || (0..9).filter(clashes).count() > 6)
}

/// Nine characters a cell, with its candidates among them.
pub fn read_sukaku(run: &str) -> Result<Draft, ReadFault> {
    let mut candidates = [DigitSet::EMPTY; 81];
    for (cell, nine) in Cell::all().zip(run.as_bytes().chunks(9)) {
        let nine = String::from_utf8_lossy(nine);
        let digits = token::digits_in(&nine);
        if digits.is_empty()
            || nine.chars().filter(|&c| !token::is_blank(c)).count() != digits.len()
        {
            let text = escaped(&nine);
            return Err(ReadFault::Damaged(msg!(read_bad_candidates, cell, text)));
        }
        candidates[cell.index()] = digits;
    }
    Ok(token::read_candidates(candidates))
}
