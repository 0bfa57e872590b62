//! A jigsaw's law of leftovers.

use std::cmp::Reverse;

use super::{Context, Found};
use crate::board::{Candidate, CandidateSet, Digit, Grid, House, HouseSet};
use crate::step::{Leftovers, Pattern, Premise, Step, Technique};

/// More lines have the same leftovers as the few that remain.
const MOST_LINES: usize = 4;
const MOST_CELLS: usize = 6;

pub fn find(context: &Context, found: &mut Found) {
    let (rules, size) = (context.rules(), context.rules().size().get());
    for line in [House::row, House::column] {
        for count in 1..=MOST_LINES.min(size - 1) {
            for first in 0..=size - count {
                let lines: HouseSet = (first..first + count).map(line).collect();
                let mut pieces = Vec::from_iter(rules.boxes());
                pieces.sort_by_key(|it| Reverse((it.cells(rules) & lines.cells(rules)).len()));
                let pieces = pieces.into_iter().take(count).collect();
                compare(context.grid, [lines, pieces], found);
                compare(context.grid, [pieces, lines], found);
            }
        }
    }
}

/// Draws conclusions about what `own` has outside `other`.
fn compare(grid: &Grid, [own, other]: [HouseSet; 2], found: &mut Found) {
    let rules = grid.rules();
    let (cells, twins) = (
        own.cells(rules) - other.cells(rules),
        other.cells(rules) - own.cells(rules),
    );
    if cells.len() > MOST_CELLS {
        return;
    }
    let (lines, pieces) = (
        (own | other) & HouseSet::LINES,
        (own | other) & HouseSet::BOXES,
    );
    let pattern = |required| {
        Pattern::Leftovers(Leftovers {
            lines,
            pieces,
            required,
            cells,
        })
    };
    let lacking = |houses: HouseSet, digit: Digit| {
        let houses = houses - grid.placed(digit).houses(rules);
        houses.iter().map(move |house| Premise::House(house, digit))
    };
    let difficulty = Technique::Leftovers
        .difficulty()
        .raised(cells.len(), &[2, 3, 4, 4, 5, 5]);
    let impossible = grid.candidates_in(cells) - grid.candidates_in(twins) - grid.digits_in(twins);
    if !impossible.is_empty() {
        let eliminations = CandidateSet::product(impossible, cells) & *grid.all_candidates();
        let premises = impossible.iter().flat_map(|digit| lacking(other, digit));
        found.add(
            Step::removing(Technique::Leftovers, &eliminations, premises, pattern(None))
                .rated(difficulty),
        );
    }
    for digit in grid.digits_in(twins) - grid.digits_in(cells) {
        let places = cells & grid.places(digit);
        let cleared = CandidateSet::of(digit, places.common_peers(rules) & grid.places(digit));
        let (premises, pattern) = (lacking(own, digit), pattern(Some(digit)));
        let step = match places.single() {
            Some(cell) => Step::placing(
                Technique::Leftovers,
                Candidate { cell, digit },
                premises,
                pattern,
            ),
            None if places.is_empty() || cleared.is_empty() => continue,
            None => Step::removing(Technique::Leftovers, &cleared, premises, pattern),
        };
        found.add(step.rated(difficulty));
    }
}
