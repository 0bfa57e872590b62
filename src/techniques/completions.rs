//! The ways to complete one digit. A place that none of them uses is false.
//!
//! Every argument about a single digit can remove only such places, so the finders of those
//! arguments skip a digit that has none.

use std::cell::RefCell;

use crate::board::{CellSet, Digit, House, HouseSet};

/// The places that lie in no way of completing the digit.
pub fn unusable(digit: Digit, places: CellSet) -> CellSet {
    thread_local! {
        // Most steps leave most digits as they were, so the last answers are worth keeping.
        static LAST: RefCell<[(CellSet, CellSet); 9]> = const { RefCell::new([(CellSet::EMPTY, CellSet::EMPTY); 9]) };
    }
    LAST.with_borrow_mut(|last| {
        let last = &mut last[digit.index()];
        if last.0 != places {
            *last = (places, places - usable(places));
        }
        last.1
    })
}

fn usable(places: CellSet) -> CellSet {
    let has_place = |row: &House| places.intersects(row.cells());
    let rows: HouseSet = HouseSet::ROWS.iter().filter(has_place).collect();
    let mut used = CellSet::EMPTY;
    for cell in places {
        if !used.contains(cell)
            && let Some(others) = complete(places - cell.peers(), rows.without(cell.row()), used)
        {
            used |= others.with(cell);
        }
    }
    used
}

/// One place in each of these rows, no two of them peers. Places not yet `used` are tried first, so
/// that few completions settle them all.
fn complete(places: CellSet, rows: HouseSet, used: CellSet) -> Option<CellSet> {
    let is_forced = |row: &House| (places & row.cells()).without_first().is_empty();
    let Some(row) = rows.iter().find(is_forced).or(rows.first()) else {
        return Some(CellSet::EMPTY);
    };
    let choices = places & row.cells();
    (choices - used)
        .iter()
        .chain(choices & used)
        .find_map(|cell| Some(complete(places - cell.peers(), rows.without(row), used)?.with(cell)))
}
