use std::collections::HashSet;

use super::{Ladder, Rung, RungKind};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::generate::Random;
use crate::narrate::samples::{Names, assert_no_faults, has_true_spans, steps_through_the_bank};
use crate::narrate::{Mark, Narration, Role};
use crate::step::{KnownTotals, Pattern, Premise, Step, Technique};
use crate::words::{Message, Value};

/// Checks each rung of every sample that is of a chosen kind.
fn assert_of_rungs(
    is_chosen: impl Fn(RungKind) -> bool,
    holds: impl Fn(&Rung, &Step, &Grid) -> bool,
) {
    assert_no_faults(|step, grid| {
        let ladder = Ladder::new(step, grid);
        let chosen = ladder.rungs().iter().filter(|rung| is_chosen(rung.kind));
        let faulty = chosen.filter(|rung| !holds(rung, step, grid));
        faulty.map(|rung| format!("{rung:?}")).collect()
    });
}

fn marked_candidates(rung: &Rung) -> CandidateSet {
    let marked = rung.marks.iter().filter_map(|mark| match *mark {
        Mark::Candidate(one, _) => Some(one),
        _ => None,
    });
    marked.collect()
}

/// What a rung says apart from the name of the clue that it marks, which is a place like a cage.
fn said(rung: &Rung, grid: &Grid) -> String {
    let without = |text: String, mark: &Mark| match *mark {
        Mark::Clue(clue, _) => {
            let name = Message::from(&grid.rules().clues()[clue]);
            text.replace(name.text(), "it")
        }
        _ => text,
    };
    rung.marks.iter().fold(rung.text.text().into(), without)
}

fn names_a_digit(rung: &Rung) -> bool {
    let mut values = rung.text.values().iter();
    values.any(|it| matches!(it, Value::Digit(_) | Value::Digits(_)))
}

/// Whether finding the digit is all that the step asks of the learner.
fn digit_is_the_answer(step: &Step, grid: &Grid) -> bool {
    match step.pattern {
        Pattern::HiddenSingle(house) => (grid.open_cells() & house.cells(grid.rules())).len() == 1,
        Pattern::FullHouse(_)
        | Pattern::NakedSingle
        | Pattern::Bug
        | Pattern::Sum
        | Pattern::Clue
        | Pattern::CombinedCages(_)
        | Pattern::HiddenWindow(_) => true,
        _ => false,
    }
}

#[test]
fn the_rungs_come_in_order_and_skip_a_digit_that_is_the_answer_or_is_named_already() {
    use RungKind::*;
    assert_no_faults(|step, grid| {
        let mut expected = vec![Where, Digit, Technique, Pattern, Conclusion];
        let ladder = Ladder::new(step, grid);
        let kinds = Vec::from_iter(ladder.rungs().iter().map(|rung| rung.kind));
        let is_named = !kinds.contains(&Digit) && names_a_digit(&ladder.rungs()[0]);
        expected.retain(|&kind| kind != Digit || !(is_named || digit_is_the_answer(step, grid)));
        Vec::from_iter((kinds != expected).then(|| format!("{kinds:?}")))
    });
}

#[test]
fn every_rung_is_short_and_shows_the_cells_and_houses_that_it_names() {
    assert_of_rungs(RungKind::hides_result, |rung, _, grid| {
        let missing = Names::of(&said(rung, grid)).without(Names::shown(&rung.marks, grid));
        let is_shown = missing.cells.is_empty() && missing.houses.is_empty();
        is_shown
            && has_true_spans(&rung.text)
            && !rung.marks.is_empty()
            && rung.text.text().split(' ').count() <= 40
    });
}

#[test]
fn the_first_rung_marks_only_a_house_that_the_pattern_touches() {
    assert_of_rungs(
        |kind| kind == RungKind::Where,
        |rung, step, grid| {
            // Only the rule of 45 starts from several houses, and then from all of its own.
            let count = match step.premises.first() {
                Some(Premise::Total(total)) if rung.marks.len() > 1 => total.houses.len(),
                _ => 1,
            };
            let pattern: CellSet = step
                .premises
                .iter()
                .map(|premise| match premise {
                    Premise::Total(total) => total.houses.cells(grid.rules()),
                    _ => premise.scope(grid.rules()).cells(),
                })
                .collect();
            let is_named = |mark: &&Mark| matches!(mark, Mark::Digit(..)) && names_a_digit(rung);
            let mut places = rung.marks.iter().filter(|it| !is_named(it));
            places.clone().count() == count
                && places.all(|place| {
                    matches!(place, Mark::House(..) | Mark::Cage(..) | Mark::Clue(..))
                        && (pattern | step.changed_cells()).intersects(place.cells(grid.rules()))
                })
        },
    );
}

#[test]
fn no_technique_is_named_before_its_rung() {
    assert_of_rungs(RungKind::hides_technique, |rung, _, grid| {
        // A hidden window is a place as well as a technique.
        let text = said(rung, grid)
            .to_lowercase()
            .replace("hidden window ", "");
        let names = Technique::ALL
            .iter()
            .map(|technique| technique.name().to_lowercase());
        let mut telling = names.chain(["link", "chain", "fish", "only"].map(String::from));
        !telling.any(|word| text.contains(&word))
    });
    assert_of_rungs(
        |kind| kind == RungKind::Technique,
        |rung, step, _| rung.text.text().contains(step.technique.name()),
    );
}

#[test]
fn no_empty_cell_is_pointed_at_before_the_pattern() {
    assert_of_rungs(
        |kind| kind < RungKind::Pattern,
        |rung, _, grid| {
            let is_vague = |mark: &Mark| {
                matches!(
                    mark,
                    Mark::House(..) | Mark::Cage(..) | Mark::Clue(..) | Mark::Digit(..)
                )
            };
            Names::of(&said(rung, grid)).cells.is_empty() && rung.marks.iter().all(is_vague)
        },
    );
}

#[test]
fn the_result_is_neither_said_nor_marked_before_the_conclusion() {
    assert_of_rungs(RungKind::hides_result, |rung, step, grid| {
        let is_result = |mark: &Mark| match *mark {
            Mark::Ghost(..) => true,
            Mark::Candidate(one, role) => {
                matches!(role, Role::Placed | Role::Removed | Role::Conflict)
                    || role == Role::Excluded && step.eliminations.contains(&one)
            }
            _ => false,
        };
        let changes: CandidateSet = step
            .placements
            .iter()
            .chain(&step.eliminations)
            .copied()
            .collect();
        let marked = marked_candidates(rung);
        let singles_out_changes = !marked.is_empty() && (marked - changes).is_empty();
        !rung.marks.iter().any(is_result)
            && !singles_out_changes
            && !Names::of(&said(rung, grid))
                .cells
                .intersects(step.changed_cells())
    });
}

#[test]
fn a_digit_that_the_learner_must_find_is_never_shown() {
    assert_of_rungs(RungKind::hides_result, |rung, step, grid| {
        if !digit_is_the_answer(step, grid) && !matches!(step.pattern, Pattern::DirectSubset(_)) {
            return true;
        }
        let shown = rung.marks.iter().filter_map(|mark| match *mark {
            Mark::Digit(cell, _) | Mark::Sight { from: cell, .. } => grid.digit(cell),
            Mark::Candidate(one, _) => Some(one.digit),
            _ => None,
        });
        // A sum is worked out from digits that may well be the same as its result.
        if matches!(
            step.pattern,
            Pattern::Sum | Pattern::Clue | Pattern::HiddenWindow(_)
        ) {
            return step
                .placements
                .iter()
                .all(|&it| !marked_candidates(rung).contains(it));
        }
        let told = shown.collect::<DigitSet>() | Names::of(rung.text.text()).digits;
        !told.intersects(step.changed_digits())
    });
}

#[test]
fn the_cell_of_a_hidden_single_is_left_for_the_learner() {
    assert_of_rungs(RungKind::hides_result, |rung, step, grid| {
        let is_hidden = matches!(
            step.pattern,
            Pattern::HiddenSingle(_) | Pattern::DirectLocked(..) | Pattern::DirectSubset(_)
        );
        !is_hidden
            || !Names::shown(&rung.marks, grid)
                .cells
                .intersects(step.changed_cells())
    });
}

#[test]
fn a_pattern_has_no_gap_where_the_result_is() {
    assert_of_rungs(
        |kind| kind == RungKind::Pattern,
        |rung, step, grid| {
            let whole = match &step.pattern {
                Pattern::Colouring(colouring) => colouring.painted().map(|(one, _)| one).collect(),
                Pattern::Uniqueness(deadly) => CandidateSet::product(deadly.digits, deadly.cells),
                &Pattern::Overlay(digit) => CandidateSet::of(digit, CellSet::ALL),
                _ => CandidateSet::EMPTY,
            };
            ((whole & *grid.all_candidates()) - marked_candidates(rung)).is_empty()
        },
    );
}

#[test]
fn the_last_rung_is_the_summary_with_its_overview() {
    assert_of_rungs(
        |kind| kind == RungKind::Conclusion,
        |rung, step, grid| {
            let narration = Narration::of(step, grid);
            rung.text == narration.summary() && rung.marks == narration.overview()
        },
    );
}

/// Whether a clue holds of the cells that its rung marks. It is worked out from the words alone.
fn clue_holds(clue: &[Value], cells: CellSet, grid: &Grid, last: Option<Candidate>) -> bool {
    let (rules, open) = (grid.rules(), cells & grid.open_cells());
    let count = |name| Value::argument(clue, name).count();
    let digit = || match *Value::argument(clue, "digit") {
        Value::Digit(digit) => digit,
        _ => unreachable!(),
    };
    let mut lacking = (rules.digits() - grid.digits_in(cells)).iter();
    let reach = |from: Cell| from.peers(rules) & open;
    let crossing = |digit: Digit| {
        grid.placed(digit)
            .iter()
            .map(reach)
            .filter(|it| !it.is_empty())
    };
    match Value::id(clue) {
        "clue_just_filled" => last.is_some_and(|it| cells.contains(it.cell)),
        "clue_just_crossed" => last.is_some_and(|it| {
            it.digit == digit() && lacking.any(|it| it == digit()) && !reach(it.cell).is_empty()
        }),
        "clue_narrowed" => grid.removed().cells().intersects(cells),
        "clue_nearly_full" => open.len() == count("count"),
        "clue_often_placed" => lacking.any(|it| grid.placed(it).len() == count("count")),
        "clue_crossed" if count("count") == 1 => {
            lacking.any(|it| crossing(it).any(|it| it.len() + 1 == open.len()))
        }
        "clue_crossed" => lacking.any(|it| crossing(it).count() == count("count")),
        "clue_shut_out" => {
            let &Value::Digits(digits) = Value::argument(clue, "digits") else {
                unreachable!()
            };
            let shut = open
                .iter()
                .filter(|&it| !grid.candidates(it).intersects(digits));
            !grid.digits_in(cells).intersects(digits)
                && (open.len(), shut.count()) == (count("open_count"), count("count"))
        }
        "clue_crowded_crossing" => {
            let &Value::House(other) = Value::argument(clue, "house") else {
                unreachable!()
            };
            let other = other.cells(rules);
            other != cells
                && other.intersects(open)
                && (other - grid.open_cells()).len() == count("count")
        }
        "clue_few_places" => (grid.places(digit()) & cells).len() == count("count"),
        "clue_few_candidates" => {
            let few = open
                .iter()
                .filter(|&it| grid.candidates(it).len() <= count("most_count"));
            few.count() == count("count")
        }
        "clue_few_ways" => {
            let cage = rules.cage_at(cells.first().unwrap()).unwrap();
            let left = i32::from(cage.sum.unwrap()) - grid.total_in(cells);
            let ways = (rules.digits() - grid.digits_in(cells)).combinations(open.len(), left);
            (left as usize, open.len()) == (count("sum"), count("count")) && ways.len() <= 3
        }
        "clue_cages_nearly_fit" => {
            let cages = cells
                .iter()
                .filter_map(|it| rules.cage_at(it))
                .map(|it| it.cells);
            let (inside, outside) = (open, grid.open_cells() - cells);
            let mut across = Vec::from_iter(cages.filter(|it| !it.is_subset(cells)));
            across.sort_unstable();
            across.dedup();
            let least = across
                .iter()
                .map(|&it| (it & inside).len().min((it & outside).len()));
            least.sum::<usize>() <= count("count")
        }
        other => panic!("{other} is not checked"),
    }
}

#[test]
fn every_clue_is_true_of_its_board_and_nearly_every_first_rung_has_one() {
    let (mut random, mut met, mut counts) = (Random::new(24, 0), HashSet::new(), [0; 2]);
    let samples = crate::narrate::samples::samples().iter().cloned();
    for (step, grid) in samples.chain(steps_through_the_bank()) {
        let placed = Vec::from_iter(grid.all_placed().iter());
        let last = random.pick(&placed).copied();
        let ladder = Ladder::citing(&step, &grid, KnownTotals::NONE, last);
        let Rung { text, marks, .. } = &ladder.rungs()[0];
        let places = marks.iter().filter(|it| !matches!(it, Mark::Digit(..)));
        let cells = places.map(|it| it.cells(grid.rules())).collect();
        let clue = Value::sentences(text.values()).find(|it| Value::id(it).starts_with("clue_"));
        if let Some(clue) = clue {
            assert!(clue_holds(clue, cells, &grid, last), "{text} {grid:?}");
            met.insert(Value::id(clue));
        }
        if grid.rules().is_classic() {
            assert!(
                clue.is_some() || step.technique.is_advanced(),
                "{text} {grid:?}"
            );
            counts[usize::from(clue.is_some())] += 1;
        }
    }
    assert_eq!(met.len(), 12, "{met:?}");
    assert!(
        counts[1] > 10_000 && counts[0] * 50 < counts[1],
        "{counts:?}"
    );
}
