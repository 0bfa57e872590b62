//! Why a digit cannot go in a cell, where no step is needed to see it.

use super::clues::{Argument, Told};
use super::moves::seen_by_move;
use super::{Mark, Role};
use crate::board::{Candidate, CandidateSet, Grid};
use crate::step::penciller;
use crate::words::{Message, msg};

/// More reasons than this are only summed up.
const MOST_TOLD: usize = 2;

/// A digit on the board is a knight's or a king's move away, or a clue rules it out by those digits alone.
pub fn ruled_out_by_a_clue(wrong: Candidate, grid: &Grid) -> Option<(Message, Vec<Mark>)> {
    let (Candidate { cell, digit }, rules) = (wrong, grid.rules());
    let result = msg!(result_cannot_be, cells = cell, digits = digit);
    for other in grid.placed(digit) & cell.peers(rules) {
        if let Some(words) = seen_by_move(cell, Candidate::new(other, digit), rules) {
            return Some((words.then(result), vec![Mark::Digit(other, Role::Pattern)]));
        }
    }
    let plain = grid.with_digits(*grid.digits());
    let mut argument = Argument::new(penciller(wrong, &plain)?.part()?, &plain)?;
    let (opening, told) = (
        argument.opening(),
        argument.against(CandidateSet::from_iter([wrong])),
    );
    let sentences = |Told { preface, words, .. }| preface.into_iter().chain([words]);
    let words = match told.iter().map(|it| 1 + it.preface.len()).sum() {
        1..=MOST_TOLD => Message::from_iter(told.into_iter().flat_map(sentences)),
        _ => msg!(
            clue_rules_out,
            clue_name = argument.clue,
            digits = digit,
            cells = cell
        ),
    };
    let filled = (argument.part.cells - grid.open_cells()).iter();
    let digits = filled.map(|it| Mark::Digit(it, Role::Pattern));
    Some((
        opening.then(words),
        digits
            .chain([Mark::Clue(argument.part.clue, Role::Context)])
            .collect(),
    ))
}
