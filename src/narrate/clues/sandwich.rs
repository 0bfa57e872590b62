//! Where a sandwich's crusts can stand, and what that leaves for its other cells.

use super::groups;
use super::reason::{Now, Reason};
use crate::board::{Amounts, Cell, CellSet, Digit, DigitSet, Sandwich, Stretch};
use crate::narrate::additions;
use crate::words::{Message, msg};

/// More places than this, for a crust or for the whole sandwich, are not listed.
const MOST_LISTED: usize = 4;

pub fn opening(line: &Sandwich) -> Message {
    let (Some(first), Some(last)) = (line.cells.first(), line.cells.last()) else {
        return Message::default();
    };
    let house = if first.row() == last.row() {
        first.row()
    } else {
        first.column()
    };
    msg!(
        sandwich_opening,
        house,
        digit = line.crusts[1],
        sum = line.sum
    )
}

/// How many cells its sum takes.
fn lengths(line: &Sandwich) -> Message {
    let mut counts = Vec::from_iter(line.stretches.iter().map(|it| it.inside.0.len()));
    counts.dedup();
    let names = counts.iter().map(|&count| msg!(name_spelled, count));
    match counts[..] {
        [0] => msg!(sandwich_empty, digit = line.crusts[1]),
        [1] => msg!(sandwich_one_cell, sum = line.sum),
        _ => msg!(sandwich_lengths, sum = line.sum, names),
    }
}

pub fn reasons(line: &Sandwich, now: Now) -> Vec<Reason> {
    if line.stretches.is_empty() {
        return vec![Reason::dead_end(
            msg!(sandwich_impossible, sum = line.sum),
            CellSet::EMPTY,
        )];
    }
    let is_open = |it: &&Stretch| line.filled(it, now.choices).is_some();
    let open = Vec::from_iter(line.stretches.iter().filter(is_open));
    let mut reasons = by_distance(line, now);
    if reasons.iter().all(|it| !it.excluded.intersects(now.wanted)) {
        reasons.extend(line.cells.iter().filter_map(|it| by_sums(line, it, now)));
        match open[..] {
            [] => reasons.push(
                Reason::dead_end(msg!(sandwich_nowhere), line.cells).after(closed(
                    line,
                    now,
                    |_| true,
                )),
            ),
            [only] => reasons.extend(in_one_place(line, only, now)),
            _ => reasons.extend(in_several_places(line, &open, now)),
        }
    }
    Vec::from_iter(reasons.into_iter().map(|it| it.after([lengths(line)])))
}

/// The cells where the other crust could stand, for one in this cell.
fn opposite(line: &Sandwich, cell: Cell) -> CellSet {
    let own = line.stretches.iter().filter(|it| it.ends.contains(&cell));
    own.flat_map(|it| it.ends)
        .collect::<CellSet>()
        .without(cell)
}

fn by_distance(line: &Sandwich, now: Now) -> Vec<Reason> {
    let ([low, high], crusts) = (line.crusts, DigitSet::from_iter(line.crusts));
    let cramped = line
        .cells
        .iter()
        .filter(|&it| opposite(line, it).is_empty());
    let cells = now.choices.places(crusts, cramped.collect());
    let mut reasons = vec![Reason::new(msg!(sandwich_cramped, cells), cells, crusts)];
    for (digit, other_digit) in [(low, high), (high, low)] {
        let [own, other_cells] =
            [digit, other_digit].map(|it| now.choices.places(DigitSet::of(it), line.cells));
        let reached: CellSet = other_cells.iter().map(|it| opposite(line, it)).collect();
        let cells = own - reached - cells;
        let words = match other_cells.len() {
            0 => {
                return vec![Reason::dead_end(
                    msg!(sandwich_no_crust, digit = other_digit),
                    line.cells,
                )];
            }
            _ if reached.is_empty() => {
                let end = msg!(sandwich_no_crust, digit = other_digit);
                let cramped = msg!(sandwich_cramped, cells = other_cells);
                return vec![Reason::dead_end(end, line.cells).after([cramped])];
            }
            1..=MOST_LISTED => msg!(
                sandwich_opposite,
                other_digit,
                other_cells,
                digit,
                cells = reached
            ),
            _ => {
                let other_cells: CellSet = cells.iter().map(|it| opposite(line, it)).collect();
                msg!(sandwich_no_opposite, digit, cells, other_digit, other_cells)
            }
        };
        reasons.push(Reason::new(words, cells, DigitSet::of(digit)).from(line.cells - cells, 1));
    }
    reasons
}

/// A crust for which every stretch fails.
fn by_sums(line: &Sandwich, cell: Cell, now: Now) -> Option<Reason> {
    let crusts = now.choices[cell] & DigitSet::from_iter(line.crusts);
    let left = line.stretches.iter().filter(|it| it.ends.contains(&cell));
    let left = left.filter_map(|it| line.filled(it, now.choices));
    let digits = Some(crusts - left.map(|it| it[cell]).collect()).filter(|it| !it.is_empty())?;
    let is_tried = |it: &Stretch| {
        it.ends.contains(&cell)
            && digits
                .iter()
                .any(|digit| has_crusts(line, it, Some((cell, digit)), now))
    };
    let reason = Reason::new(
        msg!(sandwich_no_other_end, digits, cell),
        CellSet::of(cell),
        digits,
    );
    Some(
        reason
            .after(closed(line, now, is_tried))
            .from(line.cells.without(cell), 2),
    )
}

/// Whether its ends can be the two crusts, with this one in this cell.
fn has_crusts(line: &Sandwich, stretch: &Stretch, with: Option<(Cell, Digit)>, now: Now) -> bool {
    let ([one, other], [low, high]) = (stretch.ends, line.crusts);
    [[(one, low), (other, high)], [(one, high), (other, low)]]
        .iter()
        .any(|way| {
            way.iter().all(|it| now.choices[it.0].contains(it.1))
                && with.is_none_or(|it| way.contains(&it))
        })
}

/// A frame for each of these stretches whose ends can be the crusts, and that fails all the same.
fn closed(line: &Sandwich, now: Now, is_tried: impl Fn(&Stretch) -> bool) -> Vec<Message> {
    let fails = |it: &&Stretch| {
        is_tried(it) && has_crusts(line, it, None, now) && line.filled(it, now.choices).is_none()
    };
    let why = |stretch: &Stretch| {
        let (inside, outside, cells) = (
            stretch.inside,
            stretch.outside,
            CellSet::from_iter(stretch.ends),
        );
        let Some(choices) = &line.crusted(stretch, now.choices) else {
            let others = inside.0 | outside.0;
            return msg!(
                sandwich_stray_crust,
                cells,
                other_cells = others - now.choices.places(line.fillings, others)
            );
        };
        let is_inside = !inside.totals(choices).iter().any(|it| it == line.sum);
        let (group, sum) = if is_inside {
            (inside, line.sum)
        } else {
            (outside, line.rest)
        };
        let shortfall =
            groups::falls_short(group, Amounts::from_to(sum, sum), Now { choices, ..now });
        msg!(sandwich_would_need, cells, is_inside, sum).then(shortfall)
    };
    line.stretches.iter().filter(fails).map(why).collect()
}

fn in_one_place(line: &Sandwich, stretch: &Stretch, now: Now) -> Vec<Reason> {
    let (ends, crusts) = (
        CellSet::from_iter(stretch.ends),
        DigitSet::from_iter(line.crusts),
    );
    let place = msg!(sandwich_only_place, digit = line.crusts[1], cells = ends);
    let lead = [closed(line, now, |_| true), vec![place.clone()]].concat();
    let settled = |cells, digits| {
        Reason::new(place.clone(), cells, digits)
            .after(closed(line, now, |_| true))
            .from(line.cells - cells, 1)
    };
    let mut reasons = vec![settled(ends, !crusts), settled(line.cells - ends, crusts)];
    let choices = &line.crusted(stretch, now.choices).unwrap_or(*now.choices);
    for (group, sum, is_inside) in [
        (stretch.inside, line.sum, true),
        (stretch.outside, line.rest, false),
    ] {
        let (cells, ways) = (group.0, line.fillings.combinations(group.0.len(), sum));
        let whole_sum = line.fillings.total();
        let lead = [
            &lead[..],
            &[msg!(sandwich_part, is_inside, cells, sum, whole_sum)],
        ]
        .concat();
        if cells.len() > 1 && ways.len() <= MOST_LISTED {
            let reason = Reason::new(
                msg!(sum_takes, ways_name = additions(&ways)),
                cells,
                !DigitSet::from_iter(ways),
            );
            reasons.push(reason.after(lead.clone()).from(line.cells - cells, 3));
        }
        let of_cells = groups::reasons(
            group,
            Amounts::from_to(sum, sum),
            &lead,
            ends,
            Now { choices, ..now },
        );
        reasons.extend(of_cells.into_iter().map(|it| Reason {
            rank: it.rank + 4,
            witnesses: line.cells,
            ..it
        }));
    }
    reasons
}

/// Each cell is inside, outside or a crust, and is told by what it can be as each.
fn in_several_places(line: &Sandwich, open: &[&Stretch], now: Now) -> Vec<Reason> {
    let names = open
        .iter()
        .map(|it| msg!(name_stretch, cell = it.ends[0], other_cell = it.ends[1]));
    let mut lead = closed(line, now, |_| true);
    lead.push(match open.len() {
        ..=MOST_LISTED => msg!(sandwich_places, names),
        count => msg!(sandwich_many_places, count),
    });
    let filled = Vec::from_iter(
        open.iter()
            .filter_map(|&it| Some((it, line.filled(it, now.choices)?))),
    );
    let mut alike = Vec::<([DigitSet; 3], CellSet)>::new();
    for cell in line.cells {
        let mut roles = [DigitSet::EMPTY; 3];
        for (stretch, left) in &filled {
            let role = [stretch.inside, stretch.outside]
                .iter()
                .position(|it| it.0.contains(cell));
            roles[role.unwrap_or(2)] |= left[cell];
        }
        match alike.iter_mut().find(|it| it.0 == roles) {
            _ if (now.choices[cell] & line.fillings).is_subset(roles[0] | roles[1]) => {}
            Some(known) => known.1.insert(cell),
            None => alike.push((roles, CellSet::of(cell))),
        }
    }
    let reason = |&([inside, outside, crust], cells): &([DigitSet; 3], CellSet)| {
        let role = |is_inside: bool, digits: DigitSet, sum: i32| match digits.is_empty() {
            true => msg!(sandwich_never, cells, is_inside),
            false => msg!(sandwich_role, is_inside, sum, cells, digits),
        };
        let (first, last) = match inside.is_empty() && outside.is_empty() {
            true => (None, msg!(sandwich_always_crust, cells)),
            false => (
                Some(role(true, inside, line.sum)),
                role(false, outside, line.rest),
            ),
        };
        let gone = line.fillings - inside - outside - crust;
        Reason::new(last, cells, gone)
            .after(first)
            .after(lead.clone())
            .from(line.cells - cells, 3)
    };
    alike.iter().map(reason).collect()
}
