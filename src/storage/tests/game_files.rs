use crate::board::Rules;
use std::fs;
use std::time::Duration;

use crate::game::samples::{HARD, SMALL_KILLER, candidate, cell, game, variant};
use crate::game::{Act, Author, Game, LearnerMove, NoteMeaning, Summary, Title};
use crate::generate::Random;
use crate::step::{Deadly, Grade, Premise, Technique};
use crate::storage::error::MAX_BYTES;
use crate::storage::game_file::encode_game;
use crate::storage::{
    Autosave, DecodeError, GameSummary, decode_game, envelope, is_document, save_game, spelling,
};

/// Written by the first release. It holds every kind of move, and must open for good.
const VERSION_1: &str = include_str!("../fixtures/game-v1.ron");

fn refusal(text: &str) -> String {
    decode_game(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_version_1_game_opens_whole() {
    assert!(is_document(VERSION_1.as_bytes()));
    let mut game = decode_game(VERSION_1.as_bytes()).unwrap();
    assert_eq!(game.title().text(), "Tuesday's \"hard\" one");
    assert_eq!(
        (game.time(), Summary::of(&game).hints),
        (Duration::from_millis(754_250), 1)
    );
    assert_eq!(game.board().note_meaning(), NoteMeaning::Automatic);
    assert_eq!(game.board().author(cell("r9c9")), Some(Author::Search));
    assert_eq!(game.board().cell_colours()[&cell("r5c5")].index(), 3);
    assert_eq!(
        game.board().candidate_colours()[&candidate("r1c1", 2)].index(),
        0
    );
    assert_eq!(game.steps().count(), 3);
    assert!(game.redo() && game.is_solved() && !game.redo());
    let undone = std::iter::from_fn(|| game.undo().then_some(())).count();
    assert_eq!((undone, game.to_string().as_str()), (26, HARD));
}

#[test]
fn a_version_2_game_opens_whole() {
    let mut game = decode_game(include_bytes!("../fixtures/game-v2.ron")).unwrap();
    assert_eq!(
        game.board().corner_notes().first(),
        Some(candidate("r1c3", 2))
    );
    assert_eq!(game.supposition(), Some(candidate("r2c1", 3)));
    assert_eq!(
        (game.journal().incidents.len(), game.journal().counted),
        (3, 0)
    );
    let learner_moves = LearnerMove::all(&game, 10).unwrap();
    let hint = Act::AskedForHint(Technique::HiddenSingle);
    let [wrong, right, kept] =
        [("r1c1", 3), ("r1c1", 8), ("r1c4", 6)].map(|(at, it)| Act::Entered(candidate(at, it)));
    assert_eq!(
        Vec::from_iter(learner_moves.iter().map(|it| it.act)),
        [wrong, right, hint, kept]
    );
    assert_eq!(learner_moves[0].thought, 7);
    assert_eq!(std::iter::from_fn(|| game.undo().then_some(())).count(), 9);
}

#[test]
fn a_version_1_game_is_saved_in_the_present_version_with_nothing_lost_and_nothing_left_to_count() {
    let old = decode_game(VERSION_1.as_bytes()).unwrap();
    let saved = encode_game(&old).unwrap();
    assert!(saved.contains("version: 5"));
    assert_eq!(
        decode_game(saved.as_bytes()).unwrap().journal(),
        old.journal()
    );
    assert_eq!(old.journal().counted, old.journal().actions.len());
}

#[test]
fn a_loaded_game_finds_each_steps_pattern_again() {
    let mut played = game(HARD);
    played.solve_all().unwrap();
    let loaded = decode_game(encode_game(&played).unwrap().as_bytes()).unwrap();
    for step in loaded.steps() {
        let whole = step.whole(&loaded.solver()).unwrap();
        assert_eq!(Some(&whole.record()), step.record());
    }
}

#[test]
fn every_kind_of_premise_reads_back() {
    for text in ["r4c7", "5b6", "36r1c4+36r1c5+36r4c4+36r4c5"] {
        let premise = spelling::read_premise(text).unwrap();
        assert_eq!(spelling::premise(&premise), text);
        if let Premise::Deadly(deadly) = premise {
            assert!(Deadly::is_valid(
                &deadly,
                Default::default(),
                Rules::classic()
            ));
        }
    }
}

#[test]
fn an_editors_mark_and_line_endings_do_no_harm() {
    let edited = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert!(is_document(edited.as_bytes()));
    assert_eq!(
        decode_game(edited.as_bytes()),
        decode_game(VERSION_1.as_bytes())
    );
}

#[test]
fn a_newer_file_is_refused_and_save_as_leaves_it_alone() {
    let newer = VERSION_1.replace("version: 1", "version: 6");
    assert!(refusal(&newer).contains("newer version"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    fs::write(&path, &newer).unwrap();
    assert!(save_game(&path, &game(HARD)).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn saving_over_a_folder_or_into_none_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let error = |path: &std::path::Path| save_game(path, &game(HARD)).unwrap_err().to_string();
    assert!(error(folder.path()).ends_with("It is a folder."));
    assert!(error(&folder.path().join("gone/game.ron")).contains("does not exist"));
}

#[test]
fn damage_is_named() {
    let cases = [
        ("kind: \"game\"", "kind: \"settings\"", "\"settings\" file"),
        ("undone: 1", "undone: 999", "takes back more moves"),
        ("Reveal(\"r9c9\"", "Reveal(\"r9c0\"", "not a cell"),
        (
            "Reveal(\"r9c9\"",
            "Reveal(\"r9c7\"",
            "do not lead to its board",
        ),
        ("title:", "tidal:", "line 5"),
    ];
    for (sound, damaged, cause) in cases {
        let refusal = refusal(&VERSION_1.replacen(sound, damaged, 1));
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn size_and_nesting_are_limited() {
    let huge = format!("{VERSION_1}{}", " ".repeat(MAX_BYTES));
    assert_eq!(decode_game(huge.as_bytes()), Err(DecodeError::TooLarge));

    let deep = format!(
        "SudokuTeacher(kind: \"game\", version: 1, content: {}",
        "[".repeat(100_000)
    );
    let refused = envelope::decode::<ron::Value>(crate::storage::game_file::GAME, deep.as_bytes());
    assert!(
        refused
            .unwrap_err()
            .to_string()
            .contains("more than 64 levels of nesting")
    );
}

#[test]
fn a_game_past_a_limit_is_not_called_damaged_and_stays_where_it_is() {
    let cases = [
        (
            "FillNotes",
            ["FillNotes"; 100_001].join(","),
            "more than 100,000 moves",
        ),
        (
            "title:",
            " ".repeat(MAX_BYTES) + "title:",
            "larger than 16 MiB",
        ),
        (
            "content:",
            " ".repeat(4096) + "content:",
            "more than 4,096 bytes before",
        ),
    ];
    for (short, long, limit) in cases {
        let (_guard, folder) = super::folder();
        let path = folder.path().join("games/long.ron");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, VERSION_1.replacen(short, &long, 1)).unwrap();
        let (game, warnings) = Autosave::new(Some(&folder)).resume();
        let warning = warnings[0].to_string();
        assert!(
            warning.contains(limit) && !warning.contains("damaged"),
            "{warning}"
        );
        assert!(game.is_none() && path.exists());
    }
}

#[test]
fn a_cut_or_mutated_file_never_panics_and_what_opens_can_be_played() {
    let sound = VERSION_1.trim_end().as_bytes();
    for end in (0..sound.len()).step_by(23) {
        assert!(decode_game(&sound[..end]).is_err());
    }
    let mut random = Random::new(3, 0);
    let mut opened = 0;
    for _ in 0..600 {
        let mut bytes = sound.to_vec();
        let at = random.below(bytes.len());
        let from = if bytes[at].is_ascii_digit() {
            &b"0123456789"[..]
        } else {
            b"\"()[],:r \xff"
        };
        bytes[at] = *random.pick(from).unwrap();
        if let Ok(mut game) = decode_game(&bytes) {
            opened += 1;
            for step in game.steps() {
                step.whole(&game.solver());
            }
            while game.undo() {}
        }
    }
    assert!(opened > 10, "only {opened} mutants opened");
}

#[test]
fn a_version_3_game_opens_whole_with_its_rules() {
    let saved = include_str!("../fixtures/game-v3.ron");
    let mut game = decode_game(saved.as_bytes()).unwrap();
    assert_eq!(game.rules(), variant(SMALL_KILLER).rules());
    assert!(
        game.is_solved()
            && game
                .steps()
                .filter_map(|it| it.record())
                .any(|it| matches!(it.premises[..], [Premise::Total(_)]))
    );
    while game.undo() {}
    assert_eq!(game.cells_left(), 16);
}

#[test]
fn a_version_4_game_opens_whole_with_its_exotic_step() {
    let saved = decode_game(include_bytes!("../fixtures/game-v4.ron")).unwrap();
    let mut steps = saved.steps().filter_map(|it| it.record());
    assert!(steps.any(|it| it.technique == Technique::Tridagon));
}

const VERSION_5: &str = include_str!("../fixtures/game-v5.ron");

#[test]
fn a_version_5_game_opens_whole_and_is_saved_as_it_was() {
    let game = decode_game(VERSION_5.as_bytes()).unwrap();
    assert_eq!(game.title().text(), "Hard puzzle of 2027-03-01");
    assert_eq!(game.steps().count(), 2);
    assert!(game.steps().all(|it| it.whole(&game.solver()).is_some()));
    assert_eq!(encode_game(&game).unwrap(), VERSION_5);
}

#[test]
fn a_new_game_is_saved_with_no_words_and_keeps_its_title() {
    let titles = [
        Title::Bundled(Grade::Easy, 2),
        Title::MadeForGrade(Grade::Hard),
        Title::MadeForTechnique(Technique::XWing),
        Title::Daily(Grade::Medium, "2027-03-01".to_owned()),
        Title::InCollection("book".to_owned(), 3),
    ];
    for title in titles {
        let mut played = Game::opened(
            game(HARD).position().clone(),
            Default::default(),
            title.clone(),
        );
        played.step().unwrap();
        let saved = encode_game(&played).unwrap();
        assert!(!saved.contains("summary") && !saved.contains(played.title().text()));
        assert_eq!(decode_game(saved.as_bytes()).unwrap(), played);
        assert_eq!(GameSummary::decode(saved.as_bytes()).unwrap().title, title);
    }
}

#[test]
fn a_step_that_cannot_be_found_again_is_told_from_its_old_sentence_or_else_from_its_record() {
    let told = |saved: &str| {
        let opened = decode_game(saved.replace("\"2b2\"", "\"\"").as_bytes()).unwrap();
        let game = decode_game(encode_game(&opened).unwrap().as_bytes()).unwrap();
        let [found, lost] = [1, 2].map(|number| game.listed_step(number).unwrap());
        assert!(found.whole(&game.solver()).is_some() && lost.whole(&game.solver()).is_none());
        lost.summary().to_string()
    };
    assert_eq!(
        told(VERSION_1),
        "Box 2 must take its 2 in row 2, so r2c1 and r2c3 cannot be 2."
    );
    assert_eq!(
        told(VERSION_5),
        "This step ruled out the 2 in r2c1 and r2c3. It used Pointing, but its reasoning cannot be shown again."
    );
}

#[test]
fn an_old_game_keeps_its_sentences_in_the_present_version() {
    let old = include_str!("../fixtures/game-v4.ron");
    let saved = encode_game(&decode_game(old.as_bytes()).unwrap()).unwrap();
    let expected = old.replace("version: 4", "version: 5");
    assert!(old.contains("summary: "));
    assert_eq!(saved, expected);
}

#[test]
fn a_version_5_killer_keeps_the_learners_cages_and_what_they_crossed_off() {
    let saved = include_str!("../fixtures/game-v5-killer.ron");
    let game = decode_game(saved.as_bytes()).unwrap();
    let notes = game.board().cage_notes();
    assert_eq!((notes.own().len(), notes.crossed_off().len()), (1, 1));
    assert_eq!((game.grid().removed().len(), game.mistakes()), (4, &[][..]));
    assert_eq!(encode_game(&game).unwrap(), saved);
}

#[test]
fn a_version_5_game_keeps_its_clues_and_the_steps_that_cite_them() {
    let saved = include_str!("../fixtures/game-v5-clues.ron");
    let game = decode_game(saved.as_bytes()).unwrap();
    let mut steps = game.steps().filter_map(|it| it.record());
    assert!(steps.any(|it| it.premises[0].part().is_some()));
    assert_eq!(game.rules().clues().len(), 4);
    assert_eq!(encode_game(&game).unwrap(), saved);
}
