//! Names what a text is, when no puzzle could be read from it.

use lazy_regex::{regex, regex_is_match};

use super::{row, tables};
use crate::board::Size;
use crate::formats::{ReadFault, codes, rule_names, shortened, token};

/// The kind of puzzle that the text seems to be, if it is not a broken classic one.
pub fn other_kind(text: &str) -> Option<ReadFault> {
    let tables = tables::take_tables(&mut tables::numbered(text), Size::FULL);
    let cells = tables.iter().flat_map(|it| &it.1.cells);
    let letters = cells
        .filter(|it| regex_is_match!("^[a-wyzA-WYZ]$", it))
        .count();
    let sums = regex!(r"(\b|[a-zA-Z])([123]\d|4[0-5])\b")
        .find_iter(text)
        .count();
    let rows = regex!(r"(?m)^[^a-zA-Z\n]*[.0][^a-zA-Z\n]*$")
        .find_iter(text)
        .count();
    let is_classic = sums < 12 && (rows >= 8 || regex_is_match!(r"[\d.]{70}|://", text));
    match rule_names::named_in(text).first() {
        _ if letters >= token::MIN_GIVENS && sums < 12 && !text.contains('^') => {
            Some(ReadFault::Letters)
        }
        _ if is_classic || regex_is_match!(r"\d{3}.*\|.*\d{3}", text) => None,
        Some(&name) => Some(ReadFault::Variant(name)),
        None => (sums >= 12 && text.lines().count() > 12 || text.contains("<^"))
            .then_some(ReadFault::UnreadSums),
    }
}

/// Why a text with no sign of a grid gave nothing.
pub fn why_none(text: &str) -> ReadFault {
    let cells = row::cells_of_long_line(text.trim());
    let are_cells = cells.iter().all(|it| token::is_cell(it)) && text.contains(char::is_numeric);
    let miscounted = are_cells.then(|| ReadFault::cell_count(cells.len()));
    needs_site(text)
        .or(miscounted)
        .unwrap_or(ReadFault::NoPuzzle)
}

/// Why this line of a list is no puzzle.
pub fn why_not(line: &str) -> ReadFault {
    needs_site(line).unwrap_or_else(|| ReadFault::NotAPuzzle(line.chars().take(40).collect()))
}

fn needs_site(text: &str) -> Option<ReadFault> {
    codes::site(text).map(|it| ReadFault::NeedsSite(shortened(it)))
}
