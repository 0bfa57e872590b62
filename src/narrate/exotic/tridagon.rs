//! Tridagons.

use crate::board::CandidateSet;
use crate::board::{HouseSet, Rules};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, ask, conclude, say, summarize};
use crate::narrate::words::{any, the};
use crate::step::Tridagon;

/// Shows that one of the guardians is true, and leaves them marked.
pub fn introduce_tridagon(
    narrator: &mut Narrator,
    tridagon @ Tridagon { cells, digits }: Tridagon,
) {
    let (grid, rules, kept) = (narrator.grid, Rules::classic(), narrator.out.kept());
    let (boxes, guardians) = (
        cells.houses(rules) & HouseSet::BOXES,
        tridagon.guardians(grid),
    );
    let falling: HouseSet = boxes
        .iter()
        .filter(|it| Tridagon::falls(it.cells(rules) & cells))
        .collect();
    let odd = if falling.len() == 1 {
        falling
    } else {
        boxes - falling
    };
    narrator.out.keep().cells(cells, Role::Pattern).candidates(
        CandidateSet::product(digits, cells) & *grid.all_candidates(),
        Role::Pattern,
    );
    say!(narrator: "Suppose that the twelve marked cells in {boxes} took only {digits}. Each box would have the three in some order, which, read round in a circle, runs either up or down.", boxes, digits).houses(boxes, Role::Context);
    say!(narrator: "Boxes side by side share their rows, so one order is the other moved round: read from the top, both run the same way. Read from the left, so do boxes one above the other.").houses(cells.houses(rules) & HouseSet::LINES, Role::Context);
    say!(narrator: "In a box whose cells fall to the right, wrapping round, both readings agree. Where they rise, the readings are opposite. Here {odd} slopes against the other three.", odd).houses(odd, Role::Fin);
    say!(narrator: "So going round the four boxes reverses the order an odd number of times, and it would come back as its own opposite. That is impossible: these cells are a [tridagon].").houses(boxes, Role::Conflict);
    narrator.out.restore(kept);
    narrator
        .out
        .keep()
        .cells(cells, Role::Context)
        .candidates(guardians, Role::Fin);
    match guardians.len() {
        1 => {
            say!(narrator: "So one of its cells takes another digit, and there is only one such [guardian]: {all}.", all = any(guardians.iter().map(the)))
        }
        _ => {
            say!(narrator: "So one of their other [candidates], the [guardians], is true: {all}.", all = any(guardians.iter().map(the)))
        }
    };
}

pub fn tridagon(narrator: &mut Narrator, tridagon: Tridagon) {
    let digits = tridagon.digits;
    ask!(narrator: "The twelve marked cells cannot all take one of the same three digits. What else could one of them take?");
    introduce_tridagon(narrator, tridagon);
    match narrator.step.placement() {
        Some(_) => conclude!(narrator: "It must be true, so"),
        None => conclude!(narrator: "Whichever of them is true,"),
    };
    let shown = CandidateSet::product(digits, tridagon.cells) & *narrator.grid.all_candidates();
    narrator.out.restore(0);
    narrator
        .out
        .keep()
        .cells(tridagon.cells, Role::Pattern)
        .candidates(shown, Role::Pattern);
    summarize!(narrator: "The digits {digits} alone cannot fill the twelve cells of this [tridagon], so", digits);
}
