//! Steps, hints, the learner's digits and undo.

use std::fmt;
use std::str::FromStr;

use super::{Explanation, HintRung, SolutionCount};
use crate::board::{Cell, CellSet, Digit, DigitSet, Expected, ParseError};
use crate::formats;
use crate::game::{Command, Game, Ladder, Obstacle, Request};
use crate::search::Solutions;
use crate::solve::Goal;
use crate::step::Difficulty;

impl Game {
    /// Takes the step that is easiest to see.
    ///
    /// # Errors
    /// This and the other ways of taking steps fail, and change nothing, if the puzzle is solved or
    /// has no solution, the position holds a mistake, or no technique finds a step.
    pub fn step(&mut self) -> Result<Explanation, Obstacle> {
        self.take(Request::Step)?.pop().ok_or(Obstacle::DeadEnd)
    }

    /// The step that [`Self::step`] would take. The game stays as it is.
    ///
    /// ```
    /// use sudoku_teacher::{Game, Grade};
    ///
    /// let mut game = Game::generate(Grade::Medium, 7).expect("medium puzzles are common");
    /// let next = game.next_step()?;
    /// for fact in &next.premises {
    ///     println!("{:?}: one of {:?} is true", fact.premise, fact.options);
    /// }
    /// assert_eq!(game.step()?, next);
    /// # Ok::<(), sudoku_teacher::Obstacle>(())
    /// ```
    pub fn next_step(&self) -> Result<Explanation, Obstacle> {
        let plan = self.plan(&self.solver(), Request::Step)?;
        let next = plan.steps().next().ok_or(Obstacle::DeadEnd)?;
        Ok(Explanation::new(next))
    }

    /// Help towards the next step: each rung tells a little more, and none gives away a later one.
    /// The game stays as it is.
    pub fn hint(&self) -> Result<Vec<HintRung>, Obstacle> {
        let plan = self.plan(&self.solver(), Request::Step)?;
        let (step, grid) = plan.steps().next().ok_or(Obstacle::DeadEnd)?;
        let ladder = Ladder::new(step, &grid);
        let rungs = ladder.rungs().iter().map(|rung| HintRung {
            kind: rung.kind,
            text: rung.text.to_string(),
        });
        Ok(rungs.collect())
    }

    /// Takes steps until a cell is solved, by the route that costs a person least: only the
    /// eliminations that one placement needs, and then that placement.
    pub fn solve_next_cell(&mut self) -> Result<Vec<Explanation>, Obstacle> {
        self.take(Request::NextDigit)
    }

    /// Takes only the steps that this cell's digit needs. The last one places it.
    pub fn solve_cell(&mut self, cell: Cell) -> Result<Vec<Explanation>, Obstacle> {
        self.take(Request::Route(Goal::Digit(cell)))
    }

    /// Takes steps to the end. With several solutions it stops where the techniques do, so ask
    /// [`Self::is_solved`].
    pub fn solve_all(&mut self) -> Result<Vec<Explanation>, Obstacle> {
        self.take(Request::SolveAll)
    }

    /// Writes the learner's digit, right or wrong. Says whether that changed the board; a given
    /// stays as it is.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> bool {
        self.apply(Command::Enter(CellSet::of(cell), digit))
    }

    /// Erases a digit that is not a given, and says whether there was one.
    pub fn erase(&mut self, cell: Cell) -> bool {
        self.digit(cell).is_some() && self.apply(Command::Erase(CellSet::of(cell)))
    }

    /// Takes back the last call that changed the board, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.apply(Command::Undo)
    }

    /// Does again what was last undone, and says whether there was anything.
    pub fn redo(&mut self) -> bool {
        self.apply(Command::Redo)
    }

    /// The digit that stands in the cell now.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.grid().digit(cell)
    }

    /// The digits that are still possible in an open cell. A cell with a digit has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.grid().candidates(cell)
    }

    /// The difficulty of the hardest step that the puzzle needs from its givens, or `None` unless
    /// it has exactly one solution.
    pub fn rating(&self) -> Option<Difficulty> {
        self.solver().rate(self.puzzle().start())
    }

    /// How many solutions the puzzle has, whatever has been entered since.
    pub fn solution_count(&self) -> SolutionCount {
        match self.puzzle().solutions() {
            Solutions::None => SolutionCount::None,
            Solutions::One(_) => SolutionCount::One,
            Solutions::Many(..) => SolutionCount::Several,
        }
    }

    fn take(&mut self, request: Request) -> Result<Vec<Explanation>, Obstacle> {
        let plan = self.plan(&self.solver(), request)?;
        if let Some(stall) = plan.stall.filter(|_| request == Request::NextDigit) {
            return Err(stall);
        }
        let explanations = plan.steps().map(Explanation::new).collect();
        self.apply(Command::Take(plan));
        Ok(explanations)
    }
}

/// Opens a text in any format that [`read`](crate::read) takes, if it holds exactly one puzzle.
impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let record = formats::read_one(text).map_err(|cause| ParseError {
            text: cause.to_string(),
            expected: Expected::Puzzle,
        })?;
        Ok(record.into())
    }
}

/// The digits on the board as one line, row by row, with `.` for an open cell.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.grid().fmt(f)
    }
}
