use crate::course::{Lesson, Moment, Progress, ProgressEvent, Standing, lessons};
use crate::generate::PuzzleRequest;
use crate::step::{Grade, Technique};

fn day(number: u64) -> Moment {
    Moment(number * Moment::DAY)
}

fn having_learned(technique: Technique) -> Progress {
    let mut progress = Progress::default();
    (0..3).for_each(|_| progress.record(ProgressEvent::Success(technique), day(0)));
    progress
}

#[test]
fn a_newcomer_starts_with_the_rules_and_an_easy_puzzle() {
    let mut progress = Progress::default();
    assert_eq!(progress.next_lesson().unwrap().id, "rules");
    assert_eq!(
        progress.request_at_my_level(),
        PuzzleRequest::for_grade(Grade::Easy)
    );
    progress.record(ProgressEvent::Read(lessons().next().unwrap()), day(0));
    assert_eq!(progress.next_lesson().unwrap().id, "full-house");
}

#[test]
fn someone_who_skips_ahead_goes_on_from_there() {
    let progress = having_learned(Technique::XWing);
    assert_eq!(progress.next_lesson().unwrap().id, "swordfish");
    assert_eq!(
        progress.request_at_my_level(),
        PuzzleRequest::for_technique(Technique::XWing)
    );
}

#[test]
fn review_falls_due_later_after_each_success() {
    let lesson = Lesson::of(Technique::XWing).unwrap();
    let mut progress = having_learned(Technique::XWing);
    assert_eq!(progress.next_review(day(6)), None);
    assert_eq!(progress.next_review(day(7)), Some(lesson));
    progress.record(ProgressEvent::Success(Technique::XWing), day(7));
    assert_eq!(progress.standing(lesson, day(20)), Standing::Learned);
    assert_eq!(progress.standing(lesson, day(21)), Standing::Review);
}

#[test]
fn hints_in_games_bring_a_technique_up_for_review() {
    let mut progress = having_learned(Technique::XWing);
    progress.record(ProgressEvent::HintInGame(Technique::XWing), day(1));
    assert_eq!(progress.next_review(day(1)).unwrap().id, "x-wing");
    (0..2).for_each(|_| progress.record(ProgressEvent::HintInGame(Technique::Pointing), day(2)));
    let pointing = progress.next_review(day(2)).unwrap();
    assert_eq!(pointing.id, "pointing");
    assert_eq!(progress.tally(pointing).last_practice, Some(day(2)));
}

#[test]
fn a_puzzle_at_my_level_needs_nothing_from_later_lessons() {
    let mut progress = Progress::default();
    let mut covered = Vec::new();
    for technique in lessons().filter_map(|lesson| lesson.technique) {
        (0..3).for_each(|_| progress.record(ProgressEvent::Success(technique), day(0)));
        covered.push(technique);
        let hardest = progress.request_at_my_level().technique;
        let mut may_be_needed = Technique::ALL.iter().filter(|&&it| Some(it) <= hardest);
        assert!(
            may_be_needed.all(|it| covered.contains(it)),
            "{technique:?}"
        );
    }
    assert!(progress.request_at_my_level().technique > Some(Technique::Aic));
}
