//! Finding a learner's first mistake, proving it, and going back to before it.

use super::move_builder::MoveBuilder;
use super::{Action, Board, BoardMistake, Game, Move, sum_proof};
use crate::board::{Candidate, CellSet, Grid};
use crate::narrate::{Mark, Role, additions, ruled_out_by_a_clue};
use crate::solve::{Mistake, Refutation, Solver};
use crate::step::unfit;
use crate::words::{Message, msg};

/// Why a mistake is one.
#[derive(Clone, Debug)]
pub enum Proof {
    /// A clash or some arithmetic. Show this on the present board.
    Clash { text: Message, marks: Vec<Mark> },
    /// It leads to a dead end from `board`, which is the present one without its mistakes.
    Contradiction {
        refutation: Box<Refutation>,
        board: Box<Board>,
    },
}

impl Proof {
    /// The shortest way to see that a mistake is one. This can be slow.
    pub fn of(game: &Game, mistake: impl Into<BoardMistake>, solver: &Solver) -> Option<Self> {
        let mut builder = MoveBuilder::new(game.board.clone(), false);
        builder.remove_mistakes(&game.puzzle);
        let sound = builder.board().grid();
        builder.play(Move::Pencil(Box::new(unfit(&sound))));
        let remark = |(text, marks)| Self::Clash { text, marks };
        let mistake = match mistake.into() {
            BoardMistake::Digit(mistake) => mistake,
            BoardMistake::OwnCage(cage) => {
                return sum_proof::against_cage(cage, &builder.board().grid()).map(remark);
            }
            BoardMistake::CrossedOff(it) => {
                return sum_proof::for_combination(it, &builder.board().grid()).map(remark);
            }
        };
        if let Mistake::WrongDigit(entry) = mistake {
            let by_clue = || {
                let (text, mut marks) = ruled_out_by_a_clue(entry, &sound)?;
                marks.push(Mark::Digit(entry.cell, Role::Conflict));
                Some(Self::Clash { text, marks })
            };
            if let Some(clash) = clash(entry, &sound)
                .or_else(|| wrong_sum(entry, &sound))
                .or_else(by_clue)
            {
                return Some(clash);
            }
            // A step may have removed this candidate earlier, and the proof has to suppose it.
            builder.play(Move::Restore(CellSet::of(entry.cell), entry.digit));
        }
        let board = Box::new(builder.board().clone());
        let refutation = Box::new(solver.refute(&board.grid(), mistake)?);
        Some(Self::Contradiction { refutation, board })
    }
}

/// Of the mistakes on the board, the one that was made first.
pub fn first_mistake(game: &Game) -> Option<BoardMistake> {
    earliest_mistake(game).map(|(_, mistake)| mistake)
}

/// With the move that made it, unless it came with the position.
fn earliest_mistake(game: &Game) -> Option<(Option<usize>, BoardMistake)> {
    if game.mistakes().is_empty() {
        return None;
    }
    let since = game.since(game.mistakes(), |mistake, board| match *mistake {
        BoardMistake::Digit(Mistake::WrongDigit(entry)) => board.placed().contains(entry),
        BoardMistake::Digit(Mistake::WronglyRemoved(gone)) => board.has_ruled_out(gone),
        BoardMistake::OwnCage(cage) => board.cage_notes().own().contains(&cage),
        BoardMistake::CrossedOff(it) => board.cage_notes().crossed_off().contains(&it),
    });
    let dated = since.into_iter().zip(game.mistakes().iter().copied());
    dated.min_by_key(|&(since, _)| since)
}

/// Goes back to just before the first mistake.
pub fn rewound(game: &Game) -> Option<Action> {
    let keep = earliest_mistake(game)?.0.unwrap_or(0);
    let mut builder = MoveBuilder::new(Board::after(&game.setup, &game.moves[..keep]), false);
    // That board may hold a mistake that came with the position, or one mended since.
    builder.remove_mistakes(&game.puzzle);
    Some(Action {
        keep: Some(keep),
        moves: builder.into_moves(),
        ..Action::default()
    })
}

/// Arithmetic alone shows that the digit is in no combination of its cage.
fn wrong_sum(Candidate { cell, digit }: Candidate, sound: &Grid) -> Option<Proof> {
    let cage = sound.rules().cage_at(cell)?;
    let (open, unused) = (
        cage.equation()?.open_part(sound),
        sound.rules().digits() - sound.digits_in(cage.cells),
    );
    let sets = unused.combinations(open.plus.len(), open.amount);
    ((1..=7).contains(&sets.len()) && sets.iter().all(|it| !it.contains(digit))).then(|| {
        let ways_name = additions(&sets);
        Proof::Clash {
            text: msg!(mistake_spoils_sum, cage, ways_name, cell, digit),
            marks: vec![
                Mark::Cage(cage.cells, Role::Context),
                Mark::Digit(cell, Role::Conflict),
            ],
        }
    })
}

fn clash(Candidate { cell, digit }: Candidate, sound: &Grid) -> Option<Proof> {
    let other = (sound.placed(digit) & cell.peers(sound.rules())).first()?;
    let house = cell.unit_with(other, sound.rules())?;
    Some(Proof::Clash {
        text: msg!(guess_clashes, cell, digit, house, other_cell = other),
        marks: vec![
            Mark::of_unit(house, Role::Context),
            Mark::Digit(other, Role::Pattern),
            Mark::Digit(cell, Role::Conflict),
        ],
    })
}
