//! Lists, numbers and agreement.

use std::fmt::{self, Display, from_fn};

use super::phrase::{List, Maybe, Phrase, phrase};
use crate::board::{Candidate, CellSet, Digit, DigitSet, Grid, House, HouseKind, HouseSet};

/// "a, b and c".
pub fn all<I>(items: I) -> List<I> {
    list(items, ", ", " and ")
}

/// "a, b or c".
pub fn any<I>(items: I) -> List<I> {
    list(items, ", ", " or ")
}

/// "a, and b" or "a; b; and c", for items that are clauses or lists themselves.
pub fn clauses<I: IntoIterator + Clone>(items: I) -> List<I> {
    match items.clone().into_iter().nth(2) {
        None => list(items, ", ", ", and "),
        Some(_) => list(items, "; ", "; and "),
    }
}

pub fn list<I>(items: I, between: &'static str, last: &'static str) -> List<I> {
    List {
        items,
        between,
        last,
    }
}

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
    let name = NAMES.get(count).copied();
    let figures = name.is_none().then_some(count);
    phrase![Maybe(name), Maybe(figures)]
}

/// The form that agrees with a count.
pub fn agree(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

/// "one cell" or "three cells".
pub fn counted(count: usize, noun: &'static str) -> impl Phrase {
    phrase![number(count), " ", noun, agree(count, "", "s")]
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

/// "rows 1 and 4", or "rows 1 and 4 and box 9".
pub fn houses(houses: HouseSet) -> impl Phrase {
    let kinds = [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BOXES].map(|kind| houses & kind);
    let of_one_kind = |alike: HouseSet| {
        let (one, many) = kind_of(alike);
        let numbers = alike.iter().map(|house| &house.id()[1..]);
        phrase![agree(alike.len(), one, many), " ", all(numbers)]
    };
    all(kinds
        .into_iter()
        .filter(|alike| !alike.is_empty())
        .map(of_one_kind))
}

/// The word for one of these houses and for several: "row" and "rows" if all are rows.
pub fn kind_of(houses: HouseSet) -> (&'static str, &'static str) {
    let mut kinds = houses.iter().map(House::kind);
    let first = kinds.next().unwrap_or(HouseKind::Row);
    if kinds.all(|kind| kind == first) {
        (first.name(), first.plural())
    } else {
        ("house", "houses")
    }
}

/// "row", "column" or "box": what these cells share.
pub fn shared_kind(cells: CellSet) -> &'static str {
    let house = cells.common_houses().first();
    house.map_or("house", |house| house.kind().name())
}

/// "row 3": the house that these cells share.
pub fn shared_house(cells: CellSet) -> impl Display {
    from_fn(move |f| match cells.common_houses().first() {
        Some(house) => house.fmt(f),
        None => f.write_str("one house"),
    })
}

/// "in row 1, a 5 fits only in r1c1 or r1c2".
pub fn fits_only(grid: &Grid, house: House, digit: Digit) -> impl Phrase + use<> {
    let places = any(grid.places_in(house, digit));
    phrase!["in ", house, ", ", a(digit), " fits only in ", places]
}

/// "r1c1 can only be 3 or 7".
pub fn can_only_be(subject: impl Phrase, digits: DigitSet) -> impl Phrase {
    phrase![subject, " can only be ", any(digits)]
}

/// "the 5 in r1c3" or "the 5s in r1c3 and r4c7".
pub fn the_digits_in(digit: Digit, cells: CellSet) -> impl Phrase {
    let plural = cells.single().map_or("s in ", |_| " in ");
    phrase!["the ", digit, plural, all(cells)]
}

/// "the 5 in r1c3".
pub fn the(Candidate { cell, digit }: Candidate) -> impl Phrase {
    phrase!["the ", digit, " in ", cell]
}

/// "3s and 5s".
pub fn plurals(digits: DigitSet) -> impl Phrase {
    all(digits.iter().map(|digit| phrase![digit, "s"]))
}

/// The number of words in a phrase, without keeping its text.
pub fn word_count(phrase: impl Display) -> usize {
    struct Spaces(usize);

    impl fmt::Write for Spaces {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.bytes().filter(|&byte| byte == b' ').count();
            Ok(())
        }
    }

    let mut spaces = Spaces(0);
    // Counting cannot fail.
    let _ = fmt::write(&mut spaces, format_args!("{phrase}"));
    spaces.0 + 1
}
