//! The habits of Windows and macOS, with the input that each would give.

use std::sync::mpsc::channel;

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::kittest::NodeT;

use super::driver::{Window, click_at, stroke};
use crate::game::samples::{EASY, HARD};
use crate::open::Source;
use crate::ui::commands;
use crate::ui::input_habits::{ControlClick, restore_shift};

const CMD: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);

#[test]
fn the_shift_that_windows_hides_makes_a_note() {
    let mut window = Window::with(EASY);
    window.click("r1c4, *");
    let mut events = Vec::new();
    events.extend(stroke(Modifiers::NONE, Key::ArrowDown, Key::Num2));
    events.extend(stroke(Modifiers::NONE, Key::Num5, Key::Num5));
    restore_shift(&mut events);
    window.send(events);
    let mut shifted = Window::with(EASY);
    shifted.click("r1c4, *");
    shifted.press_with(Modifiers::SHIFT, Key::Num2);
    shifted.press_with(Modifiers::SHIFT, Key::Num5);
    assert_eq!(window.game().journal().actions.len(), 2);
    assert_eq!(window.focus(), shifted.focus());
}

#[test]
fn digits_and_real_arrows_gain_no_shift() {
    let [five, _] = stroke(Modifiers::NONE, Key::Num5, Key::Num5);
    let [arrow, _] = stroke(Modifiers::NONE, Key::ArrowDown, Key::ArrowDown);
    let [colour, _] = stroke(Modifiers::COMMAND, Key::Num5, Key::Num5);
    let typed = [five, Event::Text("5".into()), arrow, colour];
    let mut events = typed.clone();
    restore_shift(&mut events);
    assert_eq!(events, typed);
}

#[test]
fn a_control_click_is_a_right_click_to_its_end() {
    let [press, _] = click_at(Pos2::ZERO, PointerButton::Primary, Modifiers::CTRL);
    let plain = click_at(Pos2::ZERO, PointerButton::Primary, Modifiers::NONE);
    let mut events = [press, plain[1].clone(), plain[0].clone(), plain[1].clone()];
    ControlClick::default().translate(&mut events);
    assert_eq!(
        events[..2],
        click_at(Pos2::ZERO, PointerButton::Secondary, Modifiers::NONE)
    );
    assert_eq!(events[2..], plain);
}

#[test]
fn a_mac_has_its_own_keys_and_leaves_the_systems_alone() {
    let mut window = Window::with(EASY);
    window.harness.ctx.set_os(OperatingSystem::Mac);
    window.click("r1c4, *");
    window.press(Key::F);
    let moves = window.game().journal().actions.len();
    for screenshot in [Key::Num3, Key::Num4, Key::Num5, Key::Num6] {
        window.press_with(CMD | Modifiers::SHIFT, screenshot);
    }
    assert_eq!(window.game().journal().actions.len(), moves);
    window.press_with(CMD | Modifiers::CTRL, Key::Num3);
    assert_eq!(window.game().journal().actions.len(), moves + 1);

    let plain = [Key::H, Key::M, Key::Space, Key::Tab, Key::Backtick];
    let shifted = [Key::Q, Key::Slash, Key::Tab];
    let taken = plain.map(|key| (key, CMD)).into_iter();
    for (key, held) in taken.chain(shifted.map(|key| (key, CMD | Modifiers::SHIFT))) {
        assert_eq!(commands::for_keys(key, held).count(), 0, "{key:?}");
    }

    window.press(Key::F1);
    assert!(window.shows("⌘Z") || window.shows("Cmd+Z"));
    assert!(!window.shows("Ctrl+Z"));
}

#[test]
fn a_file_from_the_desktop_opens() {
    let mut window = Window::with(EASY);
    let (path, (desktop, events)) = (window.path("given.txt"), channel());
    std::fs::write(&path, HARD).unwrap();
    window.harness.state_mut().from_desktop = Some(events);
    desktop
        .send(crate::session::Event::Open(vec![Source::Path(path)]))
        .unwrap();
    window.send([]);
    assert_eq!(
        window.game().puzzle().start(),
        crate::game::samples::game(HARD).puzzle().start()
    );
}

#[test]
fn the_window_has_a_name_for_screen_readers() {
    let window = Window::new();
    let root = window.harness.root().accesskit_node();
    assert_eq!(root.role(), Role::Window);
    assert!(root.label().unwrap().ends_with("Sudoku Teacher"));
}
