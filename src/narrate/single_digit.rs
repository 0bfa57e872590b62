//! Two strong links of one digit: the skyscraper, the kite, the turbot fish and the empty rectangle.

use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::outcome::{is_false, is_true};
use super::phrase::from_fn;
use super::template::{phrase, put};
use super::words::{a, agree, any, counted, fits_only, see};
use super::{Role, Strength, chains, links};
use crate::board::{CellSet, House, HouseSet, Rules};
use crate::step::{Basis, Chain, Link, Technique};

pub fn two_links(narrator: &mut Narrator, chain: &Chain, pair: [Link; 2]) {
    let [first, second] = pair;
    let (Basis::House(one), Basis::House(other)) = (first.basis, second.basis) else {
        return chains::tell(narrator, chain);
    };
    let (grid, digit) = (narrator.grid, first.from.digit);
    for (house, link) in [(one, first), (other, second)] {
        let marker = narrator.out.keep();
        marker
            .house(house, Role::Pattern)
            .node(link.from, Role::Pattern)
            .node(link.to, Role::Pattern);
        let name = match narrator.step.technique {
            Technique::Skyscraper | Technique::TwoStringKite => phrase!(""),
            _ if link == first => phrase!(". This is called a [strong link]"),
            _ => phrase!(": another [strong link]"),
        };
        say!(narrator: "{fits}{name}.", fits = fits_only(grid, house, digit), name);
    }
    let (joint, tips) = (
        first.to.cells | second.from.cells,
        first.from.cells | second.to.cells,
    );
    let (technique, houses) = (narrator.step.technique, HouseSet::of(one).with(other));
    let shape = from_fn(|out| match technique {
        Technique::Skyscraper => put!(out:
            "This shape is called a [skyscraper]: {houses} are towers on that floor, with roofs at {tips}",
            houses, tips),
        Technique::TwoStringKite => put!(out:
            "This shape is called a [kite]: {houses} are its [strings], with loose ends at {tips}",
            houses, tips),
        _ => put!(out: "They join the two [strong links], whose far ends are {tips}", tips),
    });
    let meeting = joint.common_houses(narrator.rules());
    let meeting = (meeting & HouseSet::BOXES)
        .first()
        .filter(|_| one.kind() != other.kind())
        .or(meeting.first());
    let meeting = meeting.unwrap_or(one);
    narrator.out.keep().house(meeting, Role::Context);
    ask!(narrator:
        "{houses} cannot both take their {digit} in {meeting}. Where must {a_digit} then be, and which cells does that affect?",
        houses, digit, meeting, a_digit = a(digit));
    say!(narrator: "{joint} share {meeting}, so at most one of them is {digit}. {shape}.",
        joint, meeting, digit, shape)
    .with(|marker| links::draw(marker, &pair));
    say!(narrator: "If {truth}, {meeting} is used, so {other} takes its {digit} in {cells}.",
        truth = is_true(first.to), meeting, other, digit, cells = any(second.to.cells))
    .true_node(first.to)
    .link(first.to, second.from, Strength::Weak)
    .with(|marker| links::follow(marker, second));
    say!(narrator: "If instead {falsehood}, {one} takes its {digit} in {cells}.",
        falsehood = is_false(first.to), one, digit, cells = any(first.from.cells))
    .with(|marker| links::follow(marker, first.reversed()));
    narrator.out.restore(0);
    links::draw(narrator.out.keep(), &pair);
    links::conclude_from_ends(narrator, first.from, second.to);
    summarize!(narrator:
        "{houses} cannot both take their {digit} in {meeting}, which puts {a_digit} in {tips}, so",
        houses, digit, meeting, a_digit = a(digit),
        tips = any(tips))
    .houses([one, other], Role::Pattern)
    .house(meeting, Role::Context);
}

pub fn empty_rectangle(narrator: &mut Narrator, chain: &Chain, pair: [Link; 2]) {
    let rules = narrator.rules();
    let [inside, outside] = pair;
    let (Basis::House(block), Basis::House(line)) = (inside.basis, outside.basis) else {
        return chains::tell(narrator, chain);
    };
    let (grid, digit) = (narrator.grid, inside.from.digit);
    let losers = narrator.step.changed_cells();
    let lines = (
        line_of(inside.to.cells | outside.from.cells, rules),
        line_of(inside.from.cells | losers, rules),
    );
    let (Some(entry), Some(exit)) = lines else {
        return two_links(narrator, chain, pair);
    };
    ask!(narrator:
        "Try each place for the {digit} in {line}, and see what it leaves for {block}. Which other {digit} fails both times?",
        digit, line, block);
    let marker = narrator.out.keep();
    marker
        .house(block, Role::Pattern)
        .places(digit, grid.places_in(block, digit), Role::Pattern);
    say!(narrator: "{fits}.", fits = fits_only(grid, block, digit));
    narrator.out.keep().houses([entry, exit], Role::Context);
    let rest = block.cells(rules) - entry.cells(rules) - exit.cells(rules);
    say!(narrator:
        "All of these lie in {entry} or {exit}. The other {rest} of {block} {have} no place for {a_digit}: {they} called an [empty rectangle].", rest = counted(rest.len(), "cell", "cells"), have = agree(rest.len(), "has", "have"), they = agree(rest.len(), "it is", "they are"), entry, exit, block, a_digit = a(digit))
    .cells(rest, Role::Excluded);
    let marker = narrator.out.keep();
    marker
        .house(line, Role::Pattern)
        .places(digit, grid.places_in(line, digit), Role::Pattern);
    say!(narrator: "{fits}.", fits = fits_only(grid, line, digit));
    say!(narrator:
        "If {truth}, {entry} is used, so {block} must take its {digit} in {exit}. Then {losers} cannot be {digit}.",
        truth = is_true(outside.from), entry, block, digit, exit, losers)
    .true_node(outside.from)
    .link(outside.from, inside.to, Strength::Weak)
    .with(|marker| links::follow(marker, inside.reversed()))
    .places(digit, losers, Role::Excluded);
    say!(narrator: "If instead {truth}, then {losers}, which {see} it, again cannot be {digit}.",
        truth = is_true(outside.to), losers, see = see(losers.len()), digit)
    .true_node(outside.to)
    .places(digit, losers, Role::Excluded);
    links::draw(narrator.out.keep(), &pair);
    conclude!(narrator: "So either way,");
    summarize!(narrator: "Either {truth}, or else {block} takes its {digit} in {exit}, so",
        truth = is_true(outside.to), block, digit, exit);
}

fn line_of(cells: CellSet, rules: Rules) -> Option<House> {
    (cells.common_houses(rules) & HouseSet::LINES).first()
}
