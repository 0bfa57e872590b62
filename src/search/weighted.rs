//! The patient search, for sparse grids on which the fast one thrashes.
//!
//! Such a grid hides a small contradiction, such as three digits for two cells, while guesses
//! elsewhere multiply. This search counts how often each rule has failed and guesses where the
//! failures are, so it soon turns to the contradiction itself.

use std::ops::ControlFlow;

use super::{EarlyEnd, SolutionsMet};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};
use crate::cancel::Cancel;

/// Adds the solutions among `options` to `found`, until that is full.
pub fn explore(options: &CandidateSet, found: &mut SolutionsMet, cancel: &Cancel) {
    let cells = Cell::all().map(|cell| CandidateSet::product(DigitSet::ALL, CellSet::of(cell)));
    let houses = House::all()
        .flat_map(|house| Digit::all().map(move |digit| CandidateSet::of(digit, house.cells())));
    let rule = |choices| Rule { choices, weight: 1 };
    let mut rules: Vec<_> = cells.chain(houses).map(rule).collect();
    let _ = descend(*options, CandidateSet::EMPTY, &mut rules, found, cancel);
}

/// Exactly one of `choices` is true.
struct Rule {
    choices: CandidateSet,
    /// One more than the number of times that no choice was left.
    weight: usize,
}

enum Next {
    DeadEnd,
    Solved,
    Guess(Candidate),
}

fn descend(
    mut options: CandidateSet,
    mut chosen: CandidateSet,
    rules: &mut [Rule],
    found: &mut SolutionsMet,
    cancel: &Cancel,
) -> ControlFlow<EarlyEnd> {
    while !cancel.is_cancelled() {
        match propagate(&mut options, &mut chosen, rules) {
            Next::DeadEnd => return ControlFlow::Continue(()),
            Next::Solved => return found.add(&chosen),
            Next::Guess(guess) => {
                let left = options - CandidateSet::rivals(guess);
                descend(left, chosen, rules, found, cancel)?;
                options.remove(guess);
            }
        }
    }
    ControlFlow::Break(EarlyEnd::Cancelled)
}

/// Makes every forced choice, then picks the rule with the fewest choices for its weight.
fn propagate(options: &mut CandidateSet, chosen: &mut CandidateSet, rules: &mut [Rule]) -> Next {
    loop {
        let before = *chosen;
        let (mut next, mut fewest, mut heaviest) = (Next::Solved, 1, 0);
        for rule in rules
            .iter_mut()
            .filter(|rule| !rule.choices.intersects(&before))
        {
            let left = rule.choices & *options;
            let Some(first) = left.first() else {
                rule.weight += 1;
                return Next::DeadEnd;
            };
            let count = left.len();
            if count == 1 {
                chosen.insert(first);
                *options = *options - CandidateSet::rivals(first);
            } else if count * heaviest < fewest * rule.weight {
                (next, fewest, heaviest) = (Next::Guess(first), count, rule.weight);
            }
        }
        if *chosen == before {
            return next;
        }
    }
}
