//! The one candidate that keeps a grid from coming in twos.

use crate::board::{Candidate, CellSet};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, ask, conclude, say, summarize};

pub fn bug(narrator: &mut Narrator, placed: Candidate) {
    let (grid, Candidate { cell, digit }) = (narrator.grid, placed);
    ask!(narrator: bug_question);
    narrator.out.keep().cell(cell, Role::Pattern);
    say!(narrator: bug_cells, cell, digits = grid.candidates(cell))
        .candidates(*grid.all_candidates(), Role::Context)
        .contents(grid, CellSet::of(cell), Role::Pattern);
    let houses = cell.houses(grid.rules());
    let places = grid.places(digit) & houses.cells(grid.rules());
    say!(narrator: bug_places, digit, houses)
        .houses(houses, Role::Context)
        .places(digit, places, Role::Pattern)
        .candidate(placed, Role::Fin);
    let kept = narrator.out.kept();
    let marker = narrator.out.keep();
    marker
        .candidates(*grid.all_candidates(), Role::Context)
        .candidate(placed, Role::Excluded);
    say!(narrator: bug_suppose, cell, digit);
    say!(narrator: bug_why);
    narrator.out.restore(kept);
    conclude!(narrator: bug_prevented, digit);
    summarize!(narrator: bug_summary, digit, cell);
}
