//! Reads a sentence back into the cells, houses and digits that it names.

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, HouseKind, HouseSet};
use crate::narrate::Mark;
use crate::words::{Message, Referent};

/// Cells, houses and digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Names {
    pub cells: CellSet,
    pub houses: HouseSet,
    pub digits: DigitSet,
}

impl Names {
    pub fn of(text: &str) -> Self {
        let lists = ReadBack::of(text).0.into_iter();
        lists.fold(Self::default(), |all, (_, names)| all.and(names))
    }

    /// What marks point at, with the digits that can be seen in the marked cells.
    pub fn shown(marks: &[Mark], grid: &Grid) -> Self {
        let mut shown = Self::default();
        for mark in marks {
            match *mark {
                Mark::House(house, _) => shown.houses.insert(house),
                Mark::Candidate(one, _) | Mark::Ghost(one, _) => shown.digits.insert(one.digit),

                _ => {}
            }
            if !matches!(mark, Mark::House(..)) {
                shown.cells |= mark.cells(grid.rules());
            }
            shown.digits |= grid.candidates_in(mark.cells(grid.rules()));
            shown.digits |= mark
                .cells(grid.rules())
                .iter()
                .filter_map(|cell| grid.digit(cell))
                .collect();
        }
        shown
    }

    pub fn without(self, other: Self) -> Self {
        Self {
            cells: self.cells - other.cells,
            houses: self.houses - other.houses,
            digits: self.digits - other.digits,
        }
    }

    fn and(self, other: Self) -> Self {
        Self {
            cells: self.cells | other.cells,
            houses: self.houses | other.houses,
            digits: self.digits | other.digits,
        }
    }
}

/// Whether each span refers to just what its words name, and no name or markup lies outside them.
pub fn has_true_spans(sentence: &Message) -> bool {
    let named = |words: &str| Names {
        digits: DigitSet::EMPTY,
        ..Names::of(&words.replace(['“', '”'], " "))
    };
    let names_nothing = |words: &str| named(words) == Names::default();
    let (text, mut read) = (sentence.text(), 0);
    let are_true = sentence.spans().iter().all(|span| {
        let before = &text[std::mem::replace(&mut read, span.range.end)..span.range.start];
        let words = &text[span.range.clone()];
        names_nothing(before)
            && match span.refers_to {
                Referent::Cells(cells) if words.contains("cage") => {
                    cells.first().is_some_and(|it| words.ends_with(it.name()))
                }
                Referent::Cells(cells) => {
                    named(words)
                        == Names {
                            cells,
                            ..Names::default()
                        }
                }
                Referent::Houses(houses) => {
                    named(words)
                        == Names {
                            houses,
                            ..Names::default()
                        }
                }
                Referent::Term(term) => words
                    .to_lowercase()
                    .starts_with(&term.name().text().to_lowercase()),
            }
    });
    are_true && names_nothing(&text[read..]) && !text.contains(['[', ']', '{', '}'])
}

/// A text as words in small letters and stops. A list of cells, houses or digits is the one word
/// `C`, `H` or `D`, with what it names.
pub struct ReadBack(Vec<(String, Names)>);

impl ReadBack {
    pub fn of(text: &str) -> Self {
        let mut spaced = text.to_lowercase();
        for stop in [",", ".", ":", ";", "?", "(", ")"] {
            spaced = spaced.replace(stop, &format!(" {stop} "));
        }
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let (mut rest, mut read) = (&words[..], Vec::new());
        while let [word, ..] = rest {
            let (length, word, names) = match named(rest) {
                Some((length, kind, names)) => (length, kind, names),
                None => (1, if *word == "an" { "a" } else { word }, Names::default()),
            };
            read.push((word.to_owned(), names));
            rest = &rest[length..];
        }
        // "The 8 cage at r2c3" names a cage, and neither a digit nor a cell.
        for at in 0..read.len() {
            if read[at].0 == "cage" && at + 2 < read.len() && read[at + 1].0 == "at" {
                let first = read[at + 2].1.cells.first();
                first
                    .into_iter()
                    .for_each(|cell| read[at + 2].1.cells.remove(cell));
                read[at.saturating_sub(1)].1.digits = DigitSet::EMPTY;
            }
        }
        Self(read)
    }

    /// For each place where these words occur, what their lists name.
    pub fn matches(&self, words: &str) -> Vec<Vec<Names>> {
        let words: Vec<&str> = words.split(' ').collect();
        let fits = |window: &&[(String, Names)]| {
            let mut pairs = window.iter().zip(&words);
            pairs.all(|((word, _), wanted)| word == wanted || *wanted == "_")
        };
        let lists = |window: &[(String, Names)]| {
            let names = window.iter().map(|(_, names)| *names);
            names.filter(|names| *names != Names::default()).collect()
        };
        self.0
            .windows(words.len())
            .filter(fits)
            .map(lists)
            .collect()
    }
}

/// The list that the words start with: its length in words, its kind and its members.
fn named(words: &[&str]) -> Option<(usize, &'static str, Names)> {
    let mut names = Names::default();
    if let Some((length, cells)) = list::<Cell>(words) {
        names.cells = cells.into_iter().collect();
        return Some((length, "C", names));
    }
    if let Some((length, digits)) = list::<Digit>(words) {
        names.digits = digits.into_iter().collect();
        return Some((length, "D", names));
    }
    let mut length;
    (length, names.houses) = houses(words)?;
    let (mut end, mut read) = (length, names.houses);
    while let Some(&separator @ ("," | "and")) = words.get(end)
        && let Some((more, others)) = houses(&words[end + 1..])
    {
        (end, read) = (end + 1 + more, read | others);
        if separator == "and" {
            (length, names.houses) = (end, read);
        }
    }
    Some((length, "H", names))
}

/// "row 3" or "rows 3 and 5".
fn houses(words: &[&str]) -> Option<(usize, HouseSet)> {
    const NAMES: &str = "row,column,box,piece,diagonal,window,shaded area,hidden window";
    let mut kinds = HouseKind::ALL.into_iter().zip(NAMES.split(','));
    kinds.find_map(|(kind, noun)| {
        let width = noun.split(' ').count();
        let (name, numbers) = words.split_at_checked(width)?;
        let (length, numbers) = match name.join(" ") {
            name if name == noun => list::<Digit>(numbers.get(..1)?)?,
            name if name == format!("{noun}s").replace("xs", "xes") => list::<Digit>(numbers)?,
            _ => return None,
        };
        Some((
            width + length,
            numbers
                .into_iter()
                .map(|it| kind.house(it.index()))
                .collect(),
        ))
    })
}

/// "a", or "a, b and c". Without the last word's "and" or "or", commas make no list.
fn list<T: std::str::FromStr>(words: &[&str]) -> Option<(usize, Vec<T>)> {
    let item = |index: usize| words.get(index)?.trim_end_matches('s').parse().ok();
    let mut items = vec![item(0)?];
    while let Some(next) = item(items.len() * 2) {
        let separator = words[items.len() * 2 - 1];
        items.push(next);
        match separator {
            "," => {}
            "and" | "or" | "nor" => return Some((items.len() * 2 - 1, items)),
            _ => break,
        }
    }
    items.truncate(1);
    Some((1, items))
}

#[test]
fn lists_are_read_whole_and_house_numbers_are_no_digits() {
    let text = "In rows 1 and 4 and box 9, an 8 fits in r1c1, r1c2 or r4c4, r5c5 aside.";
    let [lists] = &ReadBack::of(text).matches("in H , a D fits in C , C")[..] else {
        panic!("not read as one claim");
    };
    assert_eq!(format!("{:?}", lists[0].houses), "{r1, r4, b9}");
    assert_eq!(format!("{:?}", Names::of(text).digits), "{8}");
    assert_eq!((lists[2].cells.len(), lists[3].cells.len()), (3, 1));
}
