//! Why a grid has no solution, in words and marks.

use super::mark::{Mark, Role};
use super::sentence::Sentence;
use super::template::{phrase, sentence};
use super::words::{a, all, any, counted, number};
use crate::board::{Candidate, CellSet, Digit, Rules, Unit};
use crate::solve::{Breach, Impasse};

/// More forced digits than this are only counted.
const MOST_NAMED: usize = 4;

impl Breach {
    pub fn sentence(self, rules: Rules) -> Sentence {
        match self {
            Self::Clash(house, digit, cells) => sentence!(
                "{house} has more than one {digit}: in {cells}.",
                house,
                digit,
                cells
            ),
            Self::NoCandidate(cell) => sentence!(
                "{cell} has no [candidate] left: every digit from 1 to {highest} is ruled out there.",
                cell,
                highest = rules.size().highest_digit()
            ),
            Self::NoPlace(house, digit) => sentence!(
                "{house} needs {digit}, and has no place left for it.",
                house,
                digit = a(digit)
            ),
            Self::TooFewDigits(house, cells, digits) => sentence!(
                "In {house}, {cells} can only be {choice}: that is {few} digits for {many} cells.",
                house,
                cells,
                choice = any(digits),
                few = number(digits.len()),
                many = number(cells.len())
            ),
            Self::CageSum(cage) if Breach::in_sums(rules) == Some(self) => {
                let (count, digits) = (cage.cells.len(), rules.digits().iter().map(Digit::value));
                let (least, most) = (
                    digits.clone().take(count).sum::<i32>(),
                    Vec::from_iter(digits).iter().rev().take(count).sum::<i32>(),
                );
                match count {
                    _ if least == most => sentence!(
                        "{cage} has every digit, so its sum must be {least}.",
                        cage,
                        least
                    ),
                    _ => sentence!(
                        "{cage} has {cells}, so its sum must be from {least} to {most}.",
                        cage,
                        cells = counted(count, "cell", "cells"),
                        least,
                        most
                    ),
                }
            }
            Self::CageSum(cage) => {
                sentence!("No digits that are left can make the sum of {cage}.", cage)
            }
            Self::WrongTotal(houses, excess) => {
                let due = rules.size().house_sum() * houses.len() as i32;
                let whole = rules.size().house_sum() * rules.size().get() as i32;
                let sums: i32 = rules
                    .cages()
                    .iter()
                    .filter_map(|it| it.sum)
                    .map(i32::from)
                    .sum();
                match (houses.cells(rules) == rules.cells(), sums - whole == excess) {
                    (true, _) => sentence!(
                        "The sums of all the [cages] make {sums}, but they must make {whole}.",
                        sums,
                        whole
                    ),
                    (_, true) => sentence!(
                        "The sums of all the [cages] make {sums}, but they must make {whole}. The slip is in {houses}, whose cages make {made} instead of {due}.",
                        sums,
                        whole,
                        houses,
                        made = due + excess,
                        due
                    ),
                    _ => sentence!(
                        "The [cages] that fill {houses} make {made}, but they must make {due}.",
                        houses,
                        made = due + excess,
                        due
                    ),
                }
            }
        }
    }

    pub fn marks(self) -> Vec<Mark> {
        match self {
            Self::NoCandidate(cell) => vec![Mark::Cell(cell, Role::Conflict)],
            Self::NoPlace(house, _) => vec![Mark::House(house, Role::Conflict)],
            Self::CageSum(cage) => vec![Mark::Cage(cage.cells, Role::Conflict)],
            Self::WrongTotal(houses, _) => houses
                .iter()
                .map(|it| Mark::House(it, Role::Conflict))
                .collect(),
            Self::Clash(unit, _, cells) => conflict_in(unit, cells),
            Self::TooFewDigits(house, cells, _) => conflict_in(Unit::House(house), cells),
        }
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
    pub fn sentence(&self, rules: Rules) -> Sentence {
        match self {
            Self::Forced(forced, breach) if forced.is_empty() => breach.sentence(rules),
            Self::Forced(forced, breach) if forced.len() > MOST_NAMED => sentence!(
                "The puzzle forces {count} more digits, one after another. Once they are placed, it is at a dead end. {breach}",
                count = number(forced.len()),
                breach = breach.sentence(rules)
            ),
            Self::Forced(forced, breach) => {
                let placed = |&Candidate { cell, digit }| {
                    phrase!("{digit} in {cell}", digit = a(digit), cell)
                };
                sentence!(
                    "The puzzle forces {digits}, and is then at a dead end. {breach}",
                    digits = all(forced.iter().map(placed)),
                    breach = breach.sentence(rules)
                )
            }
            &Self::EveryCandidate(cell, digits) => sentence!(
                "{cell} can only be {digits}, and each of those leads to a dead end.",
                cell,
                digits = any(digits)
            ),
            Self::Deep => sentence!(
                "No digits clash yet, but every way of filling the empty cells ends in a clash."
            ),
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
                "In row 1, r1c1, r1c2 and r1c3 can only be 1 or 2: that is two digits for three cells.",
            ),
            (
                ".23456789 ......... ......... .34567892",
                "The puzzle forces a 1 in r1c1, and is then at a dead end. r4c1 has no candidate left: every digit from 1 to 9 is ruled out there.",
            ),
        ] {
            let grid = format!("{:.<81}", rows.replace(' ', "")).parse().unwrap();
            assert_eq!(Impasse::of(&grid).sentence(Rules::classic()).text(), words);
        }
    }
}
