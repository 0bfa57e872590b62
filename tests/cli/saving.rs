//! What `convert` and `sheet` do to the files that are there already.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::support::{Outcome, POSITION, PUZZLE, program};

/// The program with these arguments, in this folder.
fn within(folder: &TempDir, arguments: &str) -> Command {
    let mut command = program();
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn outcome(command: &mut Command) -> Outcome {
    command.output().unwrap().into()
}

fn names(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut names = Vec::from_iter(entries.map(|it| it.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn the_input_is_never_replaced_under_any_name() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("a.svg"), POSITION).unwrap();
    fs::create_dir(path("sub")).unwrap();
    fs::hard_link(path("a.svg"), path("hard.svg")).unwrap();
    let mut spellings = vec!["a.svg", "./sub/../a.svg", "hard.svg"];
    if cfg!(unix) {
        #[cfg(unix)]
        std::os::unix::fs::symlink("a.svg", path("soft.svg")).unwrap();
        spellings.push("soft.svg");
    }
    let before = names(&folder);
    for command in ["convert --to line", "sheet"] {
        for name in &spellings {
            for files in [
                format!("a.svg -o {name}"),
                format!("{name} -o a.svg"),
                format!("- -o {name}"),
            ] {
                let mut command = within(&folder, &format!("{command} {files}"));
                outcome(command.stdin(File::open(path("a.svg")).unwrap()))
                    .assert_fails(1, "It is the input");
            }
        }
    }
    assert_eq!(fs::read_to_string(path("a.svg")).unwrap(), POSITION);
    assert_eq!(names(&folder), before);
}

#[test]
fn a_sheet_replaces_only_the_file_that_was_named() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for name in ["a.svg", "a-3.svg"] {
        fs::write(path(name), "mine").unwrap();
    }
    let print = |options| {
        outcome(&mut within(
            &folder,
            &format!("sheet {PUZZLE} -o a.svg {options}"),
        ))
    };
    print("--answers --worked").assert_fails(1, "page 3 would replace a-3.svg");
    assert_eq!(names(&folder), ["a-3.svg", "a.svg"]);
    assert_eq!(fs::read_to_string(path("a.svg")).unwrap(), "mine");

    assert_eq!(print("--answers").out, "Wrote a.svg\nWrote a-2.svg\n");
    assert_eq!(fs::read_to_string(path("a-3.svg")).unwrap(), "mine");
}

#[test]
fn a_sheet_says_which_records_it_skipped() {
    let folder = tempdir().unwrap();
    let lines = [PUZZLE, &PUZZLE[1..], PUZZLE].join("\n");
    fs::write(folder.path().join("three.txt"), lines).unwrap();
    let printed = outcome(&mut within(&folder, "sheet three.txt -o a.pdf --json"));
    printed.assert_fails(1, "Puzzle 2 could not be read, and is not on the sheet.");
    assert_eq!(
        printed.objects()[1],
        json!({"puzzles": 2, "files": ["a.pdf"], "skipped": [2]})
    );
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.txt");
    for mode in [0o600, 0o666] {
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        outcome(&mut within(
            &folder,
            &format!("convert {PUZZLE} --to line -o a.txt"),
        ));
        assert_eq!(fs::read_to_string(&path).unwrap().trim_end(), PUZZLE);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

/// A library that is loaded before the system's stands in for a shared folder.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_folder_may_refuse_modes_owners_and_its_own_flush() {
    const REFUSALS: &str = "
        #include <errno.h>
        #include <stdlib.h>
        #include <sys/stat.h>
        static int refuse(int cause) { errno = cause; return -1; }
        int fchmod(int file, mode_t mode) { return refuse(EPERM); }
        int fchown(int file, uid_t user, gid_t group) { return refuse(EPERM); }
        int fsync(int file) {
            struct stat kind;
            fstat(file, &kind);
            if (S_ISDIR(kind.st_mode)) return refuse(EACCES);
            return getenv(\"DISK_IS_FULL\") ? refuse(ENOSPC) : 0;
        }";
    let (tools, folder) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(tools.path().join("refusals.c"), REFUSALS).unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "refusals.c", "-o", "refusals.so"]);
    assert!(compiler.current_dir(&tools).status().unwrap().success());

    let path = folder.path().join("a.svg");
    for command in ["convert --to line", "sheet"] {
        let mut command = within(&folder, &format!("{command} {PUZZLE} -o a.svg"));
        command.env("LD_PRELOAD", tools.path().join("refusals.so"));
        fs::write(&path, "old").unwrap();
        outcome(command.env("DISK_IS_FULL", "1")).assert_fails(1, "The disk is full");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(names(&folder), ["a.svg"]);

        let saved = outcome(command.env_remove("DISK_IS_FULL"));
        assert_eq!((saved.status, &*saved.errors), (Some(0), ""));
        assert!(fs::read(&path).unwrap().len() > PUZZLE.len());
        assert_eq!(names(&folder), ["a.svg"]);
    }
}
