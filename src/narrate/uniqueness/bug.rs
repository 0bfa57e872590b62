//! The one candidate that keeps a grid from coming in twos.

use crate::board::{Candidate, CellSet};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, ask, conclude, say, summarize};
use crate::narrate::words::{a, any};

pub fn bug(narrator: &mut Narrator, placed: Candidate) {
    let (grid, Candidate { cell, digit }) = (narrator.grid, placed);
    ask!(narrator:
        "The marked cells have two [candidates] each. In the one cell with more, which digit stands three times in its [houses]?");
    let marker = narrator.out.keep();
    marker.cell(cell, Role::Pattern);
    say!(narrator:
        "Every empty cell has just two [candidates], except {cell}, which can be {digits}.",
        cell, digits = any(grid.candidates(cell)))
    .candidates(*grid.all_candidates(), Role::Context)
    .contents(grid, CellSet::of(cell), Role::Pattern);
    let houses = cell.houses(narrator.rules());
    say!(narrator:
        "In each [house], every missing digit has just two places, except that {a_digit} has three in {houses}.",
        a_digit = a(digit), houses)
    .houses(houses, Role::Context)
    .places(digit, grid.places(digit) & houses.cells(grid.rules()), Role::Pattern)
    .candidate(placed, Role::Fin);
    let kept = narrator.out.kept();
    let marker = narrator.out.keep();
    marker
        .candidates(*grid.all_candidates(), Role::Context)
        .candidate(placed, Role::Excluded);
    say!(narrator:
        "Suppose that {cell} is not {digit}. Then everything comes in twos: two [candidates] in each cell, and two places for each digit. This is called a [BUG].",
        cell, digit);
    say!(narrator:
        "If a [BUG] has a solution, taking the other [candidate] in every cell gives a second one. But this puzzle has exactly one solution.");
    narrator.out.restore(kept);
    conclude!(narrator: "Only the extra {digit} prevents the [BUG], so", digit);
    summarize!(narrator:
        "Without {a_digit} in {cell}, all [candidates] would come in twos, which cannot give exactly one solution, so",
        a_digit = a(digit), cell);
}
