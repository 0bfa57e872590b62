//! Pointing and claiming, with or without the single that they leave.

use super::cross_hatch::CrossHatch;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, agree, all, fits_only};
use super::{Role, singles};
use crate::board::House;
use crate::step::Locked;

pub fn locked(teller: &mut Teller, locked: Locked) {
    let Locked { digit, base, cover } = locked;
    let places = teller.grid.places_in(base, digit);
    introduce(teller, locked);
    let removed = teller.removed();
    for (index, cell) in places.iter().enumerate() {
        let marker = if index == 0 {
            let kind = cover.kind().name();
            say!(
                teller,
                "If {cell} is {digit}, no other cell in that {kind} can be {digit}."
            )
        } else {
            say!(teller, "The same goes if {cell} is {digit}.")
        };
        marker
            .ghost(cell, digit)
            .candidates(removed, Role::Excluded);
    }
    conclude!(
        teller,
        "Whichever it is, {cover} gets its {digit} in {base}, so"
    );
    summarize!(teller, "{base} must take its {digit} in {cover}, so");
}

pub fn direct(teller: &mut Teller, locked: Locked, house: House) {
    let Locked { digit, base, cover } = locked;
    let grid = teller.grid;
    let cleared = grid.places_in(house, digit) & cover.cells();
    introduce(teller, locked);
    teller.out.keep().places(digit, cleared, Role::Excluded);
    say!(
        teller,
        "Whichever of them is {digit}, {cover} gets its {digit} in {base}. That blocks {}.",
        all(cleared)
    );

    teller.out.restore(0);
    let marker = teller.out.keep();
    marker
        .house(house, Role::Pattern)
        .places(digit, grid.places_in(base, digit), Role::Pattern)
        .places(digit, cleared, Role::Excluded);
    let are = agree(cleared.len(), "is", "are");
    say!(
        teller,
        "{house} needs {} too, and {} {are} now blocked.",
        a(digit),
        all(cleared)
    );
    singles::last_place(teller, house, digit);
    summarize!(
        teller,
        "{base} must take its {digit} in {cover}, which leaves {house} one place for it, so"
    )
    .houses([base, cover], Role::Context)
    .house(house, Role::Pattern);
}

fn introduce(teller: &mut Teller, Locked { digit, base, cover }: Locked) {
    let grid = teller.grid;
    let places = grid.places_in(base, digit);
    let marker = teller.out.keep();
    marker
        .house(base, Role::Pattern)
        .places(digit, places, Role::Pattern);
    say!(teller, "{}.", fits_only(grid, base, digit))
        .with(|marker| CrossHatch::new(grid, base, digit).draw(marker));
    teller.out.keep().house(cover, Role::Context);
    let these = match places.len() {
        1 => "This cell is",
        2 => "Both of these cells are",
        _ => "All of these cells are",
    };
    say!(teller, "{these} also in {cover}.");
}
