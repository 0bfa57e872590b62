//! Getting a puzzle on to the board.

use eframe::egui::{Key, Modifiers};

use super::driver::Window;
use crate::game::samples::{EASY, HARD, cell, digit};
use crate::generate::bundled;

#[test]
fn a_first_start_shows_a_bundled_puzzle_and_the_menu_offers_the_others() {
    let mut window = Window::new();
    let puzzles = bundled();
    assert_eq!(*window.game().position(), puzzles[0].position);
    window.choose(["File", "Bundled Puzzles", puzzles[3].title().text()]);
    assert_eq!(*window.game().position(), puzzles[3].position);
}

#[test]
fn a_puzzle_is_typed_straight_through_and_the_learner_adds_their_own_digits() {
    let mut window = Window::with(HARD);
    window.choose(["File", "Type In Puzzle"]);
    let (top, rest) = EASY.split_at(27);
    window.type_text(&top.replace('.', "0"));
    window.press(Key::Enter);
    window.type_text(&rest.replacen('.', " ", 12));
    window.expect("One solution");
    window.click("Done");
    assert_eq!(window.game().to_string(), EASY);
    window.expect("Add your own digits");
    window.write("r1c4", 6);
    window.expect("r1c4, your 6");
}

#[test]
fn a_clash_shows_as_it_is_typed_and_cancel_keeps_the_game() {
    let mut window = Window::with(EASY);
    window.press_with(Modifiers::COMMAND, Key::T);
    window.type_text("1.1");
    window.expect("r1c3, given 1, wrong");
    window.press(Key::Backspace);
    window.click("Digit 4");
    window.expect("r1c3, given 4");
    assert!(!window.shows("wrong"));
    window.click("Cancel");
    assert_eq!(window.game().to_string(), EASY);
}

#[test]
fn a_given_is_corrected_without_losing_the_learners_digits() {
    let mut window = Window::with(EASY);
    window.write("r1c4", 6);
    window.choose(["Puzzle", "Correct the Givens"]);
    window.write("r1c1", 0);
    window.click("Done");
    assert_eq!(window.game().digit(cell("r1c1")), None);
    window.expect("r1c4, your 6");
    window.click("Undo");
    assert_eq!(window.game().digit(cell("r1c1")), Some(digit(8)));
}

#[test]
fn a_dropped_file_and_pasted_text_open_by_their_content() {
    let mut window = Window::new();
    let rows: Vec<&str> = (0..9).map(|row| &HARD[row * 9..][..9]).collect();
    window.drop_files(&[("puzzle.jpg", &rows.join("\n"))]);
    assert_eq!(window.game().to_string(), HARD);
    assert_eq!(window.game().title().text(), "puzzle");
    window.paste(EASY);
    assert_eq!(window.game().to_string(), EASY);
}

#[test]
fn a_failed_load_says_why_and_changes_nothing() {
    let mut window = Window::with(EASY);
    window.write("r1c4", 6);
    let before = window.game().clone();
    window.drop_files(&[("empty.txt", "")]);
    window.expect("Cannot read empty.txt");
    window.paste(&HARD[..79]);
    window.expect("Cannot read the text");
    assert_eq!(window.game().journal().actions, before.journal().actions);
    window.click("Dismiss");
    assert!(!window.shows("Cannot read"));
}

#[test]
fn with_no_file_dialog_a_path_can_be_typed() {
    let mut window = Window::new();
    std::fs::write(window.path("sunday.txt"), HARD).unwrap();
    window.choose(["File", "Open…"]);
    window.type_text(&window.path("sunday").display().to_string());
    window.expect("There is no such file");
    window.type_text(".txt");
    window.press(Key::Enter);
    assert_eq!(window.game().to_string(), HARD);
}

#[test]
fn a_collection_is_listed_and_leafed_through_past_a_bad_record() {
    let mut window = Window::new();
    window.drop_files(&[("many.txt", &[EASY, &EASY[..79], HARD].join("\n"))]);
    window.expect("Cannot be read");
    window.click("1, Puzzle 1*");
    window.write("r1c4", 6);
    window.click("Next Puzzle");
    assert_eq!(window.game().to_string(), HARD);
    window.expect("3 of 3");
    window.click("Previous Puzzle");
    window.expect("r1c4, your 6");
}

#[test]
fn the_arrow_keys_choose_in_a_collection_and_earlier_work_is_found_again() {
    let list = [("many.txt", &*([EASY, HARD].repeat(20).join("\n")))];
    let choose_the_second = |window: &mut Window| {
        window.drop_files(&list);
        [Key::ArrowDown, Key::ArrowDown, Key::ArrowUp, Key::Enter]
            .into_iter()
            .for_each(|key| window.press(key));
    };
    let mut window = Window::new();
    choose_the_second(&mut window);
    assert_eq!(window.game().title().text(), "many, puzzle 2");
    window.write("r1c1", 8);
    window.click("Next Puzzle");
    let mut window = window.restart();
    choose_the_second(&mut window);
    window.expect("r1c1, your 8");
}

#[test]
fn typing_that_was_left_can_be_brought_back() {
    let mut window = Window::new();
    window.press_with(Modifiers::COMMAND, Key::T);
    window.type_text(&HARD[..40]);
    window.press(Key::Escape);
    window.press_with(Modifiers::COMMAND, Key::T);
    window.click("Bring back what you typed before");
    window.type_text(&HARD[40..]);
    window.click("Done");
    assert_eq!(window.game().to_string(), HARD);
}

#[test]
fn several_dropped_files_make_a_collection() {
    let mut window = Window::new();
    window.drop_files(&[("one.txt", EASY), ("two.txt", HARD)]);
    window.click("*two.txt*");
    assert_eq!(window.game().to_string(), HARD);
}
