//! Rows that a layout has cut into cells, and the grids that they make.

use super::placement::{self, Misplaced, Nine};
use super::row::{GridRow, RowKind};
use crate::formats::arbiter::{self, Soundness};
use crate::formats::groups::table::Table;
use crate::formats::{Draft, ReadFault, token};

/// The cells of one row. It is hollow if it could be an empty row or just a gap.
pub struct Cut {
    pub line: usize,
    pub cells: Vec<String>,
    pub is_hollow: bool,
}

impl Cut {
    pub fn of(row: &GridRow, cells: Vec<String>) -> Self {
        Self {
            line: row.line,
            cells,
            is_hollow: row.kind != RowKind::Cells,
        }
    }
}

#[derive(PartialEq)]
pub struct WrittenGrid {
    /// The line of each row.
    pub lines: [usize; 9],
    pub cells: Vec<String>,
}

/// A grid, or the line at fault and the cause.
pub type GridResult = Result<WrittenGrid, (usize, ReadFault)>;

/// Makes a grid of each nine rows.
pub fn assemble(cuts: Vec<Cut>) -> Vec<GridResult> {
    let first_line = cuts.first().map_or(0, |cut| cut.line);
    let hollow: Vec<_> = cuts.iter().map(|cut| cut.is_hollow).collect();
    let count = cuts.iter().filter(|cut| !cut.is_hollow).count();
    let grid = |rows: &Nine| {
        let mut cells = Vec::with_capacity(81);
        for (row, cut) in (1..).zip(rows.iter().map_while(|&at| cuts.get(at))) {
            if cut.cells.len() != 9 {
                let cells = cut.cells.len();
                return Err((cut.line, ReadFault::RowLength { row, cells }));
            }
            cells.extend_from_slice(&cut.cells);
        }
        cells.resize(81, String::new());
        let lines = rows.map(|at| cuts[at.min(cuts.len() - 1)].line);
        Ok(WrittenGrid { lines, cells })
    };
    let cause = match placement::find(&hollow, |rows| soundness(&grid(rows))) {
        Ok(grids) => return grids.iter().map(grid).collect(),
        Err(Misplaced::SeveralFit) => ReadFault::UnclearRows,
        Err(Misplaced::NoneFits) => ReadFault::RowCount(count.max(cuts.len().min(8))),
    };
    vec![Err((first_line, cause))]
}

/// Left to right and then down, without a copy beside its grid, and a solution after its puzzle.
pub fn in_reading_order(mut grids: Vec<GridResult>) -> Vec<GridResult> {
    grids.sort_by_key(|grid| grid.as_ref().map_or_else(|it| it.0, |it| it.lines[0]));
    grids.dedup_by(|a, b| a.is_ok() && a == b);
    for at in 1..grids.len() {
        if let [Ok(left), Ok(right)] = &grids[at - 1..=at]
            && left.lines == right.lines
            && let (Ok(right), Ok(left)) = (right.draft(), left.draft())
            && right.is_solved_by(&left)
        {
            grids.swap(at - 1, at);
        }
    }
    grids
}

pub fn soundness(grid: &GridResult) -> Soundness {
    let draft = grid.as_ref().ok().and_then(|grid| grid.draft().ok());
    draft
        .as_ref()
        .map_or(Soundness::NoSolution, arbiter::soundness_as_classic)
}

impl WrittenGrid {
    /// The cells' meaning, or the line at fault and the cause.
    pub fn draft(&self) -> Result<Draft, (usize, ReadFault)> {
        let is_twin = |it: &[String]| it[0] == it[1] && it[0].as_str() > "0";
        let has_twins = self.cells.windows(2).filter(|it| is_twin(it)).count() > 1;
        if has_twins && Table::new(&self.cells).is_some_and(|it| it.is_map()) {
            return Err((self.lines[0], ReadFault::UnmatchedMap));
        }
        token::read_square(&self.cells).map_err(|cause| match cause {
            ReadFault::BadCell { cell, .. } => (self.lines[cell.row().offset()], cause),
            _ => (self.lines[0], cause),
        })
    }
}
