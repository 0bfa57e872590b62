//! Digits, notes, colours and the aids around them.

use eframe::egui::{Event, Key, Modifiers, PointerButton};

use super::driver::{Window, click_at, stroke};
use crate::board::CandidateSet;
use crate::game::samples::{EASY, candidate, cell, cells, digit};

#[test]
fn the_pad_enters_and_erases_digits_and_counts_what_is_left() {
    let mut window = Window::with(EASY);
    window.choose(["r1c4, *", "Digit 6, 6 left"]);
    window.expect("r1c4, your 6");
    window.expect("Digit 6, 5 left");
    window.click("Erase");
    window.write("r1c1", 3);
    assert_eq!(window.game().to_string(), EASY);
}

#[test]
fn digits_work_on_azerty_and_on_the_number_pad() {
    let mut window = Window::with(EASY);
    window.click("r1c4, *");
    for (key, place, value) in [
        (Key::Minus, Key::Num6, 6),
        (Key::Quote, Key::Num4, 4),
        (Key::ArrowDown, Key::Num2, 2),
        (Key::End, Key::Num1, 1),
    ] {
        window.send(stroke(Modifiers::NONE, key, place));
        assert_eq!(window.game().digit(cell("r1c4")), Some(digit(value)));
        assert!(window.focus().starts_with("r1c4"));
    }
    window.press(Key::Delete);
    window.send(stroke(Modifiers::SHIFT, Key::Exclamationmark, Key::Num1));
    window.expect("r1c4, empty, candidate 1");
}

#[test]
fn several_cells_are_selected_by_keys_clicks_and_dragging_and_take_a_note_together() {
    let mut window = Window::with(EASY);
    window.click("r2c7, *");
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    window.click_with("r3c7, *", PointerButton::Primary, Modifiers::COMMAND);
    window.choose(["Notes", "Digit 8*"]);
    assert_eq!(
        window.game().board().notes(),
        CandidateSet::of(digit(8), cells("r2c7 r2c8 r3c7"))
    );

    let [from, to] = ["r7c1, *", "r7c2, *"].map(|name| window.get(name).rect().center());
    let [down, _] = click_at(from, PointerButton::Primary, Modifiers::NONE);
    let [_, up] = click_at(to, PointerButton::Primary, Modifiers::NONE);
    for event in [Event::PointerMoved(from), down, Event::PointerMoved(to), up] {
        window.send([event]);
    }
    assert_eq!(window.scene().selection, cells("r7c1 r7c2"));

    // A slow frame brings the whole of a drag at once.
    let path = ["r4c1, *", "r5c1, *", "r5c2, *"].map(|name| window.get(name).rect().center());
    let [[down, _], _, [_, up]] =
        path.map(|at| click_at(at, PointerButton::Primary, Modifiers::NONE));
    let [first, second, third] = path.map(Event::PointerMoved);
    window.send([first, down, second, third, up]);
    assert_eq!(window.scene().selection, cells("r4c1 r5c1 r5c2"));
}

#[test]
fn cells_and_candidates_take_colours() {
    let mut window = Window::with(EASY);
    window.choose([
        "Candidates",
        "r1c4, *",
        "Colour",
        "Cell: colour B",
        "Colour",
        "Candidate 5: colour C",
    ]);
    let board = window.game().board();
    assert_eq!(board.cell_colours()[&cell("r1c4")].index(), 1);
    assert_eq!(board.candidate_colours()[&candidate("r1c4", 5)].index(), 2);
    assert_eq!(window.scene().marks.len(), 2);
    window.choose(["Edit", "Clear All Colours"]);
    assert!(window.scene().marks.is_empty());
}

#[test]
fn the_timer_runs() {
    let mut window = Window::with(EASY);
    window.choose(["View", "Timer"]);
    window.let_pass(120.0);
    window.expect("Time 2:0");
}
