//! A sum whose digits may repeat, or that takes a difference, told by what its cells can make.

use super::told_sum::ToldSum;
use crate::board::{Cell, CellSet, DigitSet, Equation, Grid, Sum};
use crate::narrate::Role;
use crate::narrate::narrator::Narrator;
use crate::words::{Message, msg};

pub fn conclude(narrator: &mut Narrator, told: &ToldSum) {
    let (grid, removed) = (narrator.grid, narrator.removed());
    let marker = narrator.out.keep();
    marker.contents(grid, told.cells(), Role::Pattern);
    for cell in removed.cells() {
        let digits = removed.digits_at(cell);
        let reason = reason(grid, told.sum.equation, cell, digits);
        narrator.conclude_some(digits.at(cell).collect(), reason);
    }
}

/// Why the cell cannot take these digits.
fn reason(grid: &Grid, equation: Equation, cell: Cell, digits: DigitSet) -> Message {
    let (plus, minus, amount) = (equation.plus, equation.minus, equation.amount);
    let (own, opposite, amount) = if plus.contains(cell) {
        (plus, minus, amount)
    } else {
        (minus, plus, -amount)
    };
    let beside = own.without(cell);
    let (with, against) = (range(grid, beside), range(grid, opposite));
    let (lowest, highest) = (amount + against.0 - with.1, amount + against.1 - with.0);
    let are_low = digits.iter().all(|it| it.value() < lowest);
    let are_high = digits.iter().all(|it| it.value() > highest);
    let bound = |cells: CellSet, is_most: bool, (least, most): (i32, i32)| {
        let (sum, is_result) = (if is_most { most } else { least }, cells.contains(cell));
        (!cells.is_empty()).then(|| msg!(sum_bound, is_result, cells, is_most, sum))
    };
    if are_low || are_high {
        return Message::from_iter([
            bound(opposite, are_high, against),
            bound(beside, !are_high, with),
            bound(CellSet::of(cell), are_high, (lowest, highest)),
        ]);
    }
    let sign = if beside.is_empty() { -1 } else { 1 };
    let needs = digits.iter().map(|it| sign * (amount - it.value()));
    let cells = beside | opposite;
    let is_thinkable = |need: i32| (1..=9 * cells.len() as i32).contains(&need);
    if !beside.is_empty() && !opposite.is_empty() || !needs.clone().all(is_thinkable) {
        return msg!(sum_others_cannot, cell, digits);
    }
    let sum_names = needs.map(|it| Message::verbatim(it.to_string()));
    let need = msg!(sum_would_make, cell, digits, cells, sum_names);
    need.then(msg!(sum_not_allowed, count = cells.len()))
}

/// The least and the most that the candidates of these cells can add up to.
fn range(grid: &Grid, cells: CellSet) -> (i32, i32) {
    let can_make = |&amount: &i32| {
        let sum = Sum::on(
            grid,
            Equation {
                plus: cells,
                minus: CellSet::EMPTY,
                amount,
            },
        );
        sum.is_some_and(|sum| sum.can_make(&sum.options(|cell| grid.candidates(cell))))
    };
    let amounts = 0..=9 * cells.len() as i32;
    (
        amounts.clone().find(can_make).unwrap_or(0),
        amounts.rev().find(can_make).unwrap_or(0),
    )
}
