//! Pattern overlay: every way to lay out one digit.

use super::Role;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, agree, all, any, counted, number};
use crate::board::{Candidate, CellSet, Digit, HouseSet};

/// More layouts than this are too many to page through.
const MOST_SHOWN: usize = 12;
/// How many stand for the rest when there are too many.
const EXAMPLES: usize = 3;

pub fn tell(teller: &mut Teller, digit: Digit) {
    let grid = teller.grid;
    let mut layouts = Layouts::default();
    layouts.extend(
        HouseSet::ROWS - grid.placed(digit).houses(),
        grid.places(digit),
        CellSet::EMPTY,
    );
    let marker = teller.out.keep();
    marker.digits(grid.placed(digit), Role::Context).places(
        digit,
        grid.places(digit),
        Role::Pattern,
    );
    say!(
        teller,
        "Look only at the places for {}. A complete layout of the {digit}s must put one in every row, column and box.",
        a(digit)
    );
    let ways = counted(layouts.count, "such layout");
    let are = agree(layouts.count, "is", "are");
    let found = format_args!("Trying the places row by row shows that there {are} just {ways}.");
    if layouts.count > MOST_SHOWN {
        layouts.first.truncate(EXAMPLES);
        say!(teller, "{found} Here are {} of them.", number(EXAMPLES));
    } else {
        say!(teller, [found]);
    }
    for (index, &cells) in layouts.first.iter().enumerate() {
        let lead = if index == 0 {
            agree(layouts.count, "It", "One layout")
        } else {
            "Another"
        };
        say!(teller, "{lead} puts the {digit}s in {}.", all(cells))
            .ghosts(cells.iter().map(|cell| Candidate::new(cell, digit)));
    }
    let unused = any(teller.step.changed_cells());
    conclude!(teller, "No layout uses {unused}, so");
    summarize!(
        teller,
        "No complete layout of the {digit}s uses {unused}, so"
    );
}

#[derive(Default)]
struct Layouts {
    count: usize,
    first: Vec<CellSet>,
}

impl Layouts {
    fn extend(&mut self, rows: HouseSet, places: CellSet, chosen: CellSet) {
        let Some(row) = rows.first() else {
            self.count += 1;
            if self.first.len() < MOST_SHOWN {
                self.first.push(chosen);
            }
            return;
        };
        for cell in places & row.cells() {
            self.extend(rows.without(row), places - cell.peers(), chosen.with(cell));
        }
    }
}
