//! Arguments that suppose a digit and follow it: forcing chains, nets and nested nets.

mod reasons;
mod walk;

use std::fmt::{Display, from_fn};

use smallvec::SmallVec;

use super::Role;

use super::outcome::{Removals, is};
use super::phrase::Phrase;
use super::teller::{Teller, conclude, say, summarize};
use super::words::{a, any, can_only_be, either_way, fits_only};
use crate::board::{Candidate, CandidateSet, Grid};
use crate::step::{Branch, Net, Premise, Technique};
use walk::Walk;

/// A net with more inferences than this gets an outline.
const MOST_WITHOUT_OUTLINE: usize = 10;

pub fn tell(teller: &mut Teller, net: &Net) {
    let (grid, placed) = (teller.grid, teller.step.placement());
    let immediate = immediate_cases(net, grid, placed);
    let cases: SmallVec<[&Branch; 9]> = immediate.iter().chain(&net.branches).collect();
    let size: usize = cases.iter().map(|case| case.size()).sum();
    let has_outline = size > MOST_WITHOUT_OUTLINE || cases.iter().any(|case| case.depth() > 1);
    let mut walk = Walk::new(teller, has_outline);

    if let Some(split) = &net.split {
        let options = split.options(grid);
        if has_outline {
            teller.out.begin_part(choices(grid, split));
        }
        let plan = match (
            cases.len(),
            placed.is_some_and(|placed| options.contains(placed)),
        ) {
            (0, _) => "",
            (1, true) => " Try one of them and see where it leads.",
            (_, true) => " All but one of these will lead to a dead end.",
            (2, false) => " Follow both cases and see what they agree on.",
            (_, false) => " Follow each case and see what they agree on.",
        };
        say!(teller, "{}.{plan}", choices(grid, split))
            .premise(split, Role::Pattern)
            .candidates(options, Role::Pattern);
    } else if let (Technique::Nishio, Some(case)) = (teller.step.technique, cases.first()) {
        let digit = case.assumed.digit;
        if has_outline {
            teller
                .out
                .begin_part(format_args!("The places for {}", a(digit)));
        }
        say!(
            teller,
            "Look only at the places for {}, and test one of them.",
            a(digit)
        )
        .places(digit, grid.places(digit), Role::Pattern);
    }
    for (index, case) in cases.iter().enumerate() {
        let opening = match (index, &net.split) {
            (0, _) => "Suppose",
            (_, Some(_)) => "Now suppose instead",
            (_, None) => "Start afresh, and suppose",
        };
        walk.branch(teller, case, opening);
    }
    if has_outline {
        teller.out.begin_part("The conclusion");
    }
    conclude(teller, net, &cases);
    summarize(teller, net, &cases, &walk);
}

/// The options of the split that give the result with no inference at all.
fn immediate_cases(net: &Net, grid: &Grid, placed: Option<Candidate>) -> SmallVec<[Branch; 2]> {
    let options = net
        .split
        .iter()
        .flat_map(|split| split.options(grid).iter());
    let is_followed = |option| net.branches.iter().any(|branch| branch.assumed == option);
    options
        .filter(|&option| !is_followed(option) && Some(option) != placed)
        .map(|assumed| Branch {
            assumed,
            inferences: Vec::new(),
            dead_end: None,
        })
        .collect()
}

fn conclude(teller: &mut Teller, net: &Net, cases: &[&Branch]) {
    let grid = teller.grid;
    let failed = cases.iter().filter(|case| case.dead_end.is_some());
    let are_all_dead = failed.clone().count() == cases.len();
    let marker = match &net.split {
        Some(split) if are_all_dead && !cases.is_empty() => {
            let refuted: CandidateSet = cases.iter().map(|case| case.assumed).collect();
            let kind = if matches!(split, Premise::Cell(_)) {
                "candidate"
            } else {
                "place"
            };
            conclude!(
                teller,
                "Since {}, only one {kind} is left:",
                Removals::of(&refuted).clause()
            )
            .candidates(refuted, Role::Excluded)
        }
        Some(_) if are_all_dead => conclude!(teller, "There is no other choice, so"),
        Some(_) if failed.clone().count() == 0 => {
            conclude!(
                teller,
                "One of these cases must be true, and {}",
                either_way(cases.len())
            )
        }
        Some(_) => conclude!(
            teller,
            "One of these cases must be true, and in every case that works,"
        ),
        None if cases.len() == 1 => conclude!(teller, "The supposition was wrong, so"),
        None => conclude!(teller, "Each supposition was wrong, so"),
    };
    if let Some(split) = &net.split {
        let marker = marker.premise(split, Role::Pattern);
        if !are_all_dead {
            marker.candidates(split.options(grid), Role::Pattern);
        }
    }
}

fn summarize(teller: &mut Teller, net: &Net, cases: &[&Branch], walk: &Walk) {
    let grid = teller.grid;
    teller.out.keep().mark(walk.overview());
    if let Some(split) = &net.split {
        let marker = teller.out.keep();
        marker
            .premise(split, Role::Pattern)
            .candidates(split.options(grid), Role::Pattern);
    }
    let are_all_dead = cases.iter().all(|case| case.dead_end.is_some());
    match (cases, &net.split) {
        (
            [
                Branch {
                    assumed,
                    dead_end: Some(premise),
                    ..
                },
            ],
            _,
        ) => {
            let (cell, digit) = (assumed.cell, assumed.digit);
            summarize!(
                teller,
                "If {cell} were {digit}, {}, so",
                would_fail(premise)
            )
            .premise(premise, Role::Conflict)
        }
        (_, Some(Premise::Cell(cell))) if !are_all_dead => {
            summarize!(teller, "Whether {cell} is {},", any(grid.candidates(*cell)))
        }
        (_, Some(Premise::House(house, digit))) if !are_all_dead => {
            summarize!(teller, "Wherever {house} takes its {digit},")
        }
        ([], _) => summarize!(teller, "There is no other choice, so"),
        _ => {
            let suppositions = any(cases.iter().map(|case| is(case.assumed)));
            summarize!(
                teller,
                "Supposing that {suppositions} leads to a dead end, so"
            )
        }
    };
}

/// The options of a premise, as a sentence.
fn choices(grid: &Grid, premise: &Premise) -> impl Phrase {
    from_fn(move |f| match *premise {
        Premise::Cell(cell) => can_only_be(cell, grid.candidates(cell)).fmt(f),
        Premise::House(house, digit) => fits_only(grid, house, digit).fmt(f),
        Premise::Deadly(_) => f.write_str("one of these candidates must prevent a deadly pattern"),
    })
}

fn would_fail(premise: &Premise) -> impl Display {
    from_fn(move |f| match *premise {
        Premise::Cell(cell) => write!(f, "no digit would be left for {cell}"),
        Premise::House(house, digit) => write!(f, "{house} would have no place for {}", a(digit)),
        Premise::Deadly(_) => f.write_str("a deadly pattern would follow"),
    })
}
