//! The digits that a quadruple asks for, and the cells that can take them.

use super::reason::{Now, Reason, numbers};
use crate::board::{Clue, Digit, Quadruple};
use crate::words::{Message, msg};

pub fn opening(clue: &Clue) -> Message {
    let names = numbers(clue.digits.iter().copied().map(Digit::value));
    msg!(quadruple_opening, cells = clue.cell_set(), names)
}

pub fn reasons(circle: &Quadruple, now: Now) -> Vec<Reason> {
    let reason = |(digits, count): (_, usize)| {
        let cells = now.choices.places(digits, circle.cells);
        let others = circle.cells - cells;
        Some(match cells.len() {
            0 => Reason::dead_end(msg!(quadruple_no_place, digits), others),
            places if places < count => {
                Reason::dead_end(msg!(quadruple_short, digits, count, cells), others)
            }
            places if places > count => return None,
            _ if others.is_empty() => Reason::new(msg!(quadruple_full), cells, !digits),
            _ => Reason::new(msg!(quadruple_places, digits, count, cells), cells, !digits)
                .from(others, 1),
        })
    };
    let mut demands = Vec::from_iter(circle.demands());
    demands.sort_by_key(|it| it.1);
    demands.into_iter().filter_map(reason).collect()
}
