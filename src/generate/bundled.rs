//! The puzzles that are ready to play.

use crate::board::Position;
use crate::step::Grade;

/// A puzzle that comes with the program.
#[derive(Clone, Copy, Debug)]
pub struct Bundled {
    pub title: &'static str,
    pub grade: Grade,
    pub position: Position,
}

/// The bundled puzzles, easiest first.
pub fn bundled() -> Vec<Bundled> {
    include_str!("../../puzzles/bundled.txt")
        .lines()
        .filter_map(read)
        .collect()
}

fn read(line: &'static str) -> Option<Bundled> {
    let mut fields = line.splitn(3, ' ');
    Some(Bundled {
        position: Position::new(fields.next()?.parse().ok()?),
        grade: Grade::from_id(fields.next()?)?,
        title: fields.next()?,
    })
}
