//! What is said of a sum, checked by trying every filling of its cells.

use std::collections::{BTreeSet, HashSet};

use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Grid, Rules};
use crate::narrate::samples::{assert_no_faults, killers};
use crate::narrate::{Mark, Narration, Role};
use crate::solve::Solver;
use crate::step::{Family, KnownTotals, Pattern, Step, Technique};
use crate::words::{Message, Value};

fn cells(sentence: &[Value], name: &str) -> CellSet {
    match *Value::argument(sentence, name) {
        Value::Cell(cell) => CellSet::of(cell),
        Value::Cells(cells) => cells,
        ref other => panic!("{other:?} has no cells"),
    }
}

fn digits(sentence: &[Value], name: &str) -> DigitSet {
    match *Value::argument(sentence, name) {
        Value::Digit(digit) => DigitSet::of(digit),
        Value::Digits(digits) => digits,
        ref other => panic!("{other:?} has no digits"),
    }
}

fn flag(sentence: &[Value], name: &str) -> bool {
    *Value::argument(sentence, name) == Value::Flag(true)
}

fn number(sentence: &[Value], name: &str) -> i32 {
    Value::argument(sentence, name).count() as i32
}

/// The messages that end with what becomes of one cell.
const ABOUT_A_CELL: [&str; 9] = [
    "sum_partner",
    "sum_bounded",
    "difference_bounded",
    "sum_few_amounts",
    "sum_missing_amounts",
    "sum_rest_lacking",
    "sum_rest_misses",
    "sum_rest_tangled",
    "difference_not_made",
];

/// The digits that a sentence leaves for its cells, if it says that rather than what goes.
pub fn left_by(sentence: &[Value]) -> Option<DigitSet> {
    match Value::id(sentence) {
        "sum_only_taker" => Some(digits(sentence, "needed_digits")),
        "sum_only_takers" | "clue_must_be" | "clue_keeps_the_rest" | "clue_keeps_of_its_own" => {
            Some(digits(sentence, "digits"))
        }
        "sum_each_bounded" => {
            let (bound, is_least) = (number(sentence, "number"), flag(sentence, "is_most"));
            let is_left = |it: &Digit| it.value() == bound || (it.value() > bound) == is_least;
            Some(Digit::all().filter(is_left).collect())
        }
        id if id == "sum_keeping" || ABOUT_A_CELL.contains(&id) => {
            flag(sentence, "is_left").then(|| digits(sentence, "digits"))
        }
        _ => None,
    }
}

/// What these cells can add up to, with no digit twice among peers.
fn amounts(cells: CellSet, options: CandidateSet, rules: &Rules) -> BTreeSet<i32> {
    let Some(cell) = cells.first() else {
        return BTreeSet::from([0]);
    };
    let with = |taken: crate::board::Candidate| {
        let rest = amounts(
            cells.without(cell),
            options - CandidateSet::rivals(taken, rules),
            rules,
        );
        rest.into_iter().map(move |it| it + taken.digit.value())
    };
    options.digits_at(cell).at(cell).flat_map(with).collect()
}

/// Whether a sentence holds of the candidates that are `left` once its frame has been read.
fn holds(sentence: &[Value], left: CandidateSet, rules: &Rules) -> Option<bool> {
    let held =
        |name| DigitSet::from_iter(cells(sentence, name).iter().map(|it| left.digits_at(it)));
    let is_so = |cell, flag_name, name| match flag(sentence, flag_name) {
        true => held(cell) == digits(sentence, name),
        false => !held(cell).intersects(digits(sentence, name)),
    };
    let bound = |name, is_most| {
        let all = amounts(cells(sentence, name), left, rules);
        if is_most { all.last() } else { all.first() }.copied()
    };
    let id = Value::id(sentence);
    let reason = match id {
        "sum_partner" => is_so("other_cell", "is_other_left", "other_digits"),
        "sum_bounded" => bound("cells", flag(sentence, "is_most")) == Some(number(sentence, "sum")),
        "difference_bounded" => {
            let is_most = flag(sentence, "is_most");
            bound("cells", is_most) == Some(number(sentence, "sum"))
                && bound("other_cells", !is_most) == Some(number(sentence, "other_sum"))
        }
        "sum_rest_misses" => held("other_cell") == digits(sentence, "other_digits"),
        "sum_keeping" => is_so("cells", "is_left", "digits"),
        "sum_cells_short" | "sum_only_takers" => held("cells") == digits(sentence, "digits"),
        "sum_only_taker" => held("cell") == digits(sentence, "needed_digits"),
        _ if ABOUT_A_CELL.contains(&id) => true,
        _ => return None,
    };
    Some(reason && (!ABOUT_A_CELL.contains(&id) || is_so("cell", "is_left", "digits")))
}

fn untrue_claims(step: &Step, grid: &Grid, made: &mut HashSet<&str>) -> Vec<String> {
    let mut faults = Vec::new();
    // A net or a single tells a clue's reasons from other candidates than the board's.
    let is_on_this_board = grid.rules().clues().is_empty()
        || !matches!(step.pattern, Pattern::Net(_))
            && !step.technique.is_single()
            && step.technique.family() != Family::Direct;
    for frame in Narration::of(step, grid)
        .frames()
        .filter(|_| is_on_this_board)
    {
        let removed = frame.marks.iter().filter_map(|mark| match *mark {
            Mark::Candidate(gone, Role::Removed) => Some(gone),
            _ => None,
        });
        let left = *grid.all_candidates() - removed.collect();
        for sentence in Value::sentences(frame.words) {
            if let Some(holds) = holds(sentence, left, grid.rules()) {
                made.insert(Value::id(sentence));
                faults.extend((!holds).then(|| format!("untrue: {}", Message::of(sentence))));
            }
        }
    }
    faults
}

#[test]
fn each_reason_within_a_sum_is_true() {
    let mut made = HashSet::new();
    assert_no_faults(|step, grid| untrue_claims(step, grid, &mut made));
    assert!(made.len() >= 8, "{made:?}");
}

#[test]
fn a_total_is_worked_out_once_and_then_cited() {
    let (start, mut known) = (&killers()[0], KnownTotals::default());
    let steps = Solver::for_unique(start.givens).steps_of(&start.grid, &[Technique::Innies]);
    let step = steps.iter().find(|it| it.placements.is_empty()).unwrap();
    let ids = |known: &KnownTotals| {
        let narration = Narration::citing(step, &start.grid, known);
        let frames = narration.frames();
        Vec::from_iter(frames.flat_map(|it| Value::sentences(it.words).map(Value::id)))
    };
    assert_eq!(ids(&known)[0], "total_of_houses");
    known.note(&step.premises, &start.grid);
    assert_eq!(ids(&known)[0], "total_cited");
    assert!(!ids(&known).contains(&"total_innies"));
}
