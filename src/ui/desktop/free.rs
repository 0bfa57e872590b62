//! Linux and the BSDs: X11 or Wayland.

use std::sync::mpsc::Sender;
use std::time::Duration;

use eframe::egui::Context;
use eframe::{EventLoopBuilder, UserEvent};
use winit::platform::x11::EventLoopBuilderExtX11;

use super::portal;
use crate::session::Event;

pub fn has_display() -> bool {
    is_set("DISPLAY") || has_wayland()
}

/// Files cannot be dropped on a Wayland window, so X11 goes first if its server answers.
pub fn prepare(builder: &mut EventLoopBuilder<UserEvent>, _: Context, _: Sender<Event>) {
    if has_wayland() && !is_set("SUDOKU_TEACHER_WAYLAND") && x11rb::connect(None).is_ok() {
        builder.with_x11();
    }
}

pub fn window_has_opened(ctx: &Context) {
    portal::follow_preference(ctx);
}

pub fn hides_shift() -> bool {
    false
}

/// A picture in the clipboard that is not a PNG, which is all that arboard asks X11 for.
pub fn other_picture() -> Option<Vec<u8>> {
    const KINDS: [&str; 4] = ["image/jpeg", "image/webp", "image/bmp", "image/gif"];
    let clipboard = x11_clipboard::Clipboard::new().ok()?;
    let (context, atoms) = (&clipboard.getter, &clipboard.getter.atoms);
    let patience = Duration::from_secs(4);
    for kind in KINDS {
        let target = context.get_atom(kind).ok()?;
        match clipboard.load(atoms.clipboard, target, atoms.property, patience) {
            Ok(bytes) if !bytes.is_empty() => return Some(bytes),
            Err(x11_clipboard::error::Error::Timeout) => break,
            _ => {}
        }
    }
    None
}

fn has_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}
