//! Small patterns of cells with two or three candidates: XY-, XYZ- and W-wing, and remote pairs.

use super::{Context, Found, links};
use crate::board::{CandidateSet, Cell, CellSet, Grid};
use crate::step::{Link, Pattern, Premise, Step, Technique};

/// The pivot has two candidates in an XY-wing and three in an XYZ-wing.
pub fn pivoted(context: &Context, technique: Technique, pivot_size: usize, found: &mut Found) {
    let rules = context.rules();
    let grid = context.grid;
    let by_count = grid.cells_by_count();
    for pivot in by_count[pivot_size - 1] {
        // A pincer shares one digit with a pivot of two, and both with a pivot of three.
        let with_one = grid
            .candidates(pivot)
            .iter()
            .fold(CellSet::EMPTY, |odd, it| {
                (odd | grid.places(it)) - (odd & grid.places(it))
            });
        let near =
            by_count[1] & pivot.peers(rules) & if pivot_size == 2 { with_one } else { !with_one };
        for (first, second) in pairs(near) {
            let (one, other) = (grid.candidates(first), grid.candidates(second));
            let Some(digit) = (one & other).single() else {
                continue;
            };
            let own = grid.candidates(pivot);
            if own.with(digit) != one | other || own == one || own == other {
                continue;
            }
            let cells = CellSet::of(pivot).with(first).with(second);
            let cleared = (cells & grid.places(digit)).common_peers(rules) & grid.places(digit);
            // Three cells in one house are a naked triple.
            if !cleared.is_empty() && cells.common_houses(rules).is_empty() {
                let pattern = Pattern::Wing {
                    pivot,
                    pincers: [first, second],
                    digit,
                };
                let premises = [pivot, first, second].map(Premise::Cell);
                let eliminations = CandidateSet::of(digit, cleared);
                found.add(Step::removing(technique, &eliminations, premises, pattern));
            }
        }
    }
}

fn pairs(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells
        .iter()
        .flat_map(move |first| cells.after(first).iter().map(move |second| (first, second)))
}

/// Two cells with the same two candidates, which a strong link keeps from both taking one of them.
pub fn w_wing(context: &Context, found: &mut Found) {
    let rules = context.rules();
    let grid = context.grid;
    let two_candidates = grid.two_candidate_cells();
    for first in two_candidates {
        let digits = grid.candidates(first);
        for second in grid.with_all(digits, two_candidates.after(first)) - first.peers(rules) {
            for digit in digits {
                let cleared = first.peers(rules) & second.peers(rules) & grid.places(digit);
                let ends =
                    links::in_cell(grid, first, digit).zip(links::in_cell(grid, second, digit));
                let Some((start, end)) = ends.filter(|_| !cleared.is_empty()) else {
                    continue;
                };
                let bridges = context.plain_links(start.to.digit).iter();
                for bridge in bridges.flat_map(|&link| [link, link.reversed()]) {
                    if start.to.excludes(bridge.from, rules) && end.to.excludes(bridge.to, rules) {
                        let chain = links::open_chain(vec![start, bridge, end.reversed()]);
                        let eliminations = CandidateSet::of(digit, cleared);
                        found.add(Step::chain(Technique::WWing, &eliminations, chain));
                    }
                }
            }
        }
    }
}

/// A run of cells with the same two candidates, whose ends must differ.
pub fn remote_pair(context: &Context, found: &mut Found) {
    let grid = context.grid;
    let two_candidates = grid.two_candidate_cells();
    for start in two_candidates {
        let digits = grid.candidates(start);
        let others = grid.with_all(digits, two_candidates).without(start);
        let first = digits
            .first()
            .and_then(|digit| links::in_cell(grid, start, digit));
        if let Some(first) = first.filter(|_| others.len() >= 3) {
            extend_remote_pair(grid, &mut vec![first], others, found);
        }
    }
}

fn extend_remote_pair(grid: &Grid, run: &mut Vec<Link>, unused: CellSet, found: &mut Found) {
    let rules = grid.rules();
    const LONGEST: usize = 10;
    let (start, end) = (run[0].from, run[run.len() - 1].to);
    if run.len() >= 4 && run.len().is_multiple_of(2) {
        let seen = (start.cells | end.cells).common_peers(rules);
        let eliminations =
            CandidateSet::product(grid.candidates_in(start.cells), seen) & *grid.all_candidates();
        if !eliminations.is_empty() {
            let chain = links::open_chain(run.clone());
            found.add(Step::chain(Technique::RemotePair, &eliminations, chain));
        }
    }
    if run.len() < LONGEST {
        for next in unused & end.cells.common_peers(rules) {
            let Some(link) = links::in_cell(grid, next, end.digit) else {
                continue;
            };
            run.push(link);
            extend_remote_pair(grid, run, unused.without(next), found);
            run.pop();
        }
    }
}
