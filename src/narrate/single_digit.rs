//! Two strong links of one digit: the skyscraper, the kite, the turbot fish and the empty rectangle.

use super::outcome::{is_false, is_true};
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, agree, all, any, fits_only, houses};
use super::{Role, Strength, chains, links};
use crate::board::{CellSet, House, HouseSet};
use crate::step::{Basis, Chain, Link, Technique};

pub fn two_links(teller: &mut Teller, chain: &Chain, pair: [Link; 2]) {
    let [first, second] = pair;
    let (Basis::House(one), Basis::House(other)) = (first.basis, second.basis) else {
        return chains::tell(teller, chain);
    };
    let (grid, digit) = (teller.grid, first.from.digit);
    for (house, link) in [(one, first), (other, second)] {
        let marker = teller.out.keep();
        marker
            .house(house, Role::Pattern)
            .node(link.from, Role::Pattern)
            .node(link.to, Role::Pattern);
        let name = match teller.step.technique {
            Technique::Skyscraper => "",
            Technique::TwoStringKite => ": one string of the kite",
            _ => ": a strong link",
        };
        say!(teller, "{}{name}.", fits_only(grid, house, digit));
    }
    let (joint, tips) = (
        first.to.cells | second.from.cells,
        first.from.cells | second.to.cells,
    );
    let shape = match teller.step.technique {
        Technique::Skyscraper => "They are the base of the skyscraper, and its tops are",
        Technique::TwoStringKite => "They tie the strings together, and the loose ends are",
        _ => "They join the two strong links, whose far ends are",
    };
    let meeting = joint.common_houses();
    let meeting = (meeting & HouseSet::BOXES)
        .first()
        .filter(|_| one.kind() != other.kind())
        .or(meeting.first());
    let meeting = meeting.unwrap_or(one);
    teller.out.keep().house(meeting, Role::Context);
    say!(
        teller,
        "{} share {meeting}, so at most one of them is {digit}. {shape} {}.",
        all(joint),
        all(tips)
    )
    .with(|marker| links::draw(marker, &pair));
    say!(
        teller,
        "If {}, {meeting} is used, so {other} takes its {digit} in {}.",
        is_true(first.to),
        any(second.to.cells)
    )
    .true_node(first.to)
    .link(first.to, second.from, Strength::Weak)
    .with(|marker| links::follow(marker, second));
    say!(
        teller,
        "If instead {}, {one} takes its {digit} in {}.",
        is_false(first.to),
        any(first.from.cells)
    )
    .with(|marker| links::follow(marker, first.reversed()));
    teller.out.restore(0);
    links::draw(teller.out.keep(), &pair);
    links::conclude_from_ends(teller, first.from, second.to);
    summarize!(
        teller,
        "{} cannot both take their {digit} in {meeting}, which puts {} in {}, so",
        houses(HouseSet::of(one).with(other)),
        a(digit),
        any(tips)
    )
    .houses([one, other], Role::Pattern)
    .house(meeting, Role::Context);
}

pub fn empty_rectangle(teller: &mut Teller, chain: &Chain, pair: [Link; 2]) {
    let [inside, outside] = pair;
    let (Basis::House(block), Basis::House(line)) = (inside.basis, outside.basis) else {
        return chains::tell(teller, chain);
    };
    let (grid, digit) = (teller.grid, inside.from.digit);
    let losers = teller.step.changed_cells();
    let lines = (
        line_of(inside.to.cells | outside.from.cells),
        line_of(inside.from.cells | losers),
    );
    let (Some(entry), Some(exit)) = lines else {
        return two_links(teller, chain, pair);
    };
    let marker = teller.out.keep();
    marker
        .house(block, Role::Pattern)
        .places(digit, grid.places_in(block, digit), Role::Pattern);
    say!(teller, "{}.", fits_only(grid, block, digit));
    teller.out.keep().houses([entry, exit], Role::Context);
    say!(
        teller,
        "All of these lie in {entry} or {exit}. The other four cells of {block} have no place for {}: they are the empty rectangle.",
        a(digit)
    )
    .cells(block.cells() - entry.cells() - exit.cells(), Role::Excluded);
    let marker = teller.out.keep();
    marker
        .house(line, Role::Pattern)
        .places(digit, grid.places_in(line, digit), Role::Pattern);
    say!(teller, "{}.", fits_only(grid, line, digit));
    say!(
        teller,
        "If {}, {entry} is used, so {block} must take its {digit} in {exit}. Then {} cannot be {digit}.",
        is_true(outside.from),
        all(losers)
    )
    .true_node(outside.from)
    .link(outside.from, inside.to, Strength::Weak)
    .with(|marker| links::follow(marker, inside.reversed()))
    .places(digit, losers, Role::Excluded);
    say!(
        teller,
        "If instead {}, then {}, which {} it, again cannot be {digit}.",
        is_true(outside.to),
        all(losers),
        agree(losers.len(), "sees", "see")
    )
    .true_node(outside.to)
    .places(digit, losers, Role::Excluded);
    links::draw(teller.out.keep(), &pair);
    conclude!(teller, "So either way,");
    summarize!(
        teller,
        "Either {} or {block} takes its {digit} in {exit}, so",
        is_true(outside.to)
    );
}

fn line_of(cells: CellSet) -> Option<House> {
    (cells.common_houses() & HouseSet::LINES).first()
}
