//! Rows that a layout has cut into cells, and the grids that they make.

use super::row::{GridRow, RowKind};
use crate::formats::{ReadFault, RecordDraft, token};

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
pub fn assemble(mut cuts: Vec<Cut>) -> Vec<GridResult> {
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
            .map_err(|cause| cause.unwrap_or(ReadFault::RowCount(solid.max(cuts.len().min(8)))))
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
                return Err((cut.line, ReadFault::RowLength { row, cells }));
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
pub fn pick_nine(hollow: &[bool], what: &'static str) -> Result<Vec<usize>, Option<ReadFault>> {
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
            (Some(_), Some(_)) => return Err(Some(ReadFault::UnclearEdge(what))),
            _ => {}
        }
    }
    Err(None)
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
