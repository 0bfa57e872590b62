//! Pointing and claiming, with or without the single that they leave.

use super::cross_hatch::CrossHatch;
use super::facts::fits_only;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::{Role, other_houses, singles};
use crate::board::{Candidate, CellSet, Grid, House, HouseSet};
use crate::step::Locked;
use crate::words::{Message, msg};

pub fn locked(narrator: &mut Narrator, locked: Locked) {
    let (digit, house, other_house) = (locked.digit, locked.base, locked.cover);
    ask!(narrator: locked_question, house, digit, other_house);
    introduce(narrator, locked);
    narrator.out.say(cover_is_served(narrator.grid, locked));
    conclude!(narrator: locked_only_one, house = other_house, digit);
    summarize!(narrator: locked_summary, house, digit, other_house);
}

pub fn direct(narrator: &mut Narrator, locked: Locked, single_house: House, placed: Candidate) {
    let (grid, Locked { digit, base, cover }) = (narrator.grid, locked);
    let cells = grid.places_in(single_house, digit) & cover.cells(grid.rules());
    ask!(narrator: direct_locked_question, house = base, digit, single_house);
    let hatch = introduce(narrator, locked);
    narrator.out.keep().places(digit, cells, Role::Excluded);
    say!(narrator: {cover_is_served(grid, locked)}; direct_locked_blocks, cells);

    narrator.out.restore(0);
    let marker = narrator.out.keep();
    marker
        .house(single_house, Role::Pattern)
        .places(digit, grid.places_in(base, digit), Role::Pattern)
        .places(digit, cells, Role::Excluded);
    say!(narrator: direct_locked_need, house = single_house, digit, cells);
    singles::last_place(narrator, single_house, placed, cells);
    summarize!(narrator: direct_locked_summary, house = base, digit, other_house = cover, single_house)
        .houses([base, cover], Role::Context)
        .house(single_house, Role::Pattern)
        .with(|marker| hatch.show(marker));
}

/// Says where the digit fits, and leaves the lines that show why on the board.
fn introduce(narrator: &mut Narrator, Locked { digit, base, cover }: Locked) -> CrossHatch {
    let grid = narrator.grid;
    for house in [base, cover]
        .into_iter()
        .filter(|&it| HouseSet::HIDDEN.contains(it))
    {
        other_houses::introduce_hidden_window(narrator, house);
    }
    let hatch = CrossHatch::new(grid, base, digit, CellSet::EMPTY);
    hatch
        .show(narrator.out.keep())
        .house(base, Role::Pattern)
        .places(digit, grid.places_in(base, digit), Role::Pattern);
    say!(narrator: {fits_only(grid, base, digit)}; {hatch.reason()});
    narrator.out.keep().house(cover, Role::Context);
    hatch
}

fn cover_is_served(grid: &Grid, locked: Locked) -> Message {
    let (digit, house, other_house) = (locked.digit, locked.base, locked.cover);
    let count = grid.places_in(house, digit).len();
    msg!(locked_served, count, digit, house, other_house)
}
