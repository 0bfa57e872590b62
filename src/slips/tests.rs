//! Slips are made here as a typist makes them, with none of the code that undoes them.

use std::collections::BTreeSet;

use super::*;
use crate::board::{Cell, Digit, Position, Rule};
use crate::game::samples::{generated, without_extra_houses};
use crate::generate::{PuzzleRequest, Random, Symmetry, banked_puzzles, bundled, generate};
use crate::search;
use crate::solve::Puzzle;

/// Makes a slip at a place in the line, if one of its kind can be made there.
type Mistyping = fn(&mut Vec<Option<Digit>>, usize, &mut Random) -> Option<()>;

fn any_digit(random: &mut Random) -> Digit {
    Digit::from_index(random.below(9))
}

fn skip_blank(line: &mut Vec<Option<Digit>>, at: usize, end: usize) -> Option<()> {
    line.remove(at).is_none().then(|| line.insert(end, None))
}

fn double_blank(line: &mut Vec<Option<Digit>>, at: usize, end: usize) -> Option<()> {
    line[at].is_none().then(|| line.insert(at, None))?;
    line.remove(end + 1);
    Some(())
}

const KINDS: [(&str, Mistyping); 11] = [
    ("a wrong digit", |line, at, random| {
        line[at].replace(any_digit(random)).map(drop)
    }),
    ("a missed digit", |line, at, _| line[at].take().map(drop)),
    ("a digit one cell off", |line, at, random| {
        let row = (at / 9 + random.below(3)).checked_sub(1)?;
        let column = (at % 9 + random.below(3)).checked_sub(1)?;
        let to = (row < 9 && column < 9).then_some(9 * row + column)?;
        (line[at].is_some() && line[to].is_none()).then(|| line.swap(at, to))
    }),
    ("a blank skipped, to the end of the row", |line, at, _| {
        skip_blank(line, at, at / 9 * 9 + 8)
    }),
    ("a blank skipped, to the end of the grid", |line, at, _| {
        skip_blank(line, at, 80)
    }),
    ("a blank doubled, to the end of the row", |line, at, _| {
        double_blank(line, at, at / 9 * 9 + 8)
    }),
    ("a blank doubled, to the end of the grid", |line, at, _| {
        double_blank(line, at, 80)
    }),
    (
        "a blank doubled, and the last cell overwritten",
        |line, at, _| double_blank(line, at, 79),
    ),
    ("a digit skipped, to the end of the grid", |line, at, _| {
        line.remove(at).map(|_| line.push(None))
    }),
    ("a digit in a blank", |line, at, random| {
        line[at].replace(any_digit(random)).is_none().then_some(())
    }),
    ("two digits swapped", |line, at, _| {
        line[at]
            .and(*line.get(at + 1)?)
            .map(|_| line.swap(at, at + 1))
    }),
];

/// The puzzle with one slip of a kind. None if the slip goes unnoticed, as it leaves one solution.
fn mistyped(meant: &Grid, slip: Mistyping, random: &mut Random) -> Option<Grid> {
    let attempt = |_| {
        let mut line = meant.digits().to_vec();
        slip(&mut line, random.below(81), random)?;
        (line != meant.digits()).then(|| Grid::classic(line.try_into().unwrap()))
    };
    let typed = (0..200).find_map(attempt)?;
    (search::solve(&typed).count() != 1).then_some(typed)
}

/// For one slip in each puzzle, the place of the puzzle meant among the suspects.
fn places(puzzles: &[Grid], slip: Mistyping) -> Vec<usize> {
    let place = |(number, meant): (u64, &Grid)| {
        let typed = mistyped(meant, slip, &mut Random::new(13, number))?;
        let suspects = suspects(&typed, &Cancel::NEVER);
        let place = suspects.iter().position(|it| it.meant() == *meant);
        Some(place.unwrap_or_else(|| panic!("{meant} is no suspect for {typed}")))
    };
    (0..).zip(puzzles).filter_map(place).collect()
}

fn percent_within(first: usize, places: &[usize]) -> f64 {
    100.0 * places.iter().filter(|&&it| it < first).count() as f64 / places.len() as f64
}

#[test]
fn the_puzzle_meant_is_among_the_first_five_nine_times_in_ten() {
    let puzzle = |index: u64| {
        let symmetry = [Symmetry::None, Symmetry::Rotational][index as usize % 2];
        let request = PuzzleRequest {
            symmetry,
            ..PuzzleRequest::default()
        };
        generate(&request, 1, index, &Cancel::NEVER)
            .unwrap()
            .position
            .grid
    };
    let puzzles = Vec::from_iter((0..100).map(puzzle));
    for (kind, slip) in KINDS {
        let places = places(&puzzles, slip);
        let percent = percent_within(5, &places);
        assert!(places.len() > 60 && percent >= 90.0, "{kind}: {percent}");
    }
}

fn measured_puzzles() -> Vec<Grid> {
    let text = std::env::var_os("SUDOKU_PUZZLES").map(|it| std::fs::read_to_string(it).unwrap());
    match text {
        Some(text) => text.lines().map(|it| it[..81].parse().unwrap()).collect(),
        None => banked_puzzles().iter().map(|it| it.grid).collect(),
    }
}

/// The table in docs/performance.md, for the file that `SUDOKU_PUZZLES` names or else the bank.
#[test]
#[ignore = "a measurement"]
fn measure_suspects() {
    let puzzles = measured_puzzles();
    for (kind, slip) in KINDS {
        let places = places(&puzzles, slip);
        let [first, five] = [1, 5].map(|first| percent_within(first, &places));
        println!(
            "{kind}: {first:.1}% first, {five:.1}% in five, of {}",
            places.len()
        );
    }
}

#[test]
fn every_suspect_has_one_solution_and_words_of_its_own() {
    for (number, puzzle) in (0..).zip(bundled().iter().take(3)) {
        for (_, slip) in KINDS {
            let typed = mistyped(&puzzle.position.grid, slip, &mut Random::new(1, number));
            let suspects = typed.map_or(Vec::new(), |it| suspects(&it, &Cancel::NEVER));
            assert!(
                suspects
                    .iter()
                    .all(|it| search::solve(&it.meant()).count() == 1)
            );
            let words = BTreeSet::from_iter(suspects.iter().map(|it| it.sentence().to_string()));
            assert_eq!(words.len(), suspects.len());
        }
    }
}

#[test]
fn each_slip_is_named() {
    let meant = bundled()[0].position.grid.to_string();
    let row = "812.9...4";
    assert!(meant.starts_with(row));
    let to_the_end = format!("8129{}.", &meant[5..]);
    for (typed, words) in [
        (
            "813.9...4",
            "The 3 in r1c3 may have been typed in place of a 2.",
        ),
        (
            "812.9.1.4",
            "The 1 in r1c7 may have been typed in place of a blank.",
        ),
        (
            "821.9...4",
            "The 2 in r1c2 and the 1 in r1c3 may have changed places.",
        ),
        ("812.9..4.", "The 4 in r1c8 may belong in r1c9."),
        (
            "8129...4.",
            "A blank may have been skipped at r1c4. The rest of row 1 then belongs one cell to the right.",
        ),
        (
            "812..9...",
            "An extra blank may have been typed at r1c5. The rest of row 1 then belongs one cell to the left. That leaves room for a 4 in r1c9.",
        ),
        (
            &to_the_end,
            "A blank may have been skipped at r1c4. Every digit from there on then belongs one cell later.",
        ),
    ] {
        let typed: Grid = format!("{typed}{}", &meant[typed.len()..]).parse().unwrap();
        let suspects = suspects(&typed, &Cancel::NEVER);
        let suspect = suspects.iter().find(|it| it.meant().to_string() == meant);
        assert_eq!(suspect.unwrap().sentence().text(), words);
    }
}

#[test]
fn grids_that_are_nearly_empty_or_all_one_digit_have_no_suspect() {
    let sparse = Cell::table(|cell| Digit::new(cell.index() as u8 / 4));
    for digits in [[None; 81], [Digit::new(1); 81], sparse] {
        assert_eq!(suspects(&Grid::classic(digits), &Cancel::NEVER), []);
    }
}

#[test]
fn the_search_stops_when_cancelled() {
    let typed = bundled()[0].position.grid.to_string().replacen('2', "3", 1);
    let cancel = Cancel::after_polls(0);
    assert_eq!(suspects(&typed.parse().unwrap(), &cancel), []);
    assert_eq!(cancel.polls(), 1);
}

fn missing_rules(typed: &Grid) -> Vec<MissingRule> {
    MissingRule::all(&Puzzle::new(&Position::new(*typed)), &Cancel::NEVER)
}

#[test]
fn each_kind_gets_back_the_houses_that_it_lost() {
    use Rule::*;
    for (size, rules) in [
        (9, &[Diagonal][..]),
        (9, &[Windoku]),
        (9, &[Diagonal, Windoku]),
        (9, &[Diagonal, Jigsaw]),
        (9, &[Diagonal, Killer]),
        (6, &[Diagonal, Killer]),
        (6, &[Diagonal]),
        (5, &[Diagonal]),
        (4, &[Diagonal]),
    ] {
        let mut ambiguous = 0;
        for meant in (0..6).map(|index| generated(size, rules, index)) {
            let typed = Position::new(without_extra_houses(&meant));
            let offers = missing_rules(&typed.grid);
            let offered = Vec::from_iter(offers.iter().map(|it| it.added_to(&typed).grid));
            let is_ambiguous = search::solve(&typed.grid).count() > 1;
            assert_eq!(offered, Vec::from_iter(is_ambiguous.then_some(meant)));
            ambiguous += usize::from(is_ambiguous);
        }
        assert!(ambiguous > 0, "{size} {rules:?}");
    }
}

#[test]
fn no_rule_is_offered_that_leaves_several_solutions_or_is_there_already() {
    let diagonal = generated(9, &[Rule::Diagonal], 0);
    let is_early = |cell: &Cell| cell.row().offset() < 5;
    let half = diagonal.with_digits(Cell::table(|it| {
        diagonal.digit(it).filter(|_| is_early(&it))
    }));
    for typed in [half, without_extra_houses(&half), Grid::default()] {
        assert_eq!(missing_rules(&typed), []);
    }
}

/// How often a puzzle with a missed given is offered a rule that it never had: for the file that
/// `SUDOKU_PUZZLES` names or else the bank, and for small grids.
#[test]
#[ignore = "a measurement"]
fn measure_chance_offers() {
    let small = |size| Vec::from_iter((0..300).map(|index| generated(size, &[], index)));
    for puzzles in [measured_puzzles(), small(6), small(4)] {
        let (mut ambiguous, mut offered) = (0, 0);
        for meant in &puzzles {
            for missed in meant.filled_cells() {
                let digits = Cell::table(|it| meant.digit(it).filter(|_| it != missed));
                let typed = meant.with_digits(digits);
                ambiguous += usize::from(search::solve(&typed).count() > 1);
                offered += usize::from(!missing_rules(&typed).is_empty());
            }
        }
        println!("{}: {offered} of {ambiguous}", puzzles[0].rules().name());
    }
}
