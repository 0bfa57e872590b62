use crate::game::samples::{EASY, HARD, candidate, cell, digit, game};
use crate::{Obstacle, Premise, RungKind, SolutionCount};

#[test]
fn the_next_step_is_the_one_that_will_be_taken_and_looking_changes_nothing() {
    let mut game = game(HARD);
    while let Ok(next) = game.next_step() {
        let before = game.clone();
        let hint = game.hint().unwrap();
        assert_eq!(game, before);
        assert!(hint.is_sorted_by(|one, other| one.kind < other.kind));
        assert_eq!(hint[0].kind, RungKind::Where);
        assert_eq!(hint[hint.len() - 1].text, next.summary);
        assert!(!next.premises.is_empty());
        for fact in &next.premises {
            let is_true = |it: &crate::Candidate| game.answer(it.cell) == Some(it.digit);
            assert!(fact.options.iter().any(is_true), "{fact:?}");
        }
        assert_eq!(game.step(), Ok(next));
    }
    assert_eq!(game.hint(), Err(Obstacle::Solved));
}

#[test]
fn a_premise_lists_its_options_as_they_stood_before_the_step() {
    let mut game = game(HARD);
    let step = game.step().unwrap();
    let ([fact], [placed]) = (&step.premises[..], &step.placements[..]) else {
        panic!("{step:?} is not a single");
    };
    assert_eq!(
        fact.premise,
        Premise::House(placed.cell.block(), placed.digit)
    );
    assert_eq!(fact.options, [*placed]);
}

#[test]
fn a_mistake_stops_a_hint_but_does_not_change_the_number_of_solutions() {
    let mut game = game(EASY);
    game.enter(cell("r1c4"), digit(5));
    assert_eq!(game.hint(), Err(Obstacle::WrongDigit(candidate("r1c4", 5))));
    assert_eq!(game.solution_count(), SolutionCount::One);
}

#[test]
fn solutions_are_counted() {
    let count = |puzzle: &str| game(puzzle).solution_count();
    assert_eq!(count(&EASY.replacen('.', "5", 1)), SolutionCount::None);
    assert_eq!(count(&".".repeat(81)), SolutionCount::Several);
}
