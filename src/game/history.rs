//! How a cell lost its candidates.

use std::fmt;

use super::{Board, Game, Move};
use crate::board::{Candidate, Cell, Digit, Unit};

/// One candidate that a cell has lost. It displays as `5: r1c3 in this row is 5`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// The candidate.
    pub digit: Digit,
    /// Why it went, such as `step 12, naked pair`.
    pub reason: String,
    /// The number, from 1, of the teacher's step that did it. None for a given, or for the
    /// learner's own move.
    pub step: Option<usize>,
    /// The cell whose digit rules the candidate out, if that is the reason.
    pub because_of: Option<Cell>,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.digit, self.reason)
    }
}

/// A ground for a candidate's being false. Several may hold at once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    /// This digit stands in a peer.
    Peer(Candidate),
    RuledOut(Candidate),
    /// The cell itself holds another digit.
    Filled(Candidate),
}

impl Ground {
    fn holds(&self, board: &Board) -> bool {
        match *self {
            Self::Peer(entry) | Self::Filled(entry) => board.placed().contains(entry),
            Self::RuledOut(candidate) => board.has_ruled_out(candidate),
        }
    }
}

impl Game {
    /// Each candidate that the cell has lost, in the order of losing them. A given has no history.
    pub fn history(&self, cell: Cell) -> Vec<Loss> {
        if !(self.rules().cells() - self.position.givens).contains(cell) {
            return Vec::new();
        }
        let grounds = self.grounds(cell);
        let since = self.since(&grounds, |(_, ground), board| ground.holds(board));
        let mut dated: Vec<_> = since.into_iter().zip(grounds).collect();
        dated.sort_unstable();
        let mut losses: Vec<Loss> = Vec::new();
        for (since, (digit, ground)) in dated {
            if losses.iter().all(|loss| loss.digit != digit) {
                losses.push(self.loss(Candidate { cell, digit }, ground, since));
            }
        }
        losses
    }

    /// Every ground on which each digit is false in this cell now.
    fn grounds(&self, cell: Cell) -> Vec<(Digit, Ground)> {
        let own = self.grid().digit(cell);
        let filled = own.map(|digit| Ground::Filled(Candidate { cell, digit }));
        let lost = self
            .rules()
            .digits()
            .iter()
            .filter(|&digit| Some(digit) != own);
        lost.flat_map(|digit| {
            let peers = (self.grid().placed(digit) & cell.plain_peers(self.rules())).iter();
            peers
                .map(move |cell| Ground::Peer(Candidate { cell, digit }))
                .chain([Ground::RuledOut(Candidate { cell, digit })])
                .chain(filled)
                .filter(|ground| ground.holds(&self.board))
                .map(move |ground| (digit, ground))
        })
        .collect()
    }

    fn loss(&self, lost: Candidate, ground: Ground, since: Option<usize>) -> Loss {
        let step = since.and_then(|index| self.step_number(index));
        let how = step
            .and_then(|number| self.listed_step(number))
            .map(|step| format!("step {}, {}", step.number, in_running_text(step.name())));
        let mut because_of = None;
        let reason = match (ground, how) {
            (Ground::Peer(Candidate { cell, digit }), _) => {
                because_of = Some(cell);
                let kind = cell
                    .unit_with(lost.cell, self.rules())
                    .map_or("house", Unit::kind_name);
                format!("{cell} in this {kind} is {digit}")
            }
            (Ground::Filled(entry), Some(how)) => format!("this cell is {} ({how})", entry.digit),
            (Ground::Filled(entry), None) => format!("you entered {} here", entry.digit),
            (Ground::RuledOut(_), Some(how)) => how,
            (Ground::RuledOut(_), None) => match since.map(|index| &self.moves[index]) {
                None if self.puzzle.is_sukaku() => "the puzzle does not allow it here",
                None => "it was already gone when the position was opened",
                Some(Move::Strike(..) | Move::RemoveNote(..)) => "you removed it",
                Some(_) => "your pencil marks leave it out",
            }
            .to_owned(),
        };
        Loss {
            digit: lost.digit,
            reason,
            step,
            because_of,
        }
    }
}

/// A technique's name without its title case: "naked pair", but "X-wing" and "Sue de Coq".
pub(super) fn in_running_text(name: &str) -> String {
    let is_proper = |word: &str| {
        matches!(word, "Sue" | "Coq" | "Nishio" | "Medusa") || !word.contains(char::is_lowercase)
    };
    let words = name.split_inclusive([' ', '-']);
    words
        .map(|word| match is_proper(word.trim_end()) {
            true => word.to_owned(),
            false => word.to_lowercase(),
        })
        .collect()
}
