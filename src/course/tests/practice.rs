use std::collections::HashSet;

use super::stale;
use crate::board::Candidate;
use crate::course::backdrop::is_pencilling;
use crate::course::{Answer, Attempt, Exercise, ProgressEvent, Tool, Verdict, positions};
use crate::game::RungKind;
use crate::solve::{Cancel, Mistake, Solver};
use crate::step::{Step, Technique};

fn exercise(technique: Technique, number: u32) -> Exercise {
    Exercise::new(technique, number, &Cancel::default()).unwrap_or_else(|| stale(technique))
}

/// The first exercise for which `pick` finds something.
fn exercise_with<T>(technique: Technique, pick: impl Fn(&Exercise) -> Option<T>) -> (Exercise, T) {
    let mut exercises = (0..8).map(|number| exercise(technique, number));
    exercises
        .find_map(|exercise| pick(&exercise).map(|picked| (exercise, picked)))
        .unwrap()
}

fn crossing_out(candidates: &[Candidate]) -> Answer {
    let mut answer = Answer::default();
    candidates
        .iter()
        .for_each(|&candidate| answer.toggle_removal(candidate));
    answer
}

#[test]
fn every_instance_is_a_right_answer() {
    for &technique in Technique::ALL {
        let exercise = exercise(technique, 0);
        for step in exercise.instances.iter().take(10) {
            assert!(exercise.judge(&Answer::of(step)).is_right(), "{step:?}");
        }
    }
}

#[test]
fn an_instance_other_than_the_model_is_explained_as_itself() {
    let other = |exercise: &Exercise| {
        exercise
            .instances
            .iter()
            .find(|step| step.placement() != exercise.model.placement())
            .cloned()
    };
    let (exercise, step) = exercise_with(Technique::HiddenSingle, other);
    assert!(
        matches!(exercise.judge(&Answer::of(&step)), Verdict::Right(found) if found.placement() == step.placement())
    );
}

#[test]
fn first_exercises_of_common_techniques_have_nothing_simpler() {
    use Technique::*;
    for technique in [
        HiddenSingle,
        NakedSingle,
        Pointing,
        NakedPair,
        XWing,
        Swordfish,
        XyWing,
        UniqueRectangle1,
        XyChain,
    ] {
        let position = exercise(technique, 0).position;
        let easiest = Solver::for_unique(position.givens)
            .next_step(&position.grid)
            .unwrap();
        if easiest.technique != technique {
            stale(technique)
        }
    }
}

#[test]
fn exercises_do_not_run_out() {
    let count = 4 * positions::exercises(Technique::XWing).len();
    let boards: HashSet<_> = (0..count)
        .map(|number| exercise(Technique::XWing, number as u32).position)
        .collect();
    assert_eq!(boards.len(), count);
}

#[test]
fn a_wrong_answer_is_told_why() {
    let is_alone = |exercise: &Exercise| {
        exercise
            .instances
            .iter()
            .all(|step| *step == exercise.model)
    };
    let (exercise, results) = exercise_with(Technique::XWing, |exercise| {
        let results = exercise.model.eliminations.clone();
        (results.len() > 1 && is_alone(exercise)).then_some(results)
    });
    let candidates = || exercise.position.grid.all_candidates().iter();
    let needed = candidates()
        .find(|&candidate| exercise.solution.holds(candidate))
        .unwrap();
    let unrelated = candidates()
        .find(|gone| !exercise.solution.holds(*gone) && !results.contains(gone))
        .unwrap();

    let judge = |marks: &[Candidate]| exercise.judge(&crossing_out(marks));
    assert_eq!(judge(&results[1..]), Verdict::Incomplete(1));
    assert_eq!(
        judge(&[&results[..], &[needed]].concat()),
        Verdict::False(Mistake::WronglyRemoved(needed), None)
    );
    assert!(
        matches!(judge(&[&results[..], &[unrelated]].concat()), Verdict::NotByThisTechnique(mark, _) if mark == unrelated)
    );
    assert!(!judge(&[]).is_right());
    assert!(
        exercise
            .disprove(Mistake::WronglyRemoved(needed), &Cancel::default())
            .is_some()
    );
}

#[test]
fn entering_the_digit_that_the_removals_leave_is_right_too() {
    let (exercise, left) = exercise_with(Technique::UniqueRectangle1, |exercise| {
        let Step { eliminations, .. } = &exercise.model;
        let cell = eliminations[0].cell;
        let is_decided = exercise.position.grid.candidates(cell).len() == eliminations.len() + 1;
        is_decided.then(|| Candidate::new(cell, exercise.solution.digit(cell)))
    });
    let mut answer = Answer::default();
    answer.toggle_digit(left);
    assert!(exercise.judge(&answer).is_right());
}

#[test]
fn only_a_first_try_without_hints_is_a_success() {
    let exercise = exercise(Technique::NakedSingle, 0);
    let right = exercise.model.placement().unwrap();

    let mut unaided = Attempt::new(exercise.clone());
    assert!(unaided.check().is_none());
    unaided.mark(Tool::Enter, right);
    assert!(matches!(
        unaided.check(),
        Some(ProgressEvent::Success(Technique::NakedSingle))
    ));
    assert!(unaided.check().is_none());

    let mut aided = Attempt::new(exercise);
    assert!(matches!(aided.hint(), Some(ProgressEvent::Miss(_))));
    aided.mark(Tool::Enter, right);
    assert!(aided.check().is_none() && aided.is_over() && !aided.was_shown());
}

#[test]
fn hints_climb_to_the_answer() {
    let mut attempt = Attempt::new(exercise(Technique::Pointing, 0));
    let rungs = std::iter::from_fn(|| {
        attempt.hint();
        attempt.rung().map(|rung| rung.kind)
    });
    assert_eq!(
        rungs.collect::<Vec<_>>(),
        [RungKind::Where, RungKind::Pattern, RungKind::Conclusion]
    );
    assert!(attempt.is_over() && attempt.was_shown());
}

#[test]
fn practice_on_pencilling_in_a_clue_leaves_that_to_the_learner() {
    let is_of_a_clue = |it: &&Technique| is_pencilling(**it) && !it.clue_kinds().is_empty();
    for &technique in Technique::ALL.iter().filter(is_of_a_clue) {
        for number in 0..positions::exercises(technique).len() as u32 {
            let Exercise {
                position, model, ..
            } = exercise(technique, number);
            assert!(position.grid.removed().is_empty(), "{technique:?}");
            assert!(model.is_routine(&position.grid), "{technique:?}");
        }
    }
}
