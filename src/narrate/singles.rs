//! The last cell of a house, the last place for a digit, and the last digit for a cell.

use std::cmp::Reverse;

use super::Role;
use super::cross_hatch::CrossHatch;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, agree, all, any};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid, House};

pub fn full_house(teller: &mut Teller, house: House, Candidate { cell, digit }: Candidate) {
    teller.out.keep().house(house, Role::Pattern);
    say!(teller, [cell, " is the only empty cell in ", house, "."]).cell(cell, Role::Pattern);
    conclude!(teller, [house, " still needs ", a(digit), ", so"]);
    summarize!(
        teller,
        [
            house,
            " has one empty cell and lacks only ",
            a(digit),
            ", so"
        ]
    );
}

pub fn hidden(teller: &mut Teller, house: House, Candidate { digit, .. }: Candidate) {
    let grid = teller.grid;
    teller.out.keep().house(house, Role::Pattern);
    say!(teller, [house, " still needs ", a(digit), "."]).digits(grid.placed(digit), Role::Context);
    last_place(teller, house, digit, CellSet::EMPTY);
    summarize!(
        teller,
        [house, " has only one place for ", a(digit), ", so"]
    );
}

/// Cross-hatches a house, but for the cells already `ruled_out`, and places the digit in the one
/// that is left.
pub fn last_place(teller: &mut Teller, house: House, digit: Digit, ruled_out: CellSet) {
    CrossHatch::new(teller.grid, house, digit, ruled_out).tell(teller);
    conclude!(teller, ["Only one place in ", house, " is left, so"]);
}

pub fn naked(teller: &mut Teller, Candidate { cell, digit }: Candidate) {
    let grid = teller.grid;
    teller.out.keep().cell(cell, Role::Pattern);
    let mut houses = cell.houses().map(|house| (house, digits_in(grid, house)));
    let others = DigitSet::ALL.without(digit);
    let mut unexplained = others;
    for index in 0..houses.len() {
        // The house that rules out most comes next, so that few are needed.
        houses[index..].sort_by_key(|&(_, present)| Reverse((present & unexplained).len()));
        let (house, digits) = (houses[index].0, houses[index].1 & unexplained);
        if digits.is_empty() {
            break;
        }
        teller.out.keep().with(|marker| {
            let holders: CellSet = digits.iter().map(|digit| grid.placed(digit)).collect();
            marker.digits(holders & house.cells(), Role::Pattern)
        });
        let marker = if unexplained == others {
            let already = agree(
                digits.len(),
                ", which is already in ",
                ", which are already in ",
            );
            say!(
                teller,
                [cell, " cannot be ", any(digits), already, house, "."]
            )
        } else {
            say!(teller, [house, " also rules out ", all(digits), "."])
        };
        marker.house(house, Role::Context);
        unexplained -= digits;
    }
    if !unexplained.is_empty() {
        let candidates = agree(unexplained.len(), "The candidate ", "The candidates ");
        let removed = agree(
            unexplained.len(),
            " was removed from ",
            " were removed from ",
        );
        say!(
            teller,
            [candidates, all(unexplained), removed, cell, " earlier."]
        )
        .with(|marker| {
            let removed = CandidateSet::product(unexplained, CellSet::of(cell));
            marker.candidates(removed, Role::Excluded)
        });
    }
    conclude!(teller, ["Only one digit is left, so"]);
    summarize!(
        teller,
        ["Every digit but ", digit, " is ruled out of ", cell, ", so"]
    );
}

fn digits_in(grid: &Grid, house: House) -> DigitSet {
    let cells = house.members().into_iter();
    cells.filter_map(|cell| grid.digit(cell)).collect()
}
