//! The page of games, by mouse and by keyboard.

use std::fs;

use eframe::egui::{Key, Modifiers};

use super::driver::Window;
use crate::game::samples::{EASY, HARD, SMALL_KILLER, game};
use crate::session::SMALLEST_LAYOUT;
use crate::storage::save_game;

/// The page, with unfinished games called "Game 1" and so on, newest first, and one that is finished.
fn with_games(count: usize) -> Window {
    let mut window = Window::new().restart_after(|data| {
        fs::create_dir_all(data.join("games")).unwrap();
        let (mut finished, mut begun) = (game(HARD), game(EASY));
        finished.solve_all().unwrap();
        save_game(&data.join("games/0.ron"), &finished).unwrap();
        for number in (1..=count).rev() {
            begun.rename(&format!("Game {number}"));
            save_game(&data.join(format!("games/{number}.ron")), &begun).unwrap();
        }
    });
    window.press_with(Modifiers::COMMAND, Key::G);
    window
}

#[test]
fn a_game_is_told_renamed_and_opened_with_the_mouse() {
    let mut window = Window::with(SMALL_KILLER);
    window.write("r1c1", 1);
    window.paste(EASY);
    window.choose(["File", "All Games"]);
    window.expect("Puzzle that begins 8 1 2 9, Classic, Not begun, ");
    window.get("*, On the board");
    window.click("Rename Puzzle with no name");
    window.type_text("Sunday");
    window.choose(["Rename", "Sunday, 4x4 Killer, 1 of 16 cells filled, *"]);
    window.expect("r1c1, your 1");
    window.restart().get("Sunday");
}

#[test]
fn the_keys_reach_every_game_and_keep_it_in_sight() {
    let mut window = with_games(100);
    assert!(
        !window.shows("Game 50,"),
        "only what is in sight is laid out"
    );
    for (key, name) in [
        (Key::ArrowRight, "Game 2,"),
        (Key::ArrowDown, "Game 5,"),
        (Key::PageDown, "Game 17,"),
        (Key::End, "Puzzle that begins 1 9 5 4, Classic, ✓ Solved"),
        (Key::ArrowUp, "Game 100,"),
        (Key::ArrowLeft, "Game 99,"),
        (Key::ArrowDown, "Game 100,"),
        (Key::Home, "Game 1,"),
    ] {
        window.press(key);
        window.let_pass(1.0);
        assert!(window.focus().starts_with(name), "{}", window.focus());
        let tile = window.get(&window.focus()).rect();
        assert!(window.harness.ctx.content_rect().contains_rect(tile));
    }
    window.press(Key::Tab);
    assert_eq!(window.focus(), "Rename Game 1");
    window.press(Key::Escape);
    window.expect("r1c1, given 8");
}

#[test]
fn a_game_is_found_renamed_and_opened_with_the_keys() {
    let mut window = with_games(40);
    window.press_with(Modifiers::COMMAND, Key::F);
    window.type_text("37");
    window.press(Key::Enter);
    window.press(Key::F2);
    window.type_text("No 37");
    window.press(Key::Enter);
    assert!(window.focus().starts_with("No 37,"), "{}", window.focus());
    window.press(Key::Enter);
    assert_eq!(window.game().title().text(), "No 37");
}

#[test]
fn the_tiles_fit_the_smallest_window() {
    let mut window = with_games(20);
    window.resize(SMALLEST_LAYOUT.into());
    let room = window.harness.ctx.content_rect();
    for name in ["Game 1,*", "Game 4,*", "Rename Game 4", "Find by*"] {
        assert!(room.contains_rect(window.get(name).rect()), "{name}");
    }
}
