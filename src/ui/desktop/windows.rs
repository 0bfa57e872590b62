//! Windows: the console, and Num Lock.

#![expect(unsafe_code, reason = "the toolkit wraps none of these calls")]

use std::sync::mpsc::Sender;

use eframe::egui::Context;
use eframe::{EventLoopBuilder, UserEvent};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_NUMLOCK};

use crate::session::Event;

/// Here arboard reads every picture that the clipboard can hold.
pub fn other_picture() -> Option<Vec<u8>> {
    None
}

pub fn has_display() -> bool {
    true
}

/// Closes a console that was opened for this program alone. Before Windows 11 24H2, which heeds the
/// manifest, a double click on the command-line program gets one.
pub fn prepare(_: &mut EventLoopBuilder<UserEvent>, _: Context, _: Sender<Event>) {
    let mut processes = [0; 2];
    // SAFETY: the list has the stated length. Output to a closed console is dropped.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

pub fn window_has_opened(_: &Context) {}

/// With Num Lock on, Shift turns the number pad into arrows, and is itself reported as let go.
pub fn hides_shift() -> bool {
    // SAFETY: it only reads this thread's key state.
    unsafe { GetKeyState(VK_NUMLOCK.into()) & 1 == 1 }
}
