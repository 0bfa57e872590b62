//! Pointing and claiming, with or without the single that they leave.

use super::cross_hatch::CrossHatch;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::phrase::{Phrase, from_fn};
use super::template::put;
use super::words::{a, agree, fits_only};
use super::{Role, other_houses, singles};
use crate::board::{CellSet, Grid, House, HouseSet};
use crate::step::Locked;

pub fn locked(narrator: &mut Narrator, locked: Locked) {
    let Locked { digit, base, cover } = locked;
    ask!(narrator:
        "In {base}, {one} fits only in the marked places. What does that mean for the rest of {cover}?",
        base, one = a(digit), cover);
    introduce(narrator, locked);
    let served = cover_is_served(narrator.grid, locked);
    say!(narrator: "{served}.", served);
    conclude!(narrator: "{cover} has room for only one {digit}, so", cover, digit);
    summarize!(narrator: "{base} must take its {digit} in {cover}, so", base, digit, cover);
}

pub fn direct(narrator: &mut Narrator, locked: Locked, house: House) {
    let Locked { digit, base, cover } = locked;
    let grid = narrator.grid;
    let places = grid.places_in(base, digit);
    let cleared = grid.places_in(house, digit) & cover.cells(narrator.rules());
    ask!(narrator:
        "In {base}, {one} fits only in the marked places. Where does that leave {house} room for one?",
        base, one = a(digit), house);
    let hatch = introduce(narrator, locked);
    narrator.out.keep().places(digit, cleared, Role::Excluded);
    let served = cover_is_served(grid, locked);
    say!(narrator: "{served}. That [blocks] {cleared}.", served, cleared);

    narrator.out.restore(0);
    let marker = narrator.out.keep();
    marker
        .house(house, Role::Pattern)
        .places(digit, places, Role::Pattern)
        .places(digit, cleared, Role::Excluded);
    let (one, are) = (a(digit), agree(cleared.len(), "is", "are"));
    say!(narrator: "{house} needs {one} too, and {cleared} {are} now blocked.",
        house, one, cleared, are);
    singles::last_place(narrator, house, digit, cleared);
    summarize!(narrator:
        "{base} must take its {digit} in {cover}, which leaves {house} one place for it, so",
        base, digit, cover, house)
    .houses([base, cover], Role::Context)
    .house(house, Role::Pattern)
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
    say!(narrator: "{fits}.{why}", fits = fits_only(grid, base, digit), why = hatch.reason());
    narrator.out.keep().house(cover, Role::Context);
    hatch
}

fn cover_is_served(grid: &Grid, Locked { digit, base, cover }: Locked) -> impl Phrase + use<> {
    let places = grid.places_in(base, digit).len();
    from_fn(move |out| match places {
        1 => put!(out: "This cell is also in {cover}, so {cover} gets its {digit} in {base}",
            cover, digit, base),
        _ => put!(out:
            "{these} of these cells are also in {cover}. Whichever it is, {cover} gets its {digit} in {base}",
            these = if places == 2 { "Both" } else { "All" }, cover, digit, base),
    })
}
