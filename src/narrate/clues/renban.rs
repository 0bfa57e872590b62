//! The runs of digits that a renban line can still be.

use super::reason::{Now, Reason};
use crate::board::{CellSet, DigitSet, Renban};
use crate::words::{Message, msg};

pub fn reasons(line: &Renban, now: Now) -> Vec<Reason> {
    let (cells, choices) = (line.cells, now.choices);
    let known = cells.iter().filter(|&it| choices[it].len() == 1);
    let repeated = known.filter(|&it| now.has_any(cells.without(it), choices[it]));
    let mut reasons = Vec::from_iter(repeated.map(|cell| {
        let words = now.holds(cell).then(msg!(renban_no_repeat));
        Reason::new(words, cells.without(cell), choices[cell]).from(CellSet::of(cell), 0)
    }));
    let runs = Vec::from_iter(line.open_runs(choices));
    let usable = DigitSet::from_iter(runs.iter().copied());
    if runs.is_empty() {
        let (words, witnesses) = limits(line, now);
        reasons.push(Reason::dead_end(msg!(renban_no_run), witnesses).after(words));
    } else if now.has_any(cells, !usable) {
        let (words, witnesses) = limits(line, now);
        reasons.push(
            Reason::new(listed(&runs), cells, !usable)
                .after(words)
                .from(witnesses, 1),
        );
    }
    for digit in required(&runs) {
        let alone = DigitSet::of(digit);
        if let Some(cell) = choices
            .places(alone, cells)
            .single()
            .filter(|&it| choices[it] != alone)
        {
            let reason = Reason::new(
                msg!(renban_only_place, digit, cell),
                CellSet::of(cell),
                !alone,
            );
            let preface = limits(line, now).0.into_iter().chain([listed(&runs)]);
            reasons.push(reason.after(preface).from(cells.without(cell), 2));
        }
    }
    reasons
}

pub fn needs(line: &Renban, now: Now) -> Vec<Message> {
    let runs = Vec::from_iter(line.open_runs(now.choices));
    let common = (runs.len() > 1).then(|| msg!(clue_each_has, digits = required(&runs)));
    let mut frames = limits(line, now).0;
    frames.push(listed(&runs).then(common));
    frames
}

fn required(runs: &[DigitSet]) -> DigitSet {
    runs.iter()
        .copied()
        .reduce(|all, run| all & run)
        .unwrap_or_default()
}

fn listed(runs: &[DigitSet]) -> Message {
    let name = |run: &DigitSet| {
        Some(msg!(
            name_run,
            digit = run.first()?,
            last_digit = run.last()?
        ))
    };
    msg!(renban_runs, names = runs.iter().filter_map(name))
}

/// Few facts that rule out all the other runs, and the cells that they are about.
fn limits(line: &Renban, now: Now) -> (Vec<Message>, CellSet) {
    let (cells, choices) = (line.cells, now.choices);
    let (mut runs, absent) = (
        Vec::from_iter(line.runs()),
        line.digits - choices.among(cells),
    );
    let (mut frames, mut witnesses, mut missed) = (Vec::new(), CellSet::EMPTY, DigitSet::EMPTY);
    loop {
        let misses = |cell| {
            runs.iter()
                .filter(|it| !it.intersects(choices[cell]))
                .count()
        };
        let needs = |digit| runs.iter().filter(|it| it.contains(digit)).count();
        let cell = cells
            .iter()
            .max_by_key(|&it| (misses(it), 9 - choices[it].len()));
        match (
            cell.filter(|&it| misses(it) > 0),
            absent.iter().max_by_key(|&it| needs(it)),
        ) {
            (Some(cell), digit) if digit.is_none_or(|it| needs(it) <= misses(cell)) => {
                runs.retain(|it| it.intersects(choices[cell]));
                frames.push(msg!(renban_includes, cell, digits = choices[cell]));
                witnesses.insert(cell);
            }
            (_, Some(digit)) if needs(digit) > 0 => {
                runs.retain(|it| !it.contains(digit));
                missed.insert(digit);
            }
            _ => break,
        }
    }
    if !missed.is_empty() {
        frames.push(msg!(renban_lacks, digits = missed));
        witnesses = cells;
    }
    (frames, witnesses)
}
