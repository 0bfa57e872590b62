//! A position as JSON, and the text by which a puzzle is known.

use serde::Serialize;

use super::layouts::{library_line, table};
use crate::board::{Cage, Cell, CellSet, Clue, Digit, DigitSet, Grid, Rules};
use crate::formats::Record;

/// A member of an object, unless it is not wanted. The order of the members is kept.
fn member(is_wanted: bool, key: &str, value: impl Serialize) -> Option<String> {
    let text = is_wanted.then(|| serde_json::to_string(&value).ok())??;
    Some(format!("\"{key}\":{text}"))
}

fn joined(members: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(members.into_iter().flatten()).join(",")
}

pub fn write(record: &Record) -> String {
    let (position, rules) = (&record.position, record.position.rules());
    let (grid, givens) = (&position.grid, position.givens);
    let digit = |cell| grid.digit(cell).map_or(0, Digit::get);
    let digits = |cells: CellSet| table(rules, |it| if cells.contains(it) { digit(it) } else { 0 });
    let marks = |at: fn(&Record, Cell) -> DigitSet| table(rules, |it| at(record, it).spelled());
    let mut members = vec![member(record.title.is_some(), "title", &record.title)];
    if rules.is_classic() {
        members.push(member(true, "puzzle", digits(givens)));
        let placed = || member(true, "placed", digits(!givens));
        members.extend((grid.filled_cells() != givens).then(placed));
        let candidates = || member(true, "candidates", marks(Record::candidates));
        members.extend((!grid.removed().is_empty()).then(candidates));
        let notes = || member(true, "notes", marks(Record::notes));
        members.extend((!record.notes.is_empty()).then(notes));
    } else {
        members.push(member(true, "puzzle", position.givens_grid().to_string()));
        let begun = || member(true, "position", library_line(position));
        members.extend(record.is_begun().then(begun));
        members.push(Some(rules_json(rules)));
    }
    let text = record.rule_text();
    members.push(member(text.is_some(), "rule_text", text));
    format!("{{{}}}\n", joined(members))
}

/// A variant's rules as the members of a JSON object, without its braces. [`identity`] rests on
/// this text and is stored, so not a character of it may change.
pub fn rules_json(rules: &Rules) -> String {
    let (stated, cells) = (rules.declaration(), rules.cells().iter());
    let names = |cells: &CellSet| Vec::from_iter(cells.iter().map(Cell::name));
    let labels = String::from_iter(cells.map(|it| it.region(rules).number().to_string()));
    let extra = Vec::from_iter(stated.extra.iter().map(names));
    let cage = |Cage { cells, sum }: &Cage| {
        joined([
            member(sum.is_some(), "sum", sum),
            member(true, "cells", names(cells)),
        ])
    };
    let cages = Vec::from_iter(rules.cages().iter().map(cage)).join("},{");
    let clues = Vec::from_iter(rules.clues().iter().map(clue_json)).join("},{");
    joined([
        member(true, "size", stated.size.get()),
        member(stated.regions != stated.size.boxes(), "regions", labels),
        member(!extra.is_empty(), "extra", extra),
        (!cages.is_empty()).then(|| format!("\"cages\":[{{{cages}}}]")),
        (!clues.is_empty()).then(|| format!("\"constraints\":[{{{clues}}}]")),
    ])
}

fn clue_json(clue: &Clue) -> String {
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|it| it.name()));
    let digits = Vec::from_iter(clue.digits.iter().map(|it| it.get()));
    joined([
        member(true, "rule", clue.kind.id()),
        member(!clue.circle.is_empty(), "circle", names(&clue.circle)),
        member(!clue.cells.is_empty(), "cells", names(&clue.cells)),
        member(clue.sum.is_some(), "sum", clue.sum),
        member(!digits.is_empty(), "digits", digits),
    ])
}

/// Text that tells one puzzle from any other: its givens, and for a variant a checksum of its rules.
pub fn identity(givens: &Grid) -> String {
    if givens.rules().is_classic() {
        return givens.to_string();
    }
    let mut checksum = flate2::Crc::new();
    checksum.update(rules_json(givens.rules()).as_bytes());
    format!("{givens}-{:08x}", checksum.sum())
}
