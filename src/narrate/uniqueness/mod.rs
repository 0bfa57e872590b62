//! Patterns that would give the puzzle two solutions: rectangles, loops and the BUG.

mod bug;
mod confined;
mod shape;

pub use bug::bug;

use super::facts::each_can_only_be;
use super::narrator::{Narrator, ask, conclude, say, sentences, summarize};
use super::{Role, subsets};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::step::{Escape, Uniqueness};
use shape::DeadlyShape;

pub fn tell(narrator: &mut Narrator, pattern: Uniqueness) {
    let (grid, Uniqueness { cells, digits, .. }) = (narrator.grid, pattern);
    let (shape, size_count) = (DeadlyShape::new(cells, digits), cells.len());
    let extras = CandidateSet::product(!digits, cells) & *grid.all_candidates();
    shape.introduce(narrator);
    ask!(narrator: deadly_question, size_count, digits);
    narrator.out.keep().candidates(extras, Role::Fin);
    if !matches!(pattern.escape, Escape::Confined { .. }) {
        say!(narrator: deadly_must_escape, size_count, digits);
    }
    let roof = extras.cells();
    match pattern.escape {
        Escape::OneCell(cell) => {
            let digits = grid.candidates_in(cells) - digits;
            conclude!(narrator: deadly_one_cell, cell, digits);
            summarize!(narrator: {shape.summary()}; deadly_one_cell_summary, cell);
        }
        Escape::OneDigit(digit) => extra_digit(narrator, shape, roof, digit),
        Escape::Subset { partners, digits } => {
            extra_subset(narrator, shape, roof, partners, digits)
        }
        Escape::Confined { digit, houses } => confined::tell(narrator, shape, digit, houses),
    }
}

/// These cells have one and the same extra candidate.
fn extra_digit(narrator: &mut Narrator, shape: DeadlyShape, cells: CellSet, digit: Digit) {
    let losers = narrator.step.changed_cells();
    say!(narrator: deadly_one_digit, size_count = shape.cells.len(), digit, cells);
    for (index, cell) in cells.iter().enumerate() {
        match index {
            0 => say!(narrator: deadly_if, cell, digit, cells = losers),
            _ => say!(narrator: deadly_same_if, cell, digit),
        }
        .ghost(cell, digit)
        .places(digit, losers, Role::Excluded);
    }
    narrator.conclude_seeing(sentences!(deadly_must_not, cells, digit), cells);
    summarize!(narrator: {shape.summary()}; deadly_one_digit_summary, digit, cells);
}

/// The extra candidates of the `roof` cells, with `partners`, use up these digits.
fn extra_subset(
    narrator: &mut Narrator,
    shape: DeadlyShape,
    roof: CellSet,
    partners: CellSet,
    digits: DigitSet,
) {
    let (grid, losers) = (narrator.grid, narrator.step.changed_cells());
    let extra_digits = grid.candidates_in(roof) - shape.digits;
    say!(narrator: deadly_as_one, cells = roof, digits = extra_digits).set(roof, Role::Fin);
    let houses = subsets::houses_that_lose(roof | partners, losers, grid.rules());
    let marker = narrator.out.keep().houses(houses, Role::Context);
    marker.whole_cells(grid, partners, Role::Fin);
    say!(narrator: deadly_partners, count = partners.len(), houses; {each_can_only_be(grid, partners)});
    say!(narrator: deadly_subset, cells = roof, digits);
    conclude!(narrator: naked_subset_uses_up, digits, houses);
    summarize!(narrator: {shape.summary()}; deadly_subset_summary, cells = partners, digits, houses);
}
