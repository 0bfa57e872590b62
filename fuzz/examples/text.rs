//! Plain text in any encoding: lines, grids and tables.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sudoku_teacher_fuzz::read(bytes));
