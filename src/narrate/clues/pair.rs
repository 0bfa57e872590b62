//! Two cells that must go together: dots, X and V, neighbours with no mark, and pairs on a line.

use super::reason::{Now, Reason};
use crate::board::{Cell, CellSet, ClueKind::*, Digit, DigitSet, Pair};
use crate::words::{Message, msg};

/// A cell with more digits than this is described by what it lacks.
const MOST_HELD: usize = 4;

pub fn reasons(pair: &Pair, now: Now) -> Vec<Reason> {
    let ([one, other], all) = (pair.cells, now.grid.rules().digits());
    let (cells, digits) = (CellSet::from_iter(pair.cells), all - pair.partners(all));
    if now.has_any(cells, digits) {
        let words = match (now.clue.kind, now.clue.amount()) {
            (Palindrome, _) => {
                return vec![Reason::dead_end(msg!(palindrome_sees_itself, cells), cells)];
            }
            (BlackDot, _) => msg!(
                black_dot_no_partner,
                digits,
                digit = now.grid.rules().size().highest_digit()
            ),
            (Whisper, _) => msg!(whisper_no_partner, digits),
            (_, Some(sum)) => msg!(xv_ways, sum, names = ways(pair, [all; 2], true)),
            _ => msg!(unmarked_no_partner, digits),
        };
        // On a whisper line, what goes for one pair goes for all.
        let cells = if now.clue.kind == Whisper {
            now.clue.cell_set()
        } else {
            cells
        };
        return vec![Reason::new(words, cells, digits)];
    }
    let each = [(one, other), (other, one)].into_iter();
    each.filter_map(|(known, cell)| by_partner(pair, now, known, cell))
        .collect()
}

fn by_partner(pair: &Pair, now: Now, other_cell: Cell, cell: Cell) -> Option<Reason> {
    let (held, kind) = (now.choices[other_cell], now.clue.kind);
    let digits = pair.partners(held);
    let gone_digits = Some(now.choices[cell] - digits).filter(|it| !it.is_empty())?;
    let (holds, needed_digits) = (now.holds(other_cell), pair.partners(gone_digits));
    let is_by_lack =
        held.len() > MOST_HELD || held.len() > 1 + gone_digits.len() + needed_digits.len();
    let words = match kind {
        Palindrome if is_by_lack => msg!(palindrome_mirrors, other_cell, cell).then(msg!(
            palindrome_lacks,
            other_cell,
            gone_digits
        )),
        Palindrome => msg!(palindrome_mirrors, other_cell, cell).then(holds),
        NonConsecutive | AllWhiteDots | AllDots | AllXv => holds.then(clashing(now, held, !digits)),
        _ if is_by_lack => msg!(pair_lacks, gone_digits, cell, needed_digits, other_cell),
        WhiteDot => holds.then(msg!(white_dot_partners, digits)),
        BlackDot => holds.then(msg!(black_dot_partners, digits)),
        Whisper => holds.then(msg!(whisper_partners, digits)),
        _ => holds.then(msg!(xv_partners, digits, sum = now.clue.amount()?)),
    };
    // A placed digit is the plainest thing to argue from.
    let rank = 2 + u8::from(held.len() > 1);
    Some(Reason::new(words, CellSet::of(cell), !digits).from(CellSet::of(other_cell), rank))
}

/// Why no neighbour without a mark can take the `barred` digits.
fn clashing(now: Now, held: DigitSet, barred: DigitSet) -> Message {
    let barred = barred & now.grid.rules().digits();
    // A lone digit is gone from its neighbours anyway.
    let is_known = held.len() == 1;
    let (digits, has_repeat) = match held.single() {
        Some(digit) => (barred.without(digit), false),
        None => (barred, barred.intersects(held)),
    };
    match now.clue.kind {
        // A 5 makes 10 only with another 5.
        _ if digits.is_empty() => msg!(unmarked_would_repeat),
        AllDots => msg!(unmarked_would_need_dot, digits, has_repeat, is_known),
        AllXv => msg!(unmarked_would_need_xv, digits, has_repeat, is_known),
        _ => msg!(unmarked_would_follow, digits, has_repeat, is_known),
    }
}

/// One reason for all the neighbours that a cell narrows in the same words.
pub fn merged(reasons: Vec<Reason>) -> Vec<Reason> {
    let mut merged = Vec::<Reason>::new();
    for reason in reasons {
        match merged.iter_mut().find(|it| it.words == reason.words) {
            Some(alike) => alike.excluded |= reason.excluded,
            None => merged.push(reason),
        }
    }
    merged
}

pub fn needs(pair: &Pair, now: Now, digits: DigitSet) -> Message {
    let names = ways(pair, pair.cells.map(|it| now.choices[it]), false);
    let common = (names.len() > 1).then(|| msg!(clue_each_has, digits));
    msg!(pair_ways, names).then(common)
}

/// Each two digits that go together, whichever cell has which.
fn ways(pair: &Pair, [one, other]: [DigitSet; 2], are_added: bool) -> Vec<Message> {
    let with = |digit: Digit| {
        (pair.partners(DigitSet::of(digit)) & other)
            .iter()
            .map(move |it| (digit.min(it), digit.max(it)))
    };
    let mut ways = Vec::from_iter(one.iter().flat_map(with));
    ways.sort_unstable();
    ways.dedup();
    let name = |(digit, other_digit): (Digit, Digit)| match are_added {
        true => Message::verbatim(format!("{digit}+{other_digit}")),
        false => msg!(name_digit_with, digit, other_digit),
    };
    ways.into_iter().map(name).collect()
}
