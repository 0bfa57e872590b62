//! Windows will not replace, rename or even read a file that another program has open in certain
//! ways. Virus scanners and the search index do that for a moment after every save.

use std::io;
use std::path::Path;
use std::time::Duration;

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

/// About a second in all.
const PAUSES_IN_MILLISECONDS: [u64; 7] = [5, 15, 30, 75, 125, 250, 500];

pub fn is_held_by_another_program(error: &io::Error) -> bool {
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(SHARING_VIOLATION | LOCK_VIOLATION)
        )
}

/// Tries again for a short while if the file is busy.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // A rename onto an open file is refused as if for want of permission.
    let may_pass = |error: &io::Error| {
        is_held_by_another_program(error)
            || cfg!(windows) && error.raw_os_error() == Some(ACCESS_DENIED)
    };
    for pause in PAUSES_IN_MILLISECONDS {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

/// Finding this out at the last moment would give a misleading error, and leave a temporary file.
#[cfg(windows)]
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE: u32 = 0x1_0000;
    std::fs::OpenOptions::new()
        .access_mode(DELETE)
        .open(path)
        .map(drop)
}

#[cfg(not(windows))]
pub fn check_replaceable(_: &Path) -> io::Result<()> {
    Ok(())
}
