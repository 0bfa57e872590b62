//! The words of the menu that macOS gives to every program.

use std::ffi::CStr;

use crate::words::{Message, msg};

/// The title of the entry that has this action.
pub fn title(action: &CStr) -> Option<Message> {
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
