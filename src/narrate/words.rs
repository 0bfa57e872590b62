//! Numbers, and the phrases that several narrators share.

pub use super::phrase::{agree, all, any, clauses};

use super::phrase::{Phrase, from_fn};
use super::template::{phrase, put};
use crate::board::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid, House, HouseKind, HouseSet, Rules,
};

/// "a 7" or "an 8".
pub fn a(digit: Digit) -> &'static str {
    [
        "a 1", "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "a 9",
    ][digit.index()]
}

/// A count in letters, so that it is not taken for a digit on the board.
pub fn number(count: usize) -> impl Phrase + Copy {
    const NAMES: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    from_fn(move |out| match NAMES.get(count) {
        Some(name) => name.write(out),
        None => count.write(out),
    })
}

/// "one cell" or "three cells".
pub fn counted<P: Phrase>(count: usize, one: P, many: P) -> impl Phrase {
    let noun = agree(count, one, many);
    phrase!("{count} {noun}", count = number(count), noun)
}

/// "sees" or "see", for this many cells.
pub fn see(count: usize) -> impl Phrase {
    agree(count, phrase!("[sees]"), phrase!("[see]"))
}

/// Things just named, as an object.
pub fn them_all(count: usize) -> &'static str {
    match count {
        1 => "it",
        2 => "both",
        _ => "them all",
    }
}

/// Opens the conclusion that several cases share.
pub fn either_way(cases: usize) -> &'static str {
    if cases == 2 {
        "either way"
    } else {
        "in every case"
    }
}

/// The word for `count` of these houses: "row" or "rows" if all are rows.
pub fn kind_of(houses: HouseSet, count: usize) -> impl Phrase {
    let is_shared = |kind: &HouseKind| houses.iter().all(|house| house.kind() == *kind);
    let kind = houses.first().map(House::kind).filter(is_shared);
    from_fn(move |out| match kind {
        Some(kind) => agree(count, kind.name(), kind.plural()).write(out),
        None => agree(count, phrase!("[house]"), phrase!("[houses]")).write(out),
    })
}

/// "row", "column" or "box": what these cells share.
pub fn shared_kind(cells: CellSet, rules: Rules) -> impl Phrase {
    from_fn(move |out| match cells.common_unit(rules) {
        Some(unit) => unit.kind_name().write(out),
        None => put!(out: "[house]"),
    })
}

/// "row 3": the house or the cage that these cells share.
pub fn shared_house(cells: CellSet, rules: Rules) -> impl Phrase {
    from_fn(move |out| match cells.common_unit(rules) {
        Some(unit) => unit.write(out),
        None => put!(out: "one [house]"),
    })
}

/// "in row 1, a 5 fits only in r1c1 or r1c2".
pub fn fits_only(grid: &Grid, house: House, digit: Digit) -> impl Phrase + use<> {
    let (one, places) = (a(digit), any(grid.places_in(house, digit)));
    phrase!(
        "in {house}, {one} fits only in {places}",
        house,
        one,
        places
    )
}

/// "r1c1 can only be 3 or 7".
pub fn can_only_be(subject: impl Phrase, digits: DigitSet) -> impl Phrase {
    let digits = any(digits);
    phrase!("{subject} can only be {digits}", subject, digits)
}

/// "the 5 in r1c3".
pub fn the(Candidate { cell, digit }: Candidate) -> impl Phrase {
    phrase!("the {digit} in {cell}", digit, cell)
}

/// "3s and 5s".
pub fn plurals(digits: DigitSet) -> impl Phrase {
    all(digits.iter().map(|digit| phrase!("{digit}s", digit)))
}

/// "5 from r1c2 and r1c3, and 7 from r2c2".
pub fn removals(removed: CandidateSet) -> impl Phrase {
    let digits = Digit::all().filter(move |&digit| !removed[digit].is_empty());
    clauses(digits.map(move |digit| phrase!("{digit} from {cells}", digit, cells = removed[digit])))
}
