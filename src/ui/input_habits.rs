//! Mends raw input where a desktop's habits would be lost on the toolkit.

use eframe::egui::{Event, Key, PointerButton};

/// What the number pad's digits are while Num Lock is undone. Its 5 is nothing that egui knows.
const PAD_MOVES: [Key; 9] = {
    use Key::*;
    [
        Insert, End, ArrowDown, PageDown, ArrowLeft, ArrowRight, Home, ArrowUp, PageUp,
    ]
};

/// For use while Num Lock is on: then only Shift can have kept a key of the pad from typing its digit.
pub fn restore_shift(events: &mut [Event]) {
    for at in 0..events.len() {
        let types = matches!(events.get(at + 1), Some(Event::Text(_)));
        if let Event::Key {
            key,
            physical_key: Some(place),
            pressed: true,
            modifiers,
            ..
        } = &mut events[at]
        {
            modifiers.shift |= match place {
                Key::Num5 => *key == Key::Num5 && !types && modifiers.is_none(),
                _ => PAD_MOVES.contains(key) && place.name().parse::<u8>().is_ok(),
            };
        }
    }
}

/// On a Mac, a click with Control is a right click.
#[derive(Default)]
pub struct ControlClick {
    is_down: bool,
}

impl ControlClick {
    pub fn translate(&mut self, events: &mut [Event]) {
        for event in events {
            if let Event::PointerButton {
                button: button @ PointerButton::Primary,
                pressed,
                modifiers,
                ..
            } = event
            {
                // Control may be let go before the button.
                if *pressed {
                    self.is_down = modifiers.ctrl;
                }
                if self.is_down {
                    (*button, modifiers.ctrl) = (PointerButton::Secondary, false);
                }
            }
        }
    }
}
