//! Rows that a layout has cut into cells, and the grids that they make.

use super::placement::{self, Misplaced, Nine, Soundness};
use super::row::{GridRow, RowKind};
use crate::formats::{ReadFault, RecordDraft, token};
use crate::search;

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
    let solid = cuts.iter().filter(|cut| !cut.is_hollow);
    let count = solid.clone().count();
    if matches!(count, 4 | 6 | 12 | 16 | 25) && solid.clone().all(|cut| cut.cells.len() == count) {
        return vec![Err((first_line, ReadFault::OtherSize(count)))];
    }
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
        Err(Misplaced::SeveralFit) => ReadFault::UnclearEdge("rows"),
        Err(Misplaced::NoneFits) => ReadFault::RowCount(count.max(cuts.len().min(8))),
    };
    vec![Err((first_line, cause))]
}

pub fn soundness(grid: &GridResult) -> Soundness {
    let draft = grid.as_ref().ok().and_then(|grid| grid.draft().ok());
    match draft.map(|draft| search::solve(&draft.record().position.grid).count()) {
        None | Some(0) => Soundness::NoSolution,
        Some(1) => Soundness::OneSolution,
        Some(_) => Soundness::SeveralSolutions,
    }
}

impl WrittenGrid {
    /// The cells' meaning, or the line at fault and the cause.
    pub fn draft(&self) -> Result<RecordDraft, (usize, ReadFault)> {
        token::read_cells(&self.cells).map_err(|cause| match cause {
            ReadFault::BadCell { cell, .. } => (self.lines[cell.row().offset()], cause),
            _ => (self.lines[0], cause),
        })
    }
}
