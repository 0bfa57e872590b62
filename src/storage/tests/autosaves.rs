use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;

use super::folder;
use crate::game::Game;
use crate::game::samples::{EASY, HARD, cell, digit, game};
use crate::storage::{Autosave, DataFolder, StorageError, disk};

fn window(folder: &DataFolder) -> Autosave {
    Autosave::new(folder, || ())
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
    let mut game = begun(EASY);
    window(&folder).begin(&game);

    let mut second = window(&folder);
    assert_eq!(second.resume(), (Some(game.clone()), Vec::new()));
    game.step().unwrap();
    second.save(&game);
    drop(second);
    assert_eq!(window(&folder).resume().0, Some(game));
    assert_eq!(files(&folder).len(), 1);
}

#[test]
fn another_puzzle_leaves_the_old_game_in_the_recent_list() {
    let (_temporary, folder) = folder();
    let mut autosave = window(&folder);
    autosave.begin(&begun(EASY));
    autosave.begin(&begun(HARD));
    let recent = autosave.recent();
    assert_eq!(recent.len(), 1);
    assert_eq!(autosave.open(&recent[0]), Ok(begun(EASY)));
    assert_eq!(autosave.recent()[0].givens.to_string(), HARD);
    drop(autosave);
    assert_eq!(window(&folder).resume().0, Some(begun(EASY)));
}

#[test]
fn leafing_through_puzzles_does_not_push_out_a_played_game() {
    let (_temporary, folder) = folder();
    let mut autosave = window(&folder);
    autosave.begin(&begun(EASY));
    for blanks in 0..30 {
        autosave.begin(&game(&format!("{}{}", ".".repeat(blanks), &HARD[blanks..])));
    }
    assert_eq!(autosave.recent().last().unwrap().givens.to_string(), EASY);
}

#[test]
fn two_windows_on_one_game_both_keep_their_work() {
    let (_temporary, folder) = folder();
    window(&folder).begin(&game(EASY));
    let mut windows = [window(&folder), window(&folder)];
    let mut games = windows.each_mut().map(|window| window.resume().0.unwrap());
    for ((window, game), value) in windows.iter_mut().zip(&mut games).zip([5, 6]) {
        game.enter(cell("r1c4"), digit(value));
        window.save(game);
    }
    drop(windows);
    let mut third = window(&folder);
    let kept: Vec<Game> = third
        .recent()
        .iter()
        .map(|it| third.open(it).unwrap())
        .collect();
    assert!(games.iter().all(|game| kept.contains(game)));
}

#[test]
fn a_damaged_autosave_is_set_aside_and_the_game_before_it_resumes() {
    let (_temporary, folder) = folder();
    window(&folder).begin(&begun(EASY));
    window(&folder).begin(&begun(HARD));
    let last = files(&folder).pop().unwrap();
    let torn = fs::read(&last).unwrap()[..300].to_vec();
    disk::write_atomically(&last, &torn).unwrap();

    let (resumed, warnings) = window(&folder).resume();
    assert_eq!(resumed, Some(begun(EASY)));
    let [StorageError::SetAside { kept, .. }] = &warnings[..] else {
        panic!("{warnings:?}");
    };
    assert_eq!(fs::read(kept).unwrap(), torn);
    assert_eq!(window(&folder).resume().1, [], "the person is told once");
}

#[test]
fn an_autosave_from_a_newer_version_is_left_alone() {
    let (_temporary, folder) = folder();
    window(&folder).begin(&begun(EASY));
    let path = files(&folder).pop().unwrap();
    let newer = fs::read_to_string(&path)
        .unwrap()
        .replace("version: 1", "version: 99");
    fs::write(&path, &newer).unwrap();

    let mut autosave = window(&folder);
    let (resumed, warnings) = autosave.resume();
    assert!(resumed.is_none() && warnings[0].to_string().contains("newer version"));
    autosave.save(&begun(HARD));
    autosave.flush();
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn a_failure_is_reported_and_no_game_is_lost_once_it_clears() {
    let (_temporary, folder) = folder();
    fs::write(folder.path(), "in the way").unwrap();
    let (sender, changes) = mpsc::channel();
    let mut autosave = Autosave::new(&folder, move || sender.send(()).unwrap());
    autosave.begin(&begun(EASY));
    autosave.flush();
    assert!(matches!(
        autosave.failure(),
        Some(StorageError::Write { .. })
    ));
    assert_eq!(changes.try_iter().count(), 1);

    fs::remove_file(folder.path()).unwrap();
    autosave.begin(&begun(HARD));
    assert_eq!(autosave.recent()[0].givens.to_string(), EASY);
    assert_eq!(autosave.failure(), None);
}
