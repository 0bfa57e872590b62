//! Hidden windows, common peers and the law of leftovers.

use super::cross_hatch::CrossHatch;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::template::{borrowing, phrase};
use super::words::{a, agree, all, any, clauses, fits_only, number, shared_house, the, them_all};
use super::{Mark, Role};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, House, HouseKind, HouseSet, Unit};
use crate::step::Leftovers;

/// Says why cells that nothing marks must hold every digit.
pub fn introduce_hidden_window(narrator: &mut Narrator, house: House) {
    let rules = narrator.rules();
    let touched = house.cells(rules).houses(rules);
    let windows = HouseKind::Window.houses();
    let beside = |lines: HouseSet| {
        let within = windows
            .iter()
            .filter(|it| it.cells(rules).is_subset(lines.cells(rules)));
        Some((lines, within.collect::<HouseSet>())).filter(|(_, within)| !within.is_empty())
    };
    match beside(touched & HouseSet::ROWS).or_else(|| beside(touched & HouseSet::COLUMNS)) {
        Some((lines, windows)) => {
            say!(narrator: "{lines} hold each digit three times, and {windows} take two of those. So the other nine cells hold each digit once: they are [hidden window] {number}.", lines, windows, number = usize::from(house.number())).houses(lines | windows, Role::Context)
        }
        None => say!(narrator: "The four windows and the four [hidden windows] beside them take each digit eight times. So the nine cells that are left hold each digit once: they are {house}.", house)
            .houses(windows, Role::Context),
    }
    .house(house, Role::Pattern);
}

pub fn hidden_window(narrator: &mut Narrator, house: House) {
    let (grid, digits) = (narrator.grid, narrator.step.changed_digits());
    let holders = CandidateSet::product(digits, house.cells(grid.rules())) & *grid.all_placed();
    ask!(narrator: "The marked cells are a [hidden window], which holds each digit once. What does it already have?");
    introduce_hidden_window(narrator, house);
    narrator
        .out
        .keep()
        .house(house, Role::Pattern)
        .digits(holders.cells(), Role::Pattern);
    conclude!(narrator: "It already has {holders}, so", holders = all(holders.iter().map(the)));
    summarize!(narrator: "{house} already has {digits}, so", house, digits);
}

pub fn common_peers(narrator: &mut Narrator, house: House, digit: Digit) {
    let (grid, rules) = (narrator.grid, narrator.rules());
    let (places, losers) = (grid.places_in(house, digit), narrator.step.changed_cells());
    ask!(narrator: "In {house}, {one} fits only in the marked places. Which other cells [see] them all?", house, one = a(digit));
    if HouseSet::HIDDEN.contains(house) {
        introduce_hidden_window(narrator, house);
    }
    let hatch = CrossHatch::new(grid, house, digit, CellSet::EMPTY);
    narrator
        .out
        .keep()
        .house(house, Role::Pattern)
        .places(digit, places, Role::Pattern);
    hatch.show(
        say!(narrator: "{fits}.{why}", fits = fits_only(grid, house, digit), why = hatch.reason()),
    );
    if let Some(unit @ Unit::Cage(cage)) = (places | losers).common_unit(rules) {
        narrator
            .out
            .keep()
            .mark([Mark::of_unit(unit, Role::Context)]);
        say!(narrator: "These cells are all in {cage}, so it gets its {digit} in {house}.", cage, digit, house);
        conclude!(narrator: "A [cage] has no digit twice, so");
        summarize!(narrator: "{house} must take its {digit} in {cage}, so", house, digit, cage);
        return;
    }
    for loser in losers {
        let mut left = places;
        let shared = std::iter::from_fn(|| {
            let unit = loser.unit_with(left.first()?, rules)?;
            let seen = left & unit.cells(rules);
            left -= seen;
            Some((unit, seen))
        });
        let shared = Vec::from_iter(shared);
        let each = shared.iter().map(|&(_, seen)| {
            phrase!(
                "{unit} with {seen}",
                unit = shared_house(seen.with(loser), rules),
                seen
            )
        });
        say!(narrator: "{loser} shares {each}.", loser, each = clauses(each))
            .mark(
                shared
                    .iter()
                    .map(|&(unit, _)| Mark::of_unit(unit, Role::Context)),
            )
            .cell(loser, Role::Excluded);
    }
    let lead = borrowing!(
        "{house} must take its {digit} in one of those places.",
        house,
        digit
    );
    narrator.conclude_seeing(lead, them_all(places.len()));
    summarize!(narrator: "{house} must take its {digit} in {places}, so", house, digit, places = any(places));
}

pub fn leftovers(narrator: &mut Narrator, pattern: Leftovers) {
    let Leftovers {
        lines,
        pieces,
        required,
        cells,
    } = pattern;
    let (grid, rules) = (narrator.grid, narrator.rules());
    let (in_lines, in_pieces) = (lines.cells(rules), pieces.cells(rules));
    let (inner, outer) = (in_lines - in_pieces, in_pieces - in_lines);
    let twins = (inner | outer) - cells;
    let letter = |side| Role::letter(u8::from(side != inner));
    let (own, other) = (letter(cells), letter(twins));
    ask!(narrator: "The two marked [leftovers] must hold the same digits. Compare what each can take.");
    match lines.len() {
        1 => say!(narrator: "{lines} holds each digit once, and so does {pieces}.", lines, pieces),
        count => say!(narrator: "{lines} hold {count} of each digit, and so do {pieces}.", lines, count = number(count), pieces),
    }
    .houses(lines, Role::Pattern)
    .houses(pieces, Role::Context);
    narrator
        .out
        .keep()
        .houses(lines, Role::Context)
        .set(inner, Role::Group(0));
    say!(narrator: "They cover nearly the same cells. In {lines}, only {inner} {lie} outside {those}: call that [leftover] A.", lines, inner, lie = agree(inner.len(), "lies", "lie"), those = agree(pieces.len(), "that piece", "those pieces"));
    narrator.out.keep().set(outer, Role::Group(1));
    say!(narrator: "In {pieces}, only {outer} {stick} out: call that [leftover] B.", pieces, outer, stick = agree(outer.len(), "sticks", "stick")).houses(pieces, Role::Pattern);
    say!(narrator: "All the other cells are shared, so A and B must hold the same digits.");
    let Some(digit) = required else {
        let digits = any(narrator.step.changed_digits());
        conclude!(narrator: "No cell of {other} can be {digits}, so", other, digits).contents(
            grid,
            twins,
            Role::Pattern,
        );
        summarize!(narrator: "Comparing {lines} with {pieces}, {cells} must hold the same as {twins}, so", lines, pieces, cells, twins);
        return;
    };
    let places = cells & grid.places(digit);
    narrator
        .out
        .keep()
        .digits(twins & grid.placed(digit), Role::Pattern)
        .places(digit, places, Role::Pattern);
    let standing = (twins & grid.placed(digit))
        .iter()
        .map(|cell| the(Candidate { cell, digit }));
    let lead = borrowing!(
        "{other} has {standing}, so {own} needs {one} too, and it fits only in {places}.",
        other,
        standing = all(standing),
        own,
        one = a(digit),
        places = any(places)
    );
    narrator.conclude_seeing(lead, them_all(places.len()));
    summarize!(narrator: "Comparing {lines} with {pieces}, {cells} must hold the {digit} of {twins}, so", lines, pieces, cells, digit, twins);
}
