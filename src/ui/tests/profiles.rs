use std::fs;

use eframe::egui::Key;

use crate::session::tests::lessons::exercise;
use crate::step::Technique::FullHouse;
use crate::ui::tests::driver::Window;

const ONE_SOLVED: &str = "Full House, 1 of 3 solved";

fn having_solved_one(mut window: Window) -> Window {
    window.choose(["Full House, *", "Practice"]);
    let entry = exercise(FullHouse, 0).1[0].placement().unwrap();
    window.write(entry.cell, entry.digit);
    window.press(Key::Enter);
    window.click("All lessons");
    window.get(ONE_SOLVED);
    window
}

fn add_profile(window: &mut Window, name: &str) {
    window.choose(["Profile: *", "New Profile…"]);
    window.type_text(name);
    window.press(Key::Enter);
}

#[test]
fn each_profile_has_its_own_progress_and_the_last_is_resumed() {
    let mut window = having_solved_one(Window::at_course());
    add_profile(&mut window, "class 4/b");
    assert!(!window.shows(ONE_SOLVED));

    let mut window = window.restart();
    window.open_course();
    window.choose(["Profile: class 4/b", "Learner"]);
    window.get(ONE_SOLVED);
    window.choose(["Profile: Learner", "Remove Profile…", "Remove"]);
    window.get("Profile: class 4/b");
}

#[test]
fn a_name_that_is_taken_or_empty_is_refused() {
    let mut window = Window::at_course();
    for (name, cause) in [("Learner", "It is already taken"), ("  ", "It is empty")] {
        add_profile(&mut window, name);
        window.expect(cause);
        window.click("Cancel");
    }
    window.get("Profile: Learner");
}

#[test]
fn a_reset_must_be_confirmed() {
    let mut window = having_solved_one(Window::at_course());
    window.choose(["Profile: *", "Reset Progress…"]);
    window.press(Key::Enter);
    window.get(ONE_SOLVED);
    window.choose(["Profile: *", "Reset Progress…", "Reset"]);
    let mut window = window.restart();
    window.open_course();
    window.get("Full House, Easy");
}

#[test]
fn progress_that_cannot_be_stored_is_said_so_and_stored_later() {
    let mut window = Window::at_course();
    let obstacle = window.path("data/progress");
    fs::create_dir_all(window.path("data")).unwrap();
    fs::write(&obstacle, "").unwrap();
    window.click("Full House, *");
    window.expect("Progress is not being saved");
    window.click("Dismiss");

    fs::remove_file(obstacle).unwrap();
    let mut window = window.restart();
    window.open_course();
    window.get("Full House, 0 of 3 solved");
}
