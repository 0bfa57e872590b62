//! Saved games. One that opens must save and open again, and be playable to both ends.
#![no_main]

use sudoku_teacher::{Cell, Game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(mut game) = Game::from_saved(bytes) {
        let saved = game.to_saved().expect("a small game can be saved");
        assert_eq!(Game::from_saved(saved.as_bytes()).as_ref(), Ok(&game));
        while game.redo() {}
        Cell::all()
            .step_by(20)
            .for_each(|cell| drop(game.history(cell)));
        while game.undo() {}
    }
});
