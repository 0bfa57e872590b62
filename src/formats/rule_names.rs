//! The words by which titles, addresses and keys name a rule beyond the classic ones.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::board::{CellSet, ClueKind, Declaration, Form, Rule, Size};
use crate::words::Message;

/// Each rule's id in the catalogue, and its words. Two words may be run together. Those after the
/// bar have other meanings too, so they count only by themselves, as a key does.
const NAMES: &[(&str, &str)] = &[
    ("little-killer", "littlekiller"),
    ("anti-knight", "antiknight knight"),
    ("anti-king", "antiking kingsmove kingmove"),
    ("thermometer", "thermo thermometer"),
    ("arrow", "arrow"),
    ("sandwich", "sandwich sandwichsum"),
    ("non-consecutive", "nonconsecutive"),
    ("kropki", "kropki consecutive | difference ratio"),
    (
        "line",
        "renban whisper palindrome betweenline regionsum | line",
    ),
    ("quadruple", "| quadruple"),
    ("odd-even", "oddeven evenodd | odd even"),
    ("greater-than", "greaterthan inequalities futoshiki"),
    ("minimum-maximum", "fortress | minimum maximum"),
    ("xv", "xv"),
    ("samurai", "samurai"),
    ("kenken", "kenken calcudoku"),
    ("kakuro", "kakuro"),
    ("str8ts", "str8t"),
    ("killer", "killer cage sumdoku"),
    ("jigsaw", "jigsaw irregular squiggly nonomino"),
    ("diagonal", "diagonal xsudoku sudokux killerx jigsawx | x"),
    ("windoku", "windoku hyper"),
    ("extra-region", "extraregion | extra"),
    ("colour", "coloursudoku colorsudoku disjoint"),
];

/// The row of each word, and whether it counts only by itself.
static ROWS: LazyLock<HashMap<&str, (usize, bool)>> = LazyLock::new(|| {
    let mut rows = HashMap::new();
    for (row, (_, words)) in NAMES.iter().enumerate() {
        for (part, is_alone) in words.split('|').zip([false, true]) {
            rows.extend(part.split_whitespace().map(|word| (word, (row, is_alone))));
        }
    }
    rows
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleName(pub &'static str);

impl RuleName {
    /// Says that a puzzle has it.
    pub fn message(self) -> Message {
        Message::listed(&format!("variant-{}", self.0)).unwrap_or_default()
    }

    /// The rules of ours that it may stand for.
    pub fn rules(self) -> &'static [Rule] {
        use Rule::*;
        match self.0 {
            "little-killer" => &[LittleKiller],
            "anti-knight" => &[AntiKnight],
            "anti-king" => &[AntiKing],
            "thermometer" => &[Thermometer],
            "arrow" => &[Arrow, LittleKiller],
            "sandwich" => &[Sandwich],
            "non-consecutive" => &[NonConsecutive],
            "kropki" => &[Kropki],
            "line" => &[Whisper, Renban, Palindrome, Between, RegionSum],
            "quadruple" => &[Quadruple],
            "odd-even" => &[OddEven],
            "greater-than" | "minimum-maximum" => &[GreaterThan],
            "xv" => &[Xv],
            "killer" => &[Killer],
            "jigsaw" => &[Jigsaw],
            "diagonal" => &[Diagonal],
            "windoku" | "colour" | "extra-region" => &[Windoku, ShadedAreas, Disjoint],
            _ => &[],
        }
    }

    /// Whether it is a rule of ours that needs marks in their places, such as lines or dots.
    pub fn has_marks(self) -> bool {
        let mut marks = ClueKind::ALL
            .iter()
            .filter(|it| it.form() != Form::Everywhere);
        marks.any(|it| self.rules().contains(&it.rule()))
    }

    /// Its clue, if that holds all over the grid.
    pub fn everywhere(self) -> Option<ClueKind> {
        ClueKind::from_id(self.0).filter(|it| it.form() == Form::Everywhere)
    }

    /// Its houses, if the name alone tells where they are.
    pub fn houses(self, size: Size) -> Option<Vec<CellSet>> {
        match self.0 {
            "diagonal" => Some(size.diagonals().into()),
            "windoku" if size == Size::FULL => Some(Declaration::windows().into()),
            _ => None,
        }
    }
}

/// The rules that a text names, in the order of the table.
pub fn named_in(text: &str) -> Vec<RuleName> {
    // Most remarks are ratings, and a collection may have millions.
    if text.matches(char::is_alphabetic).count() < 3 && !text.contains(['x', 'X']) {
        return Vec::new();
    }
    let words = words(text);
    let row_of = |term: &str| {
        let plain = term.trim_end_matches(char::is_numeric);
        let plain = plain
            .strip_suffix('s')
            .filter(|_| !ROWS.contains_key(plain))
            .unwrap_or(plain);
        let &(row, is_alone) = ROWS
            .get(plain)
            .or_else(|| ROWS.get(plain.strip_suffix("sudoku")?))?;
        (!is_alone || words.len() == 1).then_some(row)
    };
    // A little killer is no killer.
    let is_changed = |at: usize| at > 0 && ["little", "non"].contains(&&*words[at - 1]);
    let starts = (0..words.len()).filter(|&at| !is_changed(at));
    let terms = starts.flat_map(|at| [words.get(at..=at), words.get(at..=at + 1)]);
    let mut rows = Vec::from_iter(terms.filter_map(|it| row_of(&it?.concat())));
    rows.sort_unstable();
    rows.dedup();
    // "Sudoku X-Wing" and "diagonal symmetry" are classic puzzles.
    let is_other = |word: &String| word == "wing" || word.starts_with("symmetr");
    rows.retain(|&row| NAMES[row].0 != "diagonal" || !words.iter().any(is_other));
    Vec::from_iter(rows.into_iter().map(|row| RuleName(NAMES[row].0)))
}

/// The words in lower case, also those of `antiKnight`.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for character in text.chars().filter(|c| !"'’".contains(*c)) {
        if last.is_lowercase() && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(character.to_lowercase());
        last = character;
    }
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty()).map(str::to_owned))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_its_sentence() {
        for &(id, _) in NAMES {
            assert!(!RuleName(id).message().is_empty(), "{id}");
        }
    }
}
