//! Pointing and claiming, with or without the single that they leave.

use super::cross_hatch::CrossHatch;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::phrase::Phrase;
use super::template::phrase;
use super::words::{a, agree, fits_only};
use super::{Role, singles};
use crate::board::House;
use crate::step::Locked;

pub fn locked(narrator: &mut Narrator, locked: Locked) {
    let Locked { digit, base, cover } = locked;
    let (places, losers) = (
        narrator.grid.places_in(base, digit),
        narrator.step.changed_cells(),
    );
    ask!(narrator:
        "In {base}, {one} fits only in the marked places. What does that mean for the rest of {cover}?",
        base, one = a(digit), cover);
    introduce(narrator, locked);
    for (index, cell) in places.iter().enumerate() {
        let marker = if index == 0 {
            say!(narrator: "If {cell} is {digit}, no other cell in {cover} can be {digit}.",
                cell, digit, cover)
        } else {
            say!(narrator: "The same goes if {cell} is {digit}.", cell, digit)
        };
        marker
            .ghost(cell, digit)
            .places(digit, losers, Role::Excluded);
    }
    let served = cover_is_served(locked, places.len());
    conclude!(narrator: "{served}, so", served);
    summarize!(narrator: "{base} must take its {digit} in {cover}, so", base, digit, cover);
}

pub fn direct(narrator: &mut Narrator, locked: Locked, house: House) {
    let Locked { digit, base, cover } = locked;
    let grid = narrator.grid;
    let places = grid.places_in(base, digit);
    let cleared = grid.places_in(house, digit) & cover.cells();
    ask!(narrator:
        "In {base}, {one} fits only in the marked places. Where does that leave {house} room for one?",
        base, one = a(digit), house);
    introduce(narrator, locked);
    narrator.out.keep().places(digit, cleared, Role::Excluded);
    let served = cover_is_served(locked, places.len());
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
    .house(house, Role::Pattern);
}

fn introduce(narrator: &mut Narrator, Locked { digit, base, cover }: Locked) {
    let grid = narrator.grid;
    let places = grid.places_in(base, digit);
    let marker = narrator.out.keep();
    marker
        .house(base, Role::Pattern)
        .places(digit, places, Role::Pattern);
    let marker = say!(narrator: "{fits}.", fits = fits_only(grid, base, digit));
    CrossHatch::show(marker, grid, base, digit);
    narrator.out.keep().house(cover, Role::Context);
    let these = match places.len() {
        1 => "This cell is",
        2 => "Both of these cells are",
        _ => "All of these cells are",
    };
    say!(narrator: "{these} also in {cover}.", these, cover);
}

fn cover_is_served(Locked { digit, base, cover }: Locked, places: usize) -> impl Phrase {
    let whichever = agree(places, "", "Whichever it is, ");
    phrase!(
        "{whichever}{cover} gets its {digit} in {base}",
        whichever,
        cover,
        digit,
        base
    )
}
