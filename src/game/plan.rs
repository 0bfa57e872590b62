//! Asking the teacher for steps. This can be slow: ask a clone of the game on a worker, and bring
//! the plan back as [`Command::Take`](super::Command::Take).

use std::sync::Arc;

use super::{Game, Move, TakenStep};
use crate::board::{Candidate, Cell, Digit, Grid, Position};
use crate::narrate::{Narration, Sentence, sentence};
use crate::solve::{Goal, Mistake, Solver};
use crate::step::{Step, Technique};
use crate::teach;

/// How far the teacher should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Step,
    /// The next placement of the easiest steps, after only the eliminations that it needs.
    SolveCell,
    /// The route to one more digit that costs the learner least. If the techniques reach none, the
    /// easiest step, with a stall.
    NextDigit,
    /// One full pass.
    Sweep,
    SolveAll,
    /// To the end, with as few advanced steps as can be found.
    Essential,
    /// "Why this digit?" and "Why not 5 here?"
    Route(Goal),
}

/// Why the teacher cannot take a step. It displays as a sentence for the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.sentence())]
pub enum Obstacle {
    /// No cell is left.
    Solved,
    /// The givens allow no solution.
    NoSolution,
    /// The givens allow several solutions, and the techniques have found all that they can.
    SeveralSolutions,
    /// This digit was entered, and is in no solution.
    WrongDigit(Candidate),
    /// This candidate was removed, and is in every solution.
    WronglyRemoved(Candidate),
    /// The techniques that are switched on find nothing. This one would go on.
    SwitchedOff(Technique),
    /// No technique finds a step.
    DeadEnd,
    /// The cell that was asked about already has a digit.
    Filled(Cell),
    /// The candidate that was asked about is already gone.
    AlreadyGone(Candidate),
    /// The candidate that was asked about cannot be ruled out, as it is true.
    IsTheAnswer(Candidate),
}

impl Obstacle {
    pub(crate) fn sentence(self) -> Sentence {
        match self {
            Self::Solved => sentence!("The puzzle is solved."),
            Self::NoSolution => {
                sentence!("This puzzle has no solution. A [given] may be mistyped.")
            }
            Self::SeveralSolutions => sentence!(
                "This puzzle has more than one solution, and the techniques find nothing more."
            ),
            Self::WrongDigit(Candidate { cell, digit }) => sentence!(
                "The {digit} in {cell} is wrong, so the teacher cannot reason on from here.",
                digit,
                cell
            ),
            Self::WronglyRemoved(Candidate { cell, digit }) => sentence!(
                "The {digit} was removed from {cell}, but it belongs there.",
                digit,
                cell
            ),
            Self::SwitchedOff(technique) => sentence!(
                "The techniques that are switched on find nothing more. {technique} would go on.",
                technique
            ),
            Self::DeadEnd => sentence!(
                "No technique finds a step here: this position is beyond what the teacher can explain."
            ),
            Self::Filled(cell) => sentence!("{cell} already has its digit.", cell),
            Self::AlreadyGone(Candidate { cell, digit }) => {
                sentence!("{digit} is already ruled out in {cell}.", digit, cell)
            }
            Self::IsTheAnswer(Candidate { cell, digit }) => sentence!(
                "Nothing rules out {digit} in {cell}: it is the right digit.",
                digit,
                cell
            ),
        }
    }

    fn of(mistake: Mistake) -> Self {
        match mistake {
            Mistake::WrongDigit(entry) => Self::WrongDigit(entry),
            Mistake::WronglyRemoved(candidate) => Self::WronglyRemoved(candidate),
        }
    }
}

/// One or more steps in order, for one position.
#[derive(Clone, Debug)]
pub struct Plan {
    position: Box<Position>,
    steps: Vec<Arc<TakenStep>>,
    /// Why a plan that was meant to reach a digit or the end stops short of it.
    pub stall: Option<Obstacle>,
}

impl Plan {
    /// A plan of steps that were found some other way, such as one chosen from "All steps here".
    pub fn new(position: &Position, steps: impl IntoIterator<Item = Step>) -> Self {
        let mut grid = position.grid;
        let mut narration = Narration::words_only();
        let taken = |step: Step| {
            narration.rewrite(&step, &grid);
            step.apply(&mut grid);
            Arc::new(TakenStep {
                record: step.record(),
                summary: narration.summary().to_owned(),
                found_by_learner: false,
                whole: Some(step),
            })
        };
        Self {
            position: Box::new(*position),
            steps: steps.into_iter().map(taken).collect(),
            stall: None,
        }
    }

    /// Whether the game still stands where this plan begins. Colours and partial notes may differ.
    pub fn is_for(&self, game: &Game) -> bool {
        *self.position == *game.position()
    }

    /// Each step, with the grid that it is taken on.
    pub fn steps(&self) -> impl Iterator<Item = (&Step, Grid)> {
        let steps = self.steps.iter().filter_map(|taken| taken.whole.as_ref());
        steps.scan(self.position.grid, |grid, step| {
            let before = *grid;
            step.apply(grid);
            Some((step, before))
        })
    }

    /// What is left of a route to a digit on the game's present board, unless a move has spoilt it.
    pub fn resumed(&self, game: &Game) -> Option<Plan> {
        let steps = Vec::from_iter(self.steps().map(|(step, _)| step.clone()));
        let may_go_on = game.obstacle().is_none() && self.position.givens == game.position().givens;
        let left = may_go_on
            .then(|| teach::resume(&game.solver(), &self.position.grid, &steps, game.grid()))??;
        Some(Plan::new(game.position(), left))
    }

    /// This many of its first steps, and the others as a plan for the position after those.
    pub fn split_at(&self, count: usize) -> (Plan, Plan) {
        let mut position = *self.position;
        self.steps()
            .take(count)
            .for_each(|(step, _)| step.apply(&mut position.grid));
        let (first, others) = self.steps.split_at(count.min(self.steps.len()));
        let part = |position, steps: &[_]| Plan {
            position: Box::new(position),
            steps: steps.to_vec(),
            stall: None,
        };
        (part(*self.position, first), part(position, others))
    }

    /// The digit that the last step places.
    pub fn last_placement(&self) -> Option<Candidate> {
        self.steps.last()?.record.placements.first().copied()
    }

    /// Credits the last step to the learner.
    pub fn found_by_learner(mut self) -> Self {
        if let Some(last) = self.steps.last_mut() {
            Arc::make_mut(last).found_by_learner = true;
        }
        self
    }

    pub(super) fn into_moves(self) -> impl Iterator<Item = Move> {
        self.steps.into_iter().map(Move::Step)
    }
}

impl Game {
    /// What keeps the teacher from even looking for a step. This is quick.
    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        if self.puzzle.solutions().count() == 0 {
            return Some(Obstacle::NoSolution);
        }
        let mistake = self.first_mistake().map(Obstacle::of);
        mistake.or_else(|| self.grid().is_full().then_some(Obstacle::Solved))
    }

    /// At least one step from the present position, or the reason why there is none. If the solver
    /// was cancelled meanwhile, drop the answer.
    pub(crate) fn plan(&self, solver: &Solver, request: Request) -> Result<Plan, Obstacle> {
        if let Some(obstacle) = self.obstacle() {
            return Err(obstacle);
        }
        let grid = self.grid();
        let steps = match request {
            Request::Step => Vec::from_iter(solver.next_step(grid)),
            Request::SolveCell => solver.next_placement(grid),
            Request::NextDigit => match teach::next_digit(solver, grid) {
                route if route.is_empty() => Vec::from_iter(solver.next_step(grid)),
                route => route,
            },
            Request::Sweep => solver.sweep(grid),
            Request::SolveAll => solver.path(grid).steps,
            Request::Essential => teach::essential_path(solver, grid).steps,
            Request::Route(goal) => {
                self.check_goal(goal)?;
                teach::why(solver, grid, goal).unwrap_or_default()
            }
        };
        if steps.is_empty() {
            return Err(self.stall(solver, &solver.path(grid).end));
        }
        let mut end = *grid;
        steps.iter().for_each(|step| step.apply(&mut end));
        let stops_short = match request {
            Request::SolveAll | Request::Essential => !end.is_full(),
            _ => request == Request::NextDigit && end.open_cells() == grid.open_cells(),
        };
        // Narrating takes time too.
        let steps = steps
            .into_iter()
            .take_while(|_| !solver.cancel.is_cancelled());
        Ok(Plan {
            stall: stops_short.then(|| self.stall(solver, &solver.rough_path(&end).end)),
            ..Plan::new(&self.position, steps)
        })
    }

    /// Every step that is available here. Take one with [`Plan::new`].
    pub(crate) fn all_steps(&self, solver: &Solver) -> Result<Vec<Step>, Obstacle> {
        if let Some(obstacle) = self.obstacle() {
            return Err(obstacle);
        }
        Some(solver.all_steps(self.grid()))
            .filter(|steps| !steps.is_empty())
            .ok_or_else(|| self.stall(solver, self.grid()))
    }

    /// The cell's digit in the puzzle's solution, or `None` unless there is exactly one solution.
    pub fn answer(&self, cell: Cell) -> Option<Digit> {
        self.rules()
            .cells()
            .contains(cell)
            .then_some(self.puzzle.solution()?.digit(cell))
    }

    /// The cell's answer, unless it already stands there.
    pub(super) fn unplaced_answer(&self, cell: Cell) -> Option<Candidate> {
        let digit = self.answer(cell)?;
        (self.grid().digit(cell) != Some(digit)).then_some(Candidate { cell, digit })
    }

    fn check_goal(&self, goal: Goal) -> Result<(), Obstacle> {
        match goal {
            Goal::Digit(cell) | Goal::Not(Candidate { cell, .. })
                if self.grid().digit(cell).is_some() =>
            {
                Err(Obstacle::Filled(cell))
            }
            Goal::Not(gone) if !self.grid().has(gone) => Err(Obstacle::AlreadyGone(gone)),
            Goal::Not(asked) if self.answer(asked.cell) == Some(asked.digit) => {
                Err(Obstacle::IsTheAnswer(asked))
            }
            _ => Ok(()),
        }
    }

    fn stall(&self, solver: &Solver, grid: &Grid) -> Obstacle {
        match solver.step_beyond_repertoire(grid) {
            Some(step) => Obstacle::SwitchedOff(step.technique),
            None if self.puzzle.solution().is_none() => Obstacle::SeveralSolutions,
            None => Obstacle::DeadEnd,
        }
    }
}
