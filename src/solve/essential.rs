//! A path with few advanced steps.
//!
//! From each grid where the basic steps have run out it tries every advanced step, and keeps the
//! few grids that leave the least open. What the winning line turns out not to rest on is dropped.

use std::collections::HashSet;

use super::slice::{reads_the_same, still_holds};
use super::{Lookahead, Path, Solver, openness};
use crate::board::{CandidateSet, Grid};
use crate::cancel::Cancel;
use crate::step::Step;
use crate::techniques::trimmed;

/// The most lines that are followed at once.
const WIDTH: usize = 64;
/// Work is counted in steps tried, and listing a grid's steps counts as this many.
const LISTING: usize = 10;
/// The work for one round of lines, and the work after which only the best line goes on.
const ROUND: usize = 1_500;
const BUDGET: usize = 10_000;

/// An advanced step, and the grid that it was found on.
type AdvancedStep = (Grid, Step);

/// Some advanced steps, and where the basic ones then run out.
struct LineOfPlay {
    moves: Vec<AdvancedStep>,
    end: Grid,
}

/// A line with one step more.
struct Extension<'a> {
    line: &'a LineOfPlay,
    step: Step,
    end: Grid,
}

/// It takes no step above the rating.
struct EssentialSearch(Lookahead);

impl Solver {
    /// A path with as few advanced steps as a fixed amount of work can find, none of them harder
    /// than the hardest on the plain path.
    pub fn essential_path(&self, grid: &Grid) -> Path {
        self.essential_beside(grid, self.rough_path(grid))
    }

    pub fn essential_beside(&self, grid: &Grid, plain: Path) -> Path {
        let shorter = plain
            .rating()
            // In a killer the basic steps alone are too dear to run for every line.
            .filter(|_| advanced_steps(&plain) > 0 && !grid.rules().has_cages())
            .and_then(|rating| {
                let search = EssentialSearch(Lookahead::new(self.clone().with_ceiling(rating)));
                let start = search.0.settled(*grid);
                let plans = [
                    search.shortest_line(start),
                    Some(advanced_moves(grid, &plain)),
                ];
                let paths = plans.into_iter().flatten().filter_map(|moves| {
                    let needed = search.pruned(start, moves.clone());
                    search
                        .path_along(grid, &needed)
                        .or_else(|| search.path_along(grid, &moves))
                });
                paths.min_by_key(advanced_steps)
            });
        let mut path = Path::new(grid);
        for step in shorter.unwrap_or(plain).steps {
            path.push(trimmed(step, &path.end, &self.cancel));
        }
        if path.is_solved() {
            path.steps = self.without_dead_steps(grid, path.steps);
        }
        path
    }
}

fn advanced_steps(path: &Path) -> usize {
    let steps = path.steps.iter();
    steps.filter(|step| step.technique.is_advanced()).count()
}

fn advanced_moves(start: &Grid, path: &Path) -> Vec<AdvancedStep> {
    let mut grid = *start;
    let mut moves = Vec::new();
    for step in &path.steps {
        moves.extend(step.technique.is_advanced().then(|| (grid, step.clone())));
        step.apply(&mut grid);
    }
    moves
}

/// The lines that leave the least open, the best first. A padded step is taken only if all are.
fn best_lines(mut options: Vec<Extension>, cancel: &Cancel) -> Vec<LineOfPlay> {
    options.sort_by_cached_key(|option| (openness(&option.end), option.step.effort()));
    let mut ends = HashSet::new();
    let lean = options
        .iter()
        .take_while(|_| !cancel.is_cancelled())
        .filter(|Extension { line, step, end }| {
            !ends.contains(end.all_candidates())
                && step.effort_on(&line.end, cancel) == step.effort()
                && ends.insert(end.all_candidates())
        });
    let mut best: Vec<_> = lean.take(WIDTH).collect();
    best.extend(options.first().filter(|_| best.is_empty()));
    let longer = |Extension { line, step, end }: &Extension| LineOfPlay {
        moves: [&line.moves[..], &[(line.end, step.clone())]].concat(),
        end: *end,
    };
    best.into_iter().map(longer).collect()
}

impl EssentialSearch {
    /// None if each line comes to a grid whose steps are all above the rating.
    fn shortest_line(&self, start: Grid) -> Option<Vec<AdvancedStep>> {
        let mut lines = vec![LineOfPlay {
            moves: Vec::new(),
            end: start,
        }];
        let mut spent = 0;
        while !lines.first()?.end.is_full() {
            let (options, work) = self.options(&lines, if spent < BUDGET { ROUND } else { 0 });
            spent += work;
            lines = best_lines(options, &self.0.solver.cancel);
        }
        Some(lines.swap_remove(0).moves)
    }

    /// The ways on from the first line and as many others as the budget allows, and the work done.
    fn options<'a>(&self, lines: &'a [LineOfPlay], budget: usize) -> (Vec<Extension<'a>>, usize) {
        let (mut tried, mut options, mut work) = (HashSet::new(), Vec::new(), 0);
        for line in lines {
            let steps = self.0.choices(&line.end);
            work += LISTING + steps.len();
            for step in steps
                .into_iter()
                .take_while(|_| !self.0.solver.is_cancelled())
            {
                let mut grid = line.end;
                step.apply(&mut grid);
                if tried.insert(*grid.all_candidates()) {
                    let end = self.0.settled(grid);
                    options.push(Extension { line, step, end });
                }
            }
            if work > budget {
                break;
            }
        }
        (options, work)
    }

    /// The moves without each one that the others can do without.
    fn pruned(&self, start: Grid, mut moves: Vec<AdvancedStep>) -> Vec<AdvancedStep> {
        for spared in (0..moves.len())
            .rev()
            .take_while(|_| !self.0.solver.is_cancelled())
        {
            let dropped = moves.remove(spared);
            let end = moves.iter().fold(start, |mut grid, (then, step)| {
                if !still_holds(step, then, &grid) {
                    return grid;
                }
                step.apply(&mut grid);
                self.0.settled(grid)
            });
            if !end.is_full() {
                moves.insert(spared, dropped);
            }
        }
        moves
    }

    /// Every step from the grid to the end, with these moves where the basic steps run out.
    fn path_along(&self, grid: &Grid, moves: &[AdvancedStep]) -> Option<Path> {
        let basic = self
            .0
            .solver
            .repertoire
            .only(|technique| !technique.is_advanced());
        let basic = self.0.solver.clone().with_repertoire(basic);
        let mut path = basic.path(grid);
        for (then, step) in moves {
            let wanted = step.falsified(grid.rules()) & *path.end.all_candidates();
            if !wanted.is_empty() {
                path.push(self.step_for(step, then, &path.end, wanted)?);
                basic
                    .path(&path.end)
                    .steps
                    .into_iter()
                    .for_each(|step| path.push(step));
            }
        }
        path.is_solved().then_some(path)
    }

    /// A step that does on this grid what a move did on its own. With other moves dropped, its
    /// pattern may have shrunk, or may remove more.
    fn step_for(&self, step: &Step, then: &Grid, now: &Grid, wanted: CandidateSet) -> Option<Step> {
        if then == now {
            return Some(step.clone());
        }
        let steps = self.0.choices_within(now, step.premises.len()).into_iter();
        let enough = steps.filter(|other| (wanted - other.falsified(now.rules())).is_empty());
        let own = reads_the_same(step, then, now).then(|| step.clone());
        enough
            .chain(own)
            .min_by_key(|other| other.effort_on(now, &self.0.solver.cancel))
    }
}
