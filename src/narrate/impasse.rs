//! Why a grid has no solution, in words and marks.

use super::mark::{Mark, Role};
use crate::board::{Cage, CellSet, Digit, HouseSet, Rules, Unit};
use crate::solve::{Breach, Impasse};
use crate::words::{Message, msg};

/// More forced digits than this are only counted.
const MOST_NAMED: usize = 4;

impl Breach {
    pub fn message(self, rules: &Rules) -> Message {
        match self {
            Self::Clash(house, digit, cells) => msg!(breach_clash, house, digit, cells),
            Self::NoCandidate(cell) => {
                let digit = rules.size().highest_digit();
                msg!(breach_no_candidate, cell, digit)
            }
            Self::NoPlace(house, digit) => msg!(breach_no_place, house, digit),
            Self::TooFewDigits(house, cells, digits) => msg!(breach_too_few, house, cells, digits),
            Self::CageSum(cage) if Breach::in_sums(rules) == Some(self) => {
                out_of_range(cage, rules)
            }
            Self::CageSum(cage) => msg!(breach_cage, cage),
            Self::MoveClash(digit, [cell, other_cell]) => {
                let name = super::moves::move_name(cell, other_cell, rules);
                Message::of(
                    name.map(|move_name| msg!(breach_move, cell, other_cell, move_name, digit)),
                )
            }
            Self::Clue(part) => Message::of(part.stated(rules).map(|clue| {
                let fault = match part.is_of_the_grid(rules) {
                    true => msg!(breach_neighbours, cells = part.cells, clue_name = clue),
                    false => msg!(breach_clue, clue_name = clue),
                };
                fault.then(clue.kind.statement())
            })),
            Self::WrongTotal(houses, excess) => wrong_total(houses, excess, rules),
        }
    }

    pub fn marks(self) -> Vec<Mark> {
        match self {
            Self::NoCandidate(cell) => vec![Mark::Cell(cell, Role::Conflict)],
            Self::NoPlace(house, _) => vec![Mark::House(house, Role::Conflict)],
            Self::CageSum(cage) => vec![Mark::Cage(cage.cells, Role::Conflict)],
            Self::MoveClash(_, cells) => cells.map(|it| Mark::Cell(it, Role::Conflict)).into(),
            Self::Clue(part) => part
                .cells()
                .map(|it| Mark::Cell(it, Role::Conflict))
                .collect(),
            Self::WrongTotal(houses, _) => houses
                .iter()
                .map(|it| Mark::House(it, Role::Conflict))
                .collect(),
            Self::Clash(unit, _, cells) => conflict_in(unit, cells),
            Self::TooFewDigits(house, cells, _) => conflict_in(Unit::House(house), cells),
        }
    }
}

fn out_of_range(cage: Cage, rules: &Rules) -> Message {
    let values = Vec::from_iter(rules.digits().iter().map(Digit::value));
    let count = cage.cells.len();
    let least_sum: i32 = values.iter().take(count).sum();
    let most_sum: i32 = values.iter().rev().take(count).sum();
    match least_sum == most_sum {
        true => msg!(breach_full_cage, cage, sum = least_sum),
        false => msg!(breach_cage_range, cage, count, least_sum, most_sum),
    }
}

fn wrong_total(houses: HouseSet, excess: i32, rules: &Rules) -> Message {
    let due_in = |count: usize| rules.size().house_sum() * count as i32;
    let sums = rules.cages().iter().filter_map(|it| it.sum);
    let (made, whole) = (sums.map(i32::from).sum::<i32>(), due_in(rules.size().get()));
    let in_all = msg!(breach_all_cages, sum = made, due_sum = whole);
    let (due_sum, sum) = (due_in(houses.len()), due_in(houses.len()) + excess);
    match (houses.cells(rules) == rules.cells(), made - whole == excess) {
        (true, _) => in_all,
        (_, true) => in_all.then(msg!(breach_slip, houses, sum, due_sum)),
        _ => msg!(breach_some_cages, houses, sum, due_sum),
    }
}

fn conflict_in(unit: Unit, cells: CellSet) -> Vec<Mark> {
    let cells = cells.iter().map(|cell| Mark::Cell(cell, Role::Conflict));
    [Mark::of_unit(unit, Role::Context)]
        .into_iter()
        .chain(cells)
        .collect()
}

impl Impasse {
    pub fn message(&self, rules: &Rules) -> Message {
        match self {
            Self::Forced(forced, breach) => {
                let leading = match forced.len() {
                    0 => Message::default(),
                    1..=MOST_NAMED => {
                        msg!(impasse_forced, candidate_names = forced.iter().copied())
                    }
                    count => msg!(impasse_many_forced, count),
                };
                leading.then(breach.message(rules))
            }
            &Self::EveryCandidate(cell, digits) => msg!(impasse_every_digit, cell, digits),
            Self::Deep => msg!(impasse_deep),
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        match self {
            Self::Forced(forced, breach) => {
                let turns = (1..).zip(forced).flat_map(|(turn, &single)| {
                    [Mark::Ghost(single, Role::Assumed), Mark::Turn(single, turn)]
                });
                breach.marks().into_iter().chain(turns).collect()
            }
            &Self::EveryCandidate(cell, _) => vec![Mark::Cell(cell, Role::Conflict)],
            Self::Deep => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cause_is_named() {
        for (rows, words) in [
            ("5...5....", "Row 1 has more than one 5: in r1c1 and r1c5."),
            (
                ".23456789 1........",
                "r1c1 has no candidate left: every digit from 1 to 9 is ruled out there.",
            ),
            (
                "......234 1........ ...1.....",
                "Row 1 needs a 1, and has no place left for it.",
            ),
            (
                "....56789 34.......",
                "In row 1, the cells r1c1, r1c2 and r1c3 can only be 1 or 2: that is two digits for three cells.",
            ),
            (
                ".23456789 ......... ......... .34567892",
                "The puzzle forces the 1 in r1c1, and is then at a dead end. r4c1 has no candidate left: every digit from 1 to 9 is ruled out there.",
            ),
        ] {
            let grid = format!("{:.<81}", rows.replace(' ', "")).parse().unwrap();
            assert_eq!(Impasse::of(&grid).message(Rules::classic()).text(), words);
        }
    }
}
