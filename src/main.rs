//! The `sudoku-teacher` program.

fn main() -> std::process::ExitCode {
    sudoku_teacher::run_program()
}
