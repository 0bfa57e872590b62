//! Simulated learners play whole games, and the record finds out what they know.

use std::collections::BTreeSet;

use super::Learner;
use crate::board::{Candidate, Position};
use crate::course::{Progress, lessons};
use crate::game::samples::EASY;
use crate::generate::{PuzzleRequest, Random, generate};
use crate::session::{Intent, Switch, suggestions};
use crate::solve::{Cancel, Repertoire};
use crate::step::Grade;
use crate::step::Technique::{self, *};

fn puzzle(grade: Grade, seed: u64) -> Position {
    generate(&PuzzleRequest::for_grade(grade), seed, 0, &Cancel::NEVER)
        .unwrap()
        .position
}

fn progress(learner: &Learner) -> &Progress {
    &learner.session.shared.profile.progress
}

fn learned(learner: &Learner) -> BTreeSet<Technique> {
    let learned = lessons().filter(|it| progress(learner).has_learned(it));
    learned.filter_map(|it| it.technique).collect()
}

/// Takes a step of one of the known techniques, chosen by chance, and a hint when there is none.
fn play(learner: &mut Learner, known: &[Technique], random: &mut Random) {
    while !learner.game().is_solved() {
        let (solver, grid) = (learner.game().solver(), *learner.game().grid());
        let steps = solver
            .with_repertoire(Repertoire::new(known.iter().copied()))
            .all_steps(&grid);
        let kinds = Vec::from_iter(steps.chunk_by(|a, b| a.technique == b.technique));
        match random.pick(&kinds).and_then(|kind| random.pick(kind)) {
            Some(step) => {
                step.placements
                    .iter()
                    .for_each(|&entry| learner.write(entry));
                for &Candidate { cell, digit } in &step.eliminations {
                    learner.ask([
                        Intent::Select(cell),
                        Intent::Type {
                            digit,
                            shifted: true,
                        },
                    ]);
                }
            }
            None => {
                while *learner.game().grid() == grid {
                    learner.ask([Intent::Hint]);
                }
                learner.ask([Intent::CloseCard]);
            }
        }
    }
}

/// Each set is this much of the list, and is followed by the lesson that should come next.
const TECHNIQUES: [Technique; 12] = [
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    XWing,
    Skyscraper,
    TwoStringKite,
    XyWing,
];
const SETS: [(usize, Technique); 5] = [
    (3, Pointing),
    (4, Claiming),
    (6, HiddenPair),
    (8, HiddenTriple),
    (12, XyzWing),
];

fn after_five_games(known: &[Technique], seed: u64) -> Learner {
    let (mut learner, mut random) = (Learner::new(), Random::new(seed, 1));
    learner.ask([Intent::Toggle(Switch::Candidates)]);
    for game in 0..5 {
        learner.paste(&puzzle(Grade::Fiendish, seed * 5 + game).grid.to_string());
        play(&mut learner, known, &mut random);
    }
    learner.restart()
}

fn next_technique(learner: &Learner) -> Option<Technique> {
    let ahead = std::iter::successors(progress(learner).next_lesson(), |it| it.next());
    ahead.filter_map(|it| it.technique).next()
}

#[test]
fn after_five_games_the_record_knows_each_learners_techniques_and_the_next_one() {
    for (count, next) in SETS {
        let known = &TECHNIQUES[..count];
        let learner = after_five_games(known, 0);
        assert_eq!(
            learned(&learner),
            BTreeSet::from_iter(known.iter().copied())
        );
        assert_eq!(next_technique(&learner), Some(next));
    }
}

#[test]
#[ignore = "a measurement"]
fn measure_how_often_the_record_is_right() {
    for (count, next) in SETS {
        let known = BTreeSet::from_iter(TECHNIQUES[..count].iter().copied());
        let (mut exact, mut missing, mut false_credit, mut right_next) = (0, 0, 0, 0);
        for seed in 1..=20 {
            let learner = after_five_games(&TECHNIQUES[..count], seed);
            exact += usize::from(learned(&learner) == known);
            missing += known.difference(&learned(&learner)).count();
            false_credit += learned(&learner).difference(&known).count();
            right_next += usize::from(next_technique(&learner) == Some(next));
        }
        println!(
            "{count} techniques, 20 learners: {exact} exact, {missing} missing, {false_credit} false, {right_next} right next"
        );
        assert!(exact > 0);
    }
}

/// How many of these games earn any credit when their digits are copied in each of three orders.
fn credited_copies(seeds: std::ops::Range<u64>) -> [usize; 3] {
    let orders: [fn(&Candidate, &mut Random) -> usize; 3] = [
        |it, _| it.cell.index(),
        |_, random| random.below(1 << 20),
        |it, _| it.digit.index(),
    ];
    orders.map(|order| {
        let games = seeds
            .clone()
            .flat_map(|seed| Grade::ALL[..5].iter().map(move |&it| (it, seed)));
        let is_credited = |&(grade, seed): &(Grade, u64)| {
            let mut learner = Learner::with(&puzzle(grade, seed).grid.to_string());
            let (game, mut random) = (learner.game().clone(), Random::new(seed, 2));
            let open = game.grid().open_cells().iter();
            let mut answers =
                Vec::from_iter(open.map(|it| Candidate::new(it, game.answer(it).unwrap())));
            answers.sort_by_cached_key(|it| order(it, &mut random));
            answers.into_iter().for_each(|entry| learner.write(entry));
            lessons().any(|it| progress(&learner).tally(it).finds_in_games > 0)
        };
        games.filter(is_credited).count()
    })
}

#[test]
fn copying_the_solution_earns_no_mastery() {
    assert_eq!(credited_copies(0..1), [0; 3]);
}

#[test]
#[ignore = "a measurement"]
fn measure_how_often_copying_is_credited() {
    let credited = credited_copies(1..41);
    println!("of 200 games each, by cell, by chance and by digit: {credited:?}");
    assert!(credited.iter().all(|&count| count < 200));
}

#[test]
fn a_game_counts_once_and_its_solver_is_no_newcomer() {
    let mut learner = Learner::with(EASY);
    assert!(
        suggestions(progress(&learner))[0]
            .reason
            .contains("Never played")
    );
    play(&mut learner, &TECHNIQUES[..2], &mut Random::new(0, 0));
    let once = progress(&learner).clone();
    assert!(!suggestions(&once)[0].reason.contains("Never played"));
    assert_eq!(
        (once.games().len(), learned(&learner)),
        (1, [FullHouse, HiddenSingle].into())
    );

    learner.ask([Intent::Undo, Intent::Undo]);
    play(&mut learner, &TECHNIQUES[..2], &mut Random::new(1, 0));
    assert_eq!(*progress(&learner.restart()), once);
}

#[test]
fn what_the_teacher_solves_is_no_game_of_the_learners() {
    let mut learner = Learner::with(EASY);
    learner.ask([Intent::SolveAll]);
    assert_eq!(*progress(&learner), Progress::default());
}

#[test]
fn todays_puzzle_goes_on_where_it_was_left() {
    let mut learner = Learner::new();
    learner.ask([Intent::TodaysPuzzle(Grade::Easy), Intent::SingleStep]);
    let begun = learner.game().clone();
    learner.paste(EASY);
    learner.ask([Intent::TodaysPuzzle(Grade::Easy)]);
    // The day may have turned meanwhile.
    assert_eq!(
        *learner.game() == begun,
        learner.game().title() == begun.title()
    );
}
