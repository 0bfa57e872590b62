//! Input that comes faster than frames are drawn.

use eframe::egui::{Event, Key, Modifiers, PointerButton};

use super::driver::{Window, click_at, stroke};
use crate::game::samples::{EASY, candidate};

fn click(window: &Window, name: &str) -> Vec<Event> {
    let place = window.get(name).rect().center();
    let click = click_at(place, PointerButton::Primary, Modifiers::NONE);
    [&[Event::PointerMoved(place)], &click[..]].concat()
}

fn key(key: Key) -> Vec<Event> {
    stroke(Modifiers::NONE, key, key).to_vec()
}

#[test]
fn clicks_and_keys_within_one_frame_act_in_their_order() {
    let mut window = Window::with(EASY);
    window.send(
        [
            click(&window, "r1c4, *"),
            key(Key::Num6),
            click(&window, "r5c6, *"),
            click(&window, "Digit 1, *"),
            click(&window, "Notes"),
            click(&window, "r3c9, *"),
            key(Key::Num2),
            key(Key::ArrowUp),
            key(Key::Num3),
        ]
        .concat(),
    );
    for name in ["r1c4, your 6", "r5c6, your 1"] {
        window.get(name);
    }
    let notes = [candidate("r3c9", 2), candidate("r2c9", 3)];
    assert_eq!(window.game().board().notes(), notes.into_iter().collect());
}

#[test]
fn keys_that_follow_a_shortcut_within_one_frame_reach_what_it_opens() {
    let mut window = Window::with(EASY);
    let type_in = stroke(Modifiers::COMMAND, Key::T, Key::T).to_vec();
    window.send([type_in, key(Key::Num4), key(Key::Num0), key(Key::Num5)].concat());
    assert!(window.shows("r1c1, given 4") && window.shows("r1c3, given 5"));
    assert_eq!(window.game().to_string(), EASY);
}

#[test]
fn repeats_that_have_piled_up_end_with_the_keys_release() {
    let mut window = Window::with(EASY);
    let [down, up] = stroke(Modifiers::NONE, Key::S, Key::S);
    window.send(std::iter::repeat_n(down, 40).chain([up]));
    assert_eq!(window.game().steps().count(), 1);
}

#[test]
fn a_click_counts_however_slow_the_frame_between_press_and_release() {
    let mut window = Window::with(EASY);
    let mut events = click(&window, "Single Step");
    let release = events.pop();
    window.send(events);
    window.let_pass(5.0);
    window.send(release);
    assert_eq!(window.game().steps().count(), 1);
}
