//! All the public methods of a game.

use std::fmt;
use std::str::FromStr;

use super::{Explanation, HintRung, Loss, SolutionCount};
use crate::board::{Cell, CellSet, Digit, DigitSet, Expected, ParseError, Rules};
use crate::cancel::Cancel;
use crate::formats::{self, Record};
use crate::game::{Command, Game, Ladder, Obstacle, Plan, Request, history};
use crate::generate::{self, PuzzleRequest};
use crate::search::Solutions;
use crate::solve::Goal;
use crate::step::{Difficulty, Grade};
use crate::storage::{self, DecodeError};
use crate::words::Language::English;

impl Game {
    /// A new puzzle of this grade, with exactly one solution, or `None` if none was found. In one
    /// version of this crate, one seed always gives the same puzzle.
    pub fn generate(grade: Grade, seed: u64) -> Option<Self> {
        let request = PuzzleRequest::for_grade(grade);
        let made = generate::generate(&request, seed, 0, &Cancel::default());
        Some(Self::new(made.ok()?.position))
    }

    /// Opens a saved game, with its steps, undo and redo.
    ///
    /// # Errors
    /// If the bytes are not a whole saved game, or a newer version wrote them.
    pub fn from_saved(bytes: &[u8]) -> Result<Self, DecodeError> {
        storage::decode_game(bytes)
    }

    /// The whole game as the text of a saved file, which the window also opens. `None` if the game
    /// is too long to be opened again: over 100,000 moves or 16 MiB.
    pub fn to_saved(&self) -> Option<String> {
        storage::encode_game(self).ok()
    }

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
        let plan = Plan::of(self, &self.solver(), Request::Step)?;
        let next = plan.steps_citing().next().ok_or(Obstacle::DeadEnd)?;
        Ok(Explanation::new(next))
    }

    /// Help towards the next step: each rung tells a little more, and none gives away a later one.
    /// The game stays as it is.
    pub fn hint(&self) -> Result<Vec<HintRung>, Obstacle> {
        let plan = Plan::of(self, &self.solver(), Request::Step)?;
        let (step, grid, totals) = plan.steps_citing().next().ok_or(Obstacle::DeadEnd)?;
        let ladder = Ladder::citing(step, &grid, &totals, self.last_digit());
        Ok(ladder.rungs().iter().map(HintRung::new).collect())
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

    /// The cell's digit in the puzzle's solution, or `None` unless there is exactly one solution.
    pub fn answer(&self, cell: Cell) -> Option<Digit> {
        let is_on_board = self.rules().cells().contains(cell);
        is_on_board.then_some(self.puzzle().solution()?.digit(cell))
    }

    /// Each candidate that the cell has lost, in the order of losing them. A given has no history.
    pub fn history(&self, cell: Cell) -> Vec<Loss> {
        // Here a cage takes a candidate only by a step.
        let mut losses = history(self, cell);
        losses.retain(|loss| !self.candidates(cell).contains(loss.digit));
        losses.iter().map(Loss::new).collect()
    }

    /// Whether every cell has a digit and no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.grid().is_solved()
    }

    /// The number of cells without a digit.
    pub fn cells_left(&self) -> usize {
        self.grid().open_cells().len()
    }

    /// The number of candidates in all open cells.
    pub fn candidates_left(&self) -> usize {
        self.grid().all_candidates().len()
    }

    /// The houses and cages of the puzzle.
    pub fn rules(&self) -> &Rules {
        self.grid().rules()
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
            Solutions::Unknown => SolutionCount::Unknown,
        }
    }

    fn take(&mut self, request: Request) -> Result<Vec<Explanation>, Obstacle> {
        let plan = Plan::of(self, &self.solver(), request)?;
        if let Some(stall) = plan.stall.filter(|_| request == Request::NextDigit) {
            return Err(stall);
        }
        let explanations = plan.steps_citing().map(Explanation::new).collect();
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

/// A game that starts from the record's position. Its placed digits become the learner's.
impl From<Record> for Game {
    fn from(record: Record) -> Self {
        let title = record.title().unwrap_or_default().into();
        Self::opened(record.position, record.notes, title).with_rule_text(record.rule_text)
    }
}

/// The position as it stands now, without its past.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self::new(game.position().clone());
        // Complete notes are in the position already, as its candidates.
        let (notes, complete) = (
            game.board().notes(),
            game.board().cells_with_complete_notes(),
        );
        record.notes = notes
            .iter()
            .filter(|note| !complete.contains(note.cell))
            .collect();
        record.rule_text = game.journal().rule_text.clone();
        record.titled(&English.text(&game.title()))
    }
}
