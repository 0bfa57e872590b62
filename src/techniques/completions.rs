//! The ways to complete one digit. A place that none of them uses is false.
//!
//! Every argument about a single digit can remove only such places, so the finders of those
//! arguments skip a digit that has none.

use std::cell::RefCell;

use crate::board::{CellSet, Digit, HouseSet};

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
    let rows: HouseSet = HouseSet::ROWS
        .iter()
        .filter(|row| places.intersects(row.cells()))
        .collect();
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
    let Some(mut row) = rows.first() else {
        return Some(CellSet::EMPTY);
    };
    for other in rows {
        if (places & other.cells()).without_first().is_empty() {
            row = other;
            break;
        }
    }
    let choices = places & row.cells();
    (choices - used)
        .iter()
        .chain(choices & used)
        .find_map(|cell| Some(complete(places - cell.peers(), rows.without(row), used)?.with(cell)))
}
