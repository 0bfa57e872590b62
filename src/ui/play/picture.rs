//! What the board shows: the game or an earlier board, with the teacher's marks and the learner's.

use super::Play;
use super::teaching::Teaching;
use crate::board::{Candidate, CellSet, Grid};
use crate::drawing::Scene;
use crate::game::{Author, Board, Diagnosis};
use crate::narrate::{Mark, Role};
use crate::solve::Mistake;
use crate::ui::settings::{Settings, ShowMistakes};

impl Play {
    /// The mistake that the card speaks of without being asked.
    pub(super) fn mistake_on_show(&self, settings: &Settings) -> Option<Mistake> {
        (self.teaching.is_quiet() && settings.mistakes == ShowMistakes::AtOnce)
            .then(|| self.game.first_mistake())
            .flatten()
    }

    pub(super) fn shows_another_board(&self) -> bool {
        match &self.teaching {
            Teaching::Explaining(explanation) => !explanation.is_on_present_board(),
            Teaching::Diagnosing { solution, .. } => solution.is_some(),
            _ => false,
        }
    }

    /// The board with its marks, without what only serves the pointer and the keyboard.
    pub fn marked_board(&self, settings: &Settings) -> Scene {
        let (board, grid) = match &self.teaching {
            Teaching::Explaining(explanation) if self.shows_another_board() => {
                (&explanation.board, explanation.grid)
            }
            Teaching::Diagnosing {
                diagnosis: Diagnosis::Several(both),
                solution: Some(which),
            } => (self.game.board(), both[*which].grid()),
            _ => (self.game.board(), *self.game.grid()),
        };
        let mut scene = plain(board, grid);
        if settings.candidates
            || self
                .explanation()
                .is_some_and(|explanation| explanation.needs_candidates())
        {
            scene.candidates = *grid.all_candidates();
        }
        // The teacher's sets and the learner's colours share their letters, so only one may show.
        let teachers = self.teachers_marks(settings);
        if self.explanation().is_none() {
            scene.marks.extend(colours(board, &scene));
        }
        scene.marks.extend(teachers);
        scene
    }

    pub fn scene(&self, settings: &Settings) -> Scene {
        let mut scene = self.marked_board(settings);
        let is_quiet = self.teaching.is_quiet() && !self.game.is_solved();
        let cursor = self.selection.cursor();
        (scene.cursor, scene.selection, scene.pointed_at) =
            (cursor, self.selection.cells(), self.pointed_at);
        if self.explanation().is_some() && scene.selection.len() == 1 {
            // The cursor is enough. A wash would look like a part of the step.
            scene.selection = CellSet::EMPTY;
        }
        scene.highlighted = self.pinned_digit;
        if self.two_candidate_filter {
            scene.filtered = scene.grid.two_candidate_cells();
        }
        if !self.shows_another_board() {
            scene.errors = self.errors(settings);
        }
        if let Some(cursor) = cursor.filter(|_| is_quiet && self.selection.cells().len() == 1) {
            scene.shaded = if settings.shade_houses {
                cursor.peers()
            } else {
                CellSet::EMPTY
            };
            scene.highlighted = self.pinned_digit.or(scene
                .grid
                .digit(cursor)
                .filter(|_| settings.highlight_digit));
        }
        if is_quiet && settings.tint_solvable {
            let solver = self.game.solver().with_repertoire(settings.repertoire());
            scene.solvable = match settings.mistakes {
                ShowMistakes::AtOnce => self.game.solvable_cells(&solver),
                // A tint that vanished would betray a mistake that the learner chose not to see.
                _ => solver.solvable_cells(self.game.grid()),
            };
        }
        scene
    }

    fn errors(&self, settings: &Settings) -> CellSet {
        let mut errors = self.game.puzzle().clashes();
        if settings.mistakes == ShowMistakes::AtOnce
            || matches!(self.teaching, Teaching::Mistaken(..))
        {
            errors |= self
                .game
                .mistakes()
                .iter()
                .map(|mistake| mistake.candidate().cell)
                .collect::<CellSet>();
        }
        errors
    }

    fn teachers_marks(&self, settings: &Settings) -> Vec<Mark> {
        match &self.teaching {
            Teaching::Hinting { hint, .. } => hint.rung().marks.clone(),
            Teaching::Challenging { challenge, .. } => challenge.marks(),
            Teaching::Explaining(explanation) => explanation.marks(match settings.candidates {
                true => *explanation.grid.all_candidates(),
                false => explanation.board.notes(),
            }),
            Teaching::Remarking(remark) | Teaching::Mistaken(_, Some(remark)) => {
                remark.marks.clone()
            }
            Teaching::Mistaken(mistake, None) => mistake_marks(*mistake),
            Teaching::Diagnosing { diagnosis, .. } => diagnosis.marks(),
            Teaching::Resting | Teaching::Inviting | Teaching::Blocked(_) => self
                .mistake_on_show(settings)
                .map(mistake_marks)
                .unwrap_or_default(),
        }
    }
}

/// Digits on `grid` that `board` does not have yet are the teacher's.
fn plain(board: &Board, grid: Grid) -> Scene {
    let givens = board.written_by(Author::Given);
    Scene {
        taught: !grid.open_cells() - givens - board.written_by(Author::Learner),
        candidates: board.notes(),
        ..Scene::new(grid, givens)
    }
}

fn colours(board: &Board, scene: &Scene) -> Vec<Mark> {
    let role = |swatch: &crate::game::Swatch| Role::Group(swatch.index() as u8);
    let cells = board
        .cell_colours()
        .iter()
        .map(|(&cell, swatch)| Mark::Cell(cell, role(swatch)));
    let shown = board
        .candidate_colours()
        .iter()
        .filter(|(candidate, _)| scene.candidates.contains(**candidate));
    cells
        .chain(shown.map(|(&candidate, swatch)| Mark::Candidate(candidate, role(swatch))))
        .collect()
}

fn mistake_marks(mistake: Mistake) -> Vec<Mark> {
    let Candidate { cell, .. } = mistake.candidate();
    match mistake {
        Mistake::WrongDigit(_) => vec![Mark::Digit(cell, Role::Conflict)],
        Mistake::WronglyRemoved(gone) => vec![
            Mark::Cell(cell, Role::Conflict),
            Mark::Candidate(gone, Role::Conflict),
        ],
    }
}
