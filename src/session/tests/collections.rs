//! Going on with the puzzles of a collection, and with the collection itself.

use std::fs;

use image::ImageFormat;

use super::Learner;
use crate::game::samples::{EASY, HARD, JIGSAW, KILLER, candidate, cell, digit, game};
use crate::open::Source;
use crate::picture::tests::studio::{encoded, printed};
use crate::session::intent::*;
use crate::session::{Dialog, Event, Screen};
use crate::storage::encode_game;

fn book() -> String {
    [HARD, EASY, super::AMBIGUOUS].join("\n")
}

/// Writes these files, given as name and content, and opens them together.
fn drop_files(learner: &mut Learner, files: &[(&str, impl AsRef<[u8]>)]) {
    let source = |(name, content): &(&str, _)| {
        fs::write(learner.path(name), content).unwrap();
        Source::Path(learner.path(name))
    };
    let sources = files.iter().map(source).collect();
    learner.send(Event::Open(sources));
    learner.ask([CloseDialog]);
}

/// At the book's second puzzle, with one digit written.
fn begun() -> Learner {
    let mut learner = Learner::new();
    drop_files(&mut learner, &[("book.txt", book())]);
    learner.ask([Choose(1)]);
    learner.write(candidate("r1c4", 6));
    learner
}

#[track_caller]
fn assert_where_it_was_left(learner: &Learner) {
    assert_eq!(learner.game().digit(cell("r1c4")), Some(digit(6)));
    assert_eq!(learner.session.games.place_in_collection(), Some((1, 3)));
}

#[test]
fn a_begun_puzzle_reopens_however_it_is_reached_and_however_old_it_is() {
    let mut learner = begun();
    learner.paste(HARD);
    learner.write(candidate("r1c1", 8));
    let later = learner.session.games.slot().path().unwrap().to_owned();
    for copy in 0..400 {
        fs::copy(&later, later.with_file_name(format!("{copy}.ron"))).unwrap();
    }
    for way in [[Choose(0), NextPuzzle], [Choose(2), PreviousPuzzle]] {
        learner = learner.restart();
        learner.ask(way);
        assert_where_it_was_left(&learner);
    }
    drop_files(&mut learner, &[("moved.txt", book())]);
    learner.ask([Choose(1)]);
    assert_where_it_was_left(&learner);
    assert_eq!(learner.game_files(), 402);
}

#[test]
fn a_puzzle_is_known_after_a_new_name_and_a_corrected_given() {
    let mut learner = begun();
    learner.ask(intents![
        CorrectGivens,
        Select(cell("r1c1")),
        Blank,
        FinishTyping
    ]);
    learner.ask(intents![AllGames, RenameGame(0), CloseDialog]);
    learner.send(Event::NameGame("Mine".to_owned()));
    learner.ask([NextPuzzle, PreviousPuzzle]);
    assert_where_it_was_left(&learner);
    let game = learner.game();
    assert_eq!(
        (game.title().text(), game.digit(cell("r1c1"))),
        ("Mine", None)
    );
}

#[test]
fn a_game_from_the_page_of_games_has_its_place_in_the_collection() {
    let mut learner = begun();
    learner.ask(intents![NextPuzzle, AllGames, Reopen(0)]);
    assert_where_it_was_left(&learner);
}

#[test]
fn leafing_writes_no_game_and_the_next_start_is_at_the_same_puzzle() {
    let mut learner = Learner::with(&book());
    learner.ask(intents![CloseDialog, OpenBundled(3), Choose(0)]);
    for (seconds, intent) in [(5, NextPuzzle), (10, NextPuzzle), (15, PreviousPuzzle)] {
        learner.wait_until(seconds);
        learner.ask([intent]);
    }
    assert!(!learner.path("data/board.ron").exists());
    let mut learner = learner.restart();
    assert_eq!(learner.game().to_string(), EASY);
    assert_eq!(learner.session.games.place_in_collection(), Some((1, 3)));
    assert_eq!(learner.game_files(), 0);
    learner.write(candidate("r1c4", 6));
    assert_eq!(learner.game_files(), 1);
    learner.ask([NextPuzzle, PreviousPuzzle]);
    assert_where_it_was_left(&learner.restart());
}

#[test]
fn a_typed_puzzle_is_kept_before_any_move() {
    let mut learner = Learner::new();
    learner.ask([TypeIn]);
    for it in game(EASY).grid().all_placed().iter() {
        learner.write(it);
    }
    learner.ask([FinishTyping]);
    assert_eq!(learner.beside().game().to_string(), EASY);
}

#[test]
fn a_collection_outlives_its_file_and_a_crash() {
    let learner = begun();
    fs::write(learner.path("book.txt"), [EASY, HARD].join("\n")).unwrap();
    assert_where_it_was_left(&learner.beside());
    fs::remove_file(learner.path("book.txt")).unwrap();
    let mut learner = learner.restart();
    assert_eq!(learner.session.dialog, None);
    learner.ask([PreviousPuzzle]);
    assert_eq!(learner.game().title().text(), "book, puzzle 1");
    assert_eq!(learner.game().to_string(), HARD);
}

#[test]
fn a_changed_file_that_is_opened_again_finds_its_begun_puzzle_in_the_new_place() {
    let mut learner = begun();
    drop_files(&mut learner, &[("book.txt", [EASY, HARD].join("\n"))]);
    learner.ask([Choose(1)]);
    assert_eq!(learner.game().to_string(), HARD);
    learner.ask([PreviousPuzzle]);
    assert!(learner.game().can_undo());
    let copies = fs::read_dir(learner.path("data/collection")).unwrap();
    assert_eq!(copies.flatten().filter(|it| it.path().is_dir()).count(), 1);
}

#[test]
fn several_files_of_variants_survive_a_restart_with_a_bad_one_in_its_place() {
    let mut learner = Learner::new();
    let files = [("a.json", KILLER), ("b.txt", ""), ("c.json", JIGSAW)];
    drop_files(&mut learner, &files);
    learner.ask(intents![Choose(0), SolveCell]);
    let killer = learner.game().board().clone();
    learner.ask([NextPuzzle]);
    let mut learner = learner.restart();
    assert_eq!(learner.session.games.place_in_collection(), Some((2, 3)));
    learner.ask([PreviousPuzzle]);
    assert_eq!(*learner.game().board(), killer);
    learner.expect("Cannot read b.txt");
}

#[test]
fn saved_games_of_one_puzzle_are_kept_apart() {
    let saves = [("ann.ron", 5), ("bob.ron", 6)].map(|(name, value)| {
        let mut game = game(EASY);
        game.enter(cell("r1c4"), digit(value));
        (name, encode_game(&game).unwrap())
    });
    let mut learner = Learner::new();
    drop_files(&mut learner, &saves);
    learner.ask(intents![Choose(0), Undo, NextPuzzle]);
    let mut learner = learner.restart();
    assert_eq!(learner.game().digit(cell("r1c4")), Some(digit(6)));
    learner.ask([PreviousPuzzle]);
    assert!(learner.game().can_redo());
}

#[test]
fn a_picture_that_was_corrected_and_begun_is_not_checked_again() {
    let pictures = [("one.png", EASY), ("two.png", HARD)];
    let pictures = pictures.map(|(name, it)| (name, encoded(&printed(it), ImageFormat::Png)));
    let mut learner = Learner::new();
    drop_files(&mut learner, &pictures);
    learner.ask([Choose(0)]);
    learner.write(candidate("r1c4", 6));
    learner.click("Start");
    learner.ask([SingleStep]);
    let left = learner.game().board().clone();
    learner.paste(HARD);
    let mut learner = learner.restart();
    learner.ask([Choose(0)]);
    assert!(matches!(learner.session.screen, Screen::Play));
    assert_eq!(*learner.game().board(), left);
    learner.ask([NextPuzzle]);
    assert!(matches!(learner.session.screen, Screen::Proofreading(_)));
}

#[test]
fn a_closed_collection_stays_closed_and_a_lost_copy_is_mentioned_once() {
    let mut learner = begun();
    learner.ask([CloseCollection]);
    assert!(!learner.restart().session.allows(Show(Dialog::Collection)));

    let learner = begun();
    fs::remove_dir_all(learner.path("data/collection")).unwrap();
    let learner = learner.restart();
    learner.expect("The collection from last time");
    assert!(learner.game().can_undo() && !learner.restart().shows("last time"));
}

#[test]
fn a_collection_of_version_1_opens_whole() {
    let learner = Learner::with(EASY);
    let copy = learner.path("data/collection/1798887600000000/1");
    fs::create_dir_all(&copy).unwrap();
    fs::write(copy.join("book.txt"), book()).unwrap();
    let stored = include_str!("../../storage/fixtures/collection-v1.ron");
    fs::write(learner.path("data/collection.ron"), stored).unwrap();
    let mut learner = learner.restart();
    learner.ask([NextPuzzle]);
    assert_eq!(learner.game().title().text(), "book, puzzle 3");
}
