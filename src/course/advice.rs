//! What a learner's progress suggests doing next.

use std::cmp::Reverse;

use super::{Lesson, Moment, Progress, SUCCESSES_TO_LEARN, all_lessons, lessons};
use crate::board::Rules;
use crate::generate::{PuzzleRequest, can_deliver};
use crate::step::{Grade, Technique};

/// A technique is due for review this long after it was learned. Each further success in a row
/// doubles the time, up to about half a year.
const FIRST_REVIEW_DAYS: u64 = 7;
const LONGEST_REVIEW_DAYS: u64 = 180;

/// One hint in a game may be a slip; this many show that a technique wants learning.
const HINTS_TO_SUGGEST: u32 = 2;

/// Where a learner stands with one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    Begun,
    Learned,
    /// Learned, but since missed, hinted in a game, or left for long.
    Review,
}

impl Progress {
    pub fn standing(&self, lesson: &Lesson, now: Moment) -> Standing {
        let tally = self.tally(lesson);
        if !self.has_learned(lesson) {
            return if tally == Default::default() {
                Standing::New
            } else {
                Standing::Begun
            };
        }
        if lesson.technique.is_none() {
            return Standing::Learned;
        }
        let doublings = tally.streak.saturating_sub(SUCCESSES_TO_LEARN).min(8);
        let interval = (FIRST_REVIEW_DAYS << doublings).min(LONGEST_REVIEW_DAYS);
        match tally.last_practice {
            Some(last) if tally.streak == 0 || now.days_since(last) >= interval => Standing::Review,
            _ => Standing::Learned,
        }
    }

    /// A lesson with nothing to practise is learned by reading it.
    pub fn has_learned(&self, lesson: &Lesson) -> bool {
        let tally = self.tally(lesson);
        tally.is_mastered() || (lesson.technique.is_none() && tally.read)
    }

    /// The lesson after the furthest technique learned, so that someone who skips ahead is not
    /// sent back to the rules; then whatever was skipped. None when all are learned.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        let furthest = lessons().rfind(|lesson| self.has_mastered(lesson));
        let ahead = std::iter::successors(furthest, |lesson| lesson.next());
        ahead
            .chain(lessons())
            .find(|lesson| !self.has_learned(lesson))
    }

    /// What most needs practice: a technique due for review, or one that games keep needing hints
    /// for.
    pub fn next_review(&self, now: Moment) -> Option<&'static Lesson> {
        let is_wanting = |lesson: &&Lesson| match self.standing(lesson, now) {
            Standing::Review => true,
            Standing::Begun => self.tally(lesson).hints_in_games >= HINTS_TO_SUGGEST,
            Standing::New | Standing::Learned => false,
        };
        all_lessons().filter(is_wanting).min_by_key(|lesson| {
            let tally = self.tally(lesson);
            (
                tally.streak > 0,
                Reverse(tally.hints_in_games),
                tally.last_practice,
            )
        })
    }

    /// A puzzle that needs a learned technique for which the course has also covered every easier
    /// one, since the puzzle may need any of those too: the hardest that has faded, or else the hardest.
    pub fn request_at_my_level(&self, now: Moment) -> PuzzleRequest {
        let back_from_furthest = lessons()
            .rev()
            .skip_while(|lesson| !self.has_mastered(lesson));
        let covered: Vec<_> = back_from_furthest
            .filter_map(|lesson| lesson.technique)
            .collect();
        let within_reach = Technique::ALL
            .iter()
            .filter(|it| it.suits(Rules::classic()))
            .take_while(|it| covered.contains(it));
        let is_learned = |&&technique: &&Technique| {
            Lesson::of(technique).is_some_and(|lesson| self.has_learned(lesson))
        };
        let wishes: Vec<_> = within_reach
            .filter(is_learned)
            .filter(|technique| technique.difficulty().grade() > Grade::Easy)
            .map(|&technique| PuzzleRequest::for_technique(technique))
            .collect();
        let has_faded = |request: &PuzzleRequest| {
            let lesson = request.technique.and_then(Lesson::of);
            lesson.is_some_and(|lesson| self.standing(lesson, now) == Standing::Review)
        };
        let deliverable = wishes.into_iter().filter(can_deliver);
        deliverable
            .max_by_key(has_faded)
            .unwrap_or(PuzzleRequest::for_grade(Grade::Easy))
    }

    /// Whether the lesson was learned by practice, and not only by reading.
    fn has_mastered(&self, lesson: &Lesson) -> bool {
        lesson.technique.is_some() && self.has_learned(lesson)
    }
}
