//! Almost locked sets that act on each other: ALS-XZ, the ALS-XY-wing and the death blossom.

use std::fmt::{Display, from_fn};

use super::links::{self, Sets};
use super::outcome::ruled_out_by;
use super::teller::{Teller, say, summarize};
use super::words::{a, all, any, can_only_be};
use super::{Role, Strength, chains, wings};
use crate::board::{Candidate, CandidateSet, CellSet, Digit};
use crate::step::{Basis, Blossom, Chain, Link, Node};

pub fn xz(teller: &mut Teller, chain: &Chain, [first, second]: [Link; 2]) {
    let sets = introduce(teller, chain);
    let (one, other) = (
        sets.name(first.basis.cells()),
        sets.name(second.basis.cells()),
    );
    let shared = first.to.digit;
    restricted_common(teller, &sets, first, second);
    pass_on(teller, &sets, "If", first, second);
    let locked = links::must_use(teller.grid, first.reversed());
    say!(
        teller,
        "If instead {one} does not take the {shared}, it {locked}."
    )
    .with(|marker| links::follow(marker, first.reversed()));
    conclude_ends(teller, chain);
    summarize!(
        teller,
        "{} and {} cannot both take the {shared}, and the one that goes without must take {}, so",
        spelled_out(&one, first),
        spelled_out(&other, second),
        a(first.from.digit)
    )
    .with(|marker| links::draw(marker, &chain.links));
}

pub fn doubly_linked(teller: &mut Teller, chain: &Chain, [first, second]: [Link; 2]) {
    let sets = introduce(teller, chain);
    let (one, other) = (
        sets.name(first.basis.cells()),
        sets.name(second.basis.cells()),
    );
    restricted_common(teller, &sets, first, second);
    restricted_common(teller, &sets, first.reversed(), second.reversed());
    let (x, y) = (first.to.digit, first.from.digit);
    let marker = say!(
        teller,
        "Neither {one} nor {other} can go without both {x} and {y}, so they take one each."
    );
    links::draw(marker, &chain.links);
    let marker = say!(teller, "Perhaps {one} takes the {x} and {other} the {y}.");
    links::follow(links::follow(marker, first), second);
    let marker = say!(teller, "Otherwise {one} takes the {y} and {other} the {x}.");
    links::follow(links::follow(marker, first.reversed()), second.reversed());
    links::draw(teller.out.keep(), &chain.links).link(second.to, first.from, Strength::Weak);
    chains::conclude_loop(teller, chain, &sets);
    summarize!(
        teller,
        "{} and {} must share out {x} and {y} and use all their other digits, so",
        spelled_out(&one, first),
        spelled_out(&other, second)
    );
}

pub fn xy_wing(teller: &mut Teller, chain: &Chain, [first, pivot, last]: [Link; 3]) {
    let sets = introduce(teller, chain);
    let middle = sets.name(pivot.basis.cells());
    restricted_common(teller, &sets, pivot.reversed(), first.reversed());
    restricted_common(teller, &sets, pivot, last);
    let (x, y) = (pivot.from.digit, pivot.to.digit);
    say!(teller, "{middle} is the pivot. It can go without only one of its digits, so it takes the {x} or the {y}.")
        .node(pivot.from, Role::Pattern)
        .node(pivot.to, Role::Pattern);
    pass_on(teller, &sets, "If", pivot.reversed(), first.reversed());
    pass_on(teller, &sets, "And if", pivot, last);
    conclude_ends(teller, chain);
    summarize!(
        teller,
        "Whether {} takes the {x} or the {y}, it puts {} in {}, so",
        spelled_out(&middle, pivot),
        a(first.from.digit),
        any(first.from.cells | last.to.cells)
    )
    .with(|marker| links::draw(marker, &chain.links));
}

pub fn blossom(teller: &mut Teller, blossom: &Blossom) {
    let (grid, stem, digit) = (teller.grid, blossom.stem, blossom.digit);
    let options = grid.candidates(stem);
    let sets = Sets::new(blossom.petals.iter().map(|petal| petal.1));
    teller.out.keep().cell(stem, Role::Pattern);
    say!(
        teller,
        "{}. This cell is the stem, and each choice acts on a petal: a set of cells nearby.",
        can_only_be(stem, options)
    )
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
            sets.introduce(teller, cells);
        }
        say!(
            teller,
            "If {stem} is {option}, then {}. {}.",
            ruled_out_by(chosen.into(), CandidateSet::of(option, link.from.cells)),
            sets.consequence(grid, link)
        )
        .ghosts([chosen])
        .link(chosen, link.from, Strength::Weak)
        .with(|marker| links::follow(marker, link));
        holders |= link.to.cells;
    }
    if options.contains(digit) {
        say!(teller, "Or {stem} is {digit} itself.").ghost(stem, digit);
        holders.insert(stem);
    }
    let marker = teller.out.keep();
    marker
        .contents(grid, CellSet::of(stem), Role::Pattern)
        .places(digit, holders, Role::Pattern);
    wings::conclude_from_cases(teller, stem, Node::new(digit, holders));
}

fn introduce(teller: &mut Teller, chain: &Chain) -> Sets {
    let sets = Sets::of(&chain.links);
    sets.introduce_lettered(teller);
    let members = chain.links.iter().map(|link| link.basis.cells());
    for cell in members.filter(|cells| cells.len() == 1) {
        sets.introduce(teller, cell);
    }
    sets
}

/// The digit that ends one link and starts the next can be in only one of their sets.
fn restricted_common(teller: &mut Teller, sets: &Sets, before: Link, after: Link) {
    let digit = before.to.digit;
    let places = |node: Node, link: Link| {
        let name = sets.name(link.basis.cells());
        from_fn(move |f| match link.basis {
            Basis::Set(_) => write!(
                f,
                "{name} can take {} only in {}",
                a(digit),
                any(node.cells)
            ),
            _ => write!(f, "{name} can be {digit}"),
        })
    };
    say!(
        teller,
        "{}, and {}. These cells see each other, so only one side can take the {digit}: it is a restricted common digit.",
        places(before.to, before),
        places(after.from, after)
    )
    .node(before.to, Role::Pattern)
    .node(after.from, Role::Pattern)
    .link(before.to, after.from, Strength::Weak);
}

/// The case in which one set takes the restricted common digit, and so locks the next.
fn pass_on(teller: &mut Teller, sets: &Sets, lead: &str, before: Link, after: Link) {
    say!(
        teller,
        "{lead} {} takes the {}, {} cannot, and so {}.",
        sets.name(before.basis.cells()),
        before.to.digit,
        sets.name(after.basis.cells()),
        links::must_use(teller.grid, after)
    )
    .true_node(before.to)
    .link(before.to, after.from, Strength::Weak)
    .with(|marker| links::follow(marker, after));
}

fn conclude_ends(teller: &mut Teller, chain: &Chain) {
    let (start, end) = (chain.start(), chain.end());
    links::conclude_from_ends(teller, start, end)
        .node(start, Role::Pattern)
        .node(end, Role::Pattern);
}

/// "set A (r1c1 and r1c2)", for a summary that is read without the walkthrough.
fn spelled_out(name: impl Display, link: Link) -> impl Display {
    from_fn(move |f| match link.basis {
        Basis::Set(cells) => write!(f, "{name} ({})", all(cells)),
        _ => name.fmt(f),
    })
}
