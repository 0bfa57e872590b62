//! What to learn, review and play next.

use crate::course::{Lesson, Moment, Progress, SUCCESSES_TO_LEARN, Standing};
use crate::session::intent::{self, Intent, LessonPart};

pub struct Suggestion {
    pub lead_in: &'static str,
    pub title: &'static str,
    pub reason: String,
    pub button: Option<(&'static str, Intent)>,
}

pub fn suggestions(progress: &Progress, now: Moment) -> [Suggestion; 3] {
    let all = [
        ("Learn next", to_learn(progress)),
        ("Review", to_review(progress, now)),
        ("Play", to_play(progress, now)),
    ];
    all.map(|(lead_in, (title, reason, button))| Suggestion {
        lead_in,
        title,
        reason,
        button,
    })
}

type Advice = (&'static str, String, Option<(&'static str, Intent)>);

fn to_learn(progress: &Progress) -> Advice {
    let Some(lesson) = progress.next_lesson() else {
        let reason = "Every lesson is learned. Reviews will keep it that way.";
        return ("You know it all", reason.to_owned(), None);
    };
    let chapter = lesson.chapter().map_or("", |chapter| chapter.title);
    let (reason, label, part) = match progress.tally(lesson).attempts {
        0 if lesson.previous().is_none() => {
            // A finished game counts as knowing the rules, so this is a newcomer.
            let reason = "Never played? Start here. Or open any lesson below.";
            (reason.to_owned(), "Start the course", LessonPart::Idea)
        }
        0 => (
            format!("From “{chapter}”."),
            "Open the lesson",
            LessonPart::Idea,
        ),
        _ => (
            progress.tally(lesson).still_to_do(),
            "Go on practising",
            LessonPart::Practice,
        ),
    };
    (
        lesson.title,
        reason,
        Some((label, intent::OpenLesson(lesson, part).into())),
    )
}

fn to_review(progress: &Progress, now: Moment) -> Advice {
    let Some(lesson) = progress.next_review(now) else {
        let reason = "Techniques come back here when they need practice.";
        return ("Nothing is due", reason.to_owned(), None);
    };
    let practise = (
        "Practise it",
        intent::OpenLesson(lesson, LessonPart::Practice).into(),
    );
    let (reason, button) = match progress.standing(lesson, now) {
        Standing::Review if progress.tally(lesson).streak > 0 => {
            ("It is a while since you practised it.", practise)
        }
        Standing::Review => ("It gave you trouble last time.", practise),
        _ => (
            "You have needed hints for it in your games.",
            (
                "Study it",
                intent::OpenLesson(lesson, LessonPart::Idea).into(),
            ),
        ),
    };
    (lesson.title, reason.to_owned(), Some(button))
}

fn to_play(progress: &Progress, now: Moment) -> Advice {
    let (title, reason) = match progress.request_at_my_level(now).technique {
        Some(technique) => (technique.name(), "It needs this, and nothing new to you."),
        None => (
            "An easy puzzle",
            "The first two techniques are all that it needs.",
        ),
    };
    (
        title,
        reason.to_owned(),
        Some(("A puzzle at my level", intent::PuzzleAtMyLevel.into())),
    )
}

pub fn standing_in_words(lesson: &Lesson, progress: &Progress, now: Moment) -> String {
    let tally = progress.tally(lesson);
    match (progress.standing(lesson, now), lesson.technique) {
        (Standing::New | Standing::Begun, None) => "To read".to_owned(),
        (_, None) => "Read".to_owned(),
        (Standing::New, Some(technique)) => technique.difficulty().grade().name().to_owned(),
        (Standing::Begun, _) if tally.successes == 0 && tally.form > 0 => {
            "Found once in play".to_owned()
        }
        (Standing::Begun, _) => format!("{} of {SUCCESSES_TO_LEARN} solved", tally.successes),
        (Standing::Learned, _) => "Learned".to_owned(),
        (Standing::Review, _) => "Time to review".to_owned(),
    }
}
