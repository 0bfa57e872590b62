//! What each desktop needs that the toolkit does not do. The three files have the same items.

#[cfg(all(unix, not(target_os = "macos")))]
mod free;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(all(unix, not(target_os = "macos")))]
mod portal;
#[cfg(windows)]
mod windows;

#[cfg(all(unix, not(target_os = "macos")))]
pub use free::*;
#[cfg(target_os = "macos")]
pub use macos::*;
#[cfg(windows)]
pub use windows::*;

use crate::words::{Message, msg};

/// The title of an entry in the program's menu on macOS, by its action. It is built on every
/// system, as its messages would otherwise count as unused.
#[cfg_attr(not(target_os = "macos"), allow(dead_code))]
fn macos_title(action: &std::ffi::CStr) -> Option<Message> {
    Some(match action.to_bytes() {
        b"orderFrontStandardAboutPanel:" => msg!(macos_about),
        b"submenuAction:" => msg!(macos_services),
        b"hide:" => msg!(macos_hide),
        b"hideOtherApplications:" => msg!(macos_hide_others),
        b"unhideAllApplications:" => msg!(macos_show_all),
        b"terminate:" => msg!(macos_quit),
        _ => return None,
    })
}
