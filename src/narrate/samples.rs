//! Steps of every technique for the tests of what is said about them.

use std::sync::LazyLock;

use super::narration::Frame;
use crate::board::{Grid, Position, Rule, Size};
use crate::formats;
use crate::generate::{PuzzleKind, PuzzleRequest, generate};
use crate::solve::{Cancel, Mistake, Puzzle, Repertoire, Solver};
use crate::step::{Difficulty, Grade, Premise, Step, Technique};
use crate::teach::essential_path;
use crate::techniques::{ShortNets, best_tridagon, singles, with_every_result};

pub use super::tests::reading::{Names, has_true_spans};

/// A step with the grid that it was found on.
pub type Sample = (Step, Grid);

/// A puzzle with few givens, so that mistakes take long to show.
const SPARSE: &str =
    "8....7..9.9.....2..41..6...9573.......3...5......4...6...8..9.......3..15.6......";
/// The steps kept from each position: the simplest and the most tangled.
const FROM_EACH_END: usize = 2;
const BANK_STRIDE: usize = 7;

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut samples = Vec::new();
    for (technique, board) in course_boards() {
        let position = read(board);
        let steps = steps_of(technique, &position);
        let is_kept = |index: usize| index < FROM_EACH_END || index + FROM_EACH_END >= steps.len();
        let kept = steps
            .iter()
            .enumerate()
            .filter(|&(index, _)| is_kept(index));
        samples.extend(kept.map(|(_, step)| (step.clone(), position.grid.clone())));
        let widened = steps.iter().find_map(|step| {
            Some(with_every_result(step.clone(), &position.grid)).filter(|wide| wide != step)
        });
        samples.extend(widened.map(|step| (step, position.grid.clone())));
    }
    let position = Position::new(SPARSE.parse().unwrap());
    let (solver, mut grid) = (Solver::for_unique(position.givens), position.grid);
    while let Some(step) = solver.next_step(&grid) {
        samples.push((step.clone(), grid.clone()));
        step.apply(&mut grid);
    }
    samples.extend(refutations());
    samples.extend(short_nets());
    samples.extend(killers().iter().flat_map(along_the_hints));
    samples
});

/// Killers from medium to expert.
pub fn killers() -> &'static [Position] {
    static KILLERS: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let grades = [Grade::Medium, Grade::Hard, Grade::Hard, Grade::Expert];
        Vec::from_iter(grades.into_iter().zip(1..).map(|(grade, seed)| {
            let kind = PuzzleKind::plain(Size::FULL).with(Rule::Killer, true);
            let request = PuzzleRequest {
                kind,
                ..PuzzleRequest::for_grade(grade)
            };
            generate(&request, seed, 0, &Cancel::NEVER)
                .unwrap()
                .position
        }))
    });
    &KILLERS
}

/// Each step of a killer's hints that is about a sum.
fn along_the_hints(start: &Position) -> Vec<Sample> {
    let (solver, mut grid) = (Solver::for_unique(start.givens), start.grid.clone());
    let steps = essential_path(&solver, &grid)
        .steps
        .into_iter()
        .map(|step| {
            let before = grid.clone();
            step.apply(&mut grid);
            (step, before)
        });
    steps
        .filter(|it| it.0.premises.iter().any(Premise::is_sum))
        .collect()
}

/// The samples, which are sure to include every technique.
pub fn samples() -> &'static [Sample] {
    for &technique in Technique::ALL {
        let is_met = SAMPLES.iter().any(|(step, _)| step.technique == technique);
        assert!(is_met, "no sample of {}", technique.id());
    }
    &SAMPLES
}

/// Every step of these techniques on the boards of their lessons.
pub fn every_step_of(techniques: &[Technique]) -> impl Iterator<Item = Sample> {
    let boards = course_boards().filter(|it| techniques.contains(&it.0));
    boards.flat_map(|(technique, board)| {
        let position = read(board);
        let steps = steps_of(technique, &position).into_iter();
        steps.map(move |step| (step, position.grid.clone()))
    })
}

/// Each step of the way through a slice of the bank, which holds puzzles for every technique.
pub fn steps_through_the_bank() -> impl Iterator<Item = Sample> {
    let lines = include_str!("../../puzzles/bank.txt")
        .lines()
        .step_by(BANK_STRIDE);
    let givens = lines.filter_map(|line| line.split_whitespace().find(|it| it.len() == 81));
    givens.flat_map(|givens| {
        let position = Position::new(givens.parse().unwrap());
        let (solver, mut grid) = (Solver::for_unique(position.givens), position.grid);
        std::iter::from_fn(move || {
            let (step, before) = (solver.next_step(&grid)?, grid.clone());
            step.apply(&mut grid);
            Some((step, before))
        })
    })
}

/// The step of a technique's lesson.
pub fn example(technique: Technique) -> Sample {
    let position = read(course_boards().find(|it| it.0 == technique).unwrap().1);
    let solver = Solver::for_unique(position.givens).with_repertoire(Repertoire::new([technique]));
    (solver.next_step(&position.grid).unwrap(), position.grid)
}

/// Fails with the first few faults that `find` reports, one for each technique and kind.
pub fn assert_no_faults(mut find: impl FnMut(&Step, &Grid) -> Vec<String>) {
    let mut kinds = std::collections::HashSet::new();
    let mut report = String::new();
    for (step, grid) in samples() {
        for fault in find(step, grid) {
            let kind: String = fault
                .chars()
                .filter(char::is_ascii_lowercase)
                .take(16)
                .collect();
            if kinds.insert((step.technique, kind)) {
                report += &format!("{}: {fault}\n", step.technique.id());
            }
        }
    }
    assert!(report.is_empty(), "\n{report}");
}

fn course_boards() -> impl Iterator<Item = (Technique, &'static str)> {
    let lines = include_str!("../../puzzles/course.txt").lines();
    let lines = lines.chain(include_str!("../../puzzles/clues.txt").lines());
    lines.filter_map(|line| {
        let mut fields = line.split('\t');
        Some((Technique::from_id(fields.next()?)?, fields.next_back()?))
    })
}

fn read(board: &str) -> Position {
    formats::read_one(board).unwrap().position
}

fn steps_of(technique: Technique, position: &Position) -> Vec<Step> {
    let solver = Solver::for_unique(position.givens);
    if technique == Technique::NestedForcingNet {
        // Listing them all is slow.
        let solver = solver.with_repertoire(Repertoire::new([technique]));
        return Vec::from_iter(solver.next_step(&position.grid));
    }
    solver.steps_of(&position.grid, &[technique])
}

/// The teacher's nets, with pointing and pairs, and with a tridagon's guardians.
fn short_nets() -> Vec<Sample> {
    let guarded = course_boards()
        .filter(|it| it.0 == Technique::Tridagon)
        .map(|it| read(it.1).grid);
    let grids = guarded.chain([crate::solve::tests::HARDEST.parse().unwrap()]);
    let nets = grids.flat_map(|mut grid: Grid| {
        singles::place_all(&mut grid, Difficulty::MAX);
        let steps = ShortNets::new(&grid, best_tridagon(&grid), &Cancel::NEVER).best_first(true);
        steps
            .into_iter()
            .step_by(5)
            .take(6)
            .map(move |step| (step, grid.clone()))
    });
    nets.collect()
}

/// Proofs of a learner's mistakes, which have shapes that no finder gives.
fn refutations() -> Vec<Sample> {
    let position = Position::new(SPARSE.parse().unwrap());
    let (puzzle, grid) = (Puzzle::new(&position), position.grid);
    let (solver, solution) = (Solver::new(&puzzle), puzzle.solution().unwrap());
    let candidates = grid.all_candidates().iter().step_by(7);
    let mistakes = candidates.map(|candidate| match solution.holds(candidate) {
        true => Mistake::WronglyRemoved(candidate),
        false => Mistake::WrongDigit(candidate),
    });
    mistakes
        .map(|mistake| solver.refute(&grid, mistake).unwrap())
        .map(|proof| (proof.step, proof.grid))
        .collect()
}

impl Frame<'_> {
    pub fn text(&self) -> &'static str {
        self.message().text()
    }
}
