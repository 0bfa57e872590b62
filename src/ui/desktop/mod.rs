//! What each desktop needs that the toolkit does not do. The three files have the same items.

#[cfg(all(unix, not(target_os = "macos")))]
mod free;
#[cfg(target_os = "macos")]
mod macos;
// It is built on every system, as its messages would otherwise count as unused.
#[cfg_attr(not(target_os = "macos"), allow(dead_code))]
mod macos_menu;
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
