//! The last cell of a house, the last place for a digit, and the last digit for a cell.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::cross_hatch::CrossHatch;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::template::phrase;
use super::words::{a, agree, any};
use super::{Mark, Role};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, House, HouseKind, HouseSet, Unit};

pub fn full_house(narrator: &mut Narrator, house: House, Candidate { cell, digit }: Candidate) {
    narrator.out.keep().house(house, Role::Pattern);
    ask_for_the_missing_digit(narrator, house);
    say!(narrator: "{cell} is the only empty cell in {house}.", cell, house)
        .cell(cell, Role::Pattern);
    let digit = a(digit);
    conclude!(narrator: "{house} still needs {digit}, so", house, digit);
    summarize!(narrator: "{house} has one empty cell and lacks only {digit}, so", house, digit);
}

fn ask_for_the_missing_digit(narrator: &mut Narrator, house: House) {
    ask!(narrator: "Only one cell of {house} is empty. Which digit is missing?", house);
}

pub fn hidden(narrator: &mut Narrator, house: House, Candidate { digit, .. }: Candidate) {
    let grid = narrator.grid;
    narrator.out.keep().house(house, Role::Pattern);
    let one = a(digit);
    if (grid.open_cells() & house.cells(narrator.rules()))
        .single()
        .is_some()
    {
        ask_for_the_missing_digit(narrator, house);
    } else {
        ask!(narrator: "Rule out each cell of {house} that cannot take {one}. Which cell is left?",
            house, one);
    }
    if house.kind() == HouseKind::HiddenWindow {
        super::other_houses::introduce_hidden_window(narrator, house);
    }
    say!(narrator: "{house} still needs {one}.", house, one)
        .digits(grid.placed(digit), Role::Context);
    last_place(narrator, house, digit, CellSet::EMPTY);
    summarize!(narrator: "{house} has only one place for {one}, so", house, one);
}

/// Cross-hatches a house, but for the cells already `ruled_out`, and places the digit in the one
/// that is left.
pub fn last_place(narrator: &mut Narrator, house: House, digit: Digit, ruled_out: CellSet) {
    CrossHatch::new(narrator.grid, house, digit, ruled_out).tell(narrator);
    conclude!(narrator: "Only one place in {house} is left, so", house);
}

pub fn naked(narrator: &mut Narrator, Candidate { cell, digit }: Candidate) {
    let grid = narrator.grid;
    narrator.out.keep().cell(cell, Role::Pattern);
    ask!(narrator: "Go through the digits for the marked cell. Which one can it still take?");
    let rules = grid.rules();
    let units = (cell.houses(rules) - HouseSet::HIDDEN)
        .iter()
        .map(Unit::House)
        .chain(rules.cage_at(cell).map(Unit::Cage));
    let mut houses: SmallVec<[_; 4]> = units
        .map(|unit| (unit, grid.digits_in(unit.cells(rules))))
        .collect();
    let others = rules.digits().without(digit);
    let mut unexplained = others;
    for index in 0..houses.len() {
        // The house that rules out most comes next, so that few are needed.
        houses[index..].sort_by_key(|&(_, present)| Reverse((present & unexplained).len()));
        let (house, digits) = (houses[index].0, houses[index].1 & unexplained);
        if digits.is_empty() {
            break;
        }
        narrator.out.keep().with(|marker| {
            let holders: CellSet = digits.iter().map(|digit| grid.placed(digit)).collect();
            marker.digits(holders & house.cells(rules), Role::Pattern)
        });
        let marker = if unexplained == others {
            let (digits, are) = (any(digits), agree(digits.len(), "is", "are"));
            say!(narrator: "{cell} cannot be {digits}, which {are} already in {house}.",
                cell, digits, are, house)
        } else {
            say!(narrator: "{house} also rules out {digits}.", house, digits)
        };
        marker.mark([Mark::of_unit(house, Role::Context)]);
        unexplained -= digits;
    }
    if !unexplained.is_empty() {
        let digits = unexplained;
        let words = agree(
            digits.len(),
            phrase!(
                "The [candidate] {digits} was removed from {cell} earlier.",
                digits,
                cell
            ),
            phrase!(
                "The [candidates] {digits} were removed from {cell} earlier.",
                digits,
                cell
            ),
        );
        narrator.out.say(words).with(|marker| {
            let removed = CandidateSet::product(unexplained, CellSet::of(cell));
            marker.candidates(removed, Role::RemovedEarlier)
        });
    }
    conclude!(narrator: "Only one digit is left, so");
    summarize!(narrator: "Every digit but {digit} is ruled out of {cell}, so", digit, cell);
}
