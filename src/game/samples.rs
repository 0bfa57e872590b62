//! Puzzles and short-hand for the tests of games, and of what stores and prints them.

use super::{Command, Game, Hint, Request};
use crate::board::{
    Candidate, Cell, CellSet, Clue, ClueKind, Declaration, Digit, Grid, Rule, Rules, Size,
};
use crate::cancel::Cancel;
use crate::game::Plan;
use crate::generate::{PuzzleKind, PuzzleRequest, generate};
use crate::solve::Solver;

/// Singles solve it. r1c4 can take 5 or 6, and is 6.
pub const EASY: &str =
    "812.9...4.5.124....4.7......9.4.2.56..5...2..27.3.8.4......7.2....216.9.5...4.367";
/// It needs steps that only remove candidates.
pub const HARD: &str =
    ".1..95..4.7.1..8....9...2....13....6.839.614.9....73....6...4....8..9.1.1..24..8.";

pub fn game(puzzle: &str) -> Game {
    puzzle.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn cells(names: &str) -> CellSet {
    names.split(' ').map(cell).collect()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn candidate(name: &str, value: u8) -> Candidate {
    Candidate::new(cell(name), digit(value))
}

pub fn take(game: &mut Game, request: Request) {
    let plan = Plan::of(game, &game.solver(), request).unwrap();
    assert!(game.apply(Command::Take(plan)));
}

/// [`HARD`], played up to its first step that places nothing.
pub fn before_an_elimination() -> Game {
    let mut game = game(HARD);
    while !game.step().unwrap().placements.is_empty() {}
    game.undo();
    game
}

/// A candidate of this open cell that is not its answer.
pub fn wrong_digit(game: &Game, cell: Cell) -> Digit {
    let mut candidates = game.candidates(cell).iter();
    let wrong = candidates.find(|&digit| Some(digit) != game.answer(cell));
    wrong.unwrap()
}

/// The first rung of the hint that this solver gives.
pub fn hint_by(game: &Game, solver: &Solver) -> Option<Hint> {
    Hint::towards(&Plan::of(game, solver, Request::Step).ok()?, game)
}

/// A 4x4 with seven cages and no givens.
pub const SMALL_KILLER: &str = r#"{"size":4,"cages":[
    {"sum":3,"cells":["r1c1","r1c2"]},{"sum":4,"cells":["r1c3","r2c3"]},{"sum":6,"cells":["r1c4","r2c4"]},
    {"sum":9,"cells":["r2c1","r3c1","r4c1"]},{"sum":5,"cells":["r2c2","r3c2"]},{"sum":7,"cells":["r3c3","r3c4"]},
    {"sum":6,"cells":["r4c2","r4c3","r4c4"]}]}"#;

pub const KILLER: &str = include_str!("../../tests/formats/fixtures/variants/killer.json");
pub const JIGSAW: &str = include_str!("../../tests/formats/fixtures/variants/jigsaw.json");

pub fn variant(json: &str) -> Game {
    Game::new(crate::formats::read_one(json).unwrap().position)
}

/// With its cells in this order.
pub fn clue(kind: ClueKind, names: &str) -> Clue {
    Clue::new(kind, names.split_whitespace().map(cell))
}

pub fn summed(kind: ClueKind, names: &str, sum: u16) -> Clue {
    Clue {
        sum: Some(sum),
        ..clue(kind, names)
    }
}

/// A clue of every kind that is drawn, and a rule of the whole grid. They make no puzzle.
pub fn clued() -> Declaration {
    use ClueKind::*;
    let mut rules = Declaration::plain(Size::FULL);
    rules.add_clues([
        clue(Thermometer, "r3c1 r2c1 r1c1"),
        Clue {
            circle: vec![cell("r1c3")],
            ..clue(Arrow, "r1c4 r2c5")
        },
        clue(Whisper, "r1c7 r1c8 r2c9"),
        clue(Renban, "r3c4 r3c5 r4c6"),
        clue(Palindrome, "r3c7 r4c8 r4c9"),
        clue(Between, "r5c1 r5c2 r5c3"),
        clue(RegionSum, "r6c5 r6c6 r6c7"),
        clue(Greater, "r8c1 r8c2"),
        clue(WhiteDot, "r9c1 r9c2"),
        clue(BlackDot, "r7c1 r7c2"),
        clue(X, "r7c4 r8c4"),
        clue(V, "r7c5 r8c5"),
        clue(Odd, "r9c4"),
        clue(Even, "r9c5"),
        Clue {
            digits: [1, 1, 2].map(digit).into(),
            ..clue(Quadruple, "r8c8 r8c9 r9c8 r9c9")
        },
        summed(LittleKiller, "r2c9 r1c8", 9),
        summed(Sandwich, "r4c1 r4c2 r4c3 r4c4 r4c5 r4c6 r4c7 r4c8 r4c9", 12),
        clue(AntiKing, ""),
    ]);
    rules
}

/// A new puzzle of this size, with these rules.
pub fn generated(size: usize, rules: &[Rule], index: u64) -> Grid {
    let plain = PuzzleKind::plain(Size::new(size).unwrap());
    let request = PuzzleRequest {
        kind: rules.iter().fold(plain, |kind, &it| kind.with(it, true)),
        ..PuzzleRequest::default()
    };
    let made = generate(&request, 1, index, &Cancel::NEVER).unwrap();
    made.position.grid
}

/// The puzzle as it is copied by someone who overlooks its diagonals and windows.
pub fn without_extra_houses(puzzle: &Grid) -> Grid {
    let declaration = Declaration {
        extra: Vec::new(),
        ..puzzle.rules().declaration().clone()
    };
    Grid::from_digits(*puzzle.digits(), &Rules::new(declaration).unwrap())
}
