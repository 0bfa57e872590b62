//! Names what a text is, when it is not a classic 9x9 sudoku.

use super::{row, tidy};
use crate::board::Cell;
use crate::formats::foreign::variant_named_in;
use crate::formats::token::{self, MIN_GIVENS};
use crate::formats::{ReadFault, Record, links, shortened, variants};

/// Refuses a whole text as a puzzle of another kind. `found` is the first grid that was read.
pub fn diagnose(text: &str, found: Option<&Record>) -> Option<ReadFault> {
    let words = text.to_lowercase();
    let cages = words.lines().filter(|line| line.contains("cage")).count();
    // "Killer" is also a name for a hard puzzle, but such a puzzle has givens enough.
    let is_sparse =
        |record: &Record| record.position.givens.len() < MIN_GIVENS && !record.is_begun();
    let sums = words.lines().filter(|line| is_cage(line)).count();
    if cages >= 3 || sums >= 2 || words.contains("3x3::k:") || words.contains("3x3:d:k:") {
        Some(ReadFault::variant("killer"))
    } else if has_jigsaw_map(text) {
        Some(ReadFault::variant("jigsaw"))
    } else if let Some(record) = found {
        let killer = ReadFault::variant("killer");
        let is_unsound = || !record.is_begun() && !variants::is_proper(record);
        // Further down, the words may be about another puzzle.
        let heading = text
            .lines()
            .take(3)
            .filter(|line| !line.to_lowercase().contains("symmetr"));
        let named = variants::named_in(&heading.collect::<Vec<_>>().join("\n"));
        let anywhere = variant_named_in(text).or((cages > 0).then(|| killer.clone()));
        (anywhere.filter(|_| is_sparse(record)))
            .or(named.filter(|variant| *variant != killer && is_unsound()))
    } else if text.lines().any(|line| links::read(line).is_some()) {
        None
    } else {
        other_size(text)
            .map(ReadFault::OtherSize)
            .or_else(|| variant_named_in(text).filter(|_| !has_rows(text)))
    }
}

/// Why a text with no sign of a grid gave nothing.
pub fn why_none(text: &str) -> ReadFault {
    let cells = row::cells_of_long_line(text.trim());
    match links::site(text) {
        Some(site) => ReadFault::NeedsSite(shortened(site)),
        None if cells.iter().all(|cell| token::is_cell(cell))
            && text.contains(char::is_numeric) =>
        {
            ReadFault::cell_count(cells.len())
        }
        None => ReadFault::NoPuzzle,
    }
}

/// Why this line of a list is no puzzle.
pub fn why_not(line: &str) -> ReadFault {
    match links::site(line) {
        Some(site) => ReadFault::NeedsSite(shortened(site)),
        None => ReadFault::NotAPuzzle(line.chars().take(40).collect()),
    }
}

/// A sum and its cells, in lower case: `15: r1c1 r1c2`, `cage 3 = a1 + a2`.
fn is_cage(line: &str) -> bool {
    let words = line.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| !["", "cage", "sum"].contains(word));
    let (cells, others): (Vec<_>, Vec<_>) = words.partition(|word| {
        matches!(word.as_bytes(), [b'a'..=b'j', b'1'..=b'9']) || word.parse::<Cell>().is_ok()
    });
    // A solver's notes, such as `r1c1, r1c2 <> 5`, have other signs.
    cells.len() >= 2
        && matches!(others[..], [sum] if matches!(sum.parse(), Ok(3..=45)))
        && !line.contains(['<', '>', '!', '≠'])
        && !(line.contains('=') && line.contains(['-', '(']))
}

/// Whether a word of 81 characters, or nine lines of nine, map out a jigsaw's pieces.
fn has_jigsaw_map(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let signs = |line: &str| Vec::from_iter(line.bytes().filter(u8::is_ascii_alphanumeric));
    let rows: Vec<_> = text
        .lines()
        .map(signs)
        .filter(|row| row.len() == 9)
        .collect();
    let mut maps = words
        .map(Vec::from)
        .chain(rows.windows(9).map(<[_]>::concat));
    maps.any(|map| variants::is_jigsaw_map(&map))
}

fn has_rows(text: &str) -> bool {
    let is_row =
        |line: &&str| line.chars().all(|c| !c.is_alphabetic()) && line.contains(['.', '0']);
    text.lines().filter(is_row).count() >= 8
        || text
            .split_whitespace()
            .any(|word| (70..90).contains(&word.len()))
}

/// The side of the square that most lines of the text form, if it is not nine.
fn other_size(text: &str) -> Option<usize> {
    let lines: Vec<_> = text.lines().map(tidy::tidy).collect();
    let widths = |line: &str| {
        let line = line.replace(['[', ']', '{', '}'], " ");
        let words = row::words(&line);
        let is_symbols = |word: &&str| word.len() <= 2 || !word.contains(char::is_lowercase);
        let has_blanks = |word: &&str| word.contains('.') && !word.ends_with('.');
        let is_cells = line.contains(char::is_numeric) && words.iter().all(is_symbols)
            || words.iter().any(has_blanks)
            || !words.is_empty() && words.concat().chars().all(|c| c == '.');
        let [commas, semicolons, tabs] = [',', ';', '\t'].map(|sign| line.split(sign).count());
        let bars = line.trim().trim_matches('|').split('|').count();
        let letters = words.concat().len();
        (is_cells && !line.contains("--")).then_some([
            words.len(),
            letters,
            commas,
            semicolons,
            tabs,
            bars,
        ])
    };
    let rows: Vec<_> = lines.iter().filter_map(|line| widths(line)).collect();
    let with = |side: usize| rows.iter().filter(|widths| widths.contains(&side)).count();
    if let [only] = rows[..] {
        return [4, 6, 12, 16, 25]
            .into_iter()
            .find(|side| only[..2].contains(&(side * side)));
    }
    let fits = |&side: &usize| {
        with(side) >= side
            && with(side) * 4 >= rows.len() * 3
            && (rows.len() != 9 || with(side) < 9)
    };
    [25, 16, 12, 10, 8, 6, 4]
        .into_iter()
        .find(fits)
        .filter(|_| with(9) * 2 < rows.len())
}
