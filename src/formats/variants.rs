//! The signs, in any format, that a puzzle has other rules than the classic ones.

use super::{ReadFault, Record, foreign, shortened};
use crate::board::Cell;
use crate::search;

/// A variant's name, and the words or pairs of words that stand for its rule.
const RULE_WORDS: &[(&str, &[&str])] = &[
    ("anti-knight", &["antiknight", "knight", "knights"]),
    ("anti-king", &["antiking", "kingsmove", "kingmove"]),
    ("diagonal", &["diagonal", "diagonals", "xsudoku", "sudokux"]),
    ("windoku", &["hyper", "hypersudoku", "extraregions"]),
    ("jigsaw", &["irregular", "squiggly", "nonomino"]),
    ("colour", &["coloursudoku", "colorsudoku", "disjoint"]),
    ("kropki", &["kropki", "consecutive", "nonconsecutive"]),
    ("odd-even", &["oddeven", "evenodd"]),
    ("greater-than", &["greaterthan", "inequalities"]),
    ("line", &["renban", "whisper", "whispers", "palindrome"]),
    ("sandwich", &["sandwich"]),
    ("arrow", &["arrow", "arrows"]),
    ("killer", &["cage", "cages"]),
];

/// What sites write where a puzzle has no rules of its own.
const STOCK_RULES: [&str; 2] = [
    "no rules provided for this puzzle please check the related video or website for rules",
    "normal standard classic regular sudoku rules apply",
];

/// The variant that a title, an address, a key or a text of rules names.
pub fn named_in(text: &str) -> Option<ReadFault> {
    let words = words(text);
    let pairs = words.windows(2).map(<[String]>::concat);
    let terms: Vec<_> = pairs.chain(words.clone()).collect();
    let has = |word: &&str| terms.iter().any(|term| term == word);
    // "Sudoku X-Wing" is no "Sudoku X".
    let is_named = |word: &&str| has(word) && !(*word == "sudokux" && has(&"xwing"));
    let mut rules = RULE_WORDS.iter();
    let rule = rules.find(|(_, words)| words.iter().any(is_named));
    foreign::variant_named_in(text).or(rule.map(|(name, _)| ReadFault::variant(name)))
}

/// The words in lower case, also those of `antiKnight`.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for character in text.chars().filter(|c| !"'’".contains(*c)) {
        if last.is_lowercase() && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(character.to_lowercase());
        last = character;
    }
    let words = spaced.split(|c: char| !c.is_alphabetic());
    Vec::from_iter(words.filter(|word| !word.is_empty()).map(str::to_owned))
}

/// Whether the classic rules give the puzzle one solution. A variant's seldom do.
pub fn is_classic(record: &Record) -> bool {
    search::solve(&record.position.givens_grid()).count() == 1
}

/// Refuses a text of rules that names a variant, or that the puzzle cannot do without.
pub fn check_wording(rules: &str, record: &Record) -> Result<(), ReadFault> {
    let is_stock = |stock: &&str| {
        let is_listed = |word: &String| stock.split(' ').any(|known| known == word);
        words(rules).iter().all(is_listed)
    };
    match named_in(rules) {
        Some(variant) => Err(variant),
        None if STOCK_RULES.iter().any(is_stock) || is_classic(record) => Ok(()),
        None => Err(unknown_rule(rules)),
    }
}

pub fn unknown_rule(name: &str) -> ReadFault {
    ReadFault::UnknownRule(shortened(name))
}

/// Whether these labels, one a cell, mark out the nine boxes.
pub fn are_boxes<T: PartialEq>(labels: &[T]) -> bool {
    let agree =
        |a: Cell, b: Cell| (labels[a.index()] == labels[b.index()]) == (a.block() == b.block());
    labels.len() == 81 && Cell::all().all(|a| Cell::all().all(|b| agree(a, b)))
}

/// Whether these characters map out a jigsaw: nine of each of nine, each beside one of its own.
pub fn is_jigsaw_map(labels: &[u8]) -> bool {
    let is_joined = |at: usize| {
        let beside =
            |other: usize| (at / 9).abs_diff(other / 9) + (at % 9).abs_diff(other % 9) == 1;
        let alike = (0..81).filter(|&other| labels[other] == labels[at]);
        alike.clone().count() == 9 && alike.clone().any(beside)
    };
    labels.len() == 81 && (0..81).all(is_joined) && !are_boxes(labels)
}
