//! Patterns that would give the puzzle two solutions: rectangles, loops and the BUG.

mod bug;
mod confined;
mod shape;

pub use bug::bug;

use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::outcome::is_true;
use super::template::{borrowing, phrase};
use super::words::{a, agree, any, can_only_be, clauses, number, them_all};
use super::{Role, subsets};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::step::{Escape, Node, Uniqueness};
use shape::DeadlyShape;

pub fn tell(
    narrator: &mut Narrator,
    Uniqueness {
        cells,
        digits,
        escape,
    }: Uniqueness,
) {
    let grid = narrator.grid;
    let shape = DeadlyShape::new(cells, digits);
    let extras = CandidateSet::product(!digits, cells) & *grid.all_candidates();
    shape.introduce(narrator);
    let (pair, noun) = (any(digits), shape.noun());
    ask!(narrator:
        "If the marked {noun} held only {digits}, they could swap and give a second solution. What must happen to prevent that?",
        noun, digits);
    narrator.out.keep().candidates(extras, Role::Fin);
    if !matches!(escape, Escape::Confined { .. }) {
        say!(narrator:
            "The puzzle has only one solution, so at least one cell of the {noun} must be something other than {pair}.",
            noun, pair);
    }
    let (roof, extra_digits) = (extras.cells(), grid.candidates_in(cells) - digits);
    match escape {
        Escape::OneCell(cell) => {
            conclude!(narrator: "Only {cell} has another choice. It must be {extra_digits}, so",
                cell, extra_digits = any(extra_digits));
            summarize!(narrator: "{shape}, and only {cell} has another choice, so", shape, cell);
        }
        Escape::OneDigit(digit) => extra_digit(narrator, shape, roof, digit),
        Escape::Subset { partners, digits } => {
            extra_subset(narrator, shape, roof, partners, digits)
        }
        Escape::Confined { digit, houses } => confined::tell(narrator, shape, digit, houses),
    }
}

/// The `roof` cells have one and the same extra candidate.
fn extra_digit(narrator: &mut Narrator, shape: DeadlyShape, roof: CellSet, digit: Digit) {
    let (noun, losers) = (shape.noun(), narrator.step.changed_cells());
    let (holders, holder) = (roof, any(roof));
    say!(narrator: "The only other [candidate] in the {noun} is the {digit} in {holders}.",
        noun, digit, holders);
    for (index, cell) in roof.iter().enumerate() {
        let marker = if index == 0 {
            say!(narrator: "If {cell} is {digit}, then {losers} cannot be {digit}.",
                cell, digit, losers)
        } else {
            say!(narrator: "The same goes if {cell} is {digit}.", cell, digit)
        };
        marker
            .ghost(cell, digit)
            .places(digit, losers, Role::Excluded);
    }
    let lead = borrowing!(
        "The [deadly pattern] must not happen, so {truth}.",
        truth = is_true(Node::new(digit, roof))
    );
    narrator.conclude_seeing(lead, them_all(roof.len()));
    summarize!(narrator: "{shape}, and only {a_digit} in {holder} can prevent that, so",
        shape, a_digit = a(digit), holder);
}

/// The extra candidates of the `roof` cells, with `partners`, use up the `locked` digits.
fn extra_subset(
    narrator: &mut Narrator,
    shape: DeadlyShape,
    roof: CellSet,
    partners: CellSet,
    locked: DigitSet,
) {
    let grid = narrator.grid;
    let extra_digits = grid.candidates_in(roof) - shape.digits;
    say!(narrator:
        "So one of {roof} must be {extra_digits}. Think of them as a single cell with {those}.",
        roof, extra_digits = any(extra_digits),
        those = agree(extra_digits.len(), phrase!("that [candidate]"), phrase!("those [candidates]") ))
    .set(roof, Role::Fin);
    let houses = subsets::houses_that_lose(
        roof | partners,
        narrator.step.changed_cells(),
        narrator.rules(),
    );
    let marker = narrator.out.keep();
    marker
        .houses(houses, Role::Context)
        .whole_cells(grid, partners, Role::Fin);
    let size = number(locked.len());
    let each = partners
        .iter()
        .map(|cell| can_only_be(cell, grid.candidates(cell)));
    say!(narrator: "Also in {houses}, {each}.", houses, each = clauses(each));
    say!(narrator:
        "Counting {roof} as one, that is {size} cells with only {size} digits to share: {locked}.",
        roof, size, locked);
    conclude!(narrator: "They use up {locked} in {houses}, so", locked, houses);
    summarize!(narrator:
        "{shape}, and the extra digit that prevents it joins {partners} in using up {locked} in {houses}, so",
        shape, partners, locked, houses);
}
