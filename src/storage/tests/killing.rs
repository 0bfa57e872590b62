//! A second copy of the test program saves move after move, and is killed in the middle of it.

use std::io::{BufRead, BufReader};
use std::process::{Command as Process, Stdio};
use std::time::Duration;

use super::folder;
use crate::board::Cell;
use crate::game::samples::{HARD, game};
use crate::game::{Command, Game, Swatch};
use crate::storage::{Autosave, DataFolder, Slot};

const FOLDER: &str = "KILLED_SAVER_FOLDER";
const BEGUN: &str = "saving move ";

fn play_one_more(game: &mut Game) -> usize {
    let count = game.journal().actions.len();
    let cell = Cell::from_index(count % 81);
    let swatch = Swatch::ALL[count / 81 % Swatch::ALL.len()];
    assert!(game.apply(Command::ColourCells(
        [cell].into_iter().collect(),
        Some(swatch)
    )));
    count + 1
}

fn first_game() -> Game {
    let mut game = game(HARD);
    game.solve_all().unwrap();
    game
}

/// The process that is killed. It says which move it is about to save.
fn save_until_killed(folder: &DataFolder) {
    let mut autosave = Autosave::new(Some(folder));
    let (slot, mut game) = autosave.resume().0.unwrap();
    for _ in 0..2000 {
        println!("\n{BEGUN}{}", play_one_more(&mut game));
        autosave.save(slot.clone(), game.clone()).unwrap();
    }
}

#[test]
fn a_killed_process_leaves_the_last_game_or_the_one_before() {
    if let Some(path) = std::env::var_os(FOLDER) {
        return save_until_killed(&DataFolder::at(path));
    }
    let (_temporary, folder) = folder();
    let mut expected = first_game();
    Autosave::new(Some(&folder))
        .save(Slot::default(), expected.clone())
        .unwrap();
    for moment in 0..40 {
        let mut child = Process::new(std::env::current_exe().unwrap())
            .args(["killing::a_killed_process", "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut begun = lines.filter_map(|line| line.ok()?.strip_prefix(BEGUN)?.parse().ok());
        let first: usize = begun.next().expect("the child starts to save");
        std::thread::sleep(Duration::from_micros(moment * 250));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = begun.last().unwrap_or(first);

        let (resumed, warnings) = Autosave::new(Some(&folder)).resume();
        assert_eq!(warnings, []);
        let (_, resumed) = resumed.unwrap();
        let saved = resumed.journal().actions.len();
        assert!(saved == last || saved + 1 == last, "{saved} of {last}");
        while expected.journal().actions.len() < saved {
            play_one_more(&mut expected);
        }
        assert_eq!(resumed, expected);
    }
    let files = std::fs::read_dir(folder.path().join("games")).unwrap();
    assert_eq!(files.count(), 2, "only the game and its lock are left");
}
