//! Tells the givens from the player's digits. Every paper and app marks them in its own way, so the
//! picture itself decides: by handwriting, by the colour of the ink, or by the shade of the cell.

use super::cells::{SeenCell, SeenGrid};
use super::patch::{Rgb, median};
use super::raster::lightness;
use crate::board::{Cell, CellSet};
use crate::search;

/// No sudoku with one solution has fewer.
pub const FEWEST_GIVENS: usize = 17;

/// The log-odds for a digit whose role is plain to see.
const PLAIN_ODDS: f32 = 5.0;

/// The least steps in colour, in levels, that an app would use to set digits or cells apart.
const INK_STEP: f32 = 24.0;
const SHADE_STEP: f32 = 9.0;

/// A cell whose ground is this far from the usual one is highlighted, and its ink may be too.
const HIGHLIGHT: f32 = 45.0;

/// For each cell, the log-odds that a digit there is the player's.
pub type Leanings = [f32; 81];

type Measure = fn(&SeenCell) -> f32;

pub fn leanings(seen: &SeenGrid) -> Leanings {
    let filled = seen.filled();
    let written = filled & seen.cells_that(|it| it.impression.handwriting() > 0.0);
    let is_pen = !(filled & seen.cells_that(|it| it.impression.handwriting() > 2.0)).is_empty();
    // With too few printed digits, the whole puzzle was copied by hand, or its typeface looks so.
    if is_pen && (filled - written).len() >= FEWEST_GIVENS - 2 {
        return by_handwriting(seen, written);
    }
    let Some(givens) = by_colour(seen) else {
        // All look alike, so a given that does not fit must not be passed off as the player's.
        return [f32::MIN; 81];
    };
    Cell::table(
        |cell| match givens.contains(cell) || !filled.contains(cell) {
            true => -PLAIN_ODDS,
            false => PLAIN_ODDS,
        },
    )
}

/// The model's view of each digit, weighed with how like the others it is in colour and size.
fn by_handwriting(seen: &SeenGrid, written: CellSet) -> Leanings {
    let printed = seen.filled() - written;
    // Each measure is one that shadow leaves alone, with the least spread to expect of it.
    let measures: [(Measure, f32); 4] = [
        (|it| shade(it, 2) - shade(it, 1), 0.025),
        (|it| shade(it, 0) - shade(it, 1), 0.025),
        (|it| shade(it, 1), 0.06),
        (|it| it.impression.height(), 0.03),
    ];
    let mut leanings = Cell::table(|cell| seen.cell(cell).impression.handwriting());
    for (measure, least_spread) in measures {
        let likeness = |cells: CellSet| {
            let values = || cells.iter().map(|cell| measure(seen.cell(cell)));
            let usual = median(values());
            let spread = (median(values().map(|it| (it - usual).abs())) * 1.5).max(least_spread);
            // Heavy tails, so that no one measure decides alone.
            move |value: f32| {
                -spread.ln() - 1.5 * (((value - usual) / spread).powi(2) / 2.0).ln_1p()
            }
        };
        let (as_written, as_printed) = (likeness(written), likeness(printed));
        // A few cells would vouch for themselves.
        let trust = (written.len() as f32 / 8.0).min(1.0);
        for cell in seen.filled() {
            let value = measure(seen.cell(cell));
            leanings[cell.index()] += trust * (as_written(value) - as_printed(value));
        }
    }
    leanings
}

/// How much of the ground's light the ink lets through, in one channel.
fn shade(cell: &SeenCell, channel: usize) -> f32 {
    cell.ink[channel] / (cell.ground[channel] + 1.0)
}

/// The group of digits, clearly apart in ink or shade, that is most like a published puzzle.
fn by_colour(seen: &SeenGrid) -> Option<CellSet> {
    let filled = seen.filled();
    let usual = std::array::from_fn(|at| median(Cell::all().map(|it| seen.cell(it).ground[at])));
    let highlighted = filled & seen.cells_that(|it| distance(it.ground, usual) > HIGHLIGHT);
    let is_proper = |givens: &CellSet| search::solve(&seen.grid_of(*givens)).count() == 1;

    let by_ink = groups(seen, |it| it.ink, INK_STEP).map(|(group, step)| (group & filled, step));
    // Where shade marks the givens, no open cell has that shade.
    let by_shade =
        groups(seen, |it| it.ground, SHADE_STEP).filter(|(group, _)| (*group - filled).len() <= 1);
    let mut best: Option<(CellSet, f32)> = None;
    for (group, step) in by_ink.chain(by_shade) {
        let group = group & filled;
        let twins = highlighted & opposite(group);
        let ways = [group | twins, group, group | highlighted];
        let Some(givens) = ways.into_iter().find(|it| *it != filled && is_proper(it)) else {
            continue;
        };
        let mean = |of: &dyn Fn(&SeenCell) -> f32| {
            givens.iter().map(|it| of(seen.cell(it))).sum::<f32>() / givens.len() as f32
        };
        let is_symmetric = opposite(givens) == givens;
        // Givens are seldom many, and are the plainer in colour and the darker in shade.
        let merit = step.min(3.0) + 2.0 * f32::from(is_symmetric)
            - givens.len().saturating_sub(38) as f32 / 8.0
            - mean(&|it| distance(it.ink, [lightness(it.ink); 3])) / 30.0
            - mean(&|it| lightness(it.ground)) / 50.0
            + mean(&|it| distance(it.ink, it.ground)) / 80.0;
        if best.is_none_or(|(_, most)| merit > most) {
            best = Some((givens, merit));
        }
    }
    best.map(|(givens, _)| givens)
}

/// The sets of cells near some digit's colour, with no digit just beyond; and that gap, in `step`s.
fn groups(
    seen: &SeenGrid,
    colour: fn(&SeenCell) -> Rgb,
    step: f32,
) -> impl Iterator<Item = (CellSet, f32)> {
    seen.filled().iter().flat_map(move |sample| {
        let away = move |it: &SeenCell| distance(colour(it), colour(seen.cell(sample)));
        let mut distances = Vec::from_iter(seen.filled().iter().map(|it| away(seen.cell(it))));
        distances.sort_by(f32::total_cmp);
        let gaps = Vec::from_iter(
            distances
                .windows(2)
                .skip(FEWEST_GIVENS - 5)
                .map(|it| (it[0], it[1] - it[0])),
        );
        let clear = gaps
            .into_iter()
            .filter(move |&(reach, gap)| gap >= step.max(reach * 0.5));
        clear.map(move |(reach, gap)| {
            (
                seen.cells_that(|it| away(it) <= reach + gap / 2.0),
                gap / step,
            )
        })
    })
}

/// Hue counts for more than lightness, which thin strokes lose.
fn distance(p: Rgb, q: Rgb) -> f32 {
    let change: Rgb = std::array::from_fn(|at| p[at] - q[at]);
    let lighter = lightness(change);
    (lighter.powi(2) + 2.0 * change.iter().map(|it| (it - lighter).powi(2)).sum::<f32>()).sqrt()
}

fn opposite(cells: CellSet) -> CellSet {
    cells
        .iter()
        .map(|it| Cell::from_index(80 - it.index()))
        .collect()
}
