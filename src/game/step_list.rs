//! The steps so far, and the board at each.

use super::state::replayed;
use super::{Board, Game, Move};
use crate::board::{Candidate, CellSet};
use crate::narrate::{Sentence, sentence};
use crate::solve::Solver;
use crate::step::{Step, StepRecord};

/// A line in the list of steps.
#[derive(Clone, Copy, Debug)]
pub struct ListedStep<'a> {
    /// Counted from 1.
    pub number: usize,
    played: &'a Move,
    index: usize,
}

impl<'a> ListedStep<'a> {
    /// None for a digit that came from search.
    pub fn record(&self) -> Option<&'a StepRecord> {
        match self.played {
            Move::Step(taken) => Some(&taken.record),
            _ => None,
        }
    }

    /// How it was done: the technique's name, or "Search".
    pub fn name(&self) -> &'static str {
        match self.played {
            Move::Step(taken) => taken.record.technique.name(),
            Move::Reveal(_) => "Answer shown",
            _ => "Search",
        }
    }

    /// Whether the learner found it, and not the teacher.
    pub fn is_learners(&self) -> bool {
        matches!(self.played, Move::Step(taken) if taken.found_by_learner)
    }

    /// The cells that got a digit or lost a candidate.
    pub fn cells(&self) -> CellSet {
        match self.played {
            Move::Step(taken) => {
                let changes = taken.record.placements.iter();
                let changes = changes.chain(&taken.record.eliminations);
                changes.map(|change| change.cell).collect()
            }
            Move::Reveal(entry) => CellSet::of(entry.cell),
            Move::Search(entries) => entries.cells(),
            _ => CellSet::EMPTY,
        }
    }

    /// What it did, in a few characters: `r4c7 = 5`, `r4c7 ≠ 5`, `3 candidates`, `40 cells`.
    pub fn result(&self) -> String {
        let placed = |entry: &Candidate| format!("{} = {}", entry.cell, entry.digit);
        match self.played {
            Move::Step(taken) => {
                match (&taken.record.placements[..], &taken.record.eliminations[..]) {
                    ([entry, ..], _) => placed(entry),
                    (_, [gone]) => format!("{} ≠ {}", gone.cell, gone.digit),
                    (_, gone) => format!("{} candidates", gone.len()),
                }
            }
            Move::Reveal(entry) => placed(entry),
            _ => match self.cells().len() {
                1 => "1 cell".to_owned(),
                count => format!("{count} cells"),
            },
        }
    }

    /// Why, in one sentence.
    pub fn summary(&self) -> Sentence {
        match self.played {
            Move::Step(taken) => taken.summary.as_str().into(),
            Move::Reveal(Candidate { cell, digit }) => {
                sentence!(
                    "{cell} is {digit}. This answer comes from search, not from logic.",
                    cell,
                    digit
                )
            }
            _ => "The remaining cells were filled by search: trial and error, not logic.".into(),
        }
    }
}

impl Game {
    /// What the teacher has done, in order.
    pub(crate) fn steps(&self) -> impl Iterator<Item = ListedStep<'_>> {
        let moves = self.moves.iter().enumerate();
        let steps = moves.filter(|(_, played)| played.is_teachers());
        steps.zip(1..).map(|((index, played), number)| ListedStep {
            number,
            played,
            index,
        })
    }

    pub(crate) fn listed_step(&self, number: usize) -> Option<ListedStep<'_>> {
        self.steps().nth(number.checked_sub(1)?)
    }

    /// The board just before the step with this number.
    pub(crate) fn board_before(&self, number: usize) -> Option<Board> {
        let index = self.listed_step(number)?.index;
        Some(replayed(&self.setup, &self.moves[..index]))
    }

    /// The step with its pattern, to narrate on the grid of [`Self::board_before`]. After a load
    /// this asks the solver, and can be slow. With none, show [`ListedStep::summary`] alone.
    pub(crate) fn whole_step(&self, number: usize, solver: &Solver) -> Option<Step> {
        let Move::Step(taken) = self.listed_step(number)?.played else {
            return None;
        };
        let recovered = || solver.recover(&self.board_before(number)?.grid(), &taken.record);
        taken.whole.clone().or_else(recovered)
    }

    /// The number in the step list of the move at this index, if it is listed.
    pub(super) fn step_number(&self, index: usize) -> Option<usize> {
        let step = self.steps().find(|step| step.index == index)?;
        Some(step.number)
    }
}
