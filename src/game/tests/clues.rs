//! Games with thermometers, arrows and chess moves.

use super::*;
use crate::board::{ClueKind, Declaration, Rule, Rules, Size};
use crate::narrate::Narration;
use crate::step::check;
use crate::storage::{decode_game, encode_game};

fn with(kind: ClueKind, cells: &str) -> Game {
    let mut rules = Declaration::plain(Size::FULL);
    rules.add_clues([clue(kind, cells)]);
    Game::new(Position::new(Grid::empty(&Rules::new(rules).unwrap())))
}

fn loss(game: &Game, at: &str, value: u8) -> String {
    let mut losses = history(game, cell(at)).into_iter();
    losses
        .find(|it| it.digit == digit(value))
        .unwrap()
        .reason
        .to_string()
}

#[test]
fn a_cells_history_names_the_clue_or_the_move() {
    let game = with(ClueKind::Thermometer, "r4c2 r4c3 r4c4");
    assert_eq!(
        loss(&game, "r4c2", 8),
        "The thermometer at r4c2 rules out an 8 here."
    );
    let (step, grid) = pencilling_out(&game, candidate("r4c2", 8)).unwrap();
    assert!(step.is_routine(&grid));

    let mut game = with(ClueKind::AntiKnight, "");
    game.enter(cell("r3c3"), digit(5));
    assert_eq!(
        loss(&game, "r4c5", 5),
        "r4c5 is a knight's move from the 5 in r3c3."
    );
}

#[test]
fn digits_that_break_a_clue_are_in_conflict_before_it_is_full() {
    let mut game = with(ClueKind::Thermometer, "r4c2 r4c3 r4c4");
    game.enter(cell("r4c2"), digit(4));
    assert_eq!(game.grid().conflicts(), CellSet::EMPTY);
    game.enter(cell("r4c4"), digit(5));
    assert_eq!(game.grid().conflicts(), cells("r4c2 r4c4"));
}

#[test]
fn every_wrong_digit_on_a_line_has_a_proof() {
    let start = Game::new(Position::new(generated(6, &[Rule::Thermometer], 0)));
    let (line, mut at_a_glance) = (start.rules().clues()[0].cell_set(), 0);
    let solution = crate::search::any_solution(start.grid()).unwrap();
    let candidates = start.grid().all_candidates().iter();
    for wrong in candidates.filter(|&it| line.contains(it.cell) && !solution.holds(it)) {
        let mut game = start.clone();
        game.enter(wrong.cell, wrong.digit);
        match Proof::of(&game, Mistake::WrongDigit(wrong), &game.solver()).unwrap() {
            Proof::Clash { text, .. } => {
                at_a_glance += usize::from(text.text().contains("thermometer"))
            }
            Proof::Contradiction { refutation, .. } => {
                assert!(refutation.step.eliminations.contains(&wrong))
            }
        }
    }
    assert!(at_a_glance > 0);
}

#[test]
fn a_game_is_solved_saved_and_told_again() {
    for rule in [
        Rule::Thermometer,
        Rule::Arrow,
        Rule::Kropki,
        Rule::Xv,
        Rule::Sandwich,
    ] {
        let mut game = Game::new(Position::new(generated(9, &[rule], 0)));
        let (solver, mut position) = (game.solver(), game.position().clone());
        for step in crate::teach::essential_path(&solver, game.grid()).steps {
            assert_eq!(check(&step.record(), &position), Ok(()), "{step:?}");
            let again = solver.recover(&position.grid, &step.record()).unwrap();
            assert!(Narration::of(&again, &position.grid).frames().len() > 0);
            step.apply(&mut position.grid);
        }
        while game.step().is_ok() && !game.is_solved() {}
        let saved = encode_game(&game).unwrap();
        let opened = decode_game(saved.as_bytes()).unwrap();
        assert!(
            opened.is_solved() && opened.rules() == game.rules(),
            "{rule:?}"
        );
        assert_eq!(encode_game(&opened).unwrap(), saved);
    }
}
