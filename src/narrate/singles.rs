//! The last cell of a house, the last place for a digit, and the last digit for a cell.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::clues::{tell_decided, tell_pencilled};
use super::cross_hatch::CrossHatch;
use super::moves::seen_by_move;
use super::narrator::{Narrator, ask, say, sentences};
use super::{Mark, Role};
use crate::board::{Candidate, CandidateSet, CellSet, House, HouseKind, HouseSet, Unit};
use crate::step::unfit_in;

pub fn full_house(narrator: &mut Narrator, house: House, Candidate { cell, digit }: Candidate) {
    narrator.out.keep().house(house, Role::Pattern);
    ask!(narrator: full_house_question, house);
    say!(narrator: full_house_cell, cell, house).cell(cell, Role::Pattern);
    narrator.conclude_with_result(sentences!(full_house_result, house, cell, digit));
    narrator.summarize_with_result(sentences!(full_house_summary, house, cell, digit));
}

pub fn hidden(narrator: &mut Narrator, house: House, placed: Candidate) {
    let (grid, Candidate { cell, digit }) = (narrator.grid, placed);
    narrator.out.keep().house(house, Role::Pattern);
    match (grid.open_cells() & house.cells(grid.rules())).single() {
        Some(_) => ask!(narrator: full_house_question, house),
        None => ask!(narrator: hidden_single_question, house, digit),
    }
    if house.kind() == HouseKind::HiddenWindow {
        super::other_houses::introduce_hidden_window(narrator, house);
    }
    say!(narrator: hidden_single_need, house, digit).digits(grid.placed(digit), Role::Context);
    last_place(narrator, house, placed, CellSet::EMPTY);
    narrator.summarize_with_result(sentences!(hidden_single_summary, house, cell, digit));
}

/// Cross-hatches a house, but for the cells already `ruled_out`, and places the digit in the one
/// that is left.
pub fn last_place(narrator: &mut Narrator, house: House, placed: Candidate, ruled_out: CellSet) {
    let Candidate { cell, digit } = placed;
    CrossHatch::new(narrator.grid, house, digit, ruled_out).tell(narrator);
    narrator.conclude_with_result(sentences!(hidden_single_result, house, cell, digit));
}

pub fn naked(narrator: &mut Narrator, Candidate { cell, digit }: Candidate) {
    let grid = narrator.grid;
    narrator.out.keep().cell(cell, Role::Pattern);
    ask!(narrator: naked_single_question);
    if tell_decided(narrator, Candidate { cell, digit }) {
        return;
    }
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
        let marker = match unexplained == others {
            true => say!(narrator: naked_single_present, cell, digits, house),
            false => say!(narrator: naked_single_also, house, digits),
        };
        marker.mark([Mark::of_unit(house, Role::Context)]);
        unexplained -= digits;
    }
    for digit in unexplained {
        let mut holders = (grid.placed(digit) & cell.plain_peers(rules)).iter();
        if let Some((other_cell, words)) =
            holders.find_map(|it| Some((it, seen_by_move(cell, Candidate::new(it, digit), rules)?)))
        {
            narrator
                .out
                .keep()
                .digits(CellSet::of(other_cell), Role::Pattern);
            narrator.out.say(words);
            unexplained.remove(digit);
        }
    }
    unexplained = tell_pencilled(narrator, unexplained.at(cell).collect()).digits_at(cell);
    if !unexplained.is_empty() {
        let unfit = unfit_in(grid, CellSet::of(cell)).digits_at(cell);
        match unexplained.is_subset(unfit) {
            true => say!(narrator: naked_single_by_cage, cell, digits = unexplained),
            false => say!(narrator: naked_single_earlier, cell, digits = unexplained),
        }
        .with(|marker| {
            let removed = CandidateSet::product(unexplained, CellSet::of(cell));
            marker.candidates(removed, Role::RemovedEarlier)
        });
    }
    narrator.conclude_with_result(sentences!(naked_single_result, cell, digit));
    narrator.summarize_with_result(sentences!(naked_single_summary, cell, digit));
}
