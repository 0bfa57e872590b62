//! A step's pattern on the board, without its result.

use crate::board::{Candidate, CandidateSet, Equation, Grid};
use crate::narrate::{Mark, Role};
use crate::step::{KnownTotals, Net, Pattern, Premise, Step, Technique};

/// The pattern is shown whole, even where it holds a candidate that will go: a gap would point at
/// the result as surely as a mark.
pub fn marks(step: &Step, grid: &Grid, totals: &KnownTotals, overview: &[Mark]) -> Vec<Mark> {
    match &step.pattern {
        // The overview goes on to cross-hatch the digit that the learner is to find.
        Pattern::DirectSubset(subset) => {
            let held = CandidateSet::product(subset.digits, subset.cells) & *grid.all_candidates();
            let cells = subset
                .cells
                .iter()
                .map(|cell| Mark::Cell(cell, Role::Pattern));
            let house = Mark::House(subset.house, Role::Pattern);
            cells.chain([house]).chain(pencilled(held)).collect()
        }
        // Marking the pairs would leave the answer as the one candidate without a mark.
        Pattern::Bug => {
            let cells = grid.two_candidate_cells().iter();
            cells.map(|cell| Mark::Cell(cell, Role::Pattern)).collect()
        }
        Pattern::Net(net) => {
            let Some(choice) = choice(step, net, grid) else {
                return Vec::new();
            };
            let place = match choice {
                Premise::House(house, _) => Some(Mark::House(house, Role::Pattern)),
                Premise::Cell(cell) => Some(Mark::Cell(cell, Role::Pattern)),
                _ => None,
            };
            place
                .into_iter()
                .chain(pencilled(choice.options(grid)))
                .collect()
        }
        // The learner is to work out the total, and what it leaves. Pencil marks that the step
        // needs are on the board anyway.
        Pattern::Clue | Pattern::Sum | Pattern::Required(_) | Pattern::CombinedCages(_) => {
            let is_known = |equation| {
                totals
                    .saying(Equation::open_part(equation, grid), grid)
                    .is_some()
            };
            let unanswered = |&mark: &Mark| match mark {
                Mark::Total(equation, role) if !is_known(equation) => {
                    Vec::from_iter(equation.cells().iter().map(|it| Mark::Cell(it, role)))
                }
                Mark::Candidate(_, Role::Pattern | Role::Removed) | Mark::Ghost(..) => Vec::new(),
                _ => vec![mark],
            };
            overview.iter().flat_map(unanswered).collect()
        }
        _ => {
            let is_only_place = matches!(step.pattern, Pattern::Leftovers(_));
            let is_result = |mark: &Mark| match *mark {
                Mark::Candidate(one, role) => {
                    role == Role::Removed || is_only_place && step.placements.contains(&one)
                }
                _ => matches!(mark, Mark::Ghost(..)),
            };
            overview
                .iter()
                .copied()
                .filter(|mark| !is_result(mark))
                .collect()
        }
    }
}

/// The options to try in a net. A lone supposition is the answer, so it is offered among its rivals.
pub fn choice(step: &Step, net: &Net, grid: &Grid) -> Option<Premise> {
    if net.split.is_some() {
        return net.split.clone();
    }
    let Candidate { cell, digit } = net.branches.first()?.assumed;
    if step.technique != Technique::Nishio {
        return Some(Premise::Cell(cell));
    }
    let houses = (cell.houses(grid.rules()) & grid.houses()).iter();
    let house = houses.min_by_key(|&house| grid.places_in(house, digit).len())?;
    Some(Premise::House(house, digit))
}

fn pencilled(candidates: CandidateSet) -> impl Iterator<Item = Mark> {
    candidates
        .iter()
        .map(|one| Mark::Candidate(one, Role::Pattern))
}
