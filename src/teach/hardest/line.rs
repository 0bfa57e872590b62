//! The steps of a way through, each with what it costs to read.

use std::rc::Rc;

use crate::board::Grid;
use crate::narrate::Narration;
use crate::solve::Solver;
use crate::step::{Step, Technique};
use crate::techniques::{ShortNets, best_tridagon};

/// What it costs, in frames, to take up a step at all.
const STEP: usize = 6;
/// Each frame beyond this many counts several times over.
const MOST_FRAMES: usize = 76;

pub struct PricedStep {
    pub grid: Grid,
    pub step: Step,
    pub cost: usize,
}

impl PricedStep {
    pub fn is_short(&self) -> bool {
        self.cost <= STEP + MOST_FRAMES
    }

    pub fn new(step: Step, grid: &Grid) -> Rc<Self> {
        let mut narration = Narration::words_only();
        narration.rewrite(&step, grid);
        let frames = narration.frames().len();
        Rc::new(Self {
            grid: *grid,
            step,
            cost: STEP + frames + 50 * frames.saturating_sub(MOST_FRAMES),
        })
    }
}

pub fn short_nets<'a>(solver: &'a Solver, grid: &'a Grid) -> ShortNets<'a> {
    let tridagon = solver
        .repertoire
        .contains(Technique::Tridagon)
        .then(|| best_tridagon(grid));
    ShortNets::new(grid, tridagon.flatten(), &solver.cancel)
}
