//! What the board shows: the game or an earlier board, with the teacher's marks and the learner's.

use super::card_state::CardState;
use super::shown_step::ShownStep;
use crate::board::CellSet;
use crate::drawing::Scene;
use crate::game::{Author, Board, Diagnosis, Game, Swatch};
use crate::narrate::{Mark, Role};
use crate::session::settings::{Settings, ShowMistakes};
use crate::session::tools::Tools;
use crate::solve::Mistake;

/// The board on show, whose digits and notes these are.
pub fn board_on_show<'a>(game: &'a Game, state: &'a CardState) -> &'a Board {
    let other = state.shown_step().filter(|_| state.shows_another_board());
    other.map_or(game.board(), |shown| &shown.board)
}

pub fn marked_board(game: &Game, state: &CardState, settings: &Settings) -> Scene {
    let board = board_on_show(game, state);
    let grid = match state {
        CardState::Explaining(shown) if state.shows_another_board() => shown.grid,
        CardState::Diagnosing(Diagnosis::Several(both), Some(which)) => both[*which].grid(),
        _ => *game.grid(),
    };
    let givens = board.written_by(Author::Given);
    let mut scene = Scene::new(grid, givens);
    // Digits on the grid that the board does not have yet are the teacher's.
    scene.taught = !grid.open_cells() - givens - board.written_by(Author::Learner);
    scene.candidates =
        match settings.candidates || state.shown_step().is_some_and(ShownStep::needs_candidates) {
            true => *grid.all_candidates(),
            false => board.notes(),
        };
    // The teacher's sets and the learner's colours share their letters, so only one may show.
    if state.shown_step().is_none() {
        scene.marks = colours(board, &scene);
    }
    scene.marks.extend(teachers_marks(game, state, settings));
    scene
}

/// The marked board with the learner's aids.
pub fn scene(game: &Game, state: &CardState, tools: &Tools, settings: &Settings) -> Scene {
    let mut scene = marked_board(game, state, settings);
    tools.show(&mut scene, state.shown_step().is_some());
    let shows_mistakes = settings.mistakes == ShowMistakes::AtOnce;
    if !state.shows_another_board() {
        scene.errors = game.puzzle().clashes();
        if shows_mistakes || matches!(state, CardState::Mistaken(..)) {
            let wrong = game
                .mistakes()
                .iter()
                .map(|mistake| mistake.candidate().cell);
            scene.errors |= wrong.collect::<CellSet>();
        }
    }
    if !state.is_quiet() || game.is_solved() {
        return scene;
    }
    if let Some(cell) = tools.selected.single() {
        if settings.shade_houses {
            scene.shaded = cell.peers();
        }
        scene.highlighted = tools
            .lit
            .or(scene.grid.digit(cell).filter(|_| settings.highlight_digit));
    }
    if settings.tint_solvable {
        let solver = game.solver().with_repertoire(settings.repertoire());
        scene.solvable = match shows_mistakes {
            true => game.solvable_cells(&solver),
            // A tint that vanished would betray a mistake that the learner chose not to see.
            false => solver.solvable_cells(game.grid()),
        };
    }
    scene
}

fn teachers_marks(game: &Game, state: &CardState, settings: &Settings) -> Vec<Mark> {
    match state {
        CardState::Hinting(hint, _) => hint.rung().marks.clone(),
        CardState::Challenging(challenge, _) => challenge.marks(),
        CardState::Explaining(shown) if settings.candidates => {
            shown.marks(*shown.grid.all_candidates(), game)
        }
        CardState::Explaining(shown) => shown.marks(shown.board.notes(), game),
        CardState::Remarking(remark) | CardState::Mistaken(_, Some(remark)) => remark.marks.clone(),
        CardState::Mistaken(mistake, None) => mistake_marks(*mistake),
        CardState::Diagnosing(diagnosis, _) => diagnosis.marks(),
        CardState::Idle | CardState::Inviting | CardState::Blocked(_) => state
            .unasked_mistake(game, settings)
            .map(mistake_marks)
            .unwrap_or_default(),
    }
}

fn colours(board: &Board, scene: &Scene) -> Vec<Mark> {
    let role = |swatch: &Swatch| Role::Group(swatch.index() as u8);
    let cells = board.cell_colours().iter();
    let cells = cells.map(|(&cell, swatch)| Mark::Cell(cell, role(swatch)));
    let candidates = board.candidate_colours().iter();
    let shown = candidates.filter(|(candidate, _)| scene.candidates.contains(**candidate));
    cells
        .chain(shown.map(|(&candidate, swatch)| Mark::Candidate(candidate, role(swatch))))
        .collect()
}

fn mistake_marks(mistake: Mistake) -> Vec<Mark> {
    match mistake {
        Mistake::WrongDigit(entry) => vec![Mark::Digit(entry.cell, Role::Conflict)],
        Mistake::WronglyRemoved(gone) => vec![
            Mark::Cell(gone.cell, Role::Conflict),
            Mark::Candidate(gone, Role::Conflict),
        ],
    }
}
