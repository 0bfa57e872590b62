use eframe::egui::{Key, Modifiers, vec2};

use crate::course::{lessons, side_paths};
use crate::ui::tests::driver::Window;

#[test]
fn a_newcomer_goes_from_the_rules_to_practice_with_the_enter_key() {
    let mut window = Window::new();
    window.press_with(Modifiers::COMMAND, Key::L);
    window.press(Key::Enter);
    assert_eq!(window.focus(), "Start the course");
    let stops = [
        "A sudoku is a grid of 81 cells",
        "so r5c5 is 9",
        "has just one empty cell",
        "Can you tell what?",
        "With two empty cells",
        "Exercise 1",
    ];
    (0..3).for_each(|_| window.press(Key::Enter));
    window.expect("This row has one gap");
    window.activate("Skip");
    for words in stops {
        for _ in 0..12 {
            if !window.shows(words) {
                window.press(Key::Enter);
            }
        }
        window.expect(words);
    }
    window.press(Key::Escape);
    window.get("The rules, Read");
    window.expect(&format!("1 of {} lessons learned", lessons().count()));
}

#[test]
fn the_arrow_keys_scroll_to_the_last_chapter() {
    let mut window = Window::at_course();
    (0..60).for_each(|_| window.press(Key::ArrowDown));
    let focused = window.focus();
    let lessons = &side_paths().last().unwrap().lessons;
    assert!(
        lessons
            .iter()
            .any(|lesson| focused.starts_with(lesson.title.text())),
        "{focused}"
    );
    assert!(window.get(&focused).rect().bottom() <= window.harness.ctx.content_rect().bottom());
}

#[test]
fn an_example_steps_forward_and_back_on_the_board() {
    let mut window = Window::at_course();
    window.activate("X-Wing, *");
    window.click("Step through the example");
    window.get("1 of *");
    let first = window.names();
    window.click("Next");
    window.get("2 of *");
    assert_ne!(window.names(), first);
    window.press_with(Modifiers::SHIFT, Key::W);
    assert_eq!(window.names(), first);
    assert!(window.shows(", candidates "));
}

#[test]
fn every_lesson_opens_and_its_buttons_fit_the_smallest_window() {
    let mut window = Window::at_course();
    window.resize(vec2(800.0, 600.0));
    window.choose(["Start the course", "Skip"]);
    for lesson in lessons() {
        window.get(lesson.title.text());
        assert!(window.shows(", given "), "{} has no board", lesson.id);
        let corner = window.get("Step through the example").rect().max;
        assert!(corner.x <= 800.0 && corner.y <= 600.0);
        if lesson.next().is_some() {
            window.activate("*  ›");
        }
    }
}
