//! A pattern as pencil marks: those that show that a learner has seen it, and those that the teacher
//! leaves on the board.

use super::board::everything_in;
use super::{Board, ListedStep};
use crate::board::{CandidateSet, CellSet, Grid};
use crate::step::{Family, Pattern, Premise, Step, StepRecord, fitting};

/// A killer solver does not write out a cell that has more candidates than this.
pub const MOST_WORTH_WRITING: usize = 4;

/// What a person writes down on seeing a step's pattern. A single or a sum has no such marks.
fn marks_of(step: &Step, grid: &Grid) -> CandidateSet {
    let whole = match step.pattern {
        Pattern::DirectSubset(subset) => CandidateSet::product(subset.digits, subset.cells),
        Pattern::DirectLocked(locked, _) => {
            CandidateSet::of(locked.digit, locked.base.cells(grid.rules()))
        }
        _ if step.is_a_single() || step.premises.iter().any(Premise::is_rule) => {
            CandidateSet::EMPTY
        }
        _ => step.seen(grid),
    };
    whole & *grid.all_candidates()
}

/// The learner's pencil marks of both kinds.
pub fn written(board: &Board) -> CandidateSet {
    board.notes() | board.tidy_corner_notes()
}

/// Whether these notes have the whole pattern.
pub fn has_pattern(notes: CandidateSet, step: &Step, grid: &Grid) -> bool {
    let marks = marks_of(step, grid);
    !marks.is_empty() && (marks - notes).is_empty()
}

/// Whether they also have nothing that it rules out, and the pattern is plain enough to speak for itself.
pub fn has_whole_step(notes: CandidateSet, step: &Step, grid: &Grid) -> bool {
    !step.technique.is_advanced()
        && step.placements.is_empty()
        && has_pattern(notes, step, grid)
        && !step.results().intersects(&notes)
}

/// What the teacher wrote for these steps and still says something on this grid.
pub fn kept<'a>(steps: impl Iterator<Item = ListedStep<'a>>, grid: &Grid) -> CandidateSet {
    let (left, removed) = (fitting(grid), grid.removed());
    let of_step = |record: &StepRecord| {
        let gone = CandidateSet::from_iter(record.eliminations.iter().copied());
        match record.technique.family() {
            _ if record.technique.is_advanced() => CandidateSet::EMPTY,
            Family::Subsets | Family::Direct => set_of(record, grid),
            // Once digits block those cells anyway, the marks add nothing.
            Family::Intersections if gone.intersects(&removed) => options(&record.premises, grid),
            Family::Cages | Family::RuleOf45 | Family::Clues if !gone.is_empty() => {
                let cells = narrowed_by(record, gone, grid).iter();
                // One mark alone would give its cell away.
                let is_narrow =
                    |&cell: &_| (2..=MOST_WORTH_WRITING).contains(&left.digits_at(cell).len());
                everything_in(cells.filter(is_narrow).collect())
            }
            _ => CandidateSet::EMPTY,
        }
    };
    let each = steps.filter_map(|it| it.record()).map(of_step);
    each.fold(CandidateSet::EMPTY, |all, marks| all | marks) & left
}

fn options<'a>(premises: impl IntoIterator<Item = &'a Premise>, grid: &Grid) -> CandidateSet {
    let each = premises.into_iter().map(|it| it.options(grid));
    each.fold(CandidateSet::EMPTY, |all, options| all | options)
}

/// A pair, a triple or a quad, without the single that a direct step goes on to.
fn set_of(record: &StepRecord, grid: &Grid) -> CandidateSet {
    let is_the_single = |premise: &Premise| match (premise, record.placements.first()) {
        (&Premise::House(_, digit), Some(placed)) => digit == placed.digit,
        _ => false,
    };
    options(record.premises.iter().filter(|it| !is_the_single(it)), grid)
}

/// The cages and the cells that a step on sums rests on, and the cells of a total that it narrows.
fn narrowed_by(record: &StepRecord, gone: CandidateSet, grid: &Grid) -> CellSet {
    let cells = record.premises.iter().map(|premise| match *premise {
        Premise::Cell(cell) => CellSet::of(cell),
        Premise::Cage(_) | Premise::Constraint(_) => premise.ruled_cells(grid.rules()),
        _ => premise.ruled_cells(grid.rules()) & gone.cells(),
    });
    cells.collect()
}
