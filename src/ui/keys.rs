//! Key presses as a player means them, on any keyboard layout.

use eframe::egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers};

use super::widgets::board;
use crate::board::{Cell, Digit};

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    /// A key of the top row or the number pad, whatever it would type.
    Digit(Digit, Modifiers),
    /// An arrow key, while the board has the keyboard.
    Arrow(Direction, Modifiers),
    /// Any other key. Enter and Space count only while the board has the keyboard.
    Other(KeyboardShortcut),
    Copy,
    Paste(String),
    PastePicture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The next cell this way; the board wraps around.
    pub fn from(self, cell: Cell) -> Cell {
        let (down, across) = match self {
            Direction::Up => (8, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, 8),
            Direction::Right => (0, 1),
        };
        Cell::from_index(
            (cell.row().offset() + down) % 9 * 9 + (cell.column().offset() + across) % 9,
        )
    }
}

/// This frame's presses, in order. There are none while a dialog, a menu or a text field is in use.
pub fn presses(ctx: &Context) -> Vec<Press> {
    let in_dialog = ctx.memory(|memory| memory.top_modal_layer().is_some());
    if in_dialog || ctx.text_edit_focused() || eframe::egui::Popup::is_any_open(ctx) {
        return Vec::new();
    }
    let on_board = board::has_keyboard(ctx);
    let presses: Vec<Press> = ctx.input(|input| {
        input
            .events
            .iter()
            .filter_map(|event| press(event, on_board))
            .collect()
    });
    // egui would also take these keys for arrows, and move the focus off the board.
    if presses
        .iter()
        .any(|press| matches!(press, Press::Digit(..) | Press::Arrow(..)))
    {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    presses
}

fn press(event: &Event, on_board: bool) -> Option<Press> {
    let (key, physical_key, modifiers) = match event {
        Event::Key {
            key,
            physical_key,
            pressed: true,
            modifiers,
            ..
        } => (*key, *physical_key, *modifiers),
        Event::Copy => return Some(Press::Copy),
        Event::Paste(text) => return Some(Press::Paste(text.clone())),
        Event::PasteImage(_) => return Some(Press::PastePicture),
        _ => return None,
    };
    // Shift+1 is "!", AZERTY's 6 is "-" and the pad's 1 can be End, but the key's place is the same.
    let zooms = modifiers.command && matches!(key, Key::Minus | Key::Plus | Key::Equals);
    let key = physical_key
        .filter(|&place| number_on(place).is_some() && !zooms)
        .unwrap_or(key);
    if let Some(digit) = number_on(key).and_then(Digit::new) {
        return Some(Press::Digit(digit, modifiers));
    }
    let direction = match key {
        Key::ArrowUp => Direction::Up,
        Key::ArrowDown => Direction::Down,
        Key::ArrowLeft => Direction::Left,
        Key::ArrowRight => Direction::Right,
        Key::Enter | Key::Space if !on_board => return None,
        _ => return Some(Press::Other(KeyboardShortcut::new(modifiers, key))),
    };
    on_board.then_some(Press::Arrow(direction, modifiers))
}

fn number_on(key: Key) -> Option<u8> {
    key.name().parse().ok()
}
