//! Steps, the learner's digits and undo.

use std::fmt;
use std::str::FromStr;

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, ParseError, Position};
use crate::game::{Command, Game, Obstacle, Request};
use crate::narrate::Narration;
use crate::solve::Goal;
use crate::step::{Difficulty, Step, Technique};

/// A step that the teacher took, and why. It displays as its summary.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The technique that found the step.
    pub technique: Technique,
    /// How hard this instance of it is to see.
    pub difficulty: Difficulty,
    /// The digits placed. Each also leaves the candidates of its row, column and box.
    pub placements: Vec<Candidate>,
    /// The other candidates removed.
    pub eliminations: Vec<Candidate>,
    /// The whole step in one sentence.
    pub summary: String,
    /// The reasoning, one thing at a time.
    pub walkthrough: Vec<String>,
}

impl Explanation {
    fn new((step, grid): (&Step, Grid)) -> Self {
        let mut narration = Narration::words_only();
        narration.rewrite(step, &grid);
        Self {
            technique: step.technique,
            difficulty: step.difficulty,
            placements: step.placements.to_vec(),
            eliminations: step.eliminations.to_vec(),
            summary: narration.summary().to_owned(),
            walkthrough: narration
                .frames()
                .map(|frame| frame.text.to_owned())
                .collect(),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.summary)
    }
}

impl Game {
    /// Takes the step that is easiest to see.
    ///
    /// # Errors
    /// This and the other ways of taking steps fail, and change nothing, if the puzzle is solved or
    /// has no solution, the position holds a mistake, or no technique finds a step.
    pub fn step(&mut self) -> Result<Explanation, Obstacle> {
        self.take(Request::Step)?.pop().ok_or(Obstacle::DeadEnd)
    }

    /// Takes steps until a cell is solved: only the eliminations that the next placement needs, and
    /// then that placement.
    pub fn solve_next_cell(&mut self) -> Result<Vec<Explanation>, Obstacle> {
        self.take(Request::SolveCell)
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

    fn take(&mut self, request: Request) -> Result<Vec<Explanation>, Obstacle> {
        let plan = self.plan(&self.solver(), request)?;
        let explanations = plan.steps().map(Explanation::new).collect();
        self.apply(Command::Take(plan));
        Ok(explanations)
    }
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::new(Position::new(text.parse()?)))
    }
}

/// The digits on the board as 81 characters, row by row, with `.` for an open cell.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.grid().fmt(f)
    }
}
