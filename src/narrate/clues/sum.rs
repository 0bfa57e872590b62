//! An arrow's least and greatest sum, and a little killer's.

use super::groups;
use super::reason::{Now, Reason, numbers};
use crate::board::{
    Candidate, CellSet, Choices, Digit, DigitSet, Equation, Group, Sum, WeightedSum,
};
use crate::narrate::sums::{Narrowing, digits_added};
use crate::words::{Message, msg};

/// More amounts than this are not listed.
const MOST_LISTED: usize = 5;

pub fn reasons(whole: &Sum, now: Now) -> Vec<Reason> {
    let (grid, cells) = (now.grid, whole.cells());
    let Some(fit) = whole.fit(&whole.options(|it| now.choices[it])) else {
        return vec![Reason::dead_end(shortfall(whole, now, now.choices), cells)];
    };
    let Some(sum) = Sum::on(grid, whole.equation) else {
        return Vec::new();
    };
    let (options, rest) = (
        now.choices.candidates(sum.cells()),
        what_is_left(whole, &sum, now),
    );
    let gone = options - whole.candidates(fit.options);
    if let Some(cell) = sum.cells().single() {
        let words = rest.unwrap_or_else(|| msg!(clue_sum_alone, cell));
        return vec![
            Reason::new(words, sum.cells(), gone.digits_at(cell)).from(cells - sum.cells(), 0),
        ];
    }
    let added = whole.equation.plus & sum.cells();
    let differ = (added.len() > 1 && added.all_differ(grid.rules()))
        .then(|| msg!(clue_sum_differ, cells = added));
    let to_go = Some(gone & *now.wanted)
        .filter(|it| !it.is_empty())
        .unwrap_or(gone);
    let narrowing = Narrowing {
        sum: &sum,
        grid,
        options,
        to_go,
        ways: None,
    };
    let plain = narrowing.plainest().map(|it| {
        let reason = Reason {
            words: it.words,
            excluded: it.removed,
            ..Reason::default()
        };
        reason.from(it.witnesses, 0).concluded()
    });
    let reason = plain.or_else(|| Some(tried(whole, to_go.first()?, now)));
    Vec::from_iter(reason.map(|it| it.after(rest.into_iter().chain(differ))))
}

/// A digit that the amounts would allow, were it not for a repeat or a gap among the candidates.
fn tried(whole: &Sum, Candidate { cell, digit }: Candidate, now: Now) -> Reason {
    let supposed = Choices::of(whole.cells(), |it| match it.sees(cell, now.grid.rules()) {
        _ if it == cell => DigitSet::of(digit),
        true => now.choices[it].without(digit),
        false => now.choices[it],
    });
    let words = msg!(clue_sum_try, digit, cell).then(shortfall(whole, now, &supposed));
    Reason::new(words, CellSet::of(cell), DigitSet::of(digit)).from(whole.cells().without(cell), 0)
}

/// What the digits on the board leave for the open cells, if it has any.
fn what_is_left(whole: &Sum, open: &Sum, now: Now) -> Option<Message> {
    let (Equation { plus, minus, .. }, grid) = (whole.equation, now.grid);
    let (cells, filled) = (plus & open.cells(), plus - open.cells());
    let (arithmetic_text, sum) = (digits_added(grid, filled), open.equation.amount.abs());
    let circle = minus.first().map(|it| (it, grid.digit(it)));
    Some(match (circle, filled.is_empty()) {
        (Some((_, Some(digit))), true) => msg!(arrow_circle_known, digit, cells),
        (_, true) => return None,
        (Some((_, Some(digit))), _) => msg!(arrow_rest, digit, arithmetic_text, cells, sum),
        (Some(_), _) if cells.is_empty() => msg!(arrow_full, arithmetic_text),
        (Some((cell, _)), _) => msg!(arrow_begun, arithmetic_text, cell, sum, cells),
        (None, _) => msg!(little_killer_rest, arithmetic_text, cells, sum),
    })
}

pub fn needs(sum: &Sum, now: Now, digit: Digit) -> Message {
    let without = Choices::of(sum.cells(), |it| now.choices[it].without(digit));
    msg!(clue_sum_without, digit).then(shortfall(sum, now, &without))
}

/// Why its added cells do not come to its circle, or to its sum.
fn shortfall(whole: &Sum, now: Now, choices: &Choices) -> Message {
    let (
        Equation {
            plus,
            minus,
            amount,
        },
        rules,
    ) = (whole.equation, now.grid.rules());
    let can_make = |&amount: &i32| {
        let sum = Sum::new(Equation::adding(plus, amount), |it| it.peers(rules));
        sum.is_some_and(|it| it.can_make(&it.options(|cell| choices[cell])))
    };
    let reach = plus.iter().map(|it| choices.least(it)).sum::<i32>()
        ..=plus.iter().map(|it| choices.most(it)).sum();
    let (amounts, digits) = (Vec::from_iter(reach.filter(can_make)), choices.among(minus));
    let wanted = |end: fn(DigitSet) -> Option<Digit>| end(digits).map_or(amount, Digit::value);
    let made = match (amounts.first(), amounts.last()) {
        (Some(&sum), _) if amounts.len() == 1 => msg!(clue_sum_only, sum_names = numbers([sum])),
        (Some(&sum), _) if sum > wanted(DigitSet::last) => {
            msg!(clue_sum_bound, is_most = false, sum)
        }
        (_, Some(&sum)) if sum < wanted(DigitSet::first) => {
            msg!(clue_sum_bound, is_most = true, sum)
        }
        (None, _) => return msg!(group_too_few, cells = plus),
        _ if amounts.len() <= MOST_LISTED => msg!(clue_sum_only, sum_names = numbers(amounts)),
        _ => msg!(
            clue_sum_skips,
            sum_names = numbers(
                digits
                    .iter()
                    .map(Digit::value)
                    .chain(minus.is_empty().then_some(amount))
            )
        ),
    };
    made.then(match minus.first() {
        Some(cell) if digits.is_empty() => msg!(net_no_digit, cell),
        Some(cell) => msg!(arrow_but_circle, cell, digits),
        None => msg!(clue_sum_but_due, sum = amount),
    })
}

pub fn weighted_reasons(sum: &WeightedSum, now: Now) -> Vec<Reason> {
    let all = CellSet::from_iter(sum.terms.iter().map(|it| it.1.0));
    let Some(ranges) = sum.ranges(now.choices) else {
        let stuck = sum
            .terms
            .iter()
            .map(|it| it.1)
            .filter(|it| it.totals(now.choices).range().is_none());
        return Vec::from_iter(
            stuck.map(|it| Reason::dead_end(msg!(group_too_few, cells = it.0), it.0)),
        );
    };
    let side = |is_circle: bool, spared: usize| {
        let places =
            (0..ranges.len()).filter(|&it| it != spared && (sum.terms[it].0 < 0) == is_circle);
        let (one, other) = places
            .map(|it| ranges[it])
            .reduce(|all, it| (all.0 + it.0, all.1 + it.1))?;
        Some((one.abs().min(other.abs()), one.abs().max(other.abs())))
    };
    let of_term = |(place, &(weight, group)): (usize, &(i32, Group))| {
        let (is_circle, left) = (weight < 0, sum.left_for(place, &ranges));
        let circle = side(true, place).map(|(sum, other_sum)| {
            msg!(
                weighted_circle,
                is_rest = is_circle,
                is_exact = sum == other_sum,
                sum,
                other_sum
            )
        });
        let line = side(false, place).map(|(sum, other_sum)| {
            msg!(
                weighted_line,
                is_rest = !is_circle,
                is_exact = sum == other_sum,
                sum,
                other_sum
            )
        });
        let cells = group.0;
        let weighs =
            (weight.abs() > 1).then(|| msg!(weighted_counts, cells, number = weight.abs()));
        let result = match left.range() {
            Some((least, sum)) if least < cells.len() as i32 && least < sum => {
                msg!(weighted_leaves_bound, is_most = true, sum, cells)
            }
            Some((sum, other_sum)) if other_sum < 9 * cells.len() as i32 => msg!(
                weighted_leaves,
                is_exact = sum == other_sum,
                sum,
                other_sum,
                cells
            ),
            Some((sum, _)) => msg!(weighted_leaves_bound, is_most = false, sum, cells),
            None => msg!(weighted_leaves_nothing, cells),
        };
        let lead = [Message::of((circle, line)), Message::of((weighs, result))];
        let lead = Vec::from_iter(lead.into_iter().filter(|it| !it.is_empty()));
        groups::reasons(group, left, &lead, all - cells, now)
    };
    sum.terms.iter().enumerate().flat_map(of_term).collect()
}
