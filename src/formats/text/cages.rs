//! A list of cages or pieces as text. What parts its entries is not known, so every usual way is tried.

use std::ops::Range;

use lazy_regex::regex;

use super::{read_embedded, source, tables, tidy};
use crate::formats::groups::cage_list::CageList;
use crate::formats::groups::numbering::{self, Atom};
use crate::formats::rule_names::RuleName;
use crate::formats::{Draft, ReadFault, ReadResult, Reading};

/// One list, and what may stand above it, is no longer than this.
const MOST_BYTES: usize = 1 << 13;

pub fn read(text: &str) -> Option<Vec<ReadResult>> {
    let text = String::from_iter(text.lines().map(|line| tidy(line).into_owned() + "\n"));
    // A spreadsheet may write 15 as 15.0, but 1.2 is a cell.
    let text = regex!(r"\b(\d\d?)\.0+([,;\s])").replace_all(
        &text,
        if regex!(r"\b\d\.[1-9]\b").is_match(&text) {
            "$0"
        } else {
            "$1$2"
        },
    );
    let (mut lists, mut around, mut rest) = (Vec::new(), Vec::new(), &text[..]);
    while let Some((list, place)) = find(&rest[..rest.floor_char_boundary(MOST_BYTES)]) {
        lists.push(list);
        around.push(&rest[..place.start]);
        rest = &rest[place.end..];
    }
    around.push(rest);
    if lists.len() < 2 {
        let whole = lists.pop().map(|it| (it, around.join("\n")));
        let (list, others) = whole.or_else(|| find_named(&text))?;
        return Some(vec![puzzle(list, &others)]);
    }
    // Each puzzle's digits stand above its list, unless the last has some below.
    let has_digits_below = numbering::atoms(rest).count() > 8;
    let each = lists.into_iter().zip(&around[has_digits_below.into()..]);
    Some(each.map(|(list, others)| puzzle(list, others)).collect())
}

/// The list, with what stands around it: a title, digits, a map of pieces or a solution.
fn puzzle(list: CageList, others: &str) -> ReadResult {
    let mut lines = tables::numbered(others);
    let mut tables = tables::take_tables(&mut lines, list.size);
    let kind = if list.is_killer() { "killer" } else { "jigsaw" };
    let mut reading = Reading::from(Draft::of(list.size, []));
    match (read_embedded(others).pop(), list.map()) {
        (_, Some(map)) => tables.push((0, map)),
        (Some(digits), _) if tables.is_empty() => {
            reading.draft = digits
                .map_err(|_| ReadFault::Variant(RuleName(kind)))?
                .draft;
            list.add_to(&mut reading)?;
        }
        _ => list.add_to(&mut reading)?,
    }
    Ok(tables::puzzle(reading, &tables, &lines)?)
}

/// The first list that tiles a grid, or nearly, and the text that it takes up.
fn find(text: &str) -> Option<(CageList, Range<usize>)> {
    let (atoms, places): (Vec<_>, Vec<_>) = numbering::atoms(text).unzip();
    let (mut end, mut line, mut depth) = (0, 0, 0);
    // For each atom, whether it begins an entry in each way of parting them.
    let starts = Vec::from_iter(places.iter().enumerate().map(|(at, place)| {
        let gap = text.get(end..place.start).unwrap_or_default();
        let (breaks, mut least) = (gap.matches('\n').count(), depth);
        for sign in gap.chars() {
            depth = source::depth_after(sign, depth);
            least = least.min(depth);
        }
        (end, line) = (place.end, line + breaks);
        let is_number = |at: usize| matches!(atoms[at], Atom::Number(_));
        let by_lines = [breaks > 0, breaks > 0 || gap.contains([';', '|', '/'])];
        let by_brackets = [0, 1, 2, 3].map(|level| least <= level);
        let by_paragraphs = [
            breaks > 1,
            breaks > 0 && line % 2 == 0,
            breaks > 0 && line % 2 == 1,
        ];
        // Among named cells, a sum begins its entry or ends it.
        let by_sums = [is_number(at), is_number(at.max(1) - 1), gap.contains("sum")];
        [&by_lines[..], &by_brackets, &by_paragraphs, &by_sums].concat()
    }));
    let all = Vec::from_iter(0..atoms.len());
    let lists = (0..starts.first()?.len()).filter_map(|way| {
        let entries = all.chunk_by(|_, &at| !starts[at][way]);
        let entries = Vec::from_iter(entries.filter(|it| (2..25).contains(&it.len())));
        let lists = Vec::from_iter(entries.iter().map(|it| &atoms[it[0]..][..it.len()]));
        let list = CageList::find(&lists)?;
        let used = entries[list.entries.clone()].concat();
        Some((list, places[used[0]].start..places[*used.last()?].end))
    });
    lists.min_by_key(|it| it.0.flaws())
}

/// Lines such as `15: r1c1 r1c2` that cover only a part of the grid, and the other lines.
fn find_named(text: &str) -> Option<(CageList, String)> {
    // A solver's notes, such as `r1c1, r1c2 <> 5`, have other signs and words.
    let cage = regex!(r"(?i)^([\s\d,;:=+()\[\]]|cage|sum|r\d+c\d|[a-j]\d)+$");
    let is_cage = |line: &&str| line.contains(char::is_alphabetic) && cage.is_match(line);
    let (cages, others): (Vec<_>, Vec<_>) = text.lines().partition(is_cage);
    let atoms = |line| Vec::from_iter(numbering::atoms(line).map(|it| it.0));
    let entries = Vec::from_iter(cages.into_iter().map(atoms));
    let list = CageList::named(&Vec::from_iter(entries.iter().map(Vec::as_slice)))?;
    Some((list, others.join("\n")))
}
