//! What a learner has done. This is stored as it stands, so fields may be added but never changed.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::step::Technique;

/// A technique is learned after this many exercises solved without help.
pub const SUCCESSES_TO_LEARN: u32 = 3;

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moment(pub u64);

impl Moment {
    pub const DAY: u64 = 24 * 60 * 60;

    pub fn now() -> Self {
        let elapsed = SystemTime::UNIX_EPOCH.elapsed();
        Self(elapsed.unwrap_or_default().as_secs())
    }

    /// Whole days, and none if the clock has been put back.
    pub fn days_since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0) / Self::DAY
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the lesson's id.
    lessons: BTreeMap<String, LessonRecord>,
}

/// A learner's record in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonRecord {
    /// Whether the lesson has been opened.
    pub read: bool,
    /// Exercises answered, rightly or not.
    pub attempts: u32,
    /// Exercises right at the first try, with no hint.
    pub successes: u32,
    /// Successes since the last miss, or hint in a game.
    pub streak: u32,
    pub hints_in_games: u32,
    pub last_practice: Option<Moment>,
}

impl LessonRecord {
    /// What it will take to learn the technique.
    pub fn still_to_do(&self) -> String {
        let left = SUCCESSES_TO_LEARN.saturating_sub(self.successes);
        let how_many = match self.successes {
            0 => format!("{left} exercises"),
            _ => format!("{left} more"),
        };
        format!("Solve {how_many} at the first try, with no hint, to learn this.")
    }

    /// The record in a sentence or three.
    pub fn describe(&self, now: Moment) -> String {
        let Some(last) = self.last_practice else {
            return self.still_to_do();
        };
        let when = match now.days_since(last) {
            0 => "within the last day".to_owned(),
            1 => "a day ago".to_owned(),
            days => format!("{days} days ago"),
        };
        let hints = match self.hints_in_games {
            0 => String::new(),
            hints => format!(" Hints taken in games: {hints}."),
        };
        format!(
            "Solved without help: {} of {} tried.{hints} Last practised {when}.",
            self.successes, self.attempts
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub enum ProgressEvent {
    Read(&'static Lesson),
    /// The first answer to an exercise was right, with no hint.
    Success(Technique),
    /// It was wrong, or came after a hint.
    Miss(Technique),
    HintInGame(Technique),
}

impl Progress {
    pub fn tally(&self, lesson: &Lesson) -> LessonRecord {
        self.lessons.get(lesson.id).copied().unwrap_or_default()
    }

    pub fn record(&mut self, event: ProgressEvent, now: Moment) {
        let id = match event {
            ProgressEvent::Read(lesson) => lesson.id,
            ProgressEvent::Success(technique)
            | ProgressEvent::Miss(technique)
            | ProgressEvent::HintInGame(technique) => technique.id(),
        };
        let tally = self.lessons.entry(id.to_owned()).or_default();
        let counts = match event {
            ProgressEvent::Read(_) => {
                tally.read = true;
                return;
            }
            ProgressEvent::Success(_) => {
                vec![&mut tally.attempts, &mut tally.successes, &mut tally.streak]
            }
            ProgressEvent::Miss(_) => {
                tally.streak = 0;
                vec![&mut tally.attempts]
            }
            ProgressEvent::HintInGame(_) => {
                tally.streak = 0;
                vec![&mut tally.hints_in_games]
            }
        };
        for count in counts {
            *count = count.saturating_add(1);
        }
        tally.last_practice = Some(now);
    }
}
