//! A data folder that the first release's window wrote. It must open whole for good.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::course::{Lesson, Moment, Profile};
use crate::game::samples::{EASY, HARD, candidate, cell, digit};
use crate::game::{Author, Game, Summary};
use crate::step::Technique;
use crate::storage::{Autosave, DataFolder, Profiles, disk};

/// A copy to open. Git keeps no times, so the files are dated in the order of their names.
pub fn first_release_folder() -> (tempfile::TempDir, DataFolder) {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/storage/fixtures/release-1");
    let (guard, folder) = super::folder();
    for part in ["", "games", "progress"] {
        fs::create_dir_all(folder.path().join(part)).unwrap();
        let mut files = Vec::from_iter(disk::documents_in(&fixture.join(part)));
        files.sort();
        for (file, seconds) in files.iter().zip(1..) {
            let copy = folder.path().join(part).join(file.file_name().unwrap());
            fs::write(&copy, fs::read(file).unwrap()).unwrap();
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
            File::options()
                .write(true)
                .open(copy)
                .unwrap()
                .set_modified(time)
                .unwrap();
        }
    }
    (guard, folder)
}

/// Newest first.
fn games() -> [Game; 4] {
    let (_guard, folder) = first_release_folder();
    let mut autosave = Autosave::new(Some(&folder));
    assert_eq!(autosave.resume().1, []);
    let listed = autosave.list(usize::MAX).games;
    Vec::from_iter(listed.iter().map(|it| autosave.open(it).unwrap().1))
        .try_into()
        .unwrap()
}

#[test]
fn its_games_open_with_their_colours_notes_and_clocks() {
    let [coloured, _, mut noted, unplayed] = games();
    assert_eq!(
        (coloured.to_string().as_str(), coloured.time().as_secs()),
        (HARD, 106)
    );
    let colours = coloured.board().candidate_colours().iter();
    let colours = Vec::from_iter(colours.map(|(&at, swatch)| (at, swatch.index())));
    assert_eq!(colours, [(candidate("r5c5", 5), 2)]);

    // A 3 was entered and erased, and in that release the note that it tidied stayed away.
    let notes = |game: &Game| Vec::from_iter(game.board().notes().iter().map(|it| it.digit.get()));
    assert_eq!(notes(&noted), [2, 8]);
    assert!(noted.undo() && noted.undo());
    assert_eq!(notes(&noted), [2, 3, 8]);

    assert_eq!(
        (unplayed.title().text(), unplayed.to_string().as_str()),
        ("Easy 1", EASY)
    );
}

#[test]
fn its_longest_game_keeps_its_steps_hint_undo_and_redo() {
    let [_, mut game, ..] = games();
    assert_eq!(
        game.to_string(),
        "81269...4.5.124....4.7....2.9.4.2.56..5..12..27.3.8.4......7.2....216.9.5...4.367"
    );
    assert_eq!(game.board().notes(), *game.grid().all_candidates());
    assert_eq!(game.board().author(cell("r1c4")), Some(Author::Learner));
    assert_eq!(Summary::of(&game).hinted, [(Technique::HiddenSingle, 1)]);
    let results = Vec::from_iter(game.steps().map(|step| step.result().to_string()));
    assert_eq!(results, ["r5c6 = 1", "r3c9 = 2"]);
    assert!(game.listed_step(2).unwrap().whole(&game.solver()).is_some());
    assert!(game.redo() && !game.redo());
    assert_eq!(game.digit(cell("r9c2")), Some(digit(2)));
    let undone = std::iter::from_fn(|| game.undo().then_some(())).count();
    assert_eq!((undone, game.to_string().as_str()), (8, EASY));
}

#[test]
fn its_profiles_keep_their_names_and_their_progress() {
    let (_guard, folder) = first_release_folder();
    let mut profiles = Profiles::new(Some(folder));
    let last = profiles.resume();
    let record = |profile: &Profile, technique| {
        let it = profile.progress.tally(Lesson::of(technique).unwrap());
        (
            it.read,
            [it.attempts, it.successes, it.streak, it.hints_in_games],
            it.last_practice,
        )
    };
    assert_eq!(last.all_names, ["Learner", "Zo \"Z\" O'Neil"]);
    assert_eq!(last.name, "Zo \"Z\" O'Neil");
    assert_eq!(
        record(&last, Technique::FullHouse),
        (true, [1, 1, 1, 0], Some(Moment(1_798_352_855)))
    );
    let other = profiles.load("Learner");
    assert_eq!(record(&other, Technique::FullHouse), (false, [0; 4], None));
    assert_eq!(
        record(&other, Technique::HiddenSingle),
        (false, [0, 0, 0, 1], Some(Moment(1_798_352_748)))
    );
    assert_eq!(profiles.trouble, None);
}
