//! Every finder at every position of many seeded puzzles.

use super::steps;
use crate::board::Position;
use crate::generate::{Wish, generate};
use crate::search;
use crate::solve::{Cancel, Solver};
use crate::step::{Grade, Technique, check};

fn probe(grade: Grade, puzzles: u64) {
    for index in 0..puzzles {
        let made = generate(&Wish::for_grade(grade), 11, index, &Cancel::default());
        let mut position = made.unwrap().position;
        let solution = search::any_solution(&position.grid).unwrap();
        for next in Solver::for_unique(position.givens)
            .path(&position.grid)
            .steps
        {
            // Nets are nested only where the way is hard: elsewhere singles refute everything.
            let nests = next.technique.is_advanced();
            let techniques = Technique::ALL.iter();
            for &technique in techniques.filter(|&&t| nests || t != Technique::NestedForcingNet) {
                for step in steps(technique, &position) {
                    let Position { grid, .. } = position;
                    assert_eq!(
                        check(&step.record(), &position),
                        Ok(()),
                        "{step:?} on {grid:?}"
                    );
                    assert!(!step.falsified().iter().any(|gone| solution.holds(gone)));
                    assert!(step.difficulty >= technique.difficulty());
                }
            }
            next.apply(&mut position.grid);
        }
        assert!(position.grid.is_full());
    }
}

#[test]
fn every_step_is_proven_on_everyday_puzzles() {
    [Grade::Easy, Grade::Medium, Grade::Hard]
        .into_iter()
        .for_each(|grade| probe(grade, 4));
}

#[test]
fn every_step_is_proven_on_the_hardest_puzzles() {
    [Grade::Expert, Grade::Fiendish, Grade::Extreme]
        .into_iter()
        .for_each(|grade| probe(grade, 4));
}
