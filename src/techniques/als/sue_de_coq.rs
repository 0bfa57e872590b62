//! Sue de Coq: cells where a line crosses a box, locked by a set in each.

use super::Als;
use crate::board::{CandidateSet, CellSet, Grid, House, HouseSet};
use crate::step::{Pattern, Premise, Step, SueDeCoq, Technique};
use crate::techniques::{Context, Found};

pub fn sue_de_coq(context: &Context, found: &mut Found) {
    let grid = context.grid;
    let mut by_house: [Vec<&Als>; 27] = Default::default();
    for set in context.almost_locked_sets() {
        set.cells
            .common_houses()
            .iter()
            .for_each(|house| by_house[house.index()].push(set));
    }
    for line in HouseSet::LINES {
        for block in HouseSet::BOXES {
            let crossing = line.cells() & block.cells() & grid.open_cells();
            let cores = crossing
                .iter()
                .map(|cell| crossing.without(cell))
                .chain([crossing]);
            for core in cores.filter(|core| !core.without_first().is_empty()) {
                let digits = grid.candidates_in(core);
                let surplus = digits.len().saturating_sub(core.len());
                // A set takes all but one of its digits away from the core.
                let taken = |set: &Als| (set.digits & digits).len().saturating_sub(1);
                let helpers = |house: House| {
                    let sets = by_house[house.index()].iter();
                    sets.filter(move |set| {
                        !set.cells.intersects(core) && (1..surplus).contains(&taken(set))
                    })
                };
                for in_line in helpers(line) {
                    for in_block in helpers(block) {
                        if !(in_line.digits & in_block.digits).intersects(digits)
                            && taken(in_line) + taken(in_block) == surplus
                        {
                            found.extend(step(grid, core, (line, in_line), (block, in_block)));
                        }
                    }
                }
            }
        }
    }
}

fn step(
    grid: &Grid,
    core: CellSet,
    (line, in_line): (House, &Als),
    (block, in_block): (House, &Als),
) -> Option<Step> {
    let cells = core | in_line.cells | in_block.cells;
    let locked_in = |house: House, own: &Als, other: &Als| {
        CandidateSet::product(
            own.digits | (grid.candidates_in(core) - other.digits),
            house.cells() - cells,
        )
    };
    let eliminations = (locked_in(line, in_line, in_block) | locked_in(block, in_block, in_line))
        & *grid.all_candidates();
    let pattern = SueDeCoq {
        core,
        line,
        line_cells: in_line.cells,
        block,
        block_cells: in_block.cells,
    };
    (!eliminations.is_empty() && !in_line.cells.intersects(in_block.cells)).then(|| {
        Step::removing(
            Technique::SueDeCoq,
            &eliminations,
            Premise::cells(cells),
            Pattern::SueDeCoq(Box::new(pattern)),
        )
    })
}
