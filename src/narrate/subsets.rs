//! Naked and hidden pairs, triples and quads, and the singles that hidden ones leave.

use super::cross_hatch::CrossHatch;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{self, a, all, any, can_only_be, clauses, fits_only, number};
use super::{Role, singles};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, HouseSet};
use crate::step::HiddenSubset;

pub fn naked(teller: &mut Teller, cells: CellSet, digits: DigitSet) {
    let grid = teller.grid;
    let houses = houses_that_lose(cells, teller.step.changed_cells());
    let (names, size) = (words::houses(houses), number(cells.len()));
    let marker = teller.out.keep();
    marker
        .houses(houses, Role::Context)
        .cells(cells, Role::Pattern)
        .contents(grid, cells, Role::Pattern);
    if cells.iter().all(|cell| grid.candidates(cell) == digits) {
        say!(
            teller,
            "In {names}, {} can each only be {}.",
            all(cells),
            any(digits)
        );
    } else {
        let each = cells
            .iter()
            .map(|cell| can_only_be(cell, grid.candidates(cell)));
        say!(teller, "In {names}, {}.", clauses(each));
    }
    if !show_both_orders(teller, cells, digits) {
        say!(
            teller,
            "These {size} cells need {size} different digits, and they have only {} to choose from. So they take all {size}, in some order.",
            all(digits)
        );
    }
    let lead = if cells.len() == 2 {
        "Either way, that"
    } else {
        "That"
    };
    conclude!(teller, "{lead} uses up {} in {names}, so", all(digits));
    summarize!(
        teller,
        "{} must take {} between them in {names}, so",
        all(cells),
        all(digits)
    );
}

/// The houses of a subset that account for the removals: one if one will do.
pub fn houses_that_lose(subset: CellSet, losers: CellSet) -> HouseSet {
    let shared = subset.common_houses();
    let enough = shared.iter().find(|house| losers.is_subset(house.cells()));
    enough.map_or(shared, HouseSet::of)
}

pub fn hidden(teller: &mut Teller, subset: HiddenSubset) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    introduce(teller, subset);
    let lead = if show_both_orders(teller, cells, digits) {
        "Either way, both cells are taken"
    } else {
        "There is no room in them for any other digit"
    };
    conclude!(teller, "{lead}, so");
    summarize!(
        teller,
        "In {house}, the digits {} fit only in {}, so",
        all(digits),
        all(cells)
    );
}

pub fn direct(teller: &mut Teller, subset: HiddenSubset, Candidate { digit, .. }: Candidate) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    let reserved = cells & teller.grid.places(digit);
    introduce(teller, subset);
    teller.out.keep().places(digit, reserved, Role::Excluded);
    say!(
        teller,
        "{house} also needs {}, and there is now no room for it in {}.",
        a(digit),
        any(reserved)
    );
    singles::last_place(teller, house, digit);
    summarize!(
        teller,
        "In {house}, the digits {} must fill {}, which leaves one place for {}, so",
        all(digits),
        all(cells),
        a(digit)
    );
}

fn introduce(teller: &mut Teller, subset: HiddenSubset) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    let grid = teller.grid;
    teller.out.keep().house(house, Role::Pattern);
    for digit in digits {
        let marker = teller.out.keep();
        marker.places(digit, grid.places_in(house, digit), Role::Pattern);
        say!(teller, "{}.", fits_only(grid, house, digit))
            .with(|marker| CrossHatch::new(grid, house, digit).draw(marker));
    }
    teller.out.keep().cells(cells, Role::Pattern);
    let size = number(cells.len());
    say!(
        teller,
        "That is {size} digits with only {size} cells to go in, so {} must fill {}.",
        all(digits),
        all(cells)
    );
}

/// A frame for each way to fill a pair, if this is a pair that can be filled both ways.
fn show_both_orders(teller: &mut Teller, cells: CellSet, digits: DigitSet) -> bool {
    let (Some([first, second]), Some([low, high])) = (cells.pair(), digits.pair()) else {
        return false;
    };
    if !(CandidateSet::product(digits, cells) - *teller.grid.all_candidates()).is_empty() {
        return false;
    }
    for (lead, one, other) in [("If", low, high), ("If instead", high, low)] {
        say!(teller, "{lead} {first} is {one}, then {second} is {other}.")
            .ghost(first, one)
            .ghost(second, other);
    }
    true
}
