//! What may be mistyped in a puzzle that has no solution, or several.

use super::{Command, Game};
use crate::board::{Cell, CellSet, Grid};
use crate::narrate::{Mark, Role, Sentence, sentence};
use crate::search::{Solution, Solutions};
use crate::solve::{Repair, Solver};

/// Why a puzzle is not a proper one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// These givens stand twice in a house.
    Clash(CellSet),
    /// There is no solution, but each of these changes would leave exactly one. There may be none.
    Repairs(Vec<Repair>),
    /// Two of the solutions.
    Several(Box<[Solution; 2]>),
}

impl Diagnosis {
    /// The givens under suspicion, or the cells where the two solutions differ.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Clash(cells) => *cells,
            Self::Repairs(repairs) => repairs.iter().map(|repair| repair.cell).collect(),
            Self::Several(both) => Cell::all()
                .filter(|&cell| both[0].digit(cell) != both[1].digit(cell))
                .collect(),
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let role = match self {
            Self::Clash(_) => Role::Conflict,
            _ => Role::Pattern,
        };
        let cells = self.cells().iter();
        cells.map(|cell| Mark::Cell(cell, role)).collect()
    }

    /// What to tell the learner.
    pub fn sentence(&self) -> Sentence {
        const MOST_NAMED: usize = 6;
        let cells = self.cells();
        match self {
            Self::Clash(_) if cells.len() <= MOST_NAMED => sentence!(
                "This puzzle has no solution: the [givens] in {cells} put a digit twice in a row, column or box.",
                cells
            ),
            Self::Clash(_) => sentence!(
                "This puzzle has no solution: the marked [givens] put a digit twice in a row, column or box."
            ),
            Self::Repairs(repairs) => match repairs.len() {
                0 => sentence!(
                    "This puzzle has no solution, and no change to a single [given] mends it. Check all the givens against your source: one may be in the wrong cell."
                ),
                1 => sentence!(
                    "This puzzle has no solution. One change to a [given] would leave exactly one; check it against your source."
                ),
                _ => sentence!(
                    "This puzzle has no solution. Any one of these changes to a [given] would leave exactly one; check them against your source."
                ),
            },
            Self::Several(_) => sentence!(
                "This puzzle has more than one solution, so a [given] may be missing. Two of the solutions differ in the {count} marked cells.",
                count = cells.len()
            ),
        }
    }
}

impl Game {
    /// None if the puzzle has exactly one solution. Looking for repairs can be slow.
    pub(crate) fn diagnosis(&self, solver: &Solver) -> Option<Diagnosis> {
        let clashes = self.puzzle.clashes();
        Some(match *self.puzzle.solutions() {
            Solutions::One(_) => return None,
            Solutions::Many(first, second) => Diagnosis::Several(Box::new([first, second])),
            Solutions::None if clashes.is_empty() => {
                Diagnosis::Repairs(self.puzzle.repairs(&solver.cancel))
            }
            Solutions::None => Diagnosis::Clash(clashes),
        })
    }

    /// The command that makes a repair.
    pub(crate) fn repairing(&self, repair: Repair) -> Command {
        let mut givens = *self.puzzle.start().digits();
        givens[repair.cell.index()] = repair.digit;
        Command::CorrectGivens(Box::new(Grid::from_digits(givens)))
    }
}
