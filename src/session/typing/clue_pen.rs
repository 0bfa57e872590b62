//! The clue that is being drawn: its kind, its cells in order, and the figures typed for it.

use crate::board::{Cell, CellSet, Clue, Digit, Form, Size};
use crate::session::intent::{ClueTool, CursorIntent};

#[derive(Clone, Default, PartialEq)]
pub struct CluePen {
    pub tool: ClueTool,
    cells: Vec<Cell>,
    figures: Vec<u8>,
    /// Whether a click on a neighbour carries the clue on. After a drag it begins another.
    takes_clicks: bool,
    /// Whether the last change that can be undone is this clue, so far.
    pub is_written: bool,
}

impl CluePen {
    /// No line may be longer.
    const MOST_CELLS: usize = 81;

    pub fn form(&self) -> Form {
        self.tool.kind.form()
    }

    pub fn is_down(&self) -> bool {
        !self.cells.is_empty()
    }

    /// Leaves the clue as it stands.
    pub fn lift(&mut self) {
        *self = Self {
            tool: self.tool,
            ..Self::default()
        };
    }

    fn begin_at(&mut self, cell: Cell) {
        self.lift();
        self.cells.push(cell);
    }

    fn is_full(&self) -> bool {
        let most = match self.form() {
            Form::Line | Form::Arrow => Self::MOST_CELLS,
            Form::TwoCells | Form::Diagonal | Form::WholeLine => 2,
            Form::OneCell | Form::Corner | Form::Everywhere => 1,
        };
        self.cells.len() >= most || !self.figures.is_empty()
    }

    /// Whether the clue can go on to this cell in one step.
    fn reaches(&self, cell: Cell) -> bool {
        let Some(&last) = self.cells.last().filter(|_| !self.is_full()) else {
            return false;
        };
        match self.form() {
            Form::TwoCells | Form::WholeLine => last.distance(cell) == 1,
            Form::Diagonal => last.touches(cell) && last.distance(cell) == 2,
            // An arrow may leave its pill at any cell.
            _ if self.cells.len() == self.tool.circle => {
                !self.cells.contains(&cell) && self.cells.iter().any(|it| it.touches(cell))
            }
            _ => last.touches(cell),
        }
    }

    /// Follows the cursor, which has gone from `before` to `cursor`.
    pub fn follow(&mut self, intent: CursorIntent, before: Cell, cursor: Cell) {
        let may_leap = matches!(self.form(), Form::Line | Form::Arrow | Form::TwoCells);
        match intent {
            CursorIntent::Go(_) if self.takes_clicks && !self.is_full() => {}
            CursorIntent::Go(_) => self.lift(),
            CursorIntent::ToggleSelected(_)
                if may_leap && !self.is_full() && !self.cells.contains(&cursor) =>
            {
                self.cells.push(cursor)
            }
            CursorIntent::Select(_) | CursorIntent::ToggleSelected(_) => self.click(cursor),
            CursorIntent::Extend(_) => self.drag(cursor),
            // The cursor wraps around the board, but no clue does.
            CursorIntent::Stretch(_) if !before.touches(cursor) => self.lift(),
            CursorIntent::Stretch(_) => {
                if self.cells.last() != Some(&before) || self.is_full() {
                    self.begin_at(before);
                }
                self.drag(cursor);
                self.takes_clicks = true;
            }
        }
    }

    pub fn click(&mut self, cell: Cell) {
        if self.takes_clicks && self.reaches(cell) {
            return self.cells.push(cell);
        }
        let ends_line = self.takes_clicks
            && !self.is_full()
            && self.cells.len() > 1
            && self.cells.last() == Some(&cell);
        self.begin_at(cell);
        self.takes_clicks = !ends_line;
    }

    /// A quick drag is seen in only some of its cells. Going back over the last takes it off.
    fn drag(&mut self, to: Cell) {
        while let Some(last) = self.cells.last().filter(|&&it| it != to) {
            let next = last.towards(to);
            self.takes_clicks = false;
            if self.cells.iter().rev().nth(1) == Some(&next) && self.figures.is_empty() {
                self.cells.pop();
            } else if self.reaches(next) {
                self.cells.push(next);
            } else {
                break;
            }
        }
    }

    /// Takes back the last figure, or else the last cell, and gives the cell that is then last.
    pub fn rub_out(&mut self) -> Option<Cell> {
        if self.figures.pop().is_none() {
            self.cells.pop();
            self.takes_clicks = true;
        }
        self.cells.last().copied()
    }

    /// Whether a figure would be for something.
    pub fn takes_figures(&self, size: Size) -> bool {
        self.form() == Form::Corner || self.summed_cells(size).is_some()
    }

    /// A figure too many begins the sum or the digits again.
    pub fn type_figure(&mut self, figure: u8, cursor: Cell) {
        if !self.is_down() {
            self.begin_at(cursor);
        }
        if self.figures.len() == if self.form() == Form::Corner { 4 } else { 2 } {
            self.figures.clear();
        }
        self.figures.push(figure);
    }

    /// All of the row, column or diagonal that the first step lies along.
    fn summed_cells(&self, size: Size) -> Option<Vec<Cell>> {
        let is_at_end = |offset: usize| offset == 0 || offset + 1 == size.get();
        match (self.form(), &self.cells[..]) {
            (Form::Diagonal | Form::WholeLine, &[first, next]) => {
                Some(size.line_through(first, first.step_to(next)))
            }
            (Form::Diagonal, &[only]) => (is_at_end(only.row().offset())
                && is_at_end(only.column().offset()))
            .then(|| vec![only]),
            _ => None,
        }
    }

    /// The cells to pick out on the board.
    pub fn in_hand(&self, cursor: Cell, size: Size) -> CellSet {
        match (self.form(), self.summed_cells(size)) {
            (Form::Corner, _) => square(self.cells.first().copied().unwrap_or(cursor), size),
            (_, Some(cells)) => cells.into_iter().collect(),
            _ => self.cells.iter().copied().collect(),
        }
    }

    /// None until there is enough for one.
    pub fn clue(&self, size: Size) -> Option<Clue> {
        let (circle, cells) = self.cells.split_at_checked(self.tool.circle)?;
        let mut clue = Clue::new(self.tool.kind, cells.iter().copied());
        clue.circle = circle.to_vec();
        let is_whole = match self.form() {
            Form::Line | Form::TwoCells => cells.len() >= 2,
            Form::Arrow | Form::OneCell => !cells.is_empty(),
            Form::Diagonal | Form::WholeLine => {
                clue.cells = self.summed_cells(size)?;
                let figures = self.figures.iter().map(|&it| u16::from(it));
                clue.sum = figures.reduce(|sum, figure| sum * 10 + figure);
                clue.sum.is_some()
            }
            Form::Corner => {
                clue.cells = square(*cells.first()?, size).iter().collect();
                clue.digits = self
                    .figures
                    .iter()
                    .copied()
                    .filter_map(Digit::new)
                    .collect();
                !clue.digits.is_empty()
            }
            Form::Everywhere => false,
        };
        clue.tidy();
        is_whole.then_some(clue)
    }
}

/// The four cells of which this is the top left, or the nearest four that the board has.
fn square(cell: Cell, size: Size) -> CellSet {
    let [top, left] = [cell.row(), cell.column()].map(|it| it.offset().min(size.get() - 2));
    CellSet::rectangle(top..top + 2, left..left + 2)
}
