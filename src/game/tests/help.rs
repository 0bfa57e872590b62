use super::*;
use crate::game::Plan;

fn hint(game: &Game) -> Hint {
    hint_by(game, &game.solver()).unwrap()
}

#[test]
fn one_press_after_the_conclusion_takes_the_step() {
    let mut game = game(EASY);
    let mut hint = hint(&game);
    let command = loop {
        let kind = hint.rung().kind;
        if let Some(command) = hint.climb(&game) {
            assert_eq!(kind, RungKind::Conclusion);
            break command;
        }
        assert!(hint.rung().kind > kind);
    };
    game.apply(command);
    assert_eq!(
        game.steps().next().unwrap().record(),
        Some(&hint.step().record())
    );
}

#[test]
fn the_learners_placement_is_recognised_on_every_rung() {
    let game = game(EASY);
    let mut hint = hint(&game);
    let placement = hint.step().placement().unwrap();
    let mut played = game.clone();
    played.enter(placement.cell, placement.digit);
    loop {
        assert!(matches!(hint.review(&game), HintProgress::Waiting));
        assert!(matches!(hint.review(&played), HintProgress::Right { .. }));
        if hint.climb(&game).is_some() {
            break;
        }
    }
}

#[test]
fn another_move_ends_the_hint() {
    let mut game = game(EASY);
    let hint = hint(&game);
    game.apply(Command::ToggleNote(cells("r1c4"), digit(5)));
    assert!(matches!(hint.review(&game), HintProgress::Waiting));
    game.enter(cell("r1c4"), digit(5));
    assert!(matches!(hint.review(&game), HintProgress::Elsewhere));
}

#[test]
fn eliminations_are_recognised_one_by_one() {
    let mut game = before_an_elimination();
    let hint = hint(&game);
    let eliminations = hint.step().eliminations.clone();
    for (made, gone) in (1..).zip(&eliminations) {
        game.apply(Command::ToggleCandidate(CellSet::of(gone.cell), gone.digit));
        match hint.review(&game) {
            HintProgress::Partly { left } => assert_eq!(left, eliminations.len() - made),
            HintProgress::Right { .. } => assert_eq!(made, eliminations.len()),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn rubbing_out_a_partial_note_is_the_move_and_is_not_hinted_again() {
    let mut game = before_an_elimination();
    let gone = hint(&game).step().eliminations[0];
    let toggle = Command::ToggleNote(CellSet::of(gone.cell), gone.digit);
    game.apply(toggle.clone());
    let first = hint(&game);
    game.apply(toggle);
    let HintProgress::Right { rest, .. } = first.review(&game) else {
        panic!("the move was not recognised");
    };
    game.apply(rest);
    assert_ne!(hint(&game).step(), first.step());
}

#[test]
fn a_challenge_keeps_the_digit_back_and_credits_the_learner() {
    let mut game = before_an_elimination();
    let plan = Plan::of(&game, &game.solver(), Request::SolveCell).unwrap();
    let challenge = Challenge::new(plan).unwrap();
    let (cell, answer) = (challenge.cell(), game.answer(challenge.cell()).unwrap());
    let refusal = challenge.attempt(wrong_digit(&game, cell)).unwrap_err();
    for text in [challenge.text(), refusal] {
        assert!(
            !text
                .text()
                .replace(cell.name(), "")
                .contains(answer.to_char()),
            "{text}"
        );
    }
    game.apply(challenge.attempt(answer).unwrap());
    assert_eq!(game.digit(cell), Some(answer));
    assert_eq!(game.board().author(cell), Some(Author::Learner));
}
