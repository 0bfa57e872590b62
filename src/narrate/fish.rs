//! Fish of every size and shape, with or without fins.

use super::Role;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{
    a, agree, all, any, fits_only, houses, kind_of, number, shared_house, them_all,
};
use crate::board::{Cell, CellSet, House, HouseSet};
use crate::step::Fish;

pub fn tell(teller: &mut Teller, fish: Fish) {
    let Fish {
        digit,
        base,
        cover,
        fins,
    } = fish;
    let grid = teller.grid;
    let body = (grid.places(digit) & base.cells()) - fins;
    let is_x_wing = corners(fish, body).is_some();
    for (index, house) in base.iter().enumerate() {
        let marker = teller.out.keep();
        marker.house(house, Role::Pattern).places(
            digit,
            grid.places_in(house, digit),
            Role::Pattern,
        );
        let fits = fits_only(grid, house, digit);
        if is_x_wing && fins.is_empty() && index == 1 {
            say!(teller, "{fits}: the same two {}.", kind_of(cover).1).houses(cover, Role::Context);
        } else {
            say!(teller, "{fits}.");
        }
    }
    let marker = teller.out.keep();
    marker
        .houses(cover, Role::Context)
        .cells(fins, Role::Fin)
        .places(digit, fins, Role::Fin);
    let (bases, covers) = (houses(base), houses(cover));
    if fins.is_empty() {
        if !is_x_wing {
            say!(teller, "All of these places lie in {covers}.");
        }
        tell_body(teller, fish, body);
        let lead = if is_x_wing {
            "Either way, that"
        } else {
            "That"
        };
        conclude!(teller, "{lead} uses up the {digit}s of {covers}, so");
        summarize!(teller, "{bases} must take their {digit}s in {covers}, so");
    } else {
        tell_finned(teller, fish, body);
        let fin = agree(fins.len(), "the fin", "a fin");
        summarize!(
            teller,
            "Either {fin}, {}, is {digit}, or {bases} take their {digit}s in {covers}, so",
            any(fins)
        );
    }
}

fn tell_finned(teller: &mut Teller, fish: Fish, body: CellSet) {
    let Fish {
        digit,
        base,
        cover,
        fins,
    } = fish;
    let (covers, losers) = (houses(cover), teller.step.changed_cells());
    let extra = agree(
        fins.len(),
        "That extra place is a fin",
        "Those extra places are fins",
    );
    say!(
        teller,
        "Apart from {}, all of these places lie in {covers}. {extra}.",
        all(fins)
    );
    let is_thin = |house: &House| (body & house.cells()).len() == 1;
    if let Some(house) = base.iter().find(is_thin) {
        say!(
            teller,
            "Without {}, {house} would have just one place for its {digit}. That makes this a sashimi fish, and the reasoning is the same.",
            agree(fins.len(), "the fin", "the fins")
        );
    }
    for fin in fins {
        let see = agree(losers.len(), "sees", "see");
        say!(
            teller,
            "If the fin {fin} is {digit}, then {}, which {see} it, cannot be {digit}.",
            all(losers)
        )
        .ghost(fin, digit)
        .places(digit, losers, Role::Excluded);
    }
    let kept = teller.out.kept();
    teller.out.keep().places(digit, fins, Role::Excluded);
    let no_fin = agree(fins.len(), "the fin is not", "no fin is");
    say!(
        teller,
        "Now suppose that {no_fin} {digit}. Then {} can take their {digit}s only in {covers}.",
        houses(base)
    );
    tell_body(teller, fish, body);
    say!(
        teller,
        "That uses up the {digit}s of {covers}, and again {} cannot be {digit}.",
        all(losers)
    )
    .places(digit, losers, Role::Excluded);
    teller.out.restore(kept);
    let fin = agree(fins.len(), "the fin", "a fin");
    conclude!(teller, "So whether or not {fin} is {digit},");
}

/// Why the base houses use up the cover houses, once fins are out of the way.
fn tell_body(teller: &mut Teller, fish: Fish, body: CellSet) {
    let Fish {
        digit, base, cover, ..
    } = fish;
    if let Some([[near, far], [other_near, other_far]]) = corners(fish, body) {
        let used = shared_house(CellSet::of(near).with(other_near));
        let second = shared_house(CellSet::of(other_near).with(other_far));
        say!(
            teller,
            "If {near} is {digit}, {used} is used, so {second} takes its {digit} in {other_far}."
        )
        .ghost(near, digit)
        .ghost(other_far, digit);
        say!(
            teller,
            "Otherwise {far} is {digit}, and {second} takes its {digit} in {other_near}."
        )
        .ghost(far, digit)
        .ghost(other_near, digit);
        return;
    }
    let size = number(base.len());
    let (one_cover, covers) = kind_of(cover);
    let bases = houses(base);
    if base.is_subset(HouseSet::ROWS) || base.is_subset(HouseSet::COLUMNS) {
        say!(
            teller,
            "{bases} need {size} {digit}s between them, one each."
        );
    } else {
        say!(
            teller,
            "None of these places is in two of {bases}, so those houses need {size} separate {digit}s."
        );
    }
    say!(
        teller,
        "No {one_cover} can hold two {digit}s, so those {size} {digit}s must go one to each of the {size} {covers}: {}.",
        houses(cover)
    );
    for cell in teller.step.changed_cells() & body {
        let both = cell.house_set() & cover;
        say!(
            teller,
            "{cell} lies in {}, so {} there would use up {} and leave too few houses for the other {digit}s.",
            houses(both),
            a(digit),
            them_all(both.len())
        )
        .places(digit, CellSet::of(cell), Role::Conflict);
    }
}

/// The four corners of a complete X-wing, base line by base line.
fn corners(fish: Fish, body: CellSet) -> Option<[[Cell; 2]; 2]> {
    let [first, second] = fish.base.pair()?;
    let is_plain =
        (fish.base | fish.cover).is_subset(HouseSet::LINES) && first.kind() == second.kind();
    let corners = [
        (body & first.cells()).pair()?,
        (body & second.cells()).pair()?,
    ];
    is_plain.then_some(corners)
}
