//! Sue de Coq: cells where a line crosses a box, locked by some cells in each.

use crate::board::{CandidateSet, Cell, CellSet, DigitSet, Grid, House, HouseSet};
use crate::step::{Pattern, Premise, Step, SueDeCoq, Technique};
use crate::techniques::combinations::members;
use crate::techniques::{Context, Found};

/// Cells of the line or of the box that must take some of the core's digits away from it.
#[derive(Clone, Copy)]
struct Partners {
    house: House,
    cells: CellSet,
    digits: DigitSet,
    /// How many more cells there are than digits of their own.
    taken: usize,
}

pub fn sue_de_coq(context: &Context, found: &mut Found) {
    let rules = context.rules();
    let grid = context.grid;
    let (mut in_line, mut in_block) = (Vec::new(), Vec::new());
    for line in context.houses & HouseSet::LINES {
        for block in grid
            .rules()
            .boxes()
            .iter()
            .take_while(|_| !context.is_cancelled())
        {
            let crossing = line.cells(rules) & block.cells(rules) & grid.open_cells();
            if crossing.without_first().is_empty() {
                continue;
            }
            let cores = crossing.iter().map(|cell| crossing.without(cell));
            for core in cores.chain([crossing]) {
                let digits = grid.candidates_in(core);
                let surplus = digits.len().saturating_sub(core.len());
                if core.len() < 2 || surplus < 2 || !list_partners(grid, core, line, &mut in_line) {
                    continue;
                }
                list_partners(grid, core, block, &mut in_block);
                for one in &in_line {
                    for other in &in_block {
                        if !(one.digits & other.digits).intersects(digits)
                            && one.taken + other.taken == surplus
                        {
                            found.extend(step(grid, core, one, other));
                        }
                    }
                }
            }
        }
    }
}

/// Lists the partners that the core has in a house, and says whether there are any.
fn list_partners(grid: &Grid, core: CellSet, house: House, all: &mut Vec<Partners>) -> bool {
    fn grow(
        grid: &Grid,
        shared: DigitSet,
        so_far: Partners,
        size: usize,
        rest: CellSet,
        all: &mut Vec<Partners>,
    ) {
        for cell in rest {
            let digits = so_far.digits | grid.candidates(cell);
            // The other side must be left two of the core's digits.
            if (shared - digits).without_first().is_empty() {
                continue;
            }
            let taken = (size + 1).saturating_sub(members((digits - shared).bits()));
            let grown = Partners {
                cells: so_far.cells.with(cell),
                digits,
                taken,
                ..so_far
            };
            all.extend((taken > 0).then_some(grown));
            grow(grid, shared, grown, size + 1, rest.after(cell), all);
        }
    }
    let none = Partners {
        house,
        cells: CellSet::EMPTY,
        digits: DigitSet::EMPTY,
        taken: 0,
    };
    all.clear();
    let others = (house.cells(grid.rules()) & grid.open_cells()) - core;
    let shared = grid.candidates_in(core);
    let leaves_two = |&cell: &Cell| !(shared - grid.candidates(cell)).without_first().is_empty();
    grow(
        grid,
        shared,
        none,
        0,
        others.iter().filter(leaves_two).collect(),
        all,
    );
    !all.is_empty()
}

fn step(grid: &Grid, core: CellSet, in_line: &Partners, in_block: &Partners) -> Option<Step> {
    let cells = core | in_line.cells | in_block.cells;
    let locked = |own: &Partners, other: &Partners| {
        let digits = own.digits | (grid.candidates_in(core) - other.digits);
        CandidateSet::product(digits, own.house.cells(grid.rules()) - cells)
    };
    let eliminations =
        (locked(in_line, in_block) | locked(in_block, in_line)) & *grid.all_candidates();
    let pattern = SueDeCoq {
        core,
        line: in_line.house,
        line_cells: in_line.cells,
        block: in_block.house,
        block_cells: in_block.cells,
    };
    (!eliminations.is_empty() && !in_line.cells.intersects(in_block.cells)).then(|| {
        let (premises, pattern) = (Premise::cells(cells), Pattern::SueDeCoq(Box::new(pattern)));
        Step::removing(Technique::SueDeCoq, &eliminations, premises, pattern)
    })
}
