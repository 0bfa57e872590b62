//! The learner's mistakes, and mistyped puzzles.

use eframe::egui::Key;

use super::driver::Window;
use super::{AMBIGUOUS, mistyped};
use crate::game::samples::{EASY, candidate, cells};

#[test]
fn a_wrong_digit_is_shown_proven_and_taken_back() {
    let mut window = Window::with(EASY);
    window.write("r1c4", 5);
    window.write("r5c6", 1);
    window.expect("r1c4, your 5, wrong");
    window.click("Single Step");
    window.expect("The 5 in r1c4 is wrong");
    assert_eq!(window.game().steps().count(), 0);
    window.click("Show me why");
    window.expect("Why it is wrong");
    assert!(!window.scene().marks.is_empty());
    window.choose(["Mend it…", "Go back to before it"]);
    assert_eq!(window.game().to_string(), EASY);
}

#[test]
fn a_wrongly_removed_mark_is_found_and_put_back() {
    let mut window = Window::with(EASY);
    window.write("r1c4", "fn6");
    window.expect("The 6 was removed from r1c4");
    window.click("Remove the mistake");
    assert!(window.game().board().notes().contains(candidate("r1c4", 6)));
}

#[test]
fn mistakes_wait_to_be_asked_for_or_never_show() {
    let mut window = Window::with(EASY);
    window.choose(["Puzzle", "Show Mistakes", "On Request"]);
    window.write("r1c4", 6);
    window.click("Check");
    window.expect("No mistakes");
    window.type_text("5");
    assert!(!window.shows("wrong"));
    window.click("Check");
    window.expect("r1c4, your 5, wrong");
    window.press(Key::Escape);
    window.choose(["Puzzle", "Show Mistakes", "Never"]);
    window.press(Key::M);
    assert!(!window.shows("wrong"));
}

#[test]
fn clashing_givens_are_pointed_out_at_once() {
    let window = Window::with(&EASY.replacen('.', "8", 1));
    window.expect("no solution");
    assert_eq!(window.scene().errors, cells("r1c1 r1c4"));
}

#[test]
fn a_mistyped_given_is_repaired_with_one_click() {
    let mut window = Window::with(&mistyped());
    window.expect("no solution");
    window.click("r1c3: 2, not 3*");
    window.expect("on paper");
    assert_eq!(window.game().to_string(), EASY);
}

#[test]
fn two_solutions_are_compared_and_search_shows_one() {
    let mut window = Window::with(AMBIGUOUS);
    window.expect("a given may be missing");
    let [first, second] = ["Solution 1", "Solution 2"].map(|name| {
        window.click(name);
        window.scene().grid
    });
    assert!(first.is_full() && second.is_full());
    let differing = *first.all_placed() - *second.all_placed();
    let marked = window.scene().marks.into_iter().map(|mark| mark.cells());
    assert_eq!(differing.cells(), marked.collect());
    window.choose(["Solve All", "Show one, by search"]);
    assert!(window.game().is_solved());
}
