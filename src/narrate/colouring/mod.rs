//! Simple colouring, multi-colouring and 3D Medusa: what the colours show.

mod colours;

use super::marker::Marker;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::outcome::{is, ruled_out_by};
use super::phrase::{Phrase, from_fn};
use super::template::put;
use super::words::{a, all, can_only_be, shared_house};
use super::{Role, Strength};
use crate::board::{Candidate, CandidateSet, CellSet, Rules};
use crate::step::{Colouring, Finding};
pub use colours::in_telling_order;
use colours::{Colours, paint};

pub fn tell(narrator: &mut Narrator, colouring: &Colouring) {
    let rules = narrator.rules();
    ask!(narrator:
        "Of two opposite [colours], one is true throughout. Does a [colour] break a rule, or does a [candidate] fail either way?");
    let colouring = &in_telling_order(colouring);
    let colours = Colours::new(colouring);
    paint(narrator, colouring, &colours);
    let subject = from_fn(|out| match colouring.links.first() {
        Some(link) if colours.has_one_digit => {
            put!(out: "Colouring the {digit}s", digit = link.to.digit)
        }
        _ => put!(out: "Colouring the [candidates]"),
    });
    let false_colour = match colouring.finding {
        Finding::Trap => {
            trap(narrator, &colours, [0, 1]);
            summarize!(narrator:
                "{subject} shows that [colour] A or [colour] B is true, and what clashes with both is false, so",
                subject);
            return;
        }
        Finding::Bridge(pair) => {
            let [one, other] = pair.map(|candidate| colours.colour_of(candidate));
            let [first, second] = [one ^ 1, other ^ 1].map(Role::letter);
            say!(narrator:
                "[Colour] {letter} and [colour] {other_letter} cannot both be true: {clash}.",
                letter = Role::letter(one), other_letter = Role::letter(other),
                clash = clash(pair, rules))
            .with(|marker| mark_clash(marker, pair, rules));
            say!(narrator:
                "So at least one of their opposites, [colour] {first} or [colour] {second}, is true.",
                first, second);
            trap(narrator, &colours, [one ^ 1, other ^ 1]);
            summarize!(narrator:
                "{subject} shows that [colour] {first} or [colour] {second} is true, as their opposites clash, and either way",
                subject, first, second);
            return;
        }
        Finding::Clash(pair) => {
            let colour = colours.colour_of(pair[0]);
            let marker = say!(narrator: "[Colour] {letter} cannot be the true one: {clash}.",
                letter = Role::letter(colour), clash = clash(pair, rules));
            mark_clash(colours.suppose(marker, colour), pair, rules);
            colour
        }
        Finding::Emptied(cell, colour) => {
            let options = narrator
                .grid
                .candidates(cell)
                .iter()
                .map(|digit| Candidate::new(cell, digit));
            let rivals =
                options.filter_map(|option| Some((colours.rival(colour, option, rules)?, option)));
            let entries = all(rivals.clone().map(|(rival, _)| entry(rival)));
            let marker = say!(narrator:
                "{options}. [Colour] {letter} would put {entries}, and leave {cell} with no digit.",
                options = can_only_be(cell, narrator.grid.candidates(cell)),
                letter = Role::letter(colour), entries, cell);
            let marker = colours.suppose(marker, colour).cell(cell, Role::Conflict);
            rivals.fold(marker, |marker, (rival, option)| {
                marker.excluding(rival, [option].into_iter().collect())
            });
            colour
        }
        Finding::Squeezed(pairs) => {
            let colour = colours.colour_of(pairs[0][0]);
            for pair in pairs {
                let other = Role::letter(colours.colour_of(pair[1]));
                say!(narrator:
                    "[Colour] {letter} and [colour] {other} cannot both be true: {clash}.",
                    letter = Role::letter(colour), other, clash = clash(pair, rules))
                .with(|marker| mark_clash(marker, pair, rules));
            }
            let [one, other] = pairs.map(|pair| Role::letter(colours.colour_of(pair[1])));
            say!(narrator:
                "But either [colour] {one} or [colour] {other} is true, so [colour] {letter} cannot be.",
                one, other, letter = Role::letter(colour));
            colour
        }
    };
    let (wrong, right) = (Role::letter(false_colour), Role::letter(false_colour ^ 1));
    conclude!(narrator:
        "So [colour] {wrong} is false and [colour] {right} is true, which means that",
        wrong, right);
    let failure = from_fn(|out| match colouring.finding {
        Finding::Clash(pair) => clash(pair, rules).write(out),
        Finding::Emptied(cell, _) => put!(out: "no digit would be left for {cell}", cell),
        _ => put!(out: "both [colours] of the other pair would be false"),
    });
    summarize!(narrator: "{subject} shows that with [colour] {wrong} true, {failure}, so",
        subject, wrong, failure);
}

/// The removals that each of two colours would make, where one of the colours is true.
fn trap(narrator: &mut Narrator, colours: &Colours, either: [u8; 2]) {
    let rules = narrator.rules();
    let removed = narrator.removed();
    for (lead, colour) in [("If", either[0]), ("If instead", either[1])] {
        let mut left = removed;
        while let Some(rival) = left
            .iter()
            .find_map(|gone| colours.rival(colour, gone, rules))
        {
            let (is_first, hit) = (left == removed, left & CandidateSet::rivals(rival, rules));
            left = left - hit;
            let (letter, effect) = (Role::letter(colour), ruled_out_by(rival.into(), hit, rules));
            let marker = if is_first {
                say!(narrator: "{lead} [colour] {letter} is true, then {truth}, so {effect}.",
                    lead, letter, truth = is(rival), effect)
            } else {
                say!(narrator: "[Colour] {letter} also means that {truth}, so {effect}.",
                    letter, truth = is(rival), effect)
            };
            colours.suppose(marker, colour).excluding(rival, hit);
        }
    }
    conclude!(narrator: "So whichever [colour] is true,");
}

/// "a 5 in r1c1".
fn entry(Candidate { cell, digit }: Candidate) -> impl Phrase {
    from_fn(move |out| put!(out: "{a_digit} in {cell}", a_digit = a(digit), cell))
}

/// Why two candidates cannot both be true.
fn clash([one, other]: [Candidate; 2], rules: Rules) -> impl Phrase {
    from_fn(move |out| {
        if one.cell == other.cell {
            return put!(out: "{cell} would have to be both {digit} and {other_digit}",
                cell = one.cell, digit = one.digit, other_digit = other.digit);
        }
        let cells = CellSet::of(one.cell).with(other.cell);
        put!(out: "{house} would have two {digit}s, in {cells}",
            house = shared_house(cells, rules), digit = one.digit, cells)
    })
}

fn mark_clash(marker: Marker<'_>, [one, other]: [Candidate; 2], rules: Rules) -> Marker<'_> {
    let cells = CellSet::of(one.cell).with(other.cell);
    let house = if one.cell == other.cell {
        CellSet::EMPTY
    } else {
        cells
    };
    marker
        .shared_house(house, Role::Context, rules)
        .cells(cells, Role::Conflict)
        .candidate(one, Role::Conflict)
        .candidate(other, Role::Conflict)
        .link(one, other, Strength::Weak)
}
