//! A game: its journal, and the present that follows from it. Its public methods are in `library`.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::{
    Action, Board, BoardMistake, IncidentKind, Journal, ListedStep, Move, Setup, Title, routine,
};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, Grid, Position};
use crate::cancel::Cancel;
use crate::formats::RuleText;
use crate::solve::{Puzzle, Solver};
use crate::words::Message;

/// A puzzle being solved, by the teacher, by a learner or by both, with everything done so far.
///
/// Make one by parsing text. The [crate's page](crate) has an example.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) journal: Journal,
    pub(super) setup: Setup,
    pub(super) moves: Vec<Move>,
    pub(super) board: Board,
    pub(super) position: Position,
    pub(super) puzzle: Puzzle,
    mistakes: Vec<BoardMistake>,
    pub(super) tidies_notes: bool,
    /// The clock's reading at the last action.
    thinking_since: Duration,
    revision: u64,
}

impl Game {
    /// A game from a position as it was read: its placed digits become the learner's, and its
    /// removed candidates stay removed.
    pub(crate) fn new(position: Position) -> Self {
        Self::opened(position, CandidateSet::EMPTY, Title::None)
    }

    /// The same, with a title and with pencil marks that rule nothing out.
    pub(crate) fn opened(position: Position, notes: CandidateSet, title: Title) -> Self {
        Self::from_journal(Journal::new(position, notes, title))
    }

    /// The same, or none if the search for its solutions was cancelled.
    pub(crate) fn opened_unless_cancelled(
        position: Position,
        notes: CandidateSet,
        title: Title,
        cancel: &Cancel,
    ) -> Option<Self> {
        let puzzle = Puzzle::unless_cancelled(&position, cancel)?;
        Some(Self::with_puzzle(
            Journal::new(position, notes, title),
            |_| puzzle,
        ))
    }

    /// A game with no past that goes on from this board, and can cite its totals until it is changed.
    pub(crate) fn going_on_from(board: &Board) -> Self {
        let notes = board.notes() - board.unfit_notes();
        let mut game = Self::opened(board.position(), notes, Title::None);
        game.board.know_totals_of(board);
        game
    }

    pub(crate) fn from_journal(journal: Journal) -> Self {
        Self::with_puzzle(journal, Puzzle::new)
    }

    fn with_puzzle(journal: Journal, puzzle_of: impl FnOnce(&Position) -> Puzzle) -> Self {
        let (setup, moves) = journal.standing();
        let board = Board::after(&setup, &moves);
        let (position, puzzle) = (board.position(), puzzle_of(&setup.position));
        Self {
            mistakes: board.mistakes(&puzzle),
            tidies_notes: true,
            thinking_since: journal.time,
            revision: next_revision(),
            journal,
            setup,
            moves,
            board,
            position,
            puzzle,
        }
    }

    /// The same game, with its rules in its setter's words.
    pub(crate) fn with_rule_text(mut self, text: Option<RuleText>) -> Self {
        self.journal.rule_text = text;
        self
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Empty if the game has none.
    pub(crate) fn title(&self) -> Message {
        self.journal.title.message(self.board.rules().declaration())
    }

    #[cfg(feature = "window")]
    pub(crate) fn rename(&mut self, title: &str) {
        self.journal.title = title.into();
        self.touch();
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The digits and the candidates that help goes on from.
    pub(crate) fn grid(&self) -> &Grid {
        &self.position.grid
    }

    /// The same once its cages are pencilled in, which takes a learner no step.
    pub(crate) fn pencilled(&self) -> Grid {
        routine::pencilled(self.grid())
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A solver for this puzzle, to which the learner's settings can be added.
    pub(crate) fn solver(&self) -> Solver {
        Solver::new(&self.puzzle)
    }

    /// A number that changes with everything but the clock. No two states share one, even in
    /// different games.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.journal.undone < self.journal.actions.len()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.journal.undone > 0
    }

    /// Every wrong digit and wrongly removed candidate, in the order of the cells, and then the wrong
    /// sums. A right digit is never a mistake, however it was come by.
    pub(crate) fn mistakes(&self) -> &[BoardMistake] {
        &self.mistakes
    }

    /// What the teacher has done, in order.
    pub(crate) fn steps(&self) -> impl Iterator<Item = ListedStep<'_>> {
        ListedStep::all(&self.setup, &self.moves)
    }

    pub(crate) fn listed_step(&self, number: usize) -> Option<ListedStep<'_>> {
        self.steps().nth(number.checked_sub(1)?)
    }

    /// The first digit of the trial that is going on, among those that still stand.
    pub(crate) fn supposition(&self) -> Option<Candidate> {
        let begun = self.moves.iter().rposition(|it| *it == Move::BeginTrial)?;
        let mut entered = self.moves[begun..]
            .iter()
            .filter_map(|played| match *played {
                Move::Enter(cells, digit) => Some(Candidate::new(cells.single()?, digit)),
                _ => None,
            });
        let stands = |it: &Candidate| {
            self.board.supposed().contains(it.cell) && self.board.placed().contains(*it)
        };
        entered.find(stands)
    }

    /// The digit that was placed last, if it still stands.
    pub(crate) fn last_digit(&self) -> Option<Candidate> {
        let last = self.moves.iter().rev().find_map(Move::digit_placed)?;
        self.board.placed().contains(last).then_some(last)
    }

    /// The digit or the pencil mark that was written last.
    pub(crate) fn last_written(&self) -> Option<Candidate> {
        self.moves.iter().rev().find_map(|played| match *played {
            Move::AddNote(cells, digit) | Move::CornerNote(cells, digit, true) => {
                Some(Candidate::new(cells.first()?, digit))
            }
            _ => played.digit_placed(),
        })
    }

    /// How many more of this digit the board needs.
    pub(crate) fn digits_left(&self, digit: Digit) -> usize {
        self.board
            .rules()
            .size()
            .get()
            .saturating_sub(self.grid().placed(digit).len())
    }

    /// The cells that a single fills at once. None while the position holds a mistake.
    pub(crate) fn solvable_cells(&self, solver: &Solver) -> CellSet {
        match self.mistakes.is_empty() {
            true => solver.solvable_cells(&self.pencilled()),
            false => CellSet::EMPTY,
        }
    }

    /// The time spent on this attempt.
    pub(crate) fn time(&self) -> Duration {
        self.journal.time.saturating_sub(self.setup.earlier_time)
    }

    /// Adds an action in place of any that were undone.
    pub(super) fn record(&mut self, mut action: Action) {
        let since = std::mem::replace(&mut self.thinking_since, self.journal.time);
        action.thought = self.journal.time.saturating_sub(since).as_secs();
        for dropped in self.drop_undone() {
            action.thought = action.thought.saturating_add(dropped.thought);
        }
        self.journal.actions.push(Arc::new(action));
        self.sync();
    }

    /// Takes the undone actions out of the journal, and notes what a review needs of them.
    fn drop_undone(&mut self) -> Vec<Arc<Action>> {
        let (done, journal) = (self.journal.done(), &mut self.journal);
        let dropped = journal.actions.split_off(done);
        (journal.undone, journal.counted) = (0, journal.counted.min(done));
        let later = journal.incidents.iter_mut().filter(|it| it.after > done);
        later.for_each(|incident| incident.after = done);
        let mut is_supposed = self.board.is_on_trial();
        for played in dropped.iter().flat_map(|action| &action.moves) {
            is_supposed |= *played == Move::BeginTrial;
            match (played, self.puzzle.solution()) {
                (&Move::Enter(cells, digit), Some(solution)) if !is_supposed => {
                    let entries = CandidateSet::of(digit, cells).iter();
                    let wrong = entries.filter(|&entry| !solution.holds(entry));
                    wrong.for_each(|entry| journal.note(IncidentKind::TakenBack(entry)));
                }
                _ if played.is_teachers() => journal.note(IncidentKind::Glimpse),
                _ => {}
            }
        }
        dropped
    }

    /// Brings the present into line with the journal.
    pub(super) fn sync(&mut self) {
        let (setup, moves) = self.journal.standing();
        let (same_setup, cage_notes) = (setup == self.setup, self.board.cage_notes().clone());
        match moves.strip_prefix(&self.moves[..]) {
            Some(added) if same_setup => added.iter().for_each(|played| self.board.play(played)),
            _ => self.board = Board::after(&setup, &moves),
        }
        if !same_setup {
            self.puzzle = Puzzle::new(&setup.position);
        }
        let position = self.board.position();
        if !same_setup || position != self.position || cage_notes != *self.board.cage_notes() {
            self.mistakes = self.board.mistakes(&self.puzzle);
        }
        (self.setup, self.moves, self.position) = (setup, moves, position);
        self.touch();
    }

    pub(super) fn touch(&mut self) {
        self.revision = next_revision();
    }

    /// For each of some facts that hold now, the move since which it has held. `None` means from
    /// the start.
    pub(super) fn since<F>(
        &self,
        facts: &[F],
        holds: impl Fn(&F, &Board) -> bool,
    ) -> Vec<Option<usize>> {
        let mut board = Board::new(&self.setup);
        let mut since = vec![None; facts.len()];
        for (index, played) in self.moves.iter().enumerate() {
            for (fact, since) in facts.iter().zip(&mut since) {
                if !holds(fact, &board) {
                    *since = Some(index);
                }
            }
            board.play(played);
        }
        since
    }
}

/// Two games are equal when they have the same past, and so the same present.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        // What was only seen or taken back is no part of that past.
        let past = |game: &Self| Journal {
            incidents: Vec::new(),
            counted: 0,
            ..game.journal.clone()
        };
        past(self) == past(other)
    }
}

fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}
