use std::collections::HashSet;

use super::*;
use crate::search::Solutions;

fn make(wish: Wish, index: u64) -> Result<Generated, GenerateError> {
    generate(&wish, 7, index, &Cancel::default())
}

fn rating_of(position: &Position) -> Difficulty {
    assert!(matches!(search::solve(&position.grid), Solutions::One(_)));
    Solver::for_unique(position.givens)
        .rate(&position.grid)
        .unwrap()
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let easy = Wish::for_grade(Grade::Easy);
    assert_eq!(
        make(easy, 3).unwrap().position.grid.to_string(),
        "...3.651.28.95.67.3....8...8...6.1..946....85.174..2.6.5.7.3.4.....1....1.9.4...2"
    );
    assert_ne!(make(easy, 3), generate(&easy, 8, 3, &Cancel::default()));
}

#[test]
fn every_symmetry_is_kept() {
    for symmetry in Symmetry::ALL {
        assert_eq!(symmetry.id().parse().ok(), Some(symmetry));
        for index in 0..10 {
            let puzzle = make(
                Wish {
                    symmetry,
                    ..Wish::default()
                },
                index,
            )
            .unwrap();
            assert!(symmetry.holds(puzzle.position.givens), "{symmetry:?}");
            assert_eq!(rating_of(&puzzle.position), puzzle.rating);
        }
    }
}

#[test]
fn numbering_makes_copies_of_one_puzzle_differ() {
    let random = &mut Random::new(1, 0);
    let draft = Draft::full(random).dig(Symmetry::None, 0, random, |_| true);
    let (puzzle, disguise) = (
        Position::new(draft.grid()),
        Disguise::random(Symmetry::None, random),
    );
    let copies = (0..2000).map(|number| disguise.numbered(&draft.solution, number).apply(&puzzle));
    assert_eq!(copies.collect::<HashSet<_>>().len(), 2000);
}

#[test]
fn a_wish_that_cannot_be_granted_is_refused() {
    let wish = Wish {
        grade: Some(Grade::Easy),
        ..Wish::for_technique(Technique::XWing)
    };
    assert!(!can_deliver(&wish));
    assert_eq!(
        make(wish, 0),
        Err(GenerateError::WrongGrade(Technique::XWing, Grade::Easy))
    );
}

#[test]
fn a_cancelled_search_gives_no_puzzle() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(
        generate(&Wish::default(), 1, 0, &cancel),
        Err(GenerateError::Cancelled)
    );
}

#[test]
fn bundled_puzzles_have_the_grade_that_they_claim() {
    let puzzles = bundled();
    assert_eq!(
        puzzles.len(),
        include_str!("../../puzzles/bundled.txt").lines().count()
    );
    for puzzle in puzzles {
        assert_eq!(
            rating_of(&puzzle.position).grade(),
            puzzle.grade,
            "{}",
            puzzle.title
        );
    }
}
