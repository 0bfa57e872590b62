//! Turns the rows of a block into grids of 81 cells, by whichever layout fits them all.

use super::row::{self, Kind, Row};
use super::{delimited, simple_sudoku, spaced};
use crate::formats::draft::Draft;
use crate::formats::error::Cause;
use crate::formats::token;
use crate::search;

/// The cells of one row. It is hollow if it could be an empty row or just a gap.
pub(super) struct Cut {
    pub line: usize,
    pub cells: Vec<String>,
    pub is_hollow: bool,
}

pub(super) struct WrittenGrid {
    /// The line of each row.
    pub lines: [usize; 9],
    pub cells: Vec<String>,
}

/// A grid, or the line at fault and the cause.
pub(super) type Attempt = Result<WrittenGrid, (usize, Cause)>;

pub(super) fn read(block: &[Row]) -> Vec<Attempt> {
    let uses = |sign| {
        block
            .iter()
            .any(|row| row.kind == Kind::Cells && row.text.contains(sign))
    };
    let is_content = |row: &&Row| match row.kind {
        Kind::Border => false,
        Kind::Dashes(sign) => uses(sign),
        _ => true,
    };
    let mut rows: Vec<_> = block.iter().filter(is_content).collect();
    let heading = take_headings(&mut rows);
    if !rows.iter().any(|row| row.kind == Kind::Cells) {
        return Vec::new();
    }
    let attempts = by_layout(&rows, heading);
    if let [first, rest @ ..] = &rows[..]
        && heading.is_none()
        && first.is_heading()
        && rest.iter().filter(|row| row.kind != Kind::Blank).count() >= 9
        && is_unsolvable(&attempts)
    {
        // Empty rows made room for the headings to pass as the first row.
        return by_layout(rest, Some(first));
    }
    if is_whole(&attempts) {
        return attempts;
    }
    Some(by_layout(without_notes(&rows), heading))
        .filter(|attempts| is_whole(attempts))
        .unwrap_or(attempts)
}

fn by_layout(rows: &[&Row], heading: Option<&Row>) -> Vec<Attempt> {
    if let Some(cuts) = simple_sudoku::cut_rockbox(rows) {
        return assemble(cuts);
    }
    let written_out = assemble(cut_written_out(rows));
    if is_whole(&written_out) {
        return written_out;
    }
    let by_place = spaced::cut(rows).map(assemble);
    by_place
        .filter(|attempts| is_whole(attempts))
        .or_else(|| delimited::read(rows, heading))
        .unwrap_or(written_out)
}

fn is_whole(attempts: &[Attempt]) -> bool {
    !attempts.is_empty() && attempts.iter().all(Result::is_ok)
}

fn is_unsolvable(attempts: &[Attempt]) -> bool {
    let [Ok(grid)] = attempts else { return false };
    grid.draft()
        .is_ok_and(|draft| search::solve(&draft.record().position.grid).count() == 0)
}

/// The rows without a short note at either end.
fn without_notes<'a>(rows: &'a [&'a Row]) -> &'a [&'a Row] {
    let is_grid = |row: &&Row| !row.is_note() && row.kind != Kind::Blank;
    match (
        rows.iter().position(is_grid),
        rows.iter().rposition(is_grid),
    ) {
        (Some(first), Some(last)) => &rows[first..=last],
        _ => rows,
    }
}

/// Takes column headings from above and below the rows, and returns one of them.
fn take_headings<'a>(rows: &mut Vec<&'a Row>) -> Option<&'a Row> {
    let mut heading = None;
    for from_top in [true, false] {
        let mut filled = (0..rows.len()).filter(|&at| rows[at].kind == Kind::Cells);
        let count = filled.clone().count();
        let edge = if from_top {
            filled.next()
        } else {
            filled.next_back()
        }?;
        let row = rows[edge];
        let lines = rows.iter().filter(|row| row.kind != Kind::Blank).count();
        // Digits from 1 to 9 are a row of the puzzle when there are not enough rows without them.
        let is_surplus = count % 9 != 0 && lines > 9 || lines == 1;
        let has_corner = row.text.starts_with([',', ';', '\t']) && lines > 9;
        if row.is_heading() && (is_surplus || has_corner || row.text.contains(char::is_alphabetic))
        {
            heading = Some(row);
            rows.drain(if from_top {
                0..edge + 1
            } else {
                edge..rows.len()
            });
        }
        if rows.iter().all(|row| row.kind != Kind::Cells) {
            break;
        }
    }
    heading
}

/// The layout in which every blank has a sign, so that what separates cells does not matter.
fn cut_written_out(rows: &[&Row]) -> Vec<Cut> {
    let rows = rows.iter().map(|row| (row, row::words(&row.text)));
    let mut rows: Vec<_> = rows.filter(|(_, words)| !words.is_empty()).collect();
    // A short number above or below a grid is its name.
    let long = rows
        .iter()
        .filter(|(row, _)| row.text.trim().len() >= 7)
        .count();
    if long > 0 && long % 9 == 0 {
        rows.retain(|(row, words)| {
            row.text.trim().len() >= 7 && words.concat().len() >= 7
                || words.len() > 3
                || row.text.contains('|')
        });
    }
    let is_fit = |words: &[&str]| row::cells(words, 9).len() == 9;
    if rows.len() == 9 && rows.iter().filter(|(_, words)| is_fit(words)).count() < 5 {
        for is_first in [true, false] {
            let edge = |words: &[&str]| {
                if is_first {
                    0
                } else {
                    words.len().saturating_sub(1)
                }
            };
            let labels: Vec<_> = rows
                .iter()
                .filter_map(|(_, words)| words.get(edge(words)))
                .collect();
            if labels.len() == 9 && row::is_sequence(&labels) {
                for (_, words) in &mut rows {
                    words.remove(edge(words));
                }
            }
        }
    }
    // Among candidates, `4 56` is two cells even if three would complete the row.
    let is_list =
        |word: &&str| word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let has_lists = rows
        .iter()
        .filter(|(_, words)| words.len() == 9 && words.iter().any(is_list))
        .count()
        > 1;
    let cut = |(row, words): (&&Row, Vec<&str>)| Cut {
        line: row.line,
        cells: if has_lists {
            words
        } else {
            row::cells(&words, 9)
        }
        .into_iter()
        .map(str::to_owned)
        .collect(),
        is_hollow: row.kind != Kind::Cells,
    };
    rows.into_iter().map(cut).collect()
}

/// Makes a grid of each nine rows.
pub(super) fn assemble(mut cuts: Vec<Cut>) -> Vec<Attempt> {
    let first_line = cuts.first().map_or(0, |cut| cut.line);
    let hollow: Vec<_> = cuts.iter().map(|cut| cut.is_hollow).collect();
    let solid = hollow.iter().filter(|&&is_hollow| !is_hollow).count();
    let kept = if solid > 0 && solid % 9 == 0 {
        Ok((0..cuts.len()).filter(|&at| !hollow[at]).collect())
    } else if solid > 9 && cuts.len() % 10 == 9 && hollow.iter().skip(9).step_by(10).all(|&gap| gap)
    {
        Ok((0..cuts.len()).filter(|at| at % 10 != 9).collect())
    } else if solid > 10 && cuts.len().is_multiple_of(9) {
        Ok((0..cuts.len()).collect())
    } else {
        pick_nine(&hollow, "rows")
            .map_err(|cause| cause.unwrap_or(Cause::RowCount(solid.max(cuts.len().min(8)))))
    };
    let kept: Vec<usize> = match kept {
        Ok(kept) => kept,
        Err(cause) => return vec![Err((first_line, cause))],
    };
    let grid = |rows: &[usize]| {
        let mut cells = Vec::with_capacity(81);
        for (row, &at) in (1..).zip(rows) {
            let cut = &mut cuts[at];
            if cut.cells.len() != 9 {
                let cells = cut.cells.len();
                return Err((cut.line, Cause::RowLength { row, cells }));
            }
            cells.append(&mut cut.cells);
        }
        let lines = std::array::from_fn(|row| cuts[rows[row]].line);
        Ok(WrittenGrid { lines, cells })
    };
    kept.chunks(9).map(grid).collect()
}

/// Which nine of these rows or columns are the grid, where the hollow ones may be margins or
/// gaps between boxes. The error is empty if no nine fit.
pub(super) fn pick_nine(hollow: &[bool], what: &'static str) -> Result<Vec<usize>, Option<Cause>> {
    let solid: Vec<_> = (0..hollow.len()).filter(|&at| !hollow[at]).collect();
    if solid.len() >= 9 {
        return Some(solid).filter(|solid| solid.len() == 9).ok_or(None);
    }
    for offsets in [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 4, 5, 6, 8, 9, 10]] {
        let starts = 0..hollow.len().saturating_sub(offsets[8]);
        let choices = starts.map(|start| offsets.map(|offset| start + offset));
        let mut fitting = choices.filter(|nine| solid.iter().all(|at| nine.contains(at)));
        match (fitting.next(), fitting.next()) {
            (Some(nine), None) => return Ok(nine.into()),
            (Some(_), Some(_)) => return Err(Some(Cause::UnclearEdge(what))),
            _ => {}
        }
    }
    Err(None)
}

impl WrittenGrid {
    /// The cells' meaning, or the line at fault and the cause.
    pub fn draft(&self) -> Result<Draft, (usize, Cause)> {
        token::read_cells(&self.cells).map_err(|cause| match cause {
            Cause::BadCell { cell, .. } => (self.lines[cell.row().offset()], cause),
            _ => (self.lines[0], cause),
        })
    }
}
