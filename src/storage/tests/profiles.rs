use std::fs;

use super::folder;
use crate::course::{Lesson, Moment, ProgressEvent};
use crate::step::Technique;
use crate::storage::{DataFolder, Profiles, StorageError};

const SUCCESS: ProgressEvent = ProgressEvent::Success(Technique::XWing);

fn open(folder: &DataFolder) -> Profiles {
    Profiles::open(Some(folder.clone()))
}

fn successes(profiles: &Profiles) -> u32 {
    profiles
        .progress()
        .tally(Lesson::of(Technique::XWing).unwrap())
        .successes
}

#[test]
fn files_of_version_1_open_whole() {
    let (_guard, folder) = folder();
    fs::create_dir_all(folder.path().join("progress")).unwrap();
    fs::write(
        folder.path().join("profile.ron"),
        include_str!("../fixtures/profile-v1.ron"),
    )
    .unwrap();
    fs::write(
        folder.path().join("progress/_class.ron"),
        include_str!("../fixtures/progress-v1.ron"),
    )
    .unwrap();
    fs::write(folder.path().join("progress/_another.ron"), "").unwrap();

    let mut profiles = open(&folder);
    assert_eq!((profiles.take_warning(), profiles.name()), (None, "class"));
    let tally = profiles
        .progress()
        .tally(Lesson::of(Technique::XWing).unwrap());
    assert_eq!(
        [
            tally.attempts,
            tally.successes,
            tally.streak,
            tally.hints_in_games
        ],
        [5, 3, 2, 1]
    );
    assert_eq!(
        (tally.read, tally.last_practice),
        (true, Some(Moment(1_798_000_000)))
    );
}

#[test]
fn profiles_keep_their_progress_apart() {
    let (_guard, folder) = folder();
    let mut profiles = open(&folder);
    profiles.record(SUCCESS, Moment(1));
    profiles.add(" Class 4/b ").unwrap();
    assert_eq!(successes(&profiles), 0);
    (0..2).for_each(|_| profiles.record(SUCCESS, Moment(2)));
    assert!(matches!(
        profiles.add("Learner"),
        Err(StorageError::Name { .. })
    ));
    profiles.rename("Class 5").unwrap();

    let mut profiles = open(&folder);
    assert_eq!(profiles.names(), ["Class 5", "Learner"]);
    assert_eq!((profiles.name(), successes(&profiles)), ("Class 5", 2));
    profiles.reset().unwrap();
    assert_eq!(successes(&open(&folder)), 0);
    profiles.remove().unwrap();
    assert_eq!(
        (profiles.names(), successes(&profiles)),
        (vec!["Learner".to_owned()], 1)
    );
}

#[test]
fn two_windows_both_count() {
    let (_guard, folder) = folder();
    let (mut first, mut second) = (open(&folder), open(&folder));
    first.record(SUCCESS, Moment(1));
    second.record(SUCCESS, Moment(2));
    assert_eq!(successes(&open(&folder)), 2);
}

#[test]
fn what_could_not_be_stored_is_stored_with_the_next_event() {
    let (_guard, folder) = folder();
    let mut profiles = open(&folder);
    fs::write(folder.path(), "a file in the folder's place").unwrap();
    profiles.record(SUCCESS, Moment(1));
    assert!(profiles.take_warning().is_some());
    assert_eq!(successes(&profiles), 1);

    fs::remove_file(folder.path()).unwrap();
    profiles.record(SUCCESS, Moment(2));
    assert_eq!(successes(&open(&folder)), 2);
}

#[test]
fn a_file_damaged_while_in_use_costs_no_progress() {
    let (_guard, folder) = folder();
    let mut profiles = open(&folder);
    profiles.record(SUCCESS, Moment(1));
    fs::write(
        folder.path().join("progress/_%4cearner.ron"),
        "SudokuTeacher(",
    )
    .unwrap();
    profiles.record(SUCCESS, Moment(2));
    assert!(matches!(
        profiles.take_warning(),
        Some(StorageError::SetAside { .. })
    ));
    assert_eq!(successes(&open(&folder)), 2);
}
