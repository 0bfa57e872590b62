use std::fs;
use std::path::PathBuf;

use super::folder;
use crate::game::Game;
use crate::game::samples::{EASY, HARD, cell, digit, game};
use crate::storage::{Autosave, DataFolder, Slot, StorageError, disk};

fn window(folder: &DataFolder) -> Autosave {
    Autosave::new(Some(folder))
}

fn begin(folder: &DataFolder, game: Game) {
    window(folder).save(Slot::default(), game).unwrap();
}

fn resumed(folder: &DataFolder) -> Option<Game> {
    window(folder).resume().0.map(|(_, game)| game)
}

fn begun(puzzle: &str) -> Game {
    let mut game = game(puzzle);
    game.step().unwrap();
    game
}

fn files(folder: &DataFolder) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(disk::documents_in(&folder.path().join("games")));
    files.sort();
    files
}

#[test]
fn the_next_start_resumes_the_last_game_in_the_same_file() {
    let (_temporary, folder) = folder();
    assert_eq!(window(&folder).resume(), (None, Vec::new()));
    begin(&folder, begun(EASY));
    let (slot, mut game) = window(&folder).resume().0.unwrap();
    assert_eq!(game, begun(EASY));
    game.step().unwrap();
    window(&folder).save(slot, game.clone()).unwrap();
    assert_eq!(resumed(&folder), Some(game));
    assert_eq!(files(&folder).len(), 1);
}

#[test]
fn the_list_is_read_a_part_at_a_time_and_sees_what_another_window_changes() {
    let (_temporary, folder) = folder();
    for puzzle in [EASY, HARD, HARD] {
        begin(&folder, begun(puzzle));
    }
    let mut autosave = window(&folder);
    let counts = [2, 0, 2].map(|most| autosave.list(most));
    assert_eq!(
        counts.map(|it| (it.games.len(), it.unread)),
        [(2, 1), (2, 1), (3, 0)]
    );
    let oldest = autosave.list(0).games.remove(2);
    window(&folder).rename(&oldest, "Old").unwrap();
    let oldest = autosave.list(1).games.remove(2);
    assert_eq!(oldest.summary.unwrap().title.own(), "Old");
}

#[test]
fn two_windows_on_one_game_both_keep_their_work() {
    let (_temporary, folder) = folder();
    begin(&folder, game(EASY));
    let both = [5, 6].map(|value| (window(&folder).resume().0.unwrap(), value));
    let games = both.map(|((slot, mut game), value)| {
        game.enter(cell("r1c4"), digit(value));
        window(&folder).save(slot, game.clone()).unwrap();
        game
    });
    let mut third = window(&folder);
    let recent = third.list(9).games;
    let kept: Vec<Game> = recent.iter().map(|it| third.open(it).unwrap().1).collect();
    assert!(games.iter().all(|game| kept.contains(game)));
}

#[test]
fn a_damaged_autosave_is_set_aside_and_the_game_before_it_resumes() {
    let (_temporary, folder) = folder();
    begin(&folder, begun(EASY));
    begin(&folder, begun(HARD));
    let last = files(&folder).pop().unwrap();
    let torn = fs::read(&last).unwrap()[..300].to_vec();
    disk::write_atomically(&last, &torn).unwrap();

    let (resumed, warnings) = window(&folder).resume();
    assert_eq!(resumed.unwrap().1, begun(EASY));
    let [StorageError::SetAside { kept, .. }] = &warnings[..] else {
        panic!("{warnings:?}");
    };
    assert_eq!(fs::read(kept).unwrap(), torn);
    assert_eq!(window(&folder).resume().1, [], "the person is told once");
}

#[test]
fn an_autosave_from_a_newer_version_is_left_alone() {
    let (_temporary, folder) = folder();
    begin(&folder, begun(EASY));
    let path = files(&folder).pop().unwrap();
    let newer = fs::read_to_string(&path)
        .unwrap()
        .replace("version: 5", "version: 99");
    fs::write(&path, &newer).unwrap();

    let mut autosave = window(&folder);
    let (resumed, warnings) = autosave.resume();
    assert!(resumed.is_none() && warnings[0].to_string().contains("newer version"));
    autosave.save(Slot::default(), begun(HARD)).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn a_failure_is_reported_and_no_game_is_lost_once_it_clears() {
    let (_temporary, folder) = folder();
    fs::write(folder.path(), "in the way").unwrap();
    let (mut autosave, present) = (window(&folder), Slot::default());
    let failure = autosave.save(Slot::default(), begun(EASY));
    assert!(matches!(failure, Err(StorageError::Write { .. })));
    let listed = autosave.list(9).games.remove(0);
    assert_eq!(autosave.open(&listed).unwrap().1, begun(EASY));

    fs::remove_file(folder.path()).unwrap();
    assert_eq!(autosave.save(present, begun(HARD)), Ok(()));
    assert_eq!(files(&folder).len(), 2);
    assert_eq!(autosave.open(&listed).unwrap().1, begun(EASY));
}
