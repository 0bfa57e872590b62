//! The `sudoku-teacher` program.

fn main() {}
