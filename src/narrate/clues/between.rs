//! A between line, taken each way round.

use super::reason::{Now, Reason};
use crate::board::{Between, Cell, CellSet, DigitSet, Slope};
use crate::words::{Message, msg};

pub fn reasons(line: &Between, now: Now) -> Vec<Reason> {
    let (choices, ends) = (now.choices, CellSet::from_iter(line.ends));
    let slopes = line.slopes(choices).into_iter();
    let (open, closed): (Vec<_>, Vec<_>) = slopes.partition(|it| it.is_open(choices));
    let preface = || Vec::from_iter(closed.iter().map(|it| why_closed(line, it, now)));
    let all = line.middle | ends;
    if open.is_empty() {
        return vec![Reason::dead_end(msg!(between_neither), all).after(preface())];
    }
    let against = |cell| !DigitSet::from_iter(open.iter().map(|it| it.allows(cell, choices)));
    let mut reasons = Vec::new();
    for cell in ends
        .iter()
        .filter(|&it| choices[it].intersects(against(it)))
    {
        let mut bounds = Vec::from_iter(open.iter().map(|it| bound(line, it, cell, now)));
        let reason = Reason::new(
            bounds.pop().unwrap_or_default(),
            CellSet::of(cell),
            against(cell),
        );
        reasons.push(
            reason
                .after(bounds)
                .after(preface())
                .from(all.without(cell), 1),
        );
    }
    let middle = line.middle - ends;
    if let Some(gone) = middle
        .first()
        .map(against)
        .filter(|&it| now.has_any(middle, it))
    {
        let range = |it: &Slope| (choices.least(it.low), choices.most(it.high));
        let span = |it: &Slope| {
            let (number, other_number) = range(it);
            match open.len() == 1 || range(&open[0]) != range(&open[1]) {
                true => msg!(
                    between_span_from,
                    cell = it.low,
                    number,
                    other_cell = it.high,
                    other_number
                ),
                false => msg!(between_span, number, other_number),
            }
        };
        let mut spans = Vec::from_iter(open.iter().map(span));
        spans.dedup();
        let reason = Reason::new(spans.pop().unwrap_or_default(), middle, gone);
        let witnesses = if closed.is_empty() { ends } else { all };
        reasons.push(reason.after(spans).after(preface()).from(witnesses, 0));
    }
    reasons
}

/// The cell of the line that keeps the low end lowest, or the high end highest, if one does.
fn tightest(line: &Between, slope: &Slope, is_low: bool, now: Now) -> Option<Cell> {
    let mut middle = line.middle.iter();
    match is_low {
        true => middle.find(|&it| now.choices.most(it) - 1 == slope.cap),
        false => middle.find(|&it| now.choices.least(it) + 1 == slope.floor),
    }
}

fn bound(line: &Between, slope: &Slope, cell: Cell, now: Now) -> Message {
    let is_low = cell == slope.low;
    let (number, end) = if is_low {
        (slope.cap, slope.high)
    } else {
        (slope.floor, slope.low)
    };
    match tightest(line, slope, is_low, now) {
        Some(other_cell) => msg!(between_end_by_line, is_low, cell, other_cell, number),
        None => msg!(
            between_end_by_room,
            is_low,
            cell,
            count = line.crowd.len(),
            other_cell = end,
            number
        ),
    }
}

fn why_closed(line: &Between, slope: &Slope, now: Now) -> Message {
    let (least, most) = (now.choices.least(slope.low), now.choices.most(slope.high));
    let is_low = least > slope.cap;
    let (cell, number) = if is_low {
        (slope.low, least)
    } else {
        (slope.high, most)
    };
    match tightest(line, slope, is_low, now).filter(|_| most - least > line.crowd.len() as i32) {
        Some(other_cell) => {
            let other_number = if is_low {
                slope.cap + 1
            } else {
                slope.floor - 1
            };
            msg!(
                between_not_this_end,
                is_low,
                cell,
                number,
                other_cell,
                other_number
            )
        }
        None => msg!(
            between_no_room,
            cell = slope.low,
            number = least,
            other_cell = slope.high,
            other_number = most,
            count = line.crowd.len()
        ),
    }
}
