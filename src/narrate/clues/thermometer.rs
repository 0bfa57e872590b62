//! Room on a thermometer, and across a greater-than sign.

use super::reason::{Now, Reason, numbers};
use crate::board::{CandidateSet, Cell, CellSet, ClueKind, DigitSet, Rising};
use crate::words::msg;

/// A cell that is this many from another along the line, and so is at least or at most `number`.
#[derive(Clone, Copy)]
struct Bound {
    cell: Cell,
    count: usize,
    number: i32,
}

pub fn reasons(Rising(line): &Rising, now: Now) -> Vec<Reason> {
    let back = Vec::from_iter(line.iter().rev().copied());
    let rising = (0..line.len()).filter_map(|at| from(&line[at..], false, at == 0, now));
    let falling = (0..line.len()).filter_map(|at| from(&back[at..], true, at == 0, now));
    rising.chain(falling).collect()
}

/// What the first of these cells leaves for the others. They fall if it sets the `most` that they can be.
fn from(run: &[Cell], is_most: bool, is_an_end: bool, now: Now) -> Option<Reason> {
    let (other_cell, top) = (*run.first()?, now.grid.rules().size().get() as i32);
    let (other_number, sign, extreme) = match is_most {
        true => (now.choices.most(other_cell), -1, top),
        false => (now.choices.least(other_cell), 1, 1),
    };
    let beyond = |it: &Bound| match is_most {
        true => DigitSet::from_to(it.number + 1, 9),
        false => DigitSet::from_to(1, it.number - 1),
    };
    let bounds = run.iter().enumerate().skip(1).map(|(count, &cell)| {
        let number = other_number + sign * count as i32;
        Bound {
            cell,
            count,
            number,
        }
    });
    let mut bounds =
        Vec::from_iter(bounds.filter(|it| now.choices[it.cell].intersects(beyond(it))));
    let is_wanted = |it: &Bound| now.wanted.digits_at(it.cell).intersects(beyond(it));
    if let Some(&fatal) = bounds
        .iter()
        .find(|it| now.choices[it.cell].is_subset(beyond(it)))
    {
        bounds = vec![fatal];
    } else if bounds.iter().any(is_wanted) {
        bounds.retain(is_wanted);
    }
    let is_room = is_an_end && other_number == extreme;
    if is_room {
        bounds.reverse();
    }
    let (
        &Bound {
            cell,
            count,
            number,
        },
        rest,
    ) = bounds.split_first()?;
    let is_known = now.choices[other_cell].len() == 1;
    let first = match now.clue.kind {
        ClueKind::Greater => msg!(
            sign_bound,
            other_cell,
            is_known,
            is_most,
            other_number,
            cell,
            number
        ),
        _ if is_room => msg!(thermo_room, count, is_most, cell, number),
        _ => msg!(
            thermo_bound,
            other_cell,
            is_known,
            is_most,
            other_number,
            cell,
            count,
            number
        ),
    };
    let others = (!rest.is_empty()).then(|| {
        let (cell_names, number_names) = (
            rest.iter().map(|it| it.cell),
            numbers(rest.iter().map(|it| it.number)),
        );
        msg!(thermo_likewise, cell_names, is_most, number_names)
    });
    let reason = Reason {
        words: first.then(others),
        excluded: CandidateSet::from_iter(bounds.iter().flat_map(|it| beyond(it).at(it.cell))),
        witnesses: if is_room {
            CellSet::EMPTY
        } else {
            CellSet::of(other_cell)
        },
        ..Reason::default()
    };
    let lacking = beyond(&Bound {
        cell: other_cell,
        count: 0,
        number: other_number,
    }) & now.grid.rules().digits();
    let (sight, seen) = now.sees(other_cell, lacking).unzip();
    let witnesses = reason.witnesses | seen.unwrap_or_default();
    Some(reason.after(sight).from(witnesses, 0).concluded())
}
