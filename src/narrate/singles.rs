//! The last cell of a house, the last place for a digit, and the last digit for a cell.

use super::Role;
use super::cross_hatch::CrossHatch;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, agree, all, any};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid, House};

pub fn full_house(teller: &mut Teller, house: House, Candidate { cell, digit }: Candidate) {
    teller.out.keep().house(house, Role::Pattern);
    say!(teller, "{cell} is the only empty cell in {house}.").cell(cell, Role::Pattern);
    conclude!(teller, "{house} still needs {}, so", a(digit));
    summarize!(
        teller,
        "{house} has one empty cell and lacks only {}, so",
        a(digit)
    );
}

pub fn hidden(teller: &mut Teller, house: House, Candidate { digit, .. }: Candidate) {
    let grid = teller.grid;
    teller.out.keep().house(house, Role::Pattern);
    say!(teller, "{house} still needs {}.", a(digit)).digits(grid.placed(digit), Role::Context);
    last_place(teller, house, digit);
    summarize!(teller, "{house} has only one place for {}, so", a(digit));
}

/// Cross-hatches a house and places the digit in the cell that is left.
pub fn last_place(teller: &mut Teller, house: House, digit: Digit) {
    CrossHatch::new(teller.grid, house, digit).tell(teller);
    conclude!(teller, "Only one place in {house} is left, so");
}

pub fn naked(teller: &mut Teller, Candidate { cell, digit }: Candidate) {
    let grid = teller.grid;
    teller.out.keep().cell(cell, Role::Pattern);
    let mut houses = cell.houses().map(|house| (house, digits_in(grid, house)));
    houses.sort_by_key(|(_, digits)| std::cmp::Reverse(digits.len()));
    let others = DigitSet::ALL.without(digit);
    let mut unexplained = others;
    for (house, present) in houses {
        let digits = present & unexplained;
        if digits.is_empty() {
            continue;
        }
        teller.out.keep().with(|marker| {
            let holders: CellSet = digits.iter().map(|digit| grid.placed(digit)).collect();
            marker.digits(holders & house.cells(), Role::Pattern)
        });
        let marker = if unexplained == others {
            let are = agree(digits.len(), "is", "are");
            say!(
                teller,
                "{cell} cannot be {}, which {are} already in {house}.",
                any(digits)
            )
        } else {
            say!(teller, "{house} also rules out {}.", all(digits))
        };
        marker.house(house, Role::Context);
        unexplained -= digits;
    }
    if !unexplained.is_empty() {
        let candidates = agree(unexplained.len(), "candidate", "candidates");
        let were = agree(unexplained.len(), "was", "were");
        let digits = all(unexplained);
        say!(
            teller,
            "The {candidates} {digits} {were} removed from {cell} earlier."
        )
        .with(|marker| {
            let removed = CandidateSet::product(unexplained, CellSet::of(cell));
            marker.candidates(removed, Role::Excluded)
        });
    }
    conclude!(teller, "Only one digit is left, so");
    summarize!(teller, "Every digit but {digit} is ruled out of {cell}, so");
}

fn digits_in(grid: &Grid, house: House) -> DigitSet {
    let cells = house.members().into_iter();
    cells.filter_map(|cell| grid.digit(cell)).collect()
}
