//! The review of a saved game.

use serde_json::json;
use sudoku_teacher::{Cell, Digit, Game};

use super::support::{PUZZLE, json, list, run, run_on};

#[test]
fn each_digit_gets_its_verdict_in_the_order_of_play() {
    let mut game: Game = PUZZLE.parse().unwrap();
    let step = game.next_step().unwrap();
    let (single, corner): (_, Cell) = (step.placements[0], "r1c1".parse().unwrap());
    game.enter(corner, Digit::new(1).unwrap());
    game.enter(single.cell, single.digit);
    let saved = game.to_saved().unwrap();

    let answer = run_on(&["review", "-", "--json"], &saved)
        .objects()
        .remove(0);
    let deduced = json!({"cell": single.cell.to_string(), "digit": single.digit.get(),
        "verdict": "deduced", "technique": step.technique.id()});
    let wrong = json!({"cell": "r1c1", "digit": 1, "verdict": "wrong", "technique": null});
    assert_eq!(
        answer,
        json!({"puzzle": PUZZLE, "solutions": 1, "moves": [wrong, deduced]})
    );
}

#[test]
fn a_game_of_the_first_release_is_reviewed() {
    let path = "/src/storage/fixtures/release-1/games/1798352379088112-21999-1.ron";
    let answer = json(&["review", &format!("{}{path}", env!("CARGO_MANIFEST_DIR"))]);
    let verdicts = list(&answer["moves"])
        .iter()
        .map(|it| json!([it["cell"], it["verdict"]]));
    assert_eq!(
        Vec::from_iter(verdicts),
        [json!(["r1c7", "wrong"]), json!(["r1c4", "deduced"])]
    );
}

#[test]
fn a_bare_puzzle_is_refused_with_the_cause() {
    run(&["review", PUZZLE]).assert_fails(1, "It is not a saved game");
}
