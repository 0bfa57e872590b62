//! What to learn, review and play next.

use crate::course::{Lesson, Moment, Progress, SUCCESSES_TO_LEARN, Standing};
use crate::session::intent::{self, Intent, LessonPart};
use crate::words::{Message, msg};

pub struct Suggestion {
    pub lead_in: Message,
    pub title: Message,
    pub reason: Message,
    pub button: Option<(Message, Intent)>,
}

pub fn suggestions(progress: &Progress, now: Moment) -> [Suggestion; 3] {
    let all = [
        (msg!(suggest_learn), to_learn(progress)),
        (msg!(suggest_review), to_review(progress, now)),
        (msg!(suggest_play), to_play(progress, now)),
    ];
    all.map(|(lead_in, (title, reason, button))| Suggestion {
        lead_in,
        title,
        reason,
        button,
    })
}

type Advice = (Message, Message, Option<(Message, Intent)>);

fn to_learn(progress: &Progress) -> Advice {
    let Some(lesson) = progress.next_lesson() else {
        let reason = msg!(suggest_all_known_reason);
        return (msg!(suggest_all_known), reason, None);
    };
    let chapter = lesson
        .chapter()
        .map_or_else(Message::default, |chapter| chapter.title.clone());
    let (reason, label, part) = match progress.tally(lesson).attempts {
        0 if lesson.previous().is_none() => {
            // A finished game counts as knowing the rules, so this is a newcomer.
            let reason = msg!(suggest_first_lesson);
            (reason, msg!(suggest_start), LessonPart::Idea)
        }
        0 => (
            msg!(suggest_chapter, name = chapter),
            msg!(suggest_open),
            LessonPart::Idea,
        ),
        _ => (
            progress.tally(lesson).still_to_do(),
            msg!(suggest_go_on),
            LessonPart::Practice,
        ),
    };
    (
        lesson.title.clone(),
        reason,
        Some((label, intent::OpenLesson(lesson, part).into())),
    )
}

fn to_review(progress: &Progress, now: Moment) -> Advice {
    let Some(lesson) = progress.next_review(now) else {
        let reason = msg!(suggest_nothing_due_reason);
        return (msg!(suggest_nothing_due), reason, None);
    };
    let practise = (
        msg!(suggest_practise),
        intent::OpenLesson(lesson, LessonPart::Practice).into(),
    );
    let (reason, button) = match progress.standing(lesson, now) {
        Standing::Review if progress.tally(lesson).streak > 0 => (msg!(suggest_long_ago), practise),
        Standing::Review => (msg!(suggest_trouble), practise),
        _ => (
            msg!(suggest_hinted),
            (
                msg!(suggest_study),
                intent::OpenLesson(lesson, LessonPart::Idea).into(),
            ),
        ),
    };
    (lesson.title.clone(), reason, Some(button))
}

fn to_play(progress: &Progress, now: Moment) -> Advice {
    let (title, reason) = match progress.request_at_my_level(now).technique {
        Some(technique) => (technique.into(), msg!(suggest_needs_this)),
        None => (msg!(suggest_easy), msg!(suggest_easy_reason)),
    };
    (
        title,
        reason,
        Some((msg!(label_at_my_level), intent::PuzzleAtMyLevel.into())),
    )
}

pub fn standing_in_words(lesson: &Lesson, progress: &Progress, now: Moment) -> Message {
    let tally = progress.tally(lesson);
    match (progress.standing(lesson, now), lesson.technique) {
        (Standing::New | Standing::Begun, None) => msg!(lesson_is_to_read),
        (_, None) => msg!(lesson_is_read),
        (Standing::New, Some(technique)) => technique.difficulty().grade().into(),
        (Standing::Begun, _) if tally.successes == 0 && tally.form > 0 => {
            msg!(lesson_is_found_once)
        }
        (Standing::Begun, _) => msg!(
            lesson_is_begun,
            count = tally.successes,
            needed_count = SUCCESSES_TO_LEARN
        ),
        (Standing::Learned, _) => msg!(lesson_is_learned),
        (Standing::Review, _) => msg!(lesson_is_due),
    }
}
