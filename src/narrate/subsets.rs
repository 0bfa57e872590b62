//! Naked and hidden pairs, triples and quads, and the singles that hidden ones leave.

use super::cross_hatch::CrossHatch;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::words::{a, any, can_only_be, clauses, fits_only, number};
use super::{Role, singles};
use crate::board::{Candidate, CellSet, DigitSet, HouseSet};
use crate::step::HiddenSubset;

pub fn naked(narrator: &mut Narrator, cells: CellSet, digits: DigitSet) {
    let grid = narrator.grid;
    let houses = houses_that_lose(cells, narrator.step.changed_cells());
    let size = number(cells.len());
    ask!(narrator:
        "The marked cells must take {digits} between them. Where else can those digits not go?",
        digits);
    let marker = narrator.out.keep();
    marker
        .houses(houses, Role::Context)
        .whole_cells(grid, cells, Role::Pattern);
    if cells.iter().all(|cell| grid.candidates(cell) == digits) {
        let digits = any(digits);
        say!(narrator: "In {houses}, {cells} can each only be {digits}.", houses, cells, digits);
    } else {
        let each = cells
            .iter()
            .map(|cell| can_only_be(cell, grid.candidates(cell)));
        say!(narrator: "In {houses}, {each}.", houses, each = clauses(each));
    }
    let lead = if show_both_orders(narrator, cells, digits) {
        "Either way, that"
    } else {
        say!(narrator:
            "These {size} cells need {size} different digits, and they have only {digits} to choose from. So they take all {size}, in some order.",
            size, digits);
        "That"
    };
    conclude!(narrator: "{lead} uses up {digits} in {houses}, so", lead, digits, houses);
    summarize!(narrator: "{cells} must take {digits} between them in {houses}, so",
        cells, digits, houses);
}

/// The houses of a subset that account for the removals: one if one will do.
pub fn houses_that_lose(subset: CellSet, losers: CellSet) -> HouseSet {
    let shared = subset.common_houses();
    let enough = shared.iter().find(|house| losers.is_subset(house.cells()));
    enough.map_or(shared, HouseSet::of)
}

pub fn hidden(narrator: &mut Narrator, subset: HiddenSubset) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    ask!(narrator:
        "In {house}, the digits {digits} fit only in the marked cells. What else can those cells not take?",
        house, digits);
    introduce(narrator, subset);
    let lead = if show_both_orders(narrator, cells, digits) {
        "Either way, both cells are taken"
    } else {
        "There is no room in them for any other digit"
    };
    conclude!(narrator: "{lead}, so", lead);
    summarize!(narrator: "In {house}, the digits {digits} fit only in {cells}, so",
        house, digits, cells);
}

pub fn direct(narrator: &mut Narrator, subset: HiddenSubset, Candidate { digit, .. }: Candidate) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    ask!(narrator:
        "In {house}, the digits {digits} fit only in the marked cells. Which other digit then has only one place?",
        house, digits);
    let reserved = cells & narrator.grid.places(digit);
    introduce(narrator, subset);
    narrator.out.keep().places(digit, reserved, Role::Excluded);
    let (one, either) = (a(digit), any(cells));
    say!(narrator: "{house} also needs {one}, and there is now no room for it in {either}.",
        house, one, either);
    singles::last_place(narrator, house, digit, cells);
    summarize!(narrator:
        "In {house}, the digits {digits} must fill {cells}, which leaves one place for {one}, so",
        house, digits, cells, one);
}

fn introduce(narrator: &mut Narrator, subset: HiddenSubset) {
    let HiddenSubset {
        house,
        cells,
        digits,
    } = subset;
    let grid = narrator.grid;
    narrator.out.keep().house(house, Role::Pattern);
    let mut previous = CellSet::EMPTY;
    for digit in digits {
        let places = grid.places_in(house, digit);
        narrator.out.keep().places(digit, places, Role::Pattern);
        let marker = if places == previous {
            let (one, count) = (a(digit), number(places.len()));
            say!(narrator: "{one} fits only in the same {count} cells.", one, count)
        } else {
            say!(narrator: "{fits}.", fits = fits_only(grid, house, digit))
        };
        CrossHatch::show(marker, grid, house, digit);
        previous = places;
    }
    narrator.out.keep().cells(cells, Role::Pattern);
    let size = number(cells.len());
    say!(narrator:
        "That is {size} digits with only {size} cells to go in, so {digits} must fill {cells}.",
        size, digits, cells);
}

/// A frame for each way to fill a pair, if this is a pair that can be filled both ways.
fn show_both_orders(narrator: &mut Narrator, cells: CellSet, digits: DigitSet) -> bool {
    let (Some([first, second]), Some([low, high])) = (cells.pair(), digits.pair()) else {
        return false;
    };
    let takes_both = |cell| digits.is_subset(narrator.grid.candidates(cell));
    if !cells.iter().all(takes_both) {
        return false;
    }
    for (lead, one, other) in [("If", low, high), ("If instead", high, low)] {
        say!(narrator: "{lead} {first} is {one}, then {second} is {other}.",
            lead, first, one, second, other)
        .ghost(first, one)
        .ghost(second, other);
    }
    true
}
