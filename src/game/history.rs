//! How a cell lost its candidates.

use super::board::everything_in;
use super::{Board, Game, Move, routine};
use crate::board::{Candidate, Cell, Digit, Grid};
use crate::narrate::seen_by_move;
use crate::step::{Step, penciller};
use crate::techniques::pencil_steps;
use crate::words::{Message, msg};

/// One candidate that a cell has lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    pub digit: Digit,
    /// Why it went, in a sentence that names the digit.
    pub reason: Message,
    /// The number of the teacher's step that did it.
    pub step: Option<usize>,
    /// The cell whose digit rules the candidate out, if that is the reason.
    pub because_of: Option<Cell>,
}

/// A ground for a candidate's being false. Several may hold at once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    /// This digit stands in a peer.
    Peer(Candidate),
    RuledOut(Candidate),
    /// No way to make its cage's sum uses it.
    Unfit(Candidate),
    /// Only crossed-off combinations use it.
    CrossedAway(Candidate),
    /// The cell itself holds another digit.
    Filled(Candidate),
}

impl Ground {
    fn holds(&self, board: &Board) -> bool {
        match *self {
            Self::Peer(entry) | Self::Filled(entry) => board.placed().contains(entry),
            Self::RuledOut(candidate) => board.has_ruled_out(candidate),
            Self::Unfit(candidate) => is_unfit(candidate, board),
            Self::CrossedAway(candidate) => board.cage_notes().crossed_away.contains(candidate),
        }
    }
}

/// The cell's own digit is left out of the arithmetic, so that the reason outlasts its placing.
fn is_unfit(lost: Candidate, board: &Board) -> bool {
    board.is_pencilled_out(lost)
        || board.rules().has_pencilling() && penciller(lost, &emptied(lost.cell, board)).is_some()
}

fn emptied(cell: Cell, board: &Board) -> Grid {
    let grid = board.grid_before_crossing_off();
    grid.with_digits(Cell::table(|it| grid.digit(it).filter(|_| it != cell)))
}

/// Each candidate that the cell has lost, in the order of losing them. A given has no history.
pub fn history(game: &Game, cell: Cell) -> Vec<Loss> {
    if !(game.board.rules().cells() - game.position.givens).contains(cell) {
        return Vec::new();
    }
    let grounds = grounds(game, cell);
    let since = game.since(&grounds, |(_, ground), board| ground.holds(board));
    let mut dated: Vec<_> = since.into_iter().zip(grounds).collect();
    dated.sort_unstable();
    let mut losses: Vec<Loss> = Vec::new();
    for (since, (digit, ground)) in dated {
        if losses.iter().all(|loss| loss.digit != digit) {
            losses.push(loss(game, Candidate { cell, digit }, ground, since));
        }
    }
    losses
}

/// Every ground on which each digit is false in this cell now.
fn grounds(game: &Game, cell: Cell) -> Vec<(Digit, Ground)> {
    let own = game.grid().digit(cell);
    let filled = own.map(|digit| Ground::Filled(Candidate { cell, digit }));
    let lost = game
        .board
        .rules()
        .digits()
        .iter()
        .filter(|&digit| Some(digit) != own);
    lost.flat_map(|digit| {
        let lost = Candidate { cell, digit };
        let peers = (game.grid().placed(digit) & cell.plain_peers(game.board.rules())).iter();
        peers
            .map(move |cell| Ground::Peer(Candidate { cell, digit }))
            .chain([match game.board.has_ruled_out(lost) {
                true => Ground::RuledOut(lost),
                false => Ground::Unfit(lost),
            }])
            .chain([Ground::CrossedAway(lost)])
            .chain(filled)
            .filter(|ground| ground.holds(&game.board))
            .map(move |ground| (digit, ground))
    })
    .collect()
}

fn loss(game: &Game, lost: Candidate, ground: Ground, since: Option<usize>) -> Loss {
    let step = since.and_then(|index| game.steps().find(|step| step.index() == index));
    let step = step.filter(|_| !matches!(ground, Ground::Unfit(_)));
    let (digit, mut because_of) = (lost.digit, None);
    let reason = match (ground, step.map(|it| (it.number, it.name()))) {
        (Ground::Peer(Candidate { cell, .. }), _) => {
            because_of = Some(cell);
            match cell.unit_with(lost.cell, game.board.rules()) {
                Some(house) => msg!(loss_to_peer, house, digit, other_cell = cell),
                None => seen_by_move(lost.cell, Candidate { cell, digit }, game.rules())
                    .unwrap_or(msg!(loss_to_puzzle, digit)),
            }
        }
        (Ground::Unfit(_), _)
            if let Some(part) =
                penciller(lost, &emptied(lost.cell, &game.board)).and_then(|it| it.part())
                && let Some(clue_name) = part.stated(game.rules()) =>
        {
            msg!(loss_to_clue, clue_name, digit)
        }
        (Ground::Unfit(_), _) => match game.board.rules().cage_at(lost.cell) {
            Some(cage) => msg!(loss_to_cage, cage, digit),
            None => msg!(loss_to_puzzle, digit),
        },
        (Ground::Filled(entry), Some((number, step_name))) => {
            let entered_digit = entry.digit;
            msg!(loss_to_steps_digit, number, step_name, entered_digit, digit)
        }
        (Ground::Filled(entry), None) => {
            msg!(loss_to_own_digit, entered_digit = entry.digit, digit)
        }
        (Ground::CrossedAway(_), _) => msg!(loss_to_crossing_off, digit),
        (Ground::RuledOut(_), Some((number, step_name))) => {
            msg!(loss_to_step, number, step_name, digit)
        }
        (Ground::RuledOut(_), None) => match since.map(|index| &game.moves[index]) {
            None if game.puzzle.is_sukaku() => msg!(loss_to_puzzle, digit),
            None => msg!(loss_before_opening, digit),
            Some(Move::Strike(..) | Move::RemoveNote(..)) => msg!(loss_to_learner, digit),
            Some(_) => msg!(loss_to_notes, digit),
        },
    };
    Loss {
        digit,
        reason,
        step: step.map(|it| it.number),
        because_of,
    }
}

/// The routine step that rules out a candidate, on the game's grid with that cage or clue not yet pencilled.
pub fn pencilling_out(game: &Game, lost: Candidate) -> Option<(Step, Grid)> {
    let premise = penciller(lost, game.grid())?;
    let mut grid = game.grid().with_digits(*game.grid().digits());
    let own = everything_in(premise.ruled_cells(game.rules()));
    grid.eliminate_all((game.pencilled().removed() - own).iter());
    let is_it =
        |step: &Step| step.premises[..] == [premise.clone()] && routine::is_pencilled(step, &grid);
    let step = pencil_steps(&grid, is_it).pop()?;
    step.eliminations.contains(&lost).then_some((step, grid))
}
