//! Pointing and claiming, with or without the single that they leave.

use super::cross_hatch::CrossHatch;
use super::phrase::{Phrase, phrase};
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, agree, all, fits_only};
use super::{Role, singles};
use crate::board::House;
use crate::step::Locked;

pub fn locked(teller: &mut Teller, locked: Locked) {
    let Locked { digit, base, cover } = locked;
    let (places, losers) = (
        teller.grid.places_in(base, digit),
        teller.step.changed_cells(),
    );
    introduce(teller, locked);
    for (index, cell) in places.iter().enumerate() {
        let marker = if index == 0 {
            let others = phrase!["no other cell in ", cover, " can be ", digit];
            say!(teller, ["If ", cell, " is ", digit, ", ", others, "."])
        } else {
            say!(teller, ["The same goes if ", cell, " is ", digit, "."])
        };
        marker
            .ghost(cell, digit)
            .places(digit, losers, Role::Excluded);
    }
    conclude!(teller, [cover_is_served(locked, places.len()), ", so"]);
    summarize!(teller, [base_is_confined(locked), ", so"]);
}

pub fn direct(teller: &mut Teller, locked: Locked, house: House) {
    let Locked { digit, base, cover } = locked;
    let grid = teller.grid;
    let places = grid.places_in(base, digit);
    let cleared = grid.places_in(house, digit) & cover.cells();
    introduce(teller, locked);
    teller.out.keep().places(digit, cleared, Role::Excluded);
    let served = cover_is_served(locked, places.len());
    say!(teller, [served, ". That blocks ", all(cleared), "."]);

    teller.out.restore(0);
    let marker = teller.out.keep();
    marker
        .house(house, Role::Pattern)
        .places(digit, places, Role::Pattern)
        .places(digit, cleared, Role::Excluded);
    let blocked = phrase![
        all(cleared),
        agree(cleared.len(), " is", " are"),
        " now blocked."
    ];
    say!(teller, [house, " needs ", a(digit), " too, and ", blocked]);
    singles::last_place(teller, house, digit, cleared);
    let single = phrase![", which leaves ", house, " one place for it, so"];
    summarize!(teller, [base_is_confined(locked), single])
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
    let marker = say!(teller, [fits_only(grid, base, digit), "."]);
    CrossHatch::show(marker, grid, base, digit);
    teller.out.keep().house(cover, Role::Context);
    let these = match places.len() {
        1 => "This cell is",
        2 => "Both of these cells are",
        _ => "All of these cells are",
    };
    say!(teller, [these, " also in ", cover, "."]);
}

fn base_is_confined(Locked { digit, base, cover }: Locked) -> impl Phrase {
    phrase![base, " must take its ", digit, " in ", cover]
}

fn cover_is_served(Locked { digit, base, cover }: Locked, places: usize) -> impl Phrase {
    let whichever = agree(places, "", "Whichever it is, ");
    phrase![whichever, cover, " gets its ", digit, " in ", base]
}
