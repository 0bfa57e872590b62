//! Finds the places in a picture that are ruled like a sudoku.

use super::error::PictureFault;
use super::lattice::Lattice;
use super::raster::Pyramid;
use super::ruling::{Sighting, mean_clarity};
use super::seeds::seeds;
use super::spot::Quad;
use crate::cancel::Cancel;

/// How many lattices are grown in one picture, at most.
const MOST_TRIES: usize = 1200;

/// A place is not tried again once so many lattices of its scale have covered it.
const TRIES_A_PLACE: usize = 4;

/// Below this, in pixels, no digit can be read.
const LEAST_PITCH: f32 = 9.0;

/// Heavy lines and perspective make a true grid about this uneven.
const EVEN: f32 = 0.05;

const FAINT: f32 = 0.3;
const PLAIN: f32 = 0.6;

/// Something ruled into cells.
#[derive(Clone, Debug)]
pub struct Site {
    pub lattice: Lattice,
    /// From 0 to about 1: how clear its lines are.
    pub merit: f32,
}

impl Site {
    fn new(lattice: Lattice, clarity: f32) -> Site {
        let merit = clarity - 3.0 * (lattice.unevenness() - EVEN).max(0.0);
        Site { lattice, merit }
    }

    pub fn is_nine_by_nine(&self) -> bool {
        (self.lattice.rows(), self.lattice.columns()) == (9, 9)
    }

    pub fn overlaps(&self, other: &Site) -> bool {
        let (mine, theirs) = (self.lattice.outline(), other.lattice.outline());
        mine.contains(theirs.centre()) || theirs.contains(mine.centre())
    }

    /// Whether two nine by nines would give the same cells.
    pub fn is_like(&self, other: &Site) -> bool {
        let centre = |site: &Site, at: usize| site.lattice.cell(at / 9, at % 9).centre();
        (0..81)
            .all(|at| (centre(self, at) - centre(other, at)).length() < self.lattice.pitch() * 0.1)
    }

    pub fn is_plain(&self) -> bool {
        self.merit >= PLAIN
    }
}

/// What is seen of each line of a lattice: first those across, then those down.
pub struct Rulings([Vec<Vec<Sighting>>; 2]);

impl Rulings {
    pub fn of(lattice: &Lattice, grey: &Pyramid<1>) -> Self {
        let lines = |it: &Lattice| Vec::from_iter((0..=it.rows()).map(|row| it.sight(grey, row)));
        let mut down = lines(&lattice.turned());
        down.iter_mut().for_each(|line| line.reverse());
        Self([lines(lattice), down])
    }

    fn clarity(&self) -> f32 {
        mean_clarity(&self.0.concat().concat())
    }

    /// The sightings within the nine by nine from this cell, each with its line's number there.
    fn within(&self, top: usize, left: usize) -> impl Iterator<Item = (usize, Sighting)> {
        let ways = self.0.iter().zip([(top, left), (left, top)]);
        ways.flat_map(|(lines, (first, from))| {
            let numbered = lines[first..=first + 9].iter().enumerate();
            numbered.flat_map(move |(number, line)| {
                line[from..from + 9].iter().map(move |&it| (number, it))
            })
        })
    }

    /// From -1 to 1: how much heavier the lines around boxes are than the others.
    fn boxiness(&self, top: usize, left: usize) -> f32 {
        let mean = |is_box: bool| {
            let chosen = self
                .within(top, left)
                .filter(|(line, _)| (line % 3 == 0) == is_box);
            chosen.map(|(_, it)| it.contrast).sum::<f32>() / if is_box { 72.0 } else { 108.0 }
        };
        (mean(true) - mean(false)) / (mean(true) + mean(false) + 1.0)
    }

    fn merit(&self, top: usize, left: usize) -> f32 {
        let clarity: f32 = self.within(top, left).map(|(_, it)| it.clarity).sum();
        clarity / 180.0 + 0.2 * self.boxiness(top, left)
    }

    /// What it means if the heavy lines of a nine by nine run elsewhere than around its boxes.
    pub fn fault(&self) -> Option<PictureFault> {
        let inner = || self.within(0, 0).filter(|(line, _)| line % 9 != 0);
        let mut contrasts: Vec<f32> = inner().map(|(_, it)| it.contrast).collect();
        contrasts.sort_by(f32::total_cmp);
        // Of the 144 inner sides, 36 or more are heavy in any sudoku, and at least 64 are light.
        let (light, heavy) = (contrasts[40], contrasts[125]);
        let count = |on_box: bool, is_heavy: bool| {
            let is_one = |(line, it): &(usize, Sighting)| {
                (line % 3 == 0) == on_box && (it.contrast > (light + heavy) / 2.0) == is_heavy
            };
            inner().filter(is_one).count()
        };
        // A jigsaw's heavy lines turn corners. Straight ones are those of a grid that was taken a row or so off.
        let sides = Vec::from_iter(inner().map(|(_, it)| it.contrast > (light + heavy) / 2.0));
        let is_broken = |line: &&[bool]| (2..=7).contains(&line.iter().filter(|&&it| it).count());
        let fault = match sides.chunks(9).filter(is_broken).count() {
            ..4 => PictureFault::CutOff,
            _ => PictureFault::Jigsaw,
        };
        (heavy > light * 1.5 && count(false, true) >= 16 && count(true, false) >= 8)
            .then_some(fault)
    }
}

/// The sites in the picture, the clearest first. Several may be tries at one grid.
pub fn sites(grey: &Pyramid<1>, cancel: &Cancel) -> Vec<Site> {
    let mut sites: Vec<Site> = Vec::new();
    // Only a lattice that grew from a single cell is trusted to settle its place.
    let mut grown_whole: Vec<Site> = Vec::new();
    let mut covered: Vec<(Quad, f32)> = Vec::new();
    let mut tries = 0;
    for seed in seeds(grey).take_while(|_| !cancel.is_cancelled()) {
        let (centre, side) = (seed.centre(), seed.area().sqrt());
        let holds = |site: &Site| {
            let outline = site.lattice.outline();
            site.is_plain() && outline.contains(centre) && outline.area() > seed.area() * 0.8
        };
        let covers = |(outline, pitch): &&(Quad, f32)| {
            outline.contains(centre) && (0.55..1.2).contains(&(side / pitch))
        };
        if grown_whole.iter().any(holds) || covered.iter().filter(covers).count() >= TRIES_A_PLACE {
            continue;
        }
        let grown = Lattice::over(seed, 1).snapped(grey).grown(grey);
        covered.push((grown.outline(), grown.pitch()));
        let found = Vec::from_iter(
            readings(&grown, seed, grey)
                .into_iter()
                .flat_map(|it| sites_in(it, grey)),
        );
        if extent(&grown).0 >= 9 {
            grown_whole.extend(found.iter().cloned());
        }
        sites.extend(found);
        tries += 1;
        if tries == MOST_TRIES {
            break;
        }
    }
    sites.sort_by(|p, q| q.merit.total_cmp(&p.merit));
    sites
}

/// The lattices of cells that a seed suggests: its own, and those in which it is a box or a grid.
fn readings(grown: &Lattice, seed: Quad, grey: &Pyramid<1>) -> Vec<Lattice> {
    let (short, long) = extent(grown);
    let mut lattices = vec![grown.clone()];
    if short >= 2 && long <= 5 && grown.pitch() >= LEAST_PITCH * 3.0 {
        lattices.push(grown.in_thirds().snapped(grey));
    }
    if short <= 2 && grown.pitch() >= LEAST_PITCH * 9.0 {
        lattices.push(
            Lattice::over(seed, 3)
                .snapped(grey)
                .in_thirds()
                .snapped(grey),
        );
    }
    lattices.retain(|it| extent(it).0 >= 4 && it.pitch() >= LEAST_PITCH);
    lattices
}

fn extent(lattice: &Lattice) -> (usize, usize) {
    let (rows, columns) = (lattice.rows(), lattice.columns());
    (rows.min(columns), rows.max(columns))
}

/// The lattice itself if it has another size, and each nine by nine that it may be or hold.
fn sites_in(lattice: Lattice, grey: &Pyramid<1>) -> Vec<Site> {
    let (short, long) = extent(&lattice);
    let mut sites = Vec::new();
    if short != 9 || long != 9 {
        sites.push(Site::new(
            lattice.clone(),
            Rulings::of(&lattice, grey).clarity(),
        ));
    }
    if short >= 6 && long >= 8 {
        let lattice = lattice.completed(grey);
        let rulings = Rulings::of(&lattice, grey);
        let starts = (0..=lattice.rows() - 9)
            .flat_map(|top| (0..=lattice.columns() - 9).map(move |left| (top, left)));
        // On squared paper or a spreadsheet, only heavy lines tell a sudoku from part of a 16x16.
        let mut starts: Vec<_> = starts
            .filter(|&(top, left)| short < 12 || rulings.boxiness(top, left) > 0.2)
            .map(|(top, left)| (top, left, rulings.merit(top, left)))
            .collect();
        starts.sort_by(|p, q| q.2.total_cmp(&p.2));
        while let Some(&(top, left, merit)) = starts.first() {
            let lattice = lattice.nine_from(top, left).snapped(grey).upright();
            sites.push(Site::new(lattice, merit));
            starts.retain(|it| it.0.abs_diff(top) >= 9 || it.1.abs_diff(left) >= 9);
        }
    }
    sites.retain(|site| site.merit >= FAINT);
    sites
}
