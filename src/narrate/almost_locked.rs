//! Almost locked sets that act on each other: ALS-XZ, the ALS-XY-wing and the death blossom.

use super::links::{self, Sets};
use super::narrator::{Narrator, ask, say, summarize};
use super::outcome::{is_true, ruled_out_by};
use super::phrase::{Phrase, from_fn};
use super::template::{borrowing, put};
use super::words::{a, all, any, can_only_be, them_all};
use super::{Role, Strength, chains};
use crate::board::{Candidate, CandidateSet, CellSet, Digit};
use crate::step::{Basis, Blossom, Chain, Link, Node};

pub fn xz(narrator: &mut Narrator, chain: &Chain, [first, second]: [Link; 2]) {
    let (grid, shared) = (narrator.grid, first.to.digit);
    let sets = introduce(narrator, chain);
    let [cells, other_cells] = [first, second].map(|link| link.basis.cells());
    let (one, other) = (sets.name(cells), sets.name(other_cells));
    let digits = narrator.step.changed_digits();
    ask!(narrator:
        "The two marked sets cannot both take the {shared}, and the one that goes without needs all its other digits. What else do both have, and which cells does that affect?",
        shared);
    restricted_common(narrator, &sets, first, second, true);
    let holders = CandidateSet::product(digits, cells | other_cells) & *grid.all_candidates();
    if digits.len() == 1 {
        pass_on(narrator, &sets, "If", first, second);
        let locked = links::must_use(grid, first.reversed());
        say!(narrator: "If instead {one} does not take the {shared}, it {locked}.",
            one, shared, locked)
        .with(|marker| links::follow(marker, first.reversed()));
        conclude_ends(narrator, chain);
    } else {
        let rest = |cells| grid.candidates_in(cells).without(shared);
        let within = |cells| holders & CandidateSet::product(digits, cells);
        say!(narrator: "If {one} takes the {shared}, {other} cannot, and so must use {rest}.",
            one, shared, other, rest = rest(other_cells))
        .true_node(first.to)
        .link(first.to, second.from, Strength::Weak)
        .node(second.from, Role::Excluded)
        .candidates(within(other_cells), Role::Assumed);
        say!(narrator: "If instead {one} does not take the {shared}, it must use {rest}.",
            one, shared, rest = rest(cells))
        .node(first.to, Role::Excluded)
        .candidates(within(cells), Role::Assumed);
        for digit in digits {
            let places = Node::new(digit, holders[digit]);
            let lead = borrowing!(
                "Either way, {truth}. No cell that [sees] {them} can be {digit}, so",
                truth = is_true(places),
                them = them_all(places.cells.len()),
                digit
            );
            let removed = CandidateSet::of(digit, narrator.removed()[digit]);
            narrator
                .conclude_some(removed, lead)
                .node(places, Role::Pattern);
        }
    }
    summarize!(narrator:
        "{one} and {other} cannot both take the {shared}, and the one that goes without must take {needed}, so",
        one = spelled_out(&one, first), other = spelled_out(&other, second), shared,
        needed = all(digits.iter().map(a)))
    .with(|marker| links::draw(marker, &chain.links))
    .candidates(holders, Role::Pattern);
}

pub fn doubly_linked(narrator: &mut Narrator, chain: &Chain, [first, second]: [Link; 2]) {
    let sets = introduce(narrator, chain);
    let (one, other) = (
        sets.name(first.basis.cells()),
        sets.name(second.basis.cells()),
    );
    let (x, y) = (first.to.digit, first.from.digit);
    ask!(narrator:
        "The two marked sets must share out {x} and {y}, so each needs all its other digits. Where else can those digits not go?",
        x, y);
    restricted_common(narrator, &sets, first, second, true);
    restricted_common(narrator, &sets, first.reversed(), second.reversed(), false);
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
    chains::ask_about_sets(narrator);
    restricted_common(narrator, &sets, pivot.reversed(), first.reversed(), true);
    restricted_common(narrator, &sets, pivot, last, false);
    let (x, y) = (pivot.from.digit, pivot.to.digit);
    say!(narrator:
        "{middle} is called the [pivot]. It can go without only one of its digits, so it takes the {x} or the {y}.",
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
        "{options}. This cell is called the [stem]. Each choice takes a digit from some cells nearby, called its [petal].",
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
            effect = ruled_out_by(chosen.into(), CandidateSet::of(option, link.from.cells), narrator.rules()),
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

/// A lone cell is only outlined: its digits are said where they first matter.
fn introduce(narrator: &mut Narrator, chain: &Chain) -> Sets {
    let sets = Sets::of(&chain.links);
    sets.introduce_lettered(narrator);
    for link in &chain.links {
        if let Basis::Cell(cell) = link.basis {
            narrator.out.keep().cell(cell, Role::Pattern);
        }
    }
    sets
}

/// The digit that ends one link and starts the next can be in only one of their sets.
fn restricted_common(
    narrator: &mut Narrator,
    sets: &Sets,
    before: Link,
    after: Link,
    is_first: bool,
) {
    let (grid, digit) = (narrator.grid, before.to.digit);
    let [cells, other_cells] = [before, after].map(|link| link.basis.cells());
    let (one, other) = (sets.name(cells), sets.name(other_cells));
    let (here, there) = (any(before.to.cells), any(after.from.cells));
    let options = |cell| can_only_be(cell, grid.candidates(cell));
    let places = from_fn(|out| match (cells.single(), other_cells.single()) {
        (None, None) => {
            put!(out: "{one} can take {a_digit} only in {here}, and {other} only in {there}",
                one, a_digit = a(digit), here, other, there)
        }
        (Some(cell), None) => {
            put!(out: "{options}, and {other} can take {a_digit} only in {there}",
                options = options(cell), other, a_digit = a(digit), there)
        }
        (None, Some(cell)) => {
            put!(out: "{options}, and {one} can take {a_digit} only in {here}",
                options = options(cell), one, a_digit = a(digit), here)
        }
        (Some(cell), Some(other_cell)) => {
            put!(out: "{options}, and {others}",
                options = options(cell), others = options(other_cell))
        }
    });
    let marker = match is_first {
        true => say!(narrator:
            "{places}. These cells [see] each other, so only one side can take the {digit}, called a [restricted common].",
            places, digit),
        false => say!(narrator:
            "{places}. These cells [see] each other too, so only one side can take the {digit}.",
            places, digit),
    };
    let lone = [cells, other_cells].into_iter().filter_map(CellSet::single);
    marker
        .contents(grid, lone.collect(), Role::Pattern)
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
