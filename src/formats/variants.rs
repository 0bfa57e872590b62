//! The signs, in any format, that a puzzle has other rules than the classic ones.

use super::error::rules_named;
use super::{ReadFault, Record, foreign, shortened};
use crate::board::{Cell, Rules};
use crate::search;

/// A published variant takes far fewer guesses than this.
const MOST_GUESSES: u64 = 300_000;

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
    ("little killer", &["littlekiller", "littlekillers"]),
    ("XV", &["xv"]),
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
    named_beyond(text, Rules::classic())
}

/// The same, passing over those that these rules have.
pub fn named_beyond(text: &str, known: Rules) -> Option<ReadFault> {
    first_named(text, |name| {
        !known
            .declaration()
            .rules()
            .any(|it| rules_named(name).contains(&it))
    })
}

/// The same, passing over all that we have.
pub fn unsupported_in(text: &str) -> Option<ReadFault> {
    first_named(text, |name| rules_named(name).is_empty())
}

fn first_named(text: &str, is_new: impl Fn(&str) -> bool) -> Option<ReadFault> {
    let words = words(text);
    let pairs = words.windows(2).map(<[String]>::concat);
    let terms: Vec<_> = pairs.chain(words.clone()).collect();
    let has = |word: &&str| terms.iter().any(|term| term == word);
    // "Sudoku X-Wing" is no "Sudoku X".
    let is_named = |word: &&str| has(word) && !(*word == "sudokux" && has(&"xwing"));
    let mut rules = RULE_WORDS.iter();
    let rule = rules.find(|(name, words)| is_new(name) && words.iter().any(is_named));
    let name = foreign::variants_named_in(text).find(|name| is_new(name));
    name.or(rule.map(|it| it.0)).map(ReadFault::variant)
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

/// Whether the rules that were read give the puzzle one solution. With one missing, they seldom do.
pub fn is_proper(record: &Record) -> bool {
    let grid = record.position.givens_grid();
    match grid.rules().is_classic() {
        true => search::solve(&grid).count() == 1,
        false => search::solve_within(&grid, grid.rules().cages(), MOST_GUESSES)
            .is_some_and(|it| it.count() == 1),
    }
}

/// Refuses a text of rules that names a variant, or that the puzzle cannot do without.
pub fn check_wording(rules: &str, record: &Record) -> Result<(), ReadFault> {
    let is_stock = |stock: &&str| {
        let is_listed = |word: &String| stock.split(' ').any(|known| known == word);
        words(rules).iter().all(is_listed)
    };
    match named_beyond(rules, record.position.rules()) {
        Some(variant) => Err(variant),
        None if STOCK_RULES.iter().any(is_stock) || is_proper(record) => Ok(()),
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
