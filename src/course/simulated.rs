//! Simulated learners play whole games, and the record finds out what they know. The tests try a
//! few of them, and the benchmark many.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Moment, Progress, ProgressEvent, lessons, shown_by};
use crate::board::{Candidate, CellSet};
use crate::game::{Command, Game, Plan, Request};
use crate::generate::{PuzzleRequest, Random, generate};
use crate::solve::{Cancel, Pupil, Repertoire};
use crate::step::Technique::{self, *};
use crate::step::{Grade, Step};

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

/// The techniques that somebody knows, and the one whose lesson should come next.
#[derive(Debug, PartialEq, Eq)]
pub struct Knowledge {
    /// What they can find unaided.
    pub known: BTreeSet<Technique>,
    /// None once the course has no technique left.
    pub next: Option<Technique>,
}

impl Knowledge {
    /// Learners at five stages of the course.
    pub fn stages() -> [Self; 5] {
        let stages = [
            (3, Pointing),
            (4, Claiming),
            (6, HiddenPair),
            (8, HiddenTriple),
            (11, XyzWing),
        ];
        stages.map(|(count, next)| Self {
            known: TECHNIQUES[..count].iter().copied().collect(),
            next: Some(next),
        })
    }

    pub(crate) fn recorded(progress: &Progress) -> Self {
        let learned = lessons().filter(|it| progress.has_learned(it));
        let mut ahead = std::iter::successors(progress.next_lesson(), |it| it.next());
        Self {
            known: learned.filter_map(|it| it.technique).collect(),
            next: ahead.find_map(|it| it.technique),
        }
    }

    /// What the record says of this learner after five games. It cannot know of a technique that no
    /// game called for, so each one beyond the naked pair gets a puzzle that needs it, if
    /// `is_tailored`. The other puzzles are fiendish, and take hints.
    pub fn after_five_games(&self, seed: u64, is_tailored: bool) -> Self {
        let (mut progress, mut random) = (Progress::default(), Random::new(seed, 1));
        let rare = self
            .known
            .iter()
            .rev()
            .filter(|&&it| is_tailored && it > NakedPair);
        let requests = rare.map(|&it| PuzzleRequest::for_technique(it));
        let requests = requests.chain(std::iter::repeat(PuzzleRequest::for_grade(Grade::Fiendish)));
        for (number, request) in (0..5).zip(requests) {
            let mut game = new_game(&request, seed * 5 + number);
            while !game.is_solved() {
                match self.step(&game, &mut random) {
                    Some(step) => carry_out(&mut game, &step),
                    None => take_hint(&mut game, &mut progress),
                }
            }
            count(&game, &mut progress);
        }
        Self::recorded(&progress)
    }

    /// Some step of the easiest known technique that has one.
    pub(crate) fn step(&self, game: &Game, random: &mut Random) -> Option<Step> {
        let known = Repertoire::new(self.known.iter().copied());
        let steps = game.solver().with_repertoire(known).all_steps(game.grid());
        let easiest = steps.chunk_by(|a, b| a.technique == b.technique).next()?;
        random.pick(easiest).cloned()
    }
}

/// How many games, five for each seed, earn any credit when their digits are copied from the
/// solution: by cell, at random, and by digit.
pub fn credited_copies(seeds: Range<u64>) -> [usize; 3] {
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
            let mut game = new_game(&PuzzleRequest::for_grade(grade), seed);
            let (mut progress, mut random) = (Progress::default(), Random::new(seed, 2));
            let open = game.grid().open_cells().iter();
            let mut answers =
                Vec::from_iter(open.filter_map(|it| Some(Candidate::new(it, game.answer(it)?))));
            answers.sort_by_cached_key(|it| order(it, &mut random));
            for Candidate { cell, digit } in answers {
                game.enter(cell, digit);
            }
            count(&game, &mut progress);
            lessons().any(|it| progress.tally(it).finds_in_games > 0)
        };
        games.filter(is_credited).count()
    })
}

fn new_game(request: &PuzzleRequest, seed: u64) -> Game {
    let made = generate(request, seed, 0, &Cancel::NEVER);
    Game::new(
        made.expect("the bank has every grade and technique")
            .position,
    )
}

fn carry_out(game: &mut Game, step: &Step) {
    for placed in &step.placements {
        game.enter(placed.cell, placed.digit);
    }
    for gone in &step.eliminations {
        game.apply(Command::ToggleCandidate(CellSet::of(gone.cell), gone.digit));
    }
}

fn take_hint(game: &mut Game, progress: &mut Progress) {
    let learnt = Knowledge::recorded(progress).known;
    let solver = game.solver().with_pupil(Pupil {
        learnt,
        ..Pupil::default()
    });
    let route = Plan::of(game, &solver, Request::NextDigit);
    let (first, _) = route.expect("no move was wrong").split_at(1);
    for (step, _) in first.steps() {
        game.apply(Command::CountHint(step.technique));
        progress.record(&ProgressEvent::HintInGame(step.technique), Moment::now());
    }
    game.apply(Command::Take(first));
}

fn count(game: &Game, progress: &mut Progress) {
    if let Some(event) = shown_by(game, progress) {
        progress.record(&event, Moment::now());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_five_games_the_record_knows_each_learners_techniques_and_the_next_one() {
        for learner in Knowledge::stages() {
            assert_eq!(learner.after_five_games(0, true), learner);
        }
    }

    #[test]
    fn copying_the_solution_earns_no_mastery() {
        assert_eq!(credited_copies(0..1), [0; 3]);
    }
}
