//! Sue de Coq: cells in a line and a box that have exactly as many digits as they need.

use super::Role;
use super::narrator::{Narrator, ask, say, summarize};
use crate::board::{CandidateSet, HouseSet};
use crate::step::SueDeCoq;
use crate::words::msg;

pub fn tell(narrator: &mut Narrator, pattern: &SueDeCoq) {
    let &SueDeCoq {
        core,
        line,
        line_cells,
        block,
        block_cells,
    } = pattern;
    let grid = narrator.grid;
    ask!(narrator: sue_question);
    let cells = core | line_cells | block_cells;
    let (in_line, in_block) = (
        grid.candidates_in(line_cells),
        grid.candidates_in(block_cells),
    );
    let in_core = grid.candidates_in(core) - in_line - in_block;
    let sides = [
        (line, line_cells, in_line, 0),
        (block, block_cells, in_block, 1),
    ];
    let marker = narrator.out.keep();
    marker
        .houses([line, block], Role::Context)
        .whole_set(grid, core, Role::Pattern);
    say!(narrator: sue_crossing, house = line, other_house = block, cells = core,
        digits = grid.candidates_in(core));
    for (house, partners, digits, group) in sides {
        let marker = narrator.out.keep();
        marker.whole_set(grid, partners, Role::Group(group));
        let name = msg!(name_set, letter_text = Role::letter(group));
        say!(narrator: sue_partners, house, cells = partners, digits, name);
    }
    let (twice, count, digits) = (in_line & in_block, cells.len(), grid.candidates_in(cells));
    say!(narrator: sue_together, count, digits);
    for (house, own) in [(line, in_line | in_core), (block, in_block)] {
        let digits = own - twice;
        if !digits.is_empty() {
            let places = CandidateSet::product(digits, cells) & *grid.all_candidates();
            say!(narrator: sue_once, digits, house)
                .house(house, Role::Pattern)
                .candidates(places, Role::Assumed);
        }
    }
    match twice.is_empty() {
        true => say!(narrator: sue_none_spare, count),
        false => say!(narrator: sue_twice, digits = twice, count),
    };
    let mut left = narrator.removed();
    for (house, _, own, _) in sides {
        let used = own | in_core;
        let removed = left & CandidateSet::product(used, house.cells(narrator.rules()));
        left = left - removed;
        if !removed.is_empty() {
            let marker = narrator.conclude_some(removed, msg!(sue_gets, house, digits = used));
            marker.house(house, Role::Pattern);
        }
    }
    summarize!(narrator: sue_summary, houses = HouseSet::of(line).with(block), digits, cells);
}
