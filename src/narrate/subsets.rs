//! Naked and hidden pairs, triples and quads, and the singles that hidden ones leave.

use super::cross_hatch::CrossHatch;
use super::phrase::phrase;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{self, a, all, any, can_only_be, clauses, fits_only, number};
use super::{Role, singles};
use crate::board::{Candidate, CellSet, DigitSet, HouseSet};
use crate::step::HiddenSubset;

pub fn naked(teller: &mut Teller, cells: CellSet, digits: DigitSet) {
    let grid = teller.grid;
    let houses = houses_that_lose(cells, teller.step.changed_cells());
    let (names, size) = (words::houses(houses), number(cells.len()));
    let marker = teller.out.keep();
    marker
        .houses(houses, Role::Context)
        .whole_cells(grid, cells, Role::Pattern);
    if cells.iter().all(|cell| grid.candidates(cell) == digits) {
        say!(
            teller,
            [
                "In ",
                &names,
                ", ",
                all(cells),
                " can each only be ",
                any(digits),
                "."
            ]
        );
    } else {
        let each = cells
            .iter()
            .map(|cell| can_only_be(cell, grid.candidates(cell)));
        say!(teller, ["In ", &names, ", ", clauses(each), "."]);
    }
    let lead = if show_both_orders(teller, cells, digits) {
        "Either way, that uses up "
    } else {
        let need = phrase!["These ", size, " cells need ", size, " different digits"];
        let choice = phrase![", and they have only ", all(digits), " to choose from. "];
        say!(
            teller,
            [need, choice, "So they take all ", size, ", in some order."]
        );
        "That uses up "
    };
    conclude!(teller, [lead, all(digits), " in ", &names, ", so"]);
    let claim = phrase![all(cells), " must take ", all(digits), " between them"];
    summarize!(teller, [claim, " in ", &names, ", so"]);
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
    conclude!(teller, [lead, ", so"]);
    let claim = phrase!["the digits ", all(digits), " fit only in ", all(cells)];
    summarize!(teller, ["In ", house, ", ", claim, ", so"]);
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
    let no_room = phrase![", and there is now no room for it in ", any(cells), "."];
    say!(teller, [house, " also needs ", a(digit), no_room]);
    singles::last_place(teller, house, digit, cells);
    let claim = phrase!["the digits ", all(digits), " must fill ", all(cells)];
    let single = phrase![", which leaves one place for ", a(digit), ", so"];
    summarize!(teller, ["In ", house, ", ", claim, single]);
}

fn introduce(teller: &mut Teller, subset: HiddenSubset) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    let grid = teller.grid;
    teller.out.keep().house(house, Role::Pattern);
    let mut previous = CellSet::EMPTY;
    for digit in digits {
        let places = grid.places_in(house, digit);
        teller.out.keep().places(digit, places, Role::Pattern);
        let marker = if places == previous {
            let same = phrase![number(places.len()), " cells."];
            say!(teller, [a(digit), " fits only in the same ", same])
        } else {
            say!(teller, [fits_only(grid, house, digit), "."])
        };
        CrossHatch::show(marker, grid, house, digit);
        previous = places;
    }
    teller.out.keep().cells(cells, Role::Pattern);
    let size = number(cells.len());
    let count = phrase![
        "That is ",
        size,
        " digits with only ",
        size,
        " cells to go in"
    ];
    say!(
        teller,
        [count, ", so ", all(digits), " must fill ", all(cells), "."]
    );
}

/// A frame for each way to fill a pair, if this is a pair that can be filled both ways.
fn show_both_orders(teller: &mut Teller, cells: CellSet, digits: DigitSet) -> bool {
    let (Some([first, second]), Some([low, high])) = (cells.pair(), digits.pair()) else {
        return false;
    };
    let takes_both = |cell| digits.is_subset(teller.grid.candidates(cell));
    if !cells.iter().all(takes_both) {
        return false;
    }
    for (lead, one, other) in [("If ", low, high), ("If instead ", high, low)] {
        say!(
            teller,
            [
                lead, first, " is ", one, ", then ", second, " is ", other, "."
            ]
        )
        .ghost(first, one)
        .ghost(second, other);
    }
    true
}
