//! The steps so far, and the board at each.

use super::{Board, Move, Setup, TakenStep, Telling};
use crate::board::{Candidate, CandidateSet, CellSet};
use crate::solve::Solver;
use crate::step::{Step, StepRecord};
use crate::words::{Message, msg, printable};

/// A line in the list of steps.
#[derive(Clone, Copy, Debug)]
pub struct ListedStep<'a> {
    /// Counted from 1.
    pub number: usize,
    played: &'a Move,
    setup: &'a Setup,
    /// Every move before it, the learner's too.
    earlier: &'a [Move],
}

impl<'a> ListedStep<'a> {
    pub(super) fn all(setup: &'a Setup, moves: &'a [Move]) -> impl Iterator<Item = Self> {
        let steps = moves.iter().enumerate().filter(|(_, it)| it.is_teachers());
        steps.zip(1..).map(move |((index, played), number)| Self {
            number,
            played,
            setup,
            earlier: &moves[..index],
        })
    }

    /// Its place among the game's moves.
    pub(super) fn index(&self) -> usize {
        self.earlier.len()
    }

    pub fn board_before(&self) -> Board {
        Board::after(self.setup, self.earlier)
    }

    /// The step with its pattern, to narrate on the grid of [`Self::board_before`]. After a load
    /// this asks the solver, and can be slow. With none, show [`Self::summary`] alone.
    pub fn whole(&self, solver: &Solver) -> Option<Step> {
        let Move::Step(taken) = self.played else {
            return None;
        };
        let recovered = || solver.recover(&self.board_before().grid(), &taken.record);
        taken.whole().cloned().or_else(recovered)
    }

    /// None for a digit that came from search.
    pub fn record(&self) -> Option<&'a StepRecord> {
        match self.played {
            Move::Step(taken) => Some(&taken.record),
            _ => None,
        }
    }

    /// How it was done: the technique's name, if it has one.
    pub fn name(&self) -> Message {
        match self.played {
            Move::Step(taken) => taken.record.technique.into(),
            Move::Reveal(_) => msg!(name_answer_shown),
            _ => msg!(name_trial_and_error),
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

    /// What it did, in a few characters.
    pub fn result(&self) -> Message {
        let placed = |&Candidate { cell, digit }| msg!(step_result_placed, cell, digit);
        match self.played {
            Move::Step(taken) => {
                match (&taken.record.placements[..], &taken.record.eliminations[..]) {
                    ([entry, ..], _) => placed(entry),
                    (_, &[Candidate { cell, digit }]) => msg!(step_result_removed, cell, digit),
                    (_, gone) => msg!(step_result_removals, count = gone.len()),
                }
            }
            Move::Reveal(entry) => placed(entry),
            _ => msg!(step_result_filled, count = self.cells().len()),
        }
    }

    /// What can be said of it without the solver. For a step just taken, that is why it holds.
    pub fn summary(&self) -> Message {
        match *self.played {
            Move::Step(ref taken) => summary_of(taken),
            Move::Reveal(Candidate { cell, digit }) => msg!(step_answer_shown, cell, digit),
            _ => msg!(step_searched),
        }
    }
}

fn summary_of(
    TakenStep {
        record, telling, ..
    }: &TakenStep,
) -> Message {
    let set = |list: &[Candidate]| {
        (!list.is_empty()).then(|| CandidateSet::from_iter(list.iter().copied()))
    };
    match telling {
        Telling::Whole(_, summary) => summary.clone(),
        Telling::StoredSentence(sentence) => Message::verbatim(printable(sentence)),
        Telling::RecordOnly => {
            Message::of(set(&record.placements).map(|it| msg!(step_record_placed, candidates = it)))
                .then(
                    set(&record.eliminations).map(|it| msg!(step_record_removed, candidates = it)),
                )
                .then(msg!(
                    step_record_technique,
                    technique_name = record.technique
                ))
        }
    }
}
