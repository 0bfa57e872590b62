//! Simulated learners play whole games, and the record finds out what they know.

use std::collections::BTreeSet;

use super::Learner;
use crate::board::{Candidate, Position};
use crate::course::Moment;
use crate::course::{Progress, lessons};
use crate::game::samples::EASY;
use crate::generate::{PuzzleRequest, Random, generate};
use crate::session::{Switch, intent, suggestions};
use crate::solve::{Cancel, Repertoire};
use crate::step::Grade;
use crate::step::Technique::{self, *};

fn made(request: PuzzleRequest, seed: u64) -> Position {
    generate(&request, seed, 0, &Cancel::NEVER)
        .unwrap()
        .position
}

fn puzzle(grade: Grade, seed: u64) -> Position {
    made(PuzzleRequest::for_grade(grade), seed)
}

fn progress(learner: &Learner) -> &Progress {
    &learner.session.shared.profile.progress
}

fn learned(learner: &Learner) -> BTreeSet<Technique> {
    let learned = lessons().filter(|it| progress(learner).has_learned(it));
    learned.filter_map(|it| it.technique).collect()
}

/// Takes some step of the easiest known technique that has one, or else a hint.
fn play(learner: &mut Learner, known: &[Technique], random: &mut Random) {
    // The teacher's work ahead of each move is of no use here, and the next move cancels it.
    learner.held_back = Some(Vec::new());
    while !learner.game().is_solved() {
        let (solver, grid) = (learner.game().solver(), *learner.game().grid());
        let steps = solver
            .with_repertoire(Repertoire::new(known.iter().copied()))
            .all_steps(&grid);
        let easiest = steps.chunk_by(|a, b| a.technique == b.technique).next();
        match easiest.and_then(|kind| random.pick(kind)) {
            Some(step) => {
                step.placements
                    .iter()
                    .for_each(|&entry| learner.write(entry));
                for &Candidate { cell, digit } in &step.eliminations {
                    learner.ask(intent::intents![
                        intent::Select(cell),
                        intent::Type {
                            digit,
                            shifted: true,
                        },
                    ]);
                }
            }
            None => {
                learner.let_work_end();
                while *learner.game().grid() == grid {
                    learner.ask([intent::Hint]);
                }
                learner.held_back = Some(Vec::new());
                learner.ask([intent::CloseCard]);
            }
        }
    }
    learner.let_work_end();
}

/// Each set is this much of the list, and is followed by the lesson that should come next.
const TECHNIQUES: [Technique; 11] = [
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
    XyWing,
];
const SETS: [(usize, Technique); 5] = [
    (3, Pointing),
    (4, Claiming),
    (6, HiddenPair),
    (8, HiddenTriple),
    (11, XyzWing),
];

/// No record can know of a technique that no game called for. So each of the last five known ones
/// beyond the naked pair gets a puzzle that needs it, if `is_tailored`. The other puzzles are fiendish, and take hints.
fn after_five_games(known: &[Technique], seed: u64, is_tailored: bool) -> Learner {
    let (mut learner, mut random) = (Learner::new(), Random::new(seed, 1));
    learner.ask([intent::Toggle(Switch::Candidates)]);
    let rare = known
        .iter()
        .rev()
        .filter(|&&it| is_tailored && it > NakedPair);
    let requests = rare.map(|&it| PuzzleRequest::for_technique(it));
    let requests = requests.chain(std::iter::repeat(PuzzleRequest::for_grade(Grade::Fiendish)));
    for (game, request) in (0..5).zip(requests) {
        learner.paste(&made(request, seed * 5 + game).grid.to_string());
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
        let learner = after_five_games(known, 0, true);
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
    for ((count, next), is_tailored) in SETS
        .into_iter()
        .flat_map(|set| [(set, true), (set, false)])
        .filter(|&((count, _), it)| it || count > 6)
    {
        let known = BTreeSet::from_iter(TECHNIQUES[..count].iter().copied());
        let (mut exact, mut missing, mut false_credit, mut right_next) = (0, Vec::new(), 0, 0);
        for seed in 1..=10 {
            let learner = after_five_games(&TECHNIQUES[..count], seed, is_tailored);
            exact += usize::from(learned(&learner) == known);
            missing.extend(known.difference(&learned(&learner)).copied());
            false_credit += learned(&learner).difference(&known).count();
            right_next += usize::from(next_technique(&learner) == Some(next));
        }
        println!(
            "{count} techniques, tailored {is_tailored}, 10 learners: {exact} exact, {missing:?} missing, {false_credit} false, {right_next} right next"
        );
        assert!(exact > 0 || !is_tailored);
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
            learner.held_back = Some(Vec::new());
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
    let credited = credited_copies(1..21);
    println!("of 100 games each, by cell, by chance and by digit: {credited:?}");
    assert!(credited.iter().all(|&count| count < 100));
}

#[test]
fn a_game_counts_once_and_its_solver_is_no_newcomer() {
    let mut learner = Learner::with(EASY);
    assert!(
        suggestions(progress(&learner), Moment::now())[0]
            .reason
            .text()
            .contains("Never played")
    );
    play(&mut learner, &TECHNIQUES[..2], &mut Random::new(0, 0));
    let once = progress(&learner).clone();
    assert!(
        !suggestions(&once, Moment::now())[0]
            .reason
            .text()
            .contains("Never played")
    );
    assert_eq!(
        (once.games().len(), learned(&learner)),
        (1, [FullHouse, HiddenSingle].into())
    );

    learner.ask([intent::Undo, intent::Undo]);
    play(&mut learner, &TECHNIQUES[..2], &mut Random::new(1, 0));
    assert_eq!(*progress(&learner.restart()), once);
}

#[test]
fn what_the_teacher_solves_is_no_game_of_the_learners() {
    let mut learner = Learner::with(EASY);
    learner.ask([intent::SolveAll]);
    assert_eq!(*progress(&learner), Progress::default());
}

#[test]
fn todays_puzzle_goes_on_where_it_was_left() {
    let mut learner = Learner::new();
    learner.ask(intent::intents![
        intent::TodaysPuzzle(Grade::Easy),
        intent::SingleStep
    ]);
    let begun = learner.game().clone();
    learner.paste(EASY);
    learner.ask([intent::TodaysPuzzle(Grade::Easy)]);
    // The day may have turned meanwhile.
    assert_eq!(
        *learner.game() == begun,
        learner.game().title() == begun.title()
    );
}
