//! Finding a learner's first mistake, proving it, and going back to before it.

use super::move_builder::MoveBuilder;
use super::state::replayed;
use super::{Action, Board, Game, Move};
use crate::board::{Candidate, CellSet, Grid};
use crate::narrate::additions;
use crate::narrate::{Mark, Role, Sentence, sentence};
use crate::solve::{Mistake, Solver};
use crate::step::Step;

/// Why a mistake is one.
#[derive(Clone, Debug)]
pub enum Proof {
    /// The digit stands twice in a house. Show this on the present board.
    Clash { text: Sentence, marks: Vec<Mark> },
    /// It leads to a dead end. Narrate the step on `board`, which is the present one without its
    /// mistakes.
    Contradiction { step: Box<Step>, board: Box<Board> },
}

impl Game {
    /// Every wrong digit and wrongly removed candidate, in the order of the cells. A right digit is
    /// never a mistake, however it was come by.
    pub(crate) fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Of the mistakes on the board, the one that was made first.
    pub(crate) fn first_mistake(&self) -> Option<Mistake> {
        self.earliest_mistake().map(|(_, mistake)| mistake)
    }

    /// The shortest way to see that a mistake is one. This can be slow.
    pub(crate) fn prove(&self, mistake: Mistake, solver: &Solver) -> Option<Proof> {
        let mut builder = MoveBuilder::new(self.board.clone(), false);
        builder.remove_mistakes(&self.puzzle);
        if let Mistake::WrongDigit(entry) = mistake {
            let sound = builder.board().grid();
            if let Some(clash) = clash(entry, &sound).or_else(|| wrong_sum(entry, &sound)) {
                return Some(clash);
            }
            // A step may have removed this candidate earlier, and the proof has to suppose it.
            builder.play(Move::Restore(CellSet::of(entry.cell), entry.digit));
        }
        let board = Box::new(builder.board().clone());
        let step = Box::new(solver.refute(&board.grid(), mistake)?);
        Some(Proof::Contradiction { step, board })
    }

    fn earliest_mistake(&self) -> Option<(Option<usize>, Mistake)> {
        if self.mistakes.is_empty() {
            return None;
        }
        let since = self.since(&self.mistakes, |mistake, board| match *mistake {
            Mistake::WrongDigit(entry) => board.placed().contains(entry),
            Mistake::WronglyRemoved(candidate) => board.has_ruled_out(candidate),
        });
        let dated = since.into_iter().zip(self.mistakes.iter().copied());
        dated.min_by_key(|&(since, _)| since)
    }

    pub(super) fn rewound(&self) -> Option<Action> {
        let keep = self.earliest_mistake()?.0.unwrap_or(0);
        let mut builder = MoveBuilder::new(replayed(&self.setup, &self.moves[..keep]), false);
        // That board may hold a mistake that came with the position, or one mended since.
        builder.remove_mistakes(&self.puzzle);
        Some(Action {
            keep: Some(keep),
            moves: builder.into_moves(),
            ..Action::default()
        })
    }
}

/// Arithmetic alone shows that the digit is in no combination of its cage.
fn wrong_sum(Candidate { cell, digit }: Candidate, sound: &Grid) -> Option<Proof> {
    let cage = sound.rules().cage_at(cell)?;
    let (open, unused) = (
        cage.equation()?.open_part(sound),
        sound.rules().digits() - sound.digits_in(cage.cells),
    );
    let sets = unused.combinations(open.plus.len(), open.amount);
    (!sets.is_empty() && sets.len() <= 7 && sets.iter().all(|it| !it.contains(digit))).then(|| {
        Proof::Clash {
            text: sentence!(
                "To make its sum, {cage} still needs {sets}. So {cell} cannot be {digit}.",
                cage,
                sets = additions(&sets),
                cell,
                digit
            ),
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
        text: sentence!(
            "The {digit} of {house} is already in {other}, so {cell} cannot be {digit}.",
            digit,
            house,
            other,
            cell
        ),
        marks: vec![
            Mark::of_unit(house, Role::Context),
            Mark::Digit(other, Role::Pattern),
            Mark::Digit(cell, Role::Conflict),
        ],
    })
}
