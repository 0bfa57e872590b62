//! Fish of every size and shape, with or without fins.

use std::fmt::{Display, from_fn};

use super::Role;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, agree, all, any, fits_only, houses, kind_of, number, shared_house};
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
        name_houses(teller, fish);
        tell_body(teller, fish, body);
        let lead = if is_x_wing {
            "Either way, that"
        } else {
            "That"
        };
        conclude!(
            teller,
            "{lead} uses up the {digit}s of {}, so",
            names(fish)[1]
        );
        summarize!(teller, "{bases} must take their {digit}s in {covers}, so");
    } else {
        tell_finned(teller, fish, body);
        summarize!(
            teller,
            "Unless {} is {digit}, {bases} take their {digit}s in {covers}, and either way",
            any(fins)
        );
    }
}

/// Whether the fish has rows on one side and columns on the other.
fn is_plain(Fish { base, cover, .. }: Fish) -> bool {
    let sides = [HouseSet::ROWS, HouseSet::COLUMNS];
    sides
        .into_iter()
        .any(|lines| base.is_subset(lines) && cover.is_subset(HouseSet::LINES - lines))
}

/// The base and the cover houses. A mixed list is too long to repeat, so it goes by its part.
fn names(fish: Fish) -> [impl Display; 2] {
    [
        (fish.base, "the base houses"),
        (fish.cover, "the cover houses"),
    ]
    .map(|(side, name)| {
        from_fn(move |f| {
            if is_plain(fish) {
                houses(side).fmt(f)
            } else {
                f.write_str(name)
            }
        })
    })
}

fn name_houses(teller: &mut Teller, fish: Fish) {
    if !is_plain(fish) {
        say!(
            teller,
            "Call {} the base houses. The cover houses are {}.",
            houses(fish.base),
            houses(fish.cover)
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
    let outside = fins - cover.cells();
    let extra = agree(
        outside.len(),
        "That extra place is a fin",
        "Those extra places are fins",
    );
    if outside.is_empty() {
        say!(teller, "All of these places lie in {covers}.");
    } else {
        say!(
            teller,
            "Apart from {}, all of these places lie in {covers}. {extra}.",
            all(outside)
        );
    }
    for fin in fins - outside {
        let both = houses(fin.house_set() & base);
        say!(
            teller,
            "A single {digit} in {fin} would serve {both} at once, so that place counts as a fin."
        );
    }
    name_houses(teller, fish);
    let [bases, covers] = names(fish);
    let is_thin = |house: &House| is_plain(fish) && (body & house.cells()).len() == 1;
    if let Some(house) = base.iter().find(is_thin) {
        say!(
            teller,
            "Without {}, {house} would have just one place for its {digit}. That makes this a sashimi fish, and the reasoning is the same.",
            agree(fins.len(), "the fin", "the fins")
        );
    }
    for (index, fin) in fins.iter().enumerate() {
        let see = agree(losers.len(), "sees", "see");
        let marker = if index == 0 {
            say!(
                teller,
                "If the fin {fin} is {digit}, then {}, which {see} it, cannot be {digit}.",
                all(losers)
            )
        } else {
            say!(teller, "The same goes if the fin {fin} is {digit}.")
        };
        marker
            .ghost(fin, digit)
            .places(digit, losers, Role::Excluded);
    }
    let kept = teller.out.kept();
    teller.out.keep().places(digit, fins, Role::Excluded);
    let no_fin = agree(fins.len(), "the fin is not", "no fin is");
    say!(
        teller,
        "Now suppose that {no_fin} {digit}. Then {bases} can take their {digit}s only in {covers}."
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
    if let Some([first, second]) = forced_pair(fish, body) {
        let [one, other] = [first, second].map(|cell| houses(cell.house_set() & base));
        say!(
            teller,
            "So {one} takes its {digit} in {first}, which leaves only {second} for {other}."
        )
        .ghost(first, digit)
        .ghost(second, digit);
        return;
    }
    let (size, [bases, covers]) = (number(base.len()), names(fish));
    if base
        .iter()
        .all(|house| !house.cells().intersects(base.without(house).cells()))
    {
        say!(
            teller,
            "{bases} need {size} {digit}s between them, one each."
        );
    } else {
        let lead = if fish.fins.is_empty() {
            "The"
        } else {
            "Fins aside, the"
        };
        say!(
            teller,
            "{lead} base houses share no place for {}, so they need {size} separate {digit}s.",
            a(digit)
        );
    }
    say!(
        teller,
        "No {} can hold two {digit}s, so each of {covers} gets exactly one of those {size} {digit}s.",
        kind_of(cover).0
    );
}

/// The four corners of a complete X-wing, base line by base line.
fn corners(fish: Fish, body: CellSet) -> Option<[[Cell; 2]; 2]> {
    let [first, second] = fish.base.pair()?;
    let corners = [
        (body & first.cells()).pair()?,
        (body & second.cells()).pair()?,
    ];
    is_plain(fish).then_some(corners)
}

/// The two cells that a sashimi X-wing is left with when its fins are false.
fn forced_pair(fish: Fish, body: CellSet) -> Option<[Cell; 2]> {
    let lines = fish.base.pair().filter(|_| is_plain(fish))?;
    let first = lines
        .iter()
        .find_map(|line| (body & line.cells()).single())?;
    let second = (body - first.peers()).without(first).single()?;
    Some([first, second])
}
