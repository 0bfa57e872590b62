//! The sheets of a workbook, or the files of an archive, that hold the solutions of the others.

use super::{Record, Records};

/// Leaves out the full grids of each file that begins with the solution to another's first puzzle.
pub fn leave_out(files: Vec<(String, Records)>) -> Vec<(String, Records)> {
    let files = files
        .into_iter()
        .map(|(name, records)| (name, records.peekable()));
    let mut files: Vec<_> = files.collect();
    let firsts = files
        .iter_mut()
        .map(|(_, records)| records.peek()?.clone().ok());
    let firsts: Vec<_> = firsts.collect();
    let is_full = |record: &Record| record.position.grid.is_full();
    let puzzles: Vec<_> = firsts
        .iter()
        .flatten()
        .filter(|first| !is_full(first))
        .collect();
    let solves = |first: &Record| is_full(first) && puzzles.iter().any(|it| it.is_solved_by(first));
    let mut kept = Vec::new();
    for ((name, records), first) in files.into_iter().zip(&firsts) {
        let has_answers = first.as_ref().is_some_and(solves);
        let records = records.filter(move |it| !(has_answers && it.as_ref().is_ok_and(is_full)));
        kept.push((name, Records::new(records)));
    }
    kept
}
