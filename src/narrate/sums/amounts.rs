//! A sum whose digits may repeat, or that takes a difference, told by what its cells can make.

use super::told_sum::ToldSum;
use crate::board::{Cell, CellSet, DigitSet, Equation, Grid, Sum};
use crate::narrate::Role;
use crate::narrate::narrator::Narrator;
use crate::narrate::phrase::{Phrase, from_fn};
use crate::narrate::template::put;
use crate::narrate::words::{agree, any};

pub fn conclude(narrator: &mut Narrator, told: &ToldSum) {
    let (grid, removed) = (narrator.grid, narrator.removed());
    narrator
        .out
        .keep()
        .contents(grid, told.cells(), Role::Pattern);
    for cell in removed.cells() {
        let digits = removed.digits_at(cell);
        narrator.conclude_some(
            digits.at(cell).collect(),
            reason(grid, told.sum.equation, cell, digits),
        );
    }
}

/// Why the cell cannot take these digits, leading up to saying so.
fn reason(
    grid: &Grid,
    Equation {
        plus,
        minus,
        amount,
    }: Equation,
    cell: Cell,
    digits: DigitSet,
) -> impl Phrase {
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
    let bound = |cells: CellSet, limit: &'static str, value: i32| {
        from_fn(
            move |out| put!(out: "{cells} {make} at {limit} {value}", cells, make = agree(cells.len(), "is", "make"), limit, value),
        )
    };
    let (near, far, own_limit) = match are_high {
        true => (
            bound(beside, "least", with.0),
            bound(opposite, "most", against.1),
            bound(CellSet::of(cell), "most", highest),
        ),
        false => (
            bound(beside, "most", with.1),
            bound(opposite, "least", against.0),
            bound(CellSet::of(cell), "least", lowest),
        ),
    };
    from_fn(move |out| {
        let supposed = any(digits);
        match (are_low || are_high, beside.is_empty(), opposite.is_empty()) {
            (true, false, false) => {
                put!(out: "{far}, and {near}. Then {own_limit}, so", far, near, own_limit)
            }
            (true, true, _) => put!(out: "{far}. Then {own_limit}, so", far, own_limit),
            (true, _, true) => put!(out: "{near}. Then {own_limit}, so", near, own_limit),
            (false, false, false) => {
                put!(out: "If {cell} were {supposed}, no [candidates] of the other cells would give that difference, so", cell, supposed)
            }
            (false, is_alone, _) => {
                let others = beside | opposite;
                let needs = digits.iter().map(|it| {
                    if is_alone {
                        it.value() - amount
                    } else {
                        amount - it.value()
                    }
                });
                let (be, their) = agree(others.len(), ("be", "Its"), ("make", "Their"));
                put!(out: "If {cell} were {supposed}, {others} would have to {be} {needs}. {their} [candidates] do not allow that, so", cell, supposed, others, be, needs = any(needs), their)
            }
        }
    })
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
