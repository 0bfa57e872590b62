//! Finds cages for a full grid that make a killer of the wanted difficulty.

use std::cmp::Ordering;

use super::{PuzzleRequest, Random, cages};
use crate::board::{Cage, CellSet, Grid, Position, Rules};
use crate::search::{self, Solution, Solutions, Work};
use crate::solve::{Cancel, Path, Solver};
use crate::step::Grade;

/// After so many changes, a fresh start does better.
const ROUNDS: usize = 40;

/// A killer with this solution and its path, if one turns up that is as requested.
///
/// Cages are split wherever a second solution or a harder step shows that they say too little, and
/// joined when the puzzle is too easy. So they keep near the hardest that the request allows.
pub fn caged(
    solution: &Solution,
    request: &PuzzleRequest,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<(Position, Path)> {
    let (full, ceiling) = (solution.grid(), request.ceiling_with_pencilling());
    let mut cut = cages::first(&full, ceiling.grade(), random);
    let solver = Solver::for_unique(CellSet::EMPTY)
        .with_ceiling(ceiling)
        .with_cancel(cancel.clone());
    for _ in (0..ROUNDS).take_while(|_| !cancel.is_cancelled()) {
        let summed = cut.iter().map(|&cells| Cage {
            cells,
            sum: u8::try_from(full.total_in(cells)).ok(),
        });
        let board = Grid::empty(&Rules::new(full.rules().declaration().with_cages(summed)).ok()?);
        let unclear = match search::solve_briefly(&board) {
            Solutions::Many(first, second) => first.differences(&second),
            Solutions::One(_) => match request
                .grade
                .map_or(Ordering::Equal, |it| estimate(&board, it))
            {
                Ordering::Less => CellSet::EMPTY,
                Ordering::Greater => board.open_cells(),
                Ordering::Equal => match solver.rough_path(&board) {
                    path if request.is_met_by(&path) => return Some((Position::new(board), path)),
                    // A small change seldom moves such a grade, and each rating takes long.
                    _ if request.grade >= Some(Grade::Fiendish) => return None,
                    path => path.end.open_cells(),
                },
            },
            Solutions::None | Solutions::Unknown => board.open_cells(),
        };
        if unclear.is_empty() {
            cages::join(&mut cut, &full, random)?;
        } else {
            cages::split(&mut cut, unclear, random)?;
        }
    }
    None
}

/// How a killer compares with those of a grade, by the work of proving it unique. That is rough, but
/// rating one that needs nets takes a thousand times as long.
fn estimate(board: &Grid, grade: Grade) -> Ordering {
    let takes_over = |work_a_cell: u64| {
        let work = Work(work_a_cell * board.open_cells().len() as u64);
        search::solve_within(board, work, &Cancel::NEVER) == Solutions::Unknown
    };
    let (least, most) = match grade {
        // Of the killers within these bounds, about two in three have the grade.
        Grade::Fiendish => (Some(18), 35),
        Grade::Extreme => (Some(120), 200),
        _ => (None, 10),
    };
    match least.is_none_or(takes_over) {
        false => Ordering::Less,
        true if takes_over(most) => Ordering::Greater,
        true => Ordering::Equal,
    }
}
