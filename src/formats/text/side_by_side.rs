//! Grids that share their lines.

use super::cut::{Cut, GridResult, WrittenGrid, assemble};
use super::row::{self, GridRow};
use crate::formats::token;

/// More cells than these grids have are taken for a whole puzzle on one line.
const MAX_ABREAST: usize = 7;

/// The grids, if every blank is written out and some nine rows hold several.
pub fn read(rows: &[&GridRow]) -> Option<Vec<GridResult>> {
    let words = |row: &&'_ GridRow| -> Vec<String> {
        let words = row::words(&row.text).into_iter();
        // An arrow may point from a puzzle to its solution.
        let is_arrow = |word: &&str| ["->", "-->", "=>", "==>", "→"].contains(word);
        words
            .filter(|word| !is_arrow(word))
            .map(str::to_owned)
            .collect()
    };
    let rows = rows.iter().map(|row| (*row, words(row)));
    let mut rows: Vec<_> = rows.filter(|(_, words)| !words.is_empty()).collect();
    if rows.len() % 9 == 1 && rows[0].1.chunks(9).all(row::is_sequence) {
        rows.remove(0);
    }
    // Each grid may have its own row labels.
    let labels = |at: usize| Vec::from_iter(rows.iter().filter_map(|(_, words)| words.get(at)));
    let width = rows.first()?.1.len();
    if rows.len() == 9
        && width % 10 == 0
        && (0..width)
            .step_by(10)
            .all(|at| row::is_sequence(&labels(at)))
    {
        for (_, words) in &mut rows {
            *words = words.chunks(10).flat_map(|row| row[1..].to_vec()).collect();
        }
    }
    let (bands, []) = rows.as_chunks::<9>() else {
        return None;
    };
    let mut grids = Vec::new();
    for band in bands {
        let cut = |count: usize| -> Option<Vec<Vec<&str>>> {
            let cells = band.iter().map(|(_, words)| {
                let words = Vec::from_iter(words.iter().map(String::as_str));
                Some(row::cells(&words, 9 * count)).filter(|cells| {
                    cells.len() == 9 * count
                        && cells
                            .iter()
                            .all(|cell| cell.len() < 3 || token::is_cell(cell))
                })
            });
            cells.collect()
        };
        let cells = (1..=MAX_ABREAST).find_map(cut)?;
        for start in (0..cells[0].len()).step_by(9) {
            let cuts = band.iter().zip(&cells).map(|((row, _), cells)| {
                Cut::of(
                    row,
                    Vec::from_iter(cells[start..start + 9].iter().map(|&cell| cell.to_owned())),
                )
            });
            grids.extend(assemble(cuts.collect()));
        }
    }
    (grids.len() > bands.len()).then(|| in_reading_order(grids))
}

/// Left to right and then down, without a copy beside its grid, and a solution after its puzzle.
pub fn in_reading_order(mut grids: Vec<GridResult>) -> Vec<GridResult> {
    grids.sort_by_key(|grid| {
        grid.as_ref()
            .map_or_else(|(line, _)| *line, |grid| grid.lines[0])
    });
    grids.dedup_by(
        |a, b| matches!((a, b), (Ok(a), Ok(b)) if a.lines == b.lines && a.cells == b.cells),
    );
    let record = |grid: &WrittenGrid| grid.draft().ok().map(|draft| draft.record());
    for at in 1..grids.len() {
        if let [Ok(left), Ok(right)] = &grids[at - 1..=at]
            && left.lines == right.lines
            && record(right)
                .zip(record(left))
                .is_some_and(|(right, left)| right.is_solved_by(&left))
        {
            grids.swap(at - 1, at);
        }
    }
    grids
}
