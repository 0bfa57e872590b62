//! Feeds input to egui one gesture a pass.
//!
//! egui takes a whole frame's input at once, so a click and the key after it would both meet the
//! window as it was before either. Here each waits for a pass of its own. Those passes are not
//! painted, so the window still catches up within one frame.

use std::collections::VecDeque;

use eframe::egui::{Context, DroppedFileHandle, Event, Key, Plugin, Pos2, RawInput};

/// Passes before a popup that a gesture has opened is laid out and has the keyboard.
const PASSES_TO_SETTLE: u8 = 3;
/// In points. A drag gets a pass for each such stretch, so that a slow frame skips no cell.
const DRAG_STRIDE: f32 = 10.0;
/// A longer backlog goes on in the next frame.
pub const MOST_PASSES: usize = 256;

#[derive(Default)]
pub struct InputQueue {
    /// Each event, and whether it comes from a held key that repeats.
    waiting: VecDeque<(Event, bool)>,
    dropped: Vec<DroppedFileHandle>,
    /// The place of the key that went down last, while it is down.
    held: Option<Key>,
    /// Where the pointer last had a pass, while a button is down.
    dragged_to: Option<Pos2>,
    passes_to_rest: u8,
    is_paused: bool,
    /// Whether this pass has a gesture.
    has_gesture: bool,
    /// Whether this pass's key is a repeat.
    pub is_repeat: bool,
}

impl InputQueue {
    /// Asks for another pass if input is waiting, unless it is to `pause` until the next frame.
    pub fn end_pass(&mut self, ctx: &Context, pause: bool) {
        self.is_paused = pause;
        if pause {
            self.passes_to_rest = PASSES_TO_SETTLE;
        } else if !self.is_empty() {
            ctx.request_discard("input is waiting");
            ctx.request_repaint();
        }
    }

    /// Whether every gesture so far has had its effect.
    pub fn is_settled(&self) -> bool {
        self.is_empty() && !self.has_gesture
    }

    fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.dropped.is_empty()
    }

    fn add(&mut self, events: impl Iterator<Item = Event>) {
        let mut is_repeat = false;
        for event in events {
            match event {
                Event::Key {
                    key,
                    physical_key,
                    pressed,
                    ..
                } => {
                    let place = Some(physical_key.unwrap_or(key));
                    let was_held = self.held == place;
                    // A repeat that was not reached in time would act after the key is let go.
                    if was_held {
                        self.waiting.retain(|(_, is_repeat)| !is_repeat);
                    }
                    if pressed || was_held {
                        self.held = place.filter(|_| pressed);
                    }
                    is_repeat = pressed && was_held;
                }
                Event::Text(_) => {}
                Event::WindowFocused(false) => (self.held, is_repeat) = (None, false),
                _ => is_repeat = false,
            }
            self.waiting.push_back((event, is_repeat));
        }
    }
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.add(input.events.drain(..));
        self.dropped.append(&mut input.dropped_files);
        self.has_gesture = false;
        let is_ready = self.passes_to_rest == 0;
        self.passes_to_rest = self.passes_to_rest.saturating_sub(1);
        while let Some((next, _)) = self.waiting.front() {
            let is_stride = matches!((next, self.dragged_to), (Event::PointerMoved(to), Some(from)) if to.distance(from) >= DRAG_STRIDE);
            let rest = passes_to_rest_after(next).or(is_stride.then_some(0));
            // Escape is how the person says that they will not wait.
            let stops = self.is_paused
                && matches!(
                    next,
                    Event::Key {
                        key: Key::Escape,
                        ..
                    }
                );
            if rest.is_some() && !is_ready && !stops {
                return;
            }
            let Some((event, is_repeat)) = self.waiting.pop_front() else {
                break;
            };
            match event {
                Event::PointerButton { pos, pressed, .. } => {
                    self.dragged_to = pressed.then_some(pos)
                }
                Event::PointerMoved(pos) if is_stride => self.dragged_to = Some(pos),
                _ => {}
            }
            input.events.push(event);
            if let Some(rest) = rest {
                (self.passes_to_rest, self.has_gesture, self.is_repeat) = (rest, true, is_repeat);
                let text = self
                    .waiting
                    .pop_front_if(|(next, _)| matches!(next, Event::Text(_)));
                return input.events.extend(text.map(|(text, _)| text));
            }
        }
        if is_ready {
            input.dropped_files = std::mem::take(&mut self.dropped);
        }
    }
}

/// None for an event that is no gesture, such as a move of the pointer.
fn passes_to_rest_after(event: &Event) -> Option<u8> {
    match event {
        // What a plain digit changes is drawn in its own pass, and whole puzzles are typed so.
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if modifiers.is_none() && is_typed(*key) => Some(0),
        Event::PointerButton { pressed: true, .. } => Some(0),
        Event::Key { pressed: true, .. }
        | Event::PointerButton { .. }
        | Event::Copy
        | Event::Cut
        | Event::Paste(_)
        | Event::PasteImage(_)
        | Event::AccessKitActionRequest(_) => Some(PASSES_TO_SETTLE),
        _ => None,
    }
}

fn is_typed(key: Key) -> bool {
    key == Key::Period || key.name().parse::<u8>().is_ok()
}
