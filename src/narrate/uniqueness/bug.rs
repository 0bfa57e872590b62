//! The one candidate that keeps a grid from coming in twos.

use crate::board::{Candidate, CellSet};
use crate::narrate::Role;
use crate::narrate::teller::{Teller, conclude, say, summarize};
use crate::narrate::words::{self, a, any};

pub fn bug(teller: &mut Teller, placed: Candidate) {
    let (grid, Candidate { cell, digit }) = (teller.grid, placed);
    let marker = teller.out.keep();
    marker.cell(cell, Role::Pattern);
    say!(
        teller,
        "Every empty cell has just two candidates, except {cell}, which can be {}.",
        any(grid.candidates(cell))
    )
    .candidates(*grid.all_candidates(), Role::Context)
    .contents(grid, CellSet::of(cell), Role::Pattern);
    let houses = cell.house_set();
    say!(
        teller,
        "In each house, every missing digit has just two places, except that {} has three in {}.",
        a(digit),
        words::houses(houses)
    )
    .houses(houses, Role::Context)
    .places(digit, grid.places(digit) & houses.cells(), Role::Pattern)
    .candidate(placed, Role::Fin);
    let kept = teller.out.kept();
    let marker = teller.out.keep();
    marker
        .candidates(*grid.all_candidates(), Role::Context)
        .candidate(placed, Role::Excluded);
    say!(
        teller,
        "Suppose that {cell} is not {digit}. Then everything comes in twos: two candidates in each cell, and two places for each digit. This is called a BUG."
    );
    say!(
        teller,
        "If a BUG has a solution, taking the other candidate in every cell gives a second one. But this puzzle has exactly one solution."
    );
    teller.out.restore(kept);
    conclude!(teller, "Only the extra {digit} prevents the BUG, so");
    summarize!(
        teller,
        "Without {} in {cell}, all candidates would come in twos, which cannot give exactly one solution, so",
        a(digit)
    );
}
