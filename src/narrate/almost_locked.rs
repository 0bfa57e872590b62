//! Almost locked sets that act on each other: ALS-XZ, the ALS-XY-wing and the death blossom.

use super::links::{self, Sets};
use super::narrator::{Narrator, ask, say, summarize};
use super::outcome::ruled_out_by;
use super::phrase::{Phrase, from_fn};
use super::template::put;
use super::words::{a, any, can_only_be};
use super::{Role, Strength, chains};
use crate::board::{Candidate, CandidateSet, CellSet, Digit};
use crate::step::{Basis, Blossom, Chain, Link, Node};

pub fn xz(narrator: &mut Narrator, chain: &Chain, [first, second]: [Link; 2]) {
    let sets = introduce(narrator, chain);
    let (one, other) = (
        sets.name(first.basis.cells()),
        sets.name(second.basis.cells()),
    );
    let shared = first.to.digit;
    restricted_common(narrator, &sets, first, second);
    pass_on(narrator, &sets, "If", first, second);
    let locked = links::must_use(narrator.grid, first.reversed());
    say!(narrator: "If instead {one} does not take the {shared}, it {locked}.",
        one, shared, locked)
    .with(|marker| links::follow(marker, first.reversed()));
    conclude_ends(narrator, chain);
    summarize!(narrator:
        "{one} and {other} cannot both take the {shared}, and the one that goes without must take {a_digit}, so",
        one = spelled_out(&one, first), other = spelled_out(&other, second), shared,
        a_digit = a(first.from.digit))
    .with(|marker| links::draw(marker, &chain.links));
}

pub fn doubly_linked(narrator: &mut Narrator, chain: &Chain, [first, second]: [Link; 2]) {
    let sets = introduce(narrator, chain);
    let (one, other) = (
        sets.name(first.basis.cells()),
        sets.name(second.basis.cells()),
    );
    restricted_common(narrator, &sets, first, second);
    restricted_common(narrator, &sets, first.reversed(), second.reversed());
    let (x, y) = (first.to.digit, first.from.digit);
    let marker = say!(narrator:
        "Neither {one} nor {other} can go without both {x} and {y}, so they take one each.",
        one, other, x, y);
    links::draw(marker, &chain.links);
    let marker =
        say!(narrator: "Perhaps {one} takes the {x} and {other} the {y}.", one, x, other, y);
    links::follow(links::follow(marker, first), second);
    let marker =
        say!(narrator: "Otherwise {one} takes the {y} and {other} the {x}.", one, y, other, x);
    links::follow(links::follow(marker, first.reversed()), second.reversed());
    links::draw(narrator.out.keep(), &chain.links).link(second.to, first.from, Strength::Weak);
    chains::conclude_loop(narrator, chain, &sets);
    summarize!(narrator:
        "{one} and {other} must share out {x} and {y} and use all their other digits, so",
        one = spelled_out(&one, first), other = spelled_out(&other, second), x, y);
}

pub fn xy_wing(narrator: &mut Narrator, chain: &Chain, [first, pivot, last]: [Link; 3]) {
    let sets = introduce(narrator, chain);
    let middle = sets.name(pivot.basis.cells());
    restricted_common(narrator, &sets, pivot.reversed(), first.reversed());
    restricted_common(narrator, &sets, pivot, last);
    let (x, y) = (pivot.from.digit, pivot.to.digit);
    say!(narrator:
        "{middle} is the [pivot]. It can go without only one of its digits, so it takes the {x} or the {y}.",
        middle, x, y)
        .node(pivot.from, Role::Pattern)
        .node(pivot.to, Role::Pattern);
    pass_on(narrator, &sets, "If", pivot.reversed(), first.reversed());
    pass_on(narrator, &sets, "And if", pivot, last);
    conclude_ends(narrator, chain);
    summarize!(narrator:
        "Whether {set} takes the {x} or the {y}, it puts {a_digit} in {cells}, so",
        set = spelled_out(&middle, pivot), x, y, a_digit = a(first.from.digit),
        cells = any(first.from.cells | last.to.cells))
    .with(|marker| links::draw(marker, &chain.links));
}

pub fn blossom(narrator: &mut Narrator, blossom: &Blossom) {
    let (grid, stem, digit) = (narrator.grid, blossom.stem, blossom.digit);
    ask!(narrator:
        "Try each digit of the [stem], {stem}. Which digit must a [petal] then take, and which cells does that affect?",
        stem);
    let options = grid.candidates(stem);
    let sets = Sets::new(blossom.petals.iter().map(|petal| petal.1));
    narrator.out.keep().cell(stem, Role::Pattern);
    say!(narrator:
        "{options}. This cell is the [stem], and each choice acts on a [petal]: a set of cells nearby.",
        options = can_only_be(stem, options))
    .contents(grid, CellSet::of(stem), Role::Pattern);
    let mut holders = CellSet::EMPTY;
    for (index, &(option, cells)) in blossom.petals.iter().enumerate() {
        let node = |digit: Digit| Node::new(digit, cells & grid.places(digit));
        let link = Link {
            from: node(option),
            to: node(digit),
            basis: Basis::of_set(cells),
        };
        let chosen = Candidate::new(stem, option);
        if !blossom.petals[..index].iter().any(|petal| petal.1 == cells) {
            sets.introduce(narrator, cells);
        }
        say!(narrator: "If {stem} is {option}, then {effect}. {consequence}.",
            stem, option,
            effect = ruled_out_by(chosen.into(), CandidateSet::of(option, link.from.cells)),
            consequence = sets.consequence(grid, link))
        .ghosts([chosen])
        .link(chosen, link.from, Strength::Weak)
        .with(|marker| links::follow(marker, link));
        holders |= link.to.cells;
    }
    if options.contains(digit) {
        say!(narrator: "Or {stem} is {digit} itself.", stem, digit).ghost(stem, digit);
        holders.insert(stem);
    }
    let marker = narrator.out.keep();
    marker
        .contents(grid, CellSet::of(stem), Role::Pattern)
        .places(digit, holders, Role::Pattern);
    links::conclude_from_cases(narrator, stem, Node::new(digit, holders));
}

fn introduce(narrator: &mut Narrator, chain: &Chain) -> Sets {
    let sets = Sets::of(&chain.links);
    sets.introduce_lettered(narrator);
    let members = chain.links.iter().map(|link| link.basis.cells());
    for cell in members.filter(|cells| cells.len() == 1) {
        sets.introduce(narrator, cell);
    }
    sets
}

/// The digit that ends one link and starts the next can be in only one of their sets.
fn restricted_common(narrator: &mut Narrator, sets: &Sets, before: Link, after: Link) {
    let digit = before.to.digit;
    let places = |node: Node, link: Link| {
        let name = sets.name(link.basis.cells());
        from_fn(move |out| match link.basis {
            Basis::Set(_) => {
                put!(out: "{name} can take {a_digit} only in {cells}",
                    name, a_digit = a(digit), cells = any(node.cells))
            }
            _ => put!(out: "{name} can be {digit}", name, digit),
        })
    };
    say!(narrator:
        "{one}, and {other}. These cells [see] each other, so only one side can take the {digit}: it is a [restricted common] digit.",
        one = places(before.to, before), other = places(after.from, after), digit)
    .node(before.to, Role::Pattern)
    .node(after.from, Role::Pattern)
    .link(before.to, after.from, Strength::Weak);
}

/// The case in which one set takes the restricted common digit, and so locks the next.
fn pass_on(narrator: &mut Narrator, sets: &Sets, lead: &str, before: Link, after: Link) {
    say!(narrator: "{lead} {one} takes the {digit}, {other} cannot, and so {locked}.",
        lead, one = sets.name(before.basis.cells()), digit = before.to.digit,
        other = sets.name(after.basis.cells()), locked = links::must_use(narrator.grid, after))
    .true_node(before.to)
    .link(before.to, after.from, Strength::Weak)
    .with(|marker| links::follow(marker, after));
}

fn conclude_ends(narrator: &mut Narrator, chain: &Chain) {
    let (start, end) = (chain.start(), chain.end());
    links::conclude_from_ends(narrator, start, end)
        .node(start, Role::Pattern)
        .node(end, Role::Pattern);
}

/// "set A (r1c1 and r1c2)", for a summary that is read without the walkthrough.
fn spelled_out(name: impl Phrase, link: Link) -> impl Phrase {
    from_fn(move |out| match link.basis {
        Basis::Set(cells) => put!(out: "{name} ({cells})", name, cells),
        _ => name.write(out),
    })
}
