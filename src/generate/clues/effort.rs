//! The work of proving a puzzle unique, as a rough measure of its grade that takes no time to speak of.

use crate::board::Grid;
use crate::search::{self, Solutions, Work};
use crate::solve::Cancel;
use crate::step::Grade;

/// Even a puzzle that needs no guess has each of its relations looked at a few times.
const LOOKS_AT_A_RELATION: u64 = 4;

/// Whether it has one solution, and is not plainly harder than the grade.
pub fn is_within(grid: &Grid, grade: Grade) -> bool {
    let most = match grade {
        Grade::Easy | Grade::Medium | Grade::Extreme => Work::BRIEF.0,
        Grade::Hard => 800,
        Grade::Expert => 300,
        Grade::Fiendish => 600,
    };
    matches!(solutions(grid, most), Solutions::One(_))
}

/// Whether it is not plainly easier than the grade.
pub fn may_reach(grid: &Grid, grade: Grade) -> bool {
    let least_a_cell = match grade {
        Grade::Fiendish => 2,
        Grade::Extreme => 80,
        _ => return true,
    };
    solutions(grid, least_a_cell * grid.rules().cells().len() as u64) == Solutions::Unknown
}

fn solutions(grid: &Grid, work: u64) -> Solutions {
    let looks: u64 = grid.rules().relations().iter().map(|it| it.work()).sum();
    let work = Work(work + LOOKS_AT_A_RELATION * looks);
    search::solve_within(grid, work, &Cancel::NEVER)
}
