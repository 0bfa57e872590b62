//! The `sudoku-teacher` program.

// A Windows shell waits only for a console program, and a double click on one can open a console. So
// `packaging/build-zip` links this file a second time, with `--cfg no_console`.
#![cfg_attr(no_console, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    sudoku_teacher::run_program()
}
