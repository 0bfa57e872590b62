//! Pattern overlay: every way to lay out one digit.

use super::Role;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::template::{borrowing, phrase};
use super::words::{a, agree, any, counted, number};
use crate::board::{Candidate, CellSet, Digit, HouseSet, Rules};
use crate::techniques::houses_to_fill;

/// More layouts than this are too many to page through.
const MOST_SHOWN: usize = 12;
/// How many stand for the rest when there are too many.
const EXAMPLES: usize = 3;

pub fn tell(narrator: &mut Narrator, digit: Digit) {
    let grid = narrator.grid;
    ask!(narrator:
        "List the ways to place all the remaining {digit}s. Which places does none of them use?",
        digit);
    let mut layouts = Layouts::default();
    layouts.extend(
        houses_to_fill(grid, digit),
        grid.places(digit),
        CellSet::EMPTY,
        narrator.rules(),
    );
    let marker = narrator.out.keep();
    marker.digits(grid.placed(digit), Role::Context).places(
        digit,
        grid.places(digit),
        Role::Pattern,
    );
    say!(narrator:
        "Look only at the places for {a_digit}. A way to put one in every {houses} is called a [layout].", a_digit = a(digit), houses = if narrator.rules().is_classic() { phrase!("row, column and box") } else { phrase!("[house]") });
    let ways = counted(
        layouts.count,
        phrase!("such [layout]"),
        phrase!("such [layouts]"),
    );
    let are = agree(layouts.count, "is", "are");
    let found = borrowing!(
        "Trying the places row by row shows that there {are} just {ways}.",
        are,
        ways
    );
    if layouts.count > MOST_SHOWN {
        layouts.first.truncate(EXAMPLES);
        say!(narrator: "{found} Here are {count} of them.", found, count = number(EXAMPLES));
    } else {
        narrator.out.say(found);
    }
    for (index, &cells) in layouts.first.iter().enumerate() {
        let lead = if index == 0 {
            agree(layouts.count, phrase!("It"), phrase!("One [layout]"))
        } else {
            phrase!("Another")
        };
        say!(narrator: "{lead} puts the {digit}s in {cells}.", lead, digit, cells)
            .ghosts(cells.iter().map(|cell| Candidate::new(cell, digit)));
    }
    let unused = any(narrator.step.changed_cells());
    conclude!(narrator: "No [layout] uses {unused}, so", unused);
    summarize!(narrator: "No complete [layout] of the {digit}s uses {unused}, so", digit, unused);
}

#[derive(Default)]
struct Layouts {
    count: usize,
    first: Vec<CellSet>,
}

impl Layouts {
    fn extend(&mut self, rows: HouseSet, places: CellSet, chosen: CellSet, rules: Rules) {
        let Some(row) = rows.first() else {
            self.count += 1;
            if self.first.len() < MOST_SHOWN {
                self.first.push(chosen);
            }
            return;
        };
        for cell in places & row.cells(rules) {
            self.extend(
                rows - cell.houses(rules),
                places - cell.peers(rules),
                chosen.with(cell),
                rules,
            );
        }
    }
}
