//! The cages of f-puzzles and SudokuPad, of which some are houses and some only notes.

use super::metadata;
use crate::board::{Cage, Declaration};
use crate::formats::groups::numbering::Numbering;
use crate::formats::json::rules;
use crate::formats::json::value::Value;
use crate::formats::{ReadFault, Reading};

/// A cage with a line such as `title: Monday` is a note, and no cage.
pub fn without_notes<'a>(reading: &mut Reading, cages: &'a Value<'a>) -> Vec<&'a Value<'a>> {
    let mut cages = cages.entries();
    cages.retain(|cage| {
        let note = cage.get("v value").text().split_once(':');
        let members = note.map(|(key, text)| (key.into(), Value::Text(text.trim().into())));
        metadata::add(reading, &Value::Object(members.into_iter().collect()), "");
        note.is_none() && cage.has("ce cells")
    });
    cages
}

/// A cage as large as a house is a house, unless it stands among a killer's.
pub fn add_cages(drawn: &[&Value], first: usize, rules: &mut Declaration) -> Result<(), ReadFault> {
    let (size, cages) = (rules.size, &mut Vec::from_iter(rules.cages()));
    for value in drawn {
        let cells = Numbering::pairs(size, first).cells(&rules::atoms(value));
        let cells = cells.ok_or_else(|| rules::bad_list(value, size))?;
        let sum = rules::sum_of(value)?.filter(|_| value.get("style").text() != "extraregion");
        cages.push(Cage { cells, sum });
    }
    let whole = Some(size.house_sum() as u8);
    let is_house = |it: &Cage| it.cells.len() == size.get() && it.sum.or(whole) == whole;
    let is_killer = !cages.iter().all(is_house);
    let houses = cages.extract_if(.., |it| is_house(it) && (it.sum.is_none() || !is_killer));
    rules.extra.extend(houses.map(|it| it.cells));
    *rules = rules.with_cages(cages.drain(..));
    Ok(())
}
