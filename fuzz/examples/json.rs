//! JSON, links and share codes. A list around the input leads it to the JSON reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sudoku_teacher_fuzz::read(bytes);
    sudoku_teacher_fuzz::read(&[b"[", bytes, b"]"].concat());
});
