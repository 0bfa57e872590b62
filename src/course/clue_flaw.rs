//! What spoils a look-alike among clues, in the terms of the clue's own rule.

use crate::board::{self, Candidate, Cell, CellSet, Clue, ClueKind, Digit, DigitSet, Grid, Rules};
use crate::search::Solution;
use crate::words::{Message, msg};

/// A way to fill the clue that the look-alike overlooked. It is the solution's, so it is sure to work.
pub fn harm_to_clue(
    clue: &Clue,
    spoiler: Candidate,
    victim: Candidate,
    solution: &Solution,
) -> Option<Message> {
    use ClueKind::*;
    let in_order = Vec::from_iter(clue.cells.iter().map(|&it| solution.digit(it)));
    let digits = DigitSet::from_iter(in_order.iter().copied());
    let written = Vec::from_iter(in_order.iter().map(Digit::to_string));
    let names = written.iter().cloned().map(Message::verbatim);
    let arithmetic_text = written.join(" + ");
    let sum: i32 = in_order.iter().map(|it| it.value()).sum();
    let (Some(low), Some(high)) = (digits.first(), digits.last()) else {
        return Some(msg!(
            near_miss_spoils_unmarked,
            digit = spoiler.digit,
            other_digit = victim.digit,
            other_cell = victim.cell
        ));
    };
    Some(match clue.kind {
        Thermometer => msg!(near_miss_spoils_thermometer, names),
        Greater => msg!(near_miss_spoils_sign, digit = high, other_digit = low),
        WhiteDot => msg!(near_miss_spoils_white_dot, digits),
        BlackDot => msg!(near_miss_spoils_black_dot, digit = low, other_digit = high),
        X | V => msg!(near_miss_spoils_xv, digits, sum),
        Palindrome => msg!(near_miss_spoils_palindrome, names),
        Quadruple => msg!(near_miss_spoils_quadruple, names),
        Arrow => msg!(near_miss_spoils_arrow, arithmetic_text, sum),
        LittleKiller => msg!(near_miss_spoils_little_killer, arithmetic_text, sum),
        Whisper => msg!(near_miss_spoils_whisper, names),
        Renban => msg!(near_miss_spoils_renban, digit = low, other_digit = high),
        Between => msg!(
            near_miss_spoils_between,
            digits = DigitSet::of(low).with(high),
            names = names.skip(1).take(in_order.len().saturating_sub(2))
        ),
        RegionSum => {
            let regions = &solution.rules().declaration().regions;
            let part = board::RegionSum::new(&clue.cells, regions).0.first()?.0;
            let sum = solution.grid().total_in(part);
            msg!(near_miss_spoils_region_sum, sum)
        }
        Sandwich => {
            let is_crust = |&cell: &Cell| [low, high].contains(&solution.digit(cell));
            let cells = CellSet::from_iter(clue.cells.iter().copied().filter(is_crust));
            msg!(near_miss_spoils_sandwich, cells, sum = u32::from(clue.sum?))
        }
        _ => return None,
    })
}

/// The grid's digits, with an odd cell taken for an even one or the other way round.
pub fn with_other_parity(grid: &Grid, cell: Cell) -> Option<Grid> {
    let declaration = grid.rules().declaration();
    let [odd, even] = [ClueKind::Odd, ClueKind::Even].map(|it| Clue::new(it, [cell]));
    let stated = declaration.clues().find(|&it| *it == odd || *it == even)?;
    let mut misread = declaration.with_only(|it| it != stated);
    misread.add_clues([if *stated == odd { even } else { odd }]);
    Some(Grid::from_digits(
        *grid.digits(),
        &Rules::new(misread).ok()?,
    ))
}
