//! Chooses the clues for a full grid: about as many as a setter would, with room between them.

use super::lines::line;
use super::marks::marks;
use crate::board::{CellSet, Clue, ClueKind, Form, Grid, Rule, Rules};
use crate::generate::{PuzzleKind, PuzzleRequest, Random};
use crate::search::{self, Solution};
use crate::step::Grade;

/// The same digits, with the clues of the kind's rules. None if one of those found too little room.
pub fn planted(
    request: &PuzzleRequest,
    solution: Solution,
    random: &mut Random,
) -> Option<Solution> {
    let kind = request.kind;
    let rules = Vec::from_iter(kind.clue_rules().filter(|&it| usual_count(it) > 0));
    if rules.is_empty() {
        return Some(solution);
    }
    let wanted = |rule| count(rule, request, rules.len());
    let (mut clues, mut growing) = (Vec::new(), rules.clone());
    // The rules take turns, so that the first does not take all the room.
    for turn in 0..rules.iter().map(|&it| wanted(it)).max().unwrap_or(0) {
        growing.retain(|&rule| {
            let next = (turn < wanted(rule))
                .then(|| next_clue(rule, turn, kind, &solution, &clues, random));
            next.flatten().map(|it| clues.push(it)).is_some()
        });
    }
    let has_enough = |&rule: &Rule| {
        let own = clues.iter().filter(|it| it.kind.rule() == rule);
        2 * own.count() >= wanted(rule)
    };
    rules.iter().all(has_enough).then_some(())?;
    let mut declaration = solution.rules().declaration().clone();
    declaration.add_clues(clues);
    let rules = Rules::new(declaration).ok()?;
    search::any_solution(&Grid::from_digits(*solution.grid().digits(), &rules))
}

/// The cells in which, or at whose edge, one of these clues is drawn.
pub fn drawn_on<'a>(clues: impl IntoIterator<Item = &'a Clue>) -> CellSet {
    let inside = clues.into_iter().filter(|it| !is_outside(it));
    inside.map(Clue::cell_set).collect()
}

fn is_outside(clue: &Clue) -> bool {
    matches!(clue.kind.form(), Form::Diagonal | Form::WholeLine)
}

/// On a 9x9 grid with no other clues.
fn usual_count(rule: Rule) -> usize {
    match rule {
        Rule::Palindrome | Rule::Whisper | Rule::RegionSum => 7,
        Rule::Thermometer | Rule::Between => 8,
        Rule::Arrow | Rule::Renban | Rule::Quadruple => 9,
        Rule::LittleKiller => 12,
        Rule::Sandwich => 18,
        Rule::Xv | Rule::OddEven => 20,
        Rule::Kropki => 26,
        Rule::GreaterThan => 40,
        _ => 0,
    }
}

fn count(rule: Rule, request: &PuzzleRequest, rule_count: usize) -> usize {
    let (size, usual) = (request.kind.size, usual_count(rule));
    // Among many clues, a clash nearly always does the work of the harder techniques.
    let on_full_size = match request.grade >= Some(Grade::Expert) {
        true if usual > 12 => usual / 2,
        true => (2 * usual).div_ceil(3),
        false => usual,
    };
    let room = match rule {
        Rule::LittleKiller | Rule::Sandwich => 9 * size.get(),
        _ => size.cells().len(),
    };
    // Two rules have three fifths of their usual clues each, and three have three sevenths.
    (3 * on_full_size * room).div_ceil(81 * (2 * rule_count + 1))
}

/// A rule with two kinds of mark has each by turns, while both last.
fn next_clue(
    rule: Rule,
    turn: usize,
    puzzle: PuzzleKind,
    solution: &Solution,
    clues: &[Clue],
    random: &mut Random,
) -> Option<Clue> {
    let is_own = |it: &&ClueKind| it.rule() == rule && it.form() != Form::Everywhere;
    let kinds = ClueKind::ALL.iter().filter(is_own);
    let mut in_turn = kinds.clone().cycle().skip(turn).take(kinds.count());
    let taken = drawn_on(clues);
    in_turn.find_map(|&kind| match kind.form() {
        Form::Line | Form::Arrow => line(kind, solution, taken, random),
        _ => {
            let all = marks(kind, solution, random).into_iter();
            let fitting = all.filter(|it| has_room(it, puzzle, clues));
            // The first half keep their distance, which spreads them over the grid.
            let is_early = 2 * turn < usual_count(rule);
            fitting.min_by_key(|it| is_early && drawn_on([it]).intersects(taken.grown()))
        }
    })
}

fn has_room(mark: &Clue, puzzle: PuzzleKind, clues: &[Clue]) -> bool {
    let cells = mark.cell_set();
    let is_in_the_way = |other: &Clue| match (mark.kind.form(), other.kind.form()) {
        _ if is_outside(mark) || is_outside(other) => other.cell_set() == cells,
        (Form::TwoCells, Form::TwoCells) => other.cell_set() == cells,
        _ => other.cell_set().intersects(cells),
    };
    // The sums of sandwiches stand above the grid and to its left.
    let starts_among_sandwiches = mark.kind == ClueKind::LittleKiller
        && puzzle.has(Rule::Sandwich)
        && mark.cells.first().map(|it| it.row()) < mark.cells.last().map(|it| it.row());
    !starts_among_sandwiches && !clues.iter().any(is_in_the_way)
}
