//! Decides which grids are one puzzle: givens, then the digits so far, then the candidates, or
//! a puzzle and its solution.

use std::collections::VecDeque;

use super::caption::CaptionRole;
use super::simple_sudoku;
use crate::board::{Cell, DigitSet};
use crate::formats::{CellContent, ReadError, ReadFault, ReadResult, Record, RecordDraft};

/// With fewer digits, a grid that agrees with the next one may do so by chance.
const MIN_TELLING_DIGITS: usize = 8;

#[derive(Default)]
pub struct Assembler {
    finished: VecDeque<ReadResult>,
    /// The last puzzle, which what follows may still add to.
    open: Option<Record>,
    /// A grid that goes on from the open puzzle, but that may be a puzzle of its own.
    undecided: Option<Record>,
    /// The open puzzle was drawn as a grid, and has not been given as a line too.
    is_drawn: bool,
    /// How many records have been begun.
    count: usize,
}

impl Assembler {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn pop(&mut self) -> Option<ReadResult> {
        self.finished.pop_front()
    }

    /// Begins a new record.
    pub fn begin(&mut self, reading: ReadResult) {
        self.close();
        self.count += 1;
        self.is_drawn = false;
        match reading {
            Ok(record) => self.open = Some(record),
            broken => self.finished.push_back(broken),
        }
    }

    /// Reports a fault in a later part of the open puzzle, in that puzzle's place.
    pub fn spoil(&mut self, error: ReadError) {
        if self.open.take().is_some() {
            self.finished.push_back(Err(error));
        }
    }

    pub fn is_solution(&self, record: &Record) -> bool {
        self.open
            .as_ref()
            .is_some_and(|open| open.is_solved_by(record))
    }

    /// Takes a line that only repeats the grid above it, or gives its solution or its givens.
    pub fn absorbs_line(&mut self, line: &Record) -> bool {
        let Some(open) = self.open.as_ref().filter(|_| self.is_drawn) else {
            return false;
        };
        if open.is_solved_by(line) {
            return true;
        }
        let is_same = line.position.givens.len() >= MIN_TELLING_DIGITS
            && line.leads_to(open)
            && !open.position.grid.is_full();
        if is_same && let Some(open) = &mut self.open {
            open.position.givens &= line.position.givens;
            self.is_drawn = false;
        }
        is_same
    }

    fn begin_drawn(&mut self, record: Record) {
        self.begin(Ok(record));
        self.is_drawn = true;
    }

    pub fn add_grid(
        &mut self,
        draft: &RecordDraft,
        role: CaptionRole,
        title: &str,
    ) -> Result<(), ReadFault> {
        let record = draft.record().titled(title);
        let Some(open) = self.open.as_ref().filter(|_| role != CaptionRole::Puzzle) else {
            self.begin_drawn(record);
            return Ok(());
        };
        let latest = draft_of(self.undecided.as_ref().unwrap_or(open));
        let goes_on = latest.differences(draft).next().is_none()
            && open.position.givens.len() >= MIN_TELLING_DIGITS
            && open.position.grid.removed().is_empty()
            && !is_numbered_alike(open, &record);
        if role == CaptionRole::State {
            latest.check_givens(draft)?;
            self.advance(draft);
        } else if goes_on && draft.has_marks() {
            self.add_candidates(draft);
        } else if self.is_solution(&record) && !is_numbered_alike(open, &record)
            || role == CaptionRole::Solution && record.position.grid.is_full()
        {
            self.settle();
        } else if goes_on && !self.is_drawn && open.position == record.position {
            // The grid draws the line above it.
        } else if goes_on && self.undecided.is_none() {
            self.undecided = Some(record);
        } else {
            self.begin_drawn(record);
        }
        Ok(())
    }

    pub fn add_marks(&mut self, marks: impl Fn(Cell) -> DigitSet) {
        self.rewrite(|draft| draft.mark(marks));
    }

    /// Plays one of Simple Sudoku's saved moves.
    pub fn play(&mut self, line: &str) -> Result<(), ReadFault> {
        self.open
            .as_mut()
            .map_or(Ok(()), |open| simple_sudoku::play(line, &mut open.position))
    }

    /// Two grids that are all there is are one game; in a collection they are two puzzles.
    pub fn finish(&mut self) {
        if self.count == 1 {
            self.settle();
        }
        self.close();
    }

    fn add_candidates(&mut self, candidates: &RecordDraft) {
        if self.undecided.is_some() {
            // The middle grid has said which digits are placed, so a lone candidate is not.
            self.settle();
            self.add_marks(|cell| candidates[cell].digits());
        } else {
            self.advance(candidates);
        }
    }

    /// Takes the undecided grid as a later state of the open puzzle.
    fn settle(&mut self) {
        if let Some(state) = self.undecided.take() {
            self.advance(&draft_of(&state));
        }
    }

    fn advance(&mut self, later: &RecordDraft) {
        self.rewrite(|draft| draft.advance(later));
    }

    fn rewrite(&mut self, change: impl FnOnce(&mut RecordDraft)) {
        if let Some(open) = &mut self.open {
            let mut draft = draft_of(open);
            change(&mut draft);
            *open = Record {
                title: open.title.take(),
                ..draft.record()
            };
        }
    }

    fn close(&mut self) {
        let records = [self.open.take(), self.undecided.take()];
        self.finished.extend(records.into_iter().flatten().map(Ok));
    }
}

/// The digits of a record.
fn draft_of(record: &Record) -> RecordDraft {
    RecordDraft::from_fn(|cell| {
        CellContent::of_game(record.digit(cell), record.is_given(cell), DigitSet::EMPTY)
    })
}

/// `Grid 01` and `Grid 02` are two puzzles, however alike.
fn is_numbered_alike(first: &Record, second: &Record) -> bool {
    let stem = |record: &Record| Some(record.title()?.replace(char::is_numeric, ""));
    stem(first).is_some() && stem(first) == stem(second)
}
