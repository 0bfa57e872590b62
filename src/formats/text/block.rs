//! The lines of a grid, gathered until it is clear that the grid has ended.

use super::row::{GridRow, RowKind};

/// Rows with no break are cut off at the next gap from here, or else at twice as many, which is a
/// whole number of grids.
const MAX_ROWS: usize = 9 * 500;

/// Gaps and borders between the rows of one grid never make it longer than this.
const MAX_GRID_LINES: usize = 60;

#[derive(Default)]
pub struct GridLines {
    rows: Vec<GridRow>,
    /// Where the rows since the last gap begin.
    paragraph: usize,
    /// How many rows are neither borders nor blank.
    content: usize,
    /// How many of those are a table's empty rows.
    empty: usize,
}

impl GridLines {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Adds a row, and says whether the block can take no more.
    pub fn push(&mut self, row: GridRow) -> bool {
        self.content += usize::from(is_content(&row));
        self.empty += usize::from(row.kind == RowKind::Separators);
        self.rows.push(row);
        self.content >= MAX_ROWS && self.ends_in_gap()
            || self.content >= 2 * MAX_ROWS
            || self.rows.len() >= 6 * MAX_ROWS
    }

    /// Whether empty rows part this table's grids, and one has just followed a whole grid.
    fn ends_in_gap(&self) -> bool {
        let kinds = self
            .rows
            .iter()
            .rev()
            .take(11)
            .map(|row| row.kind == RowKind::Separators);
        self.empty * 11 >= self.content && kinds.eq((0..11).map(|at| at % 10 == 0))
    }

    /// Notes a blank line, and says whether it ends the block. People also leave such lines
    /// between rows, and between bands.
    pub fn gap(&mut self, blank: GridRow) -> bool {
        let last = self.rows[self.paragraph..].iter();
        let last = last.filter(|row| is_content(row)).count();
        let rows = self.rows.iter().filter(|row| row.is_substantial());
        let headings = rows.clone().take(1).filter(|row| row.is_heading()).count();
        if last >= 9 || rows.count() - headings >= 9 || self.rows.len() >= MAX_GRID_LINES {
            return true;
        }
        self.rows.push(blank);
        self.paragraph = self.rows.len();
        false
    }

    /// Empties the block. A last paragraph with nine rows of its own is parted from what is above.
    pub fn take(&mut self) -> [Vec<GridRow>; 2] {
        let own = self.rows[self.paragraph..].iter();
        let is_grid = own.filter(|row| row.is_substantial()).count() >= 9;
        let last = self
            .rows
            .split_off(if is_grid { self.paragraph } else { 0 });
        [std::mem::take(self).rows, last]
    }
}

fn is_content(row: &GridRow) -> bool {
    !matches!(row.kind, RowKind::Border | RowKind::Blank)
}
