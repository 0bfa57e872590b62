mod lessons;
mod practice;
mod progress;

use crate::step::Technique;

/// Fails because a stored board no longer serves this technique.
#[track_caller]
fn stale(technique: Technique) -> ! {
    panic!(
        "puzzles/course.txt is stale for {technique:?}. Make it again with \
         `sudoku-teacher mine lessons`, as docs/course.md describes."
    )
}
