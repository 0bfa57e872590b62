//! Saving while another program has the file open, as only Windows minds.

use std::fs::{self, File, OpenOptions};
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use crate::storage::write_atomically;

/// As a spreadsheet does: others may read, but not write or delete.
fn hold(path: &Path) -> File {
    fs::write(path, "old").unwrap();
    OpenOptions::new()
        .read(true)
        .share_mode(1)
        .open(path)
        .unwrap()
}

#[test]
fn a_save_waits_for_a_file_that_is_held_for_a_moment() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let held = hold(&path);
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(20));
        drop(held);
    });
    write_atomically(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

#[test]
fn a_file_that_stays_held_is_left_whole_and_the_cause_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let _held = hold(&path);
    let refusal = write_atomically(&path, b"new").unwrap_err().to_string();
    assert!(
        refusal.ends_with("Another program has it open."),
        "{refusal}"
    );
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
