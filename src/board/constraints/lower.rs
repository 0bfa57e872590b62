//! The relations that each kind of clue comes down to.

use super::clue::Clue;
use super::pair::Pair;
use super::parity::Parity;
use super::relation::{Relation, Test};
use super::thermometer::Rising;
use super::weighted_sum::WeightedSum;
use super::{between, dots, quadruple, region_sum, renban, sandwich, whisper};
use crate::board::ClueKind::*;
use crate::board::{Cell, CellSet, Size};

/// The rest of the puzzle, on which a clue's meaning depends.
pub struct Surroundings<'a> {
    pub size: Size,
    pub regions: &'a [CellSet],
    pub peers: &'a [CellSet; 81],
    /// They are all well formed.
    pub clues: &'a [Clue],
}

/// In the order of the clues. No two of one clue have the same cells.
pub fn relations(around: &Surroundings) -> Vec<Relation> {
    let mut all = Vec::new();
    for (place, clue) in around.clues.iter().enumerate() {
        let first = all.len();
        let whole = whole(clue, around).map(|test| (clue.cell_set(), test));
        let pairs = pairs(clue, around).into_iter().map(|cells @ [one, other]| {
            let differ = around.peers[one.index()].contains(other);
            let agree = |one, other| clue.kind.joins(one, other);
            let pair = Pair::new(cells, around.size.digits(), differ, agree);
            (CellSet::from_iter(cells), Test::Pair(pair))
        });
        for (cells, test) in whole.into_iter().chain(pairs) {
            if all[first..].iter().all(|it: &Relation| it.cells != cells) {
                all.push(Relation {
                    clue: place,
                    cells,
                    test,
                });
            }
        }
    }
    all
}

fn pairs(clue: &Clue, around: &Surroundings) -> Vec<[Cell; 2]> {
    let line = &clue.cells;
    match clue.kind {
        WhiteDot | BlackDot | X | V | Whisper => line.windows(2).map(|it| [it[0], it[1]]).collect(),
        Palindrome => {
            let mirrored = line.iter().zip(line.iter().rev()).take(line.len() / 2);
            mirrored.map(|(&one, &other)| [one, other]).collect()
        }
        NonConsecutive | AllWhiteDots | AllDots | AllXv => {
            dots::unmarked(clue.kind, around.size.cells(), around.clues)
        }
        _ => Vec::new(),
    }
}

fn whole(clue: &Clue, around: &Surroundings) -> Option<Test> {
    let (line, cells) = (&clue.cells, clue.cell_set());
    let (digits, peers) = (around.size.digits(), around.peers);
    Some(match clue.kind {
        Odd | Even => Test::Parity(Parity::new(line[0], clue.kind == Odd)),
        Thermometer => Test::Rising(Rising(line.clone())),
        Greater => Test::Rising(Rising(vec![line[1], line[0]])),
        Arrow | LittleKiller => Test::WeightedSum(WeightedSum::new(clue, clue.amount()?, peers)),
        Whisper if cells.len() > 2 => Test::Whisper(whisper::Whisper::new(line, digits, peers)),
        Renban => Test::Renban(renban::Renban { cells, digits }),
        Between if line.len() > 2 => Test::Between(between::Between::new(line, peers)),
        Quadruple => Test::Quadruple(quadruple::Quadruple {
            cells,
            digits: clue.digits.clone(),
        }),
        RegionSum => Test::RegionSum(region_sum::RegionSum::new(line, around.regions)),
        Sandwich => Test::Sandwich(sandwich::Sandwich::new(
            cells,
            clue.sum?.into(),
            around.size,
        )),
        _ => return None,
    })
}
