//! Looks for a ruled line near where one is expected: dark, light, or just a change of shade.

use super::raster::Pyramid;
use super::spot::Spot;

/// A line is looked for in steps of this share of a cell, and so many steps to either side.
const STEP: f32 = 1.0 / 32.0;
const REACH: usize = 9;
const PLACES: usize = REACH * 2 + 1;

/// How many steps from a line the paper beside it is taken, for thin lines and for thick.
const FLANKS: [usize; 2] = [2, 4];
const SAMPLES: usize = PLACES + FLANKS[1] * 2;

/// A line must show in all but one of these parts of a cell's side. No digit's stroke is so long.
const PARTS: usize = 5;

/// What is seen of a line at one place along one side of a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sighting {
    /// In levels of grey.
    pub contrast: f32,
    /// From 0 to 1: how far the line stands out from the clutter around it.
    pub clarity: f32,
    /// From where it was expected, in cells.
    pub offset: f32,
}

/// The sightings at every place across one side of a cell.
pub struct CrossSection([Sighting; PLACES]);

impl CrossSection {
    /// Around the side from `start` to `end`. `across` leads over one cell.
    pub fn of(grey: &Pyramid<1>, start: Spot, end: Spot, across: Spot) -> Self {
        let mut sightings = std::array::from_fn(|place| Sighting {
            offset: (place as f32 - REACH as f32) * STEP,
            ..Sighting::default()
        });
        let middle = start.towards(end, 0.5);
        if !grey.contains(middle + across * 0.1) && !grey.contains(middle - across * 0.1) {
            return Self(sightings);
        }
        let level = grey.sampler(across.length() * STEP * 1.6);
        let parts: [[f32; SAMPLES]; PARTS] = std::array::from_fn(|part| {
            let along = |within: f32| start.towards(end, (part as f32 + within) * 0.18 + 0.05);
            let spots = [along(0.17), along(0.5), along(0.83)];
            std::array::from_fn(|sample| {
                let aside = across * ((sample as f32 - (SAMPLES / 2) as f32) * STEP);
                spots.iter().map(|&it| level(it + aside)[0]).sum::<f32>() / 3.0
            })
        });
        let responses = parts.each_ref().map(responses);
        let unevenness: [f32; SAMPLES] = std::array::from_fn(|at| {
            let changes = parts.windows(2).map(|it| (it[0][at] - it[1][at]).abs());
            changes.sum::<f32>() / (PARTS - 1) as f32
        });
        for (place, sighting) in sightings.iter_mut().enumerate() {
            let held = |kind: usize| {
                // The side may run a little askew of the line.
                let mut by_part = responses.each_ref().map(|it| {
                    let beside =
                        it[place.max(1) - 1][kind].max(it[(place + 1).min(PLACES - 1)][kind]);
                    it[place][kind].max(beside * 0.75)
                });
                by_part.sort_unstable_by(f32::total_cmp);
                by_part[1]
            };
            let around = &unevenness[place..=place + FLANKS[1] * 2];
            let clutter = around.iter().sum::<f32>() / around.len() as f32;
            sighting.contrast = (0..4).map(held).fold(0.0, f32::max);
            sighting.clarity = sighting.contrast / (sighting.contrast + clutter + 1.0);
        }
        Self(sightings)
    }

    /// How good a place each is for the line. Clarity soon levels off, so contrast finds the middle.
    fn merits(&self) -> [f32; PLACES] {
        let most = self.0.iter().map(|it| it.contrast).fold(1.0, f32::max);
        let merit = |it: Sighting| it.clarity * (0.5 + 0.5 * it.contrast / most);
        self.0.map(|it| merit(it) - 2.5 * it.offset * it.offset)
    }
}

/// At each place: how much it is like a dark line, a light one, a step up and a step down.
fn responses(levels: &[f32; SAMPLES]) -> [[f32; 4]; PLACES] {
    std::array::from_fn(|place| {
        let at = place + FLANKS[1];
        let [(a, b), (c, d)] = FLANKS.map(|flank| (levels[at - flank], levels[at + flank]));
        let dark = a.min(b).max(c.min(d)) - levels[at];
        let light = levels[at] - a.max(b).min(c.max(d));
        // A step that falls back again is only the edge of a line.
        let (up, down) = ((b - a).min(d - c), (a - b).min(c - d));
        [dark, light * 0.8, up * 0.3, down * 0.3]
    })
}

/// The best course for one line through these cells' sides. It may bend, as paper does.
pub fn follow(sections: &[CrossSection]) -> Vec<Sighting> {
    let bend = |from: usize, to: usize| 0.04 * (from.abs_diff(to) as f32).powi(2);
    let best = |merit: &dyn Fn(usize) -> f32| {
        let order = |&p: &usize, &q: &usize| merit(p).total_cmp(&merit(q));
        (0..PLACES).max_by(order).unwrap_or(REACH)
    };
    let mut totals: Vec<[f32; PLACES]> = Vec::new();
    for section in sections {
        let (merits, before) = (section.merits(), totals.last().unwrap_or(&[0.0; PLACES]));
        totals.push(std::array::from_fn(|to| {
            let near = to.saturating_sub(3)..PLACES.min(to + 4);
            let ways = near.map(|from| before[from] - bend(from, to));
            merits[to] + ways.fold(f32::MIN, f32::max)
        }));
    }
    let mut course = vec![Sighting::default(); sections.len()];
    let mut next = None;
    for (at, total) in totals.iter().enumerate().rev() {
        let place = best(&|place| total[place] - next.map_or(0.0, |to| bend(place, to)));
        (course[at], next) = (sections[at].0[place], Some(place));
    }
    course
}

pub fn mean_clarity(sightings: &[Sighting]) -> f32 {
    sightings.iter().map(|it| it.clarity).sum::<f32>() / sightings.len().max(1) as f32
}
