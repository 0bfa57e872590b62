//! SK loops and multi-sector locked sets.

use crate::board::CandidateSet;
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, ask, conclude, say, summarize};
use crate::step::{Sectors, Technique};

pub fn sectors(narrator: &mut Narrator, sectors: &Sectors) {
    let (grid, cells, count) = (narrator.grid, sectors.cells, sectors.cells.len());
    ask!(narrator: sectors_question, count);
    narrator.out.keep().cells(cells, Role::Pattern);
    say!(narrator: sectors_look, cells).contents(grid, cells, Role::Pattern);
    match narrator.step.technique {
        Technique::SkLoop => say!(narrator: sectors_ring, count),
        _ => say!(narrator: sectors_plan, count),
    }
    .contents(grid, cells, Role::Pattern);
    let mut so_far = 0;
    for &(house, digits) in &sectors.links {
        so_far += digits.len();
        let counted = CandidateSet::product(digits, house.cells(grid.rules()) & cells);
        say!(narrator: sectors_count, house, digits, count = so_far)
            .house(house, Role::Context)
            .candidates(counted & *grid.all_candidates(), Role::Pattern);
    }
    say!(narrator: sectors_counted, count).contents(grid, cells, Role::Pattern);
    conclude!(narrator: sectors_used);
    summarize!(narrator: sectors_summary, count).contents(grid, cells, Role::Pattern);
}
