//! The digits and the regions of a site's grid.

use crate::board::{Declaration, Size};
use crate::formats::json::keys::Role;
use crate::formats::json::rules::Stated;
use crate::formats::json::value::Value;
use crate::formats::{ReadFault, Reading, token};
use crate::words::msg;

/// The digits, as givens. Marks that the setter wrote are all that their cell may take.
pub fn read_cells(size: Size, cells: &[&Value], given_marks: &str) -> Result<Reading, ReadFault> {
    let spellings = Vec::from_iter(cells.iter().map(|it| it.get("v value").name()));
    let mut reading = Reading::from(token::read_spellings(size, &spellings)?);
    let placed = size.cells().iter().zip(cells);
    for (cell, value) in placed.filter(|it| it.1.has(given_marks)) {
        let others = size.digits() - value.get(given_marks).digits();
        reading.removed.extend(others.at(cell));
        reading
            .leftovers
            .doubt(ReadFault::PossibleRule(msg!(read_has_given_marks)));
    }
    Ok(reading)
}

/// The usual boxes hold if nothing is said. An empty list says that there are none.
pub fn with_regions(mut reading: Reading, regions: Option<&Value>) -> Result<Reading, ReadFault> {
    let mut stated = Stated::default();
    if regions.is_some_and(|it| !stated.take(Role::Regions, it)) {
        // The solver may have to find the regions, or they may only be drawn.
        let doubt = ReadFault::PossibleRule(msg!(read_has_no_boxes));
        reading.leftovers.doubt(doubt);
        reading.rules.push(boxless(reading.draft.size));
        return Ok(reading);
    }
    let mut reading = stated.add_to(reading)?;
    reading.rules.truncate(1);
    reading.rules[0].regions.retain(|it| !it.is_empty());
    reading.rules[0].regions.sort_by_key(|it| it.first());
    Ok(reading)
}

pub fn boxless(size: Size) -> Declaration {
    let mut rules = Declaration::plain(size);
    rules.set_regions(size.cells().iter().map(|it| it.row()));
    rules
}
