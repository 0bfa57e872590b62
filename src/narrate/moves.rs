//! Cells that see each other only by a knight's or a king's move.

use crate::board::{Candidate, Cell, ClueKind, Rules};
use crate::words::{Message, msg};

/// "a knight's move", if nothing else makes the two cells differ.
pub fn move_name(one: Cell, other: Cell, rules: &Rules) -> Option<Message> {
    let rule = rules
        .move_between(one, other)
        .filter(|_| one.unit_with(other, rules).is_none())?;
    Some(match rule {
        ClueKind::AntiKing => msg!(name_kings_move),
        _ => msg!(name_knights_move),
    })
}

/// "r1c1 is a knight's move from the 5 in r2c3."
pub fn seen_by_move(cell: Cell, seen: Candidate, rules: &Rules) -> Option<Message> {
    let (move_name, digit) = (move_name(cell, seen.cell, rules)?, seen.digit);
    Some(msg!(
        move_rules_out,
        cell,
        move_name,
        digit,
        other_cell = seen.cell
    ))
}
