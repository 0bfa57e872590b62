//! Patterns that would give the puzzle two solutions: rectangles, loops and the BUG.

mod bug;
mod confined;
mod shape;

pub use bug::bug;

use super::teller::{Teller, conclude, say, summarize};
use super::words::{self, a, agree, all, any, can_only_be, clauses, number, them_all};
use super::{Role, subsets};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::step::{Escape, Uniqueness};
use shape::Shape;

pub fn tell(
    teller: &mut Teller,
    Uniqueness {
        cells,
        digits,
        escape,
    }: Uniqueness,
) {
    let grid = teller.grid;
    let shape = Shape::new(cells, digits);
    let extras = CandidateSet::product(!digits, cells) & *grid.all_candidates();
    shape.introduce(teller);
    let (pair, noun) = (any(digits), shape.noun());
    teller.out.keep().candidates(extras, Role::Fin);
    say!(
        teller,
        "The puzzle has only one solution, so at least one cell of the {noun} must be something other than {pair}."
    );
    let (roof, extra_digits) = (extras.cells(), grid.candidates_in(cells) - digits);
    match escape {
        Escape::OneCell(cell) => {
            conclude!(
                teller,
                "Only {cell} has another choice. It must be {}, so",
                any(extra_digits)
            );
            summarize!(teller, "{shape}, and only {cell} can prevent that, so");
        }
        Escape::OneDigit(digit) => extra_digit(teller, shape, roof, digit),
        Escape::Subset { partners, digits } => extra_subset(teller, shape, roof, partners, digits),
        Escape::Confined { digit, houses } => confined::tell(teller, shape, digit, houses),
    }
}

/// The `roof` cells have one and the same extra candidate.
fn extra_digit(teller: &mut Teller, shape: Shape, roof: CellSet, digit: Digit) {
    let (noun, losers) = (shape.noun(), teller.step.changed_cells());
    let (holders, holder) = (all(roof), any(roof));
    say!(
        teller,
        "The only other candidate in the {noun} is the {digit} in {holders}."
    );
    for (index, cell) in roof.iter().enumerate() {
        let marker = if index == 0 {
            say!(
                teller,
                "If {cell} is {digit}, then {} cannot be {digit}.",
                all(losers)
            )
        } else {
            say!(teller, "The same goes if {cell} is {digit}.")
        };
        marker
            .ghost(cell, digit)
            .places(digit, losers, Role::Excluded);
    }
    let lead = format_args!("To prevent the deadly pattern, {holder} must be {digit}.");
    teller.conclude_seeing(lead, them_all(roof.len()));
    summarize!(
        teller,
        "{shape}, and only {} in {holder} can prevent that, so",
        a(digit)
    );
}

/// The extra candidates of the `roof` cells, with `partners`, use up the `locked` digits.
fn extra_subset(
    teller: &mut Teller,
    shape: Shape,
    roof: CellSet,
    partners: CellSet,
    locked: DigitSet,
) {
    let grid = teller.grid;
    let extra_digits = grid.candidates_in(roof) - shape.digits;
    say!(
        teller,
        "So {} must be {}. Think of them as a single cell with {}.",
        any(roof),
        any(extra_digits),
        agree(extra_digits.len(), "that candidate", "those candidates")
    )
    .set(roof, Role::Fin);
    let houses = subsets::houses_that_lose(roof | partners, teller.step.changed_cells());
    let marker = teller.out.keep();
    marker
        .houses(houses, Role::Context)
        .whole_cells(grid, partners, Role::Fin);
    let (houses, size, locked) = (words::houses(houses), number(locked.len()), all(locked));
    let each = partners
        .iter()
        .map(|cell| can_only_be(cell, grid.candidates(cell)));
    say!(teller, "Also in {houses}, {}.", clauses(each));
    say!(
        teller,
        "Counting {} as one, that is {size} cells with only {size} digits to share: {locked}.",
        all(roof)
    );
    conclude!(teller, "They use up {locked} in {houses}, so");
    summarize!(
        teller,
        "{shape}, and preventing that uses up {locked} in {houses}, so"
    );
}
