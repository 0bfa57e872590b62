//! Key presses as a player means them, on any keyboard layout.

use std::sync::Arc;

use eframe::egui::{self, Context, Key, Modifiers, Popup};

use super::clipboard::{Clipboard, clipping};
use super::commands;
use super::widgets::{board, focus};
use crate::board::Digit;
use crate::game::Swatch;
use crate::session::{Direction, Event, Intent, Session, intent};

/// What this pass's key means. It means nothing while a dialog, a menu or a text field is in use.
pub fn event(
    ctx: &Context,
    session: &Session,
    clipboard: &Arc<dyn Clipboard>,
    is_repeat: bool,
) -> Option<Event> {
    let in_dialog = session.dialog.is_some() || ctx.memory(|it| it.top_modal_layer().is_some());
    if in_dialog || ctx.text_edit_focused() || Popup::is_any_open(ctx) {
        return None;
    }
    let on_board = board::has_keyboard(ctx);
    let for_a_candidate = commands::candidate_colour_modifiers(ctx);
    let event = ctx.input(|input| {
        input.events.iter().find_map(|event| match *event {
            egui::Event::Key {
                key,
                physical_key,
                pressed: true,
                modifiers,
                ..
            } => {
                let meanings = meanings(key, physical_key, modifiers, for_a_candidate, on_board);
                let intent = meanings
                    .into_iter()
                    .find(|&intent| session.allows(intent))?;
                Some(if is_repeat {
                    Event::Held(intent)
                } else {
                    Event::Asked(intent)
                })
            }
            egui::Event::Copy => Some(Event::Asked(intent::CopyShown.into())),
            egui::Event::Paste(ref text) => {
                let (text, clipboard) = (text.clone(), Arc::clone(clipboard));
                Some(Event::Paste(Box::new(move || clipping(text, clipboard))))
            }
            _ => None,
        })
    })?;
    // egui would also take the number pad's keys for arrows, and move the focus off the board.
    focus::keep(ctx);
    Some(event)
}

/// What a key can mean, the likeliest first.
fn meanings(
    key: Key,
    place: Option<Key>,
    held: Modifiers,
    for_a_candidate: Modifiers,
    on_board: bool,
) -> Vec<Intent> {
    // Shift+1 is "!", AZERTY's 6 is "-" and the pad's 1 can be End, but the key's place is the same.
    let zooms = held.command && matches!(key, Key::Minus | Key::Plus | Key::Equals);
    let key = place
        .filter(|&place| number_on(place).is_some() && !zooms)
        .unwrap_or(key);
    if let Some(digit) = number_on(key).and_then(Digit::new) {
        let swatch = Swatch::ALL.get(digit.index()).copied();
        return match (held.command, held.shift) {
            // `contains` would take a Mac's Cmd for Ctrl.
            _ if held.matches_logically(for_a_candidate) => vec![intent::ColourAgain(digit).into()],
            (true, true) => Vec::new(),
            (true, false) if swatch.is_some() => {
                vec![
                    intent::Colour(None, swatch).into(),
                    intent::Light(digit).into(),
                ]
            }
            (false, true) if held.alt => vec![intent::CornerNote(digit).into()],
            _ if held.command || held.alt => vec![intent::Light(digit).into()],
            (_, shifted) => vec![intent::Type { digit, shifted }.into()],
        };
    }
    let direction = match key {
        Key::ArrowUp => Direction::Up,
        Key::ArrowDown => Direction::Down,
        Key::ArrowLeft => Direction::Left,
        Key::ArrowRight => Direction::Right,
        Key::Enter | Key::Space | Key::Tab if !on_board => return Vec::new(),
        _ => return commands::for_keys(key, held).collect(),
    };
    match (on_board, held.shift || held.command) {
        (false, _) => Vec::new(),
        (true, true) => vec![intent::Stretch(direction).into()],
        (true, false) => vec![intent::Go(direction).into()],
    }
}

fn number_on(key: Key) -> Option<u8> {
    key.name().parse().ok()
}
