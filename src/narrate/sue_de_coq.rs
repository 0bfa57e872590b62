//! Sue de Coq: cells in a line and a box that have exactly as many digits as they need.

use super::Role;
use super::teller::{Teller, say, summarize};
use super::words::{agree, all, any, counted, number};
use crate::board::CandidateSet;
use crate::step::SueDeCoq;

pub fn tell(teller: &mut Teller, pattern: &SueDeCoq) {
    let &SueDeCoq {
        core,
        line,
        line_cells,
        block,
        block_cells,
    } = pattern;
    let grid = teller.grid;
    let cells = core | line_cells | block_cells;
    let (in_line, in_block) = (
        grid.candidates_in(line_cells),
        grid.candidates_in(block_cells),
    );
    let in_core = grid.candidates_in(core) - in_line - in_block;
    let sides = [
        (line, line_cells, in_line, 0),
        (block, block_cells, in_block, 1),
    ];
    let marker = teller.out.keep();
    marker
        .houses([line, block], Role::Context)
        .whole_set(grid, core, Role::Pattern);
    say!(
        teller,
        "Where {line} crosses {block}, {} have the candidates {} between them.",
        all(core),
        all(grid.candidates_in(core))
    );
    for (house, partners, digits, group) in sides {
        teller
            .out
            .keep()
            .whole_set(grid, partners, Role::Group(group));
        say!(
            teller,
            "Elsewhere in {house}, {} can only be {}. Call {} set {}.",
            all(partners),
            any(digits),
            agree(partners.len(), "it", "them"),
            Role::letter(group)
        );
    }
    let twice = in_line & in_block;
    let (size, digits) = (counted(cells.len(), "cell"), grid.candidates_in(cells));
    say!(
        teller,
        "Together that makes {size} to fill, with only {} digits: {}.",
        number(digits.len()),
        all(digits)
    );
    for (house, own) in [(line, in_line | in_core), (block, in_block)] {
        let once = own - twice;
        let (fit, none) = match once.len() {
            0 => continue,
            1 => ("fits", "it cannot"),
            2 => ("fit", "neither can"),
            _ => ("fit", "none can"),
        };
        let places = CandidateSet::product(once, cells) & *grid.all_candidates();
        say!(
            teller,
            "Among these cells, {} {fit} only in {house}, so {none} be used twice.",
            all(once)
        )
        .house(house, Role::Pattern)
        .candidates(places, Role::Assumed);
    }
    if twice.is_empty() {
        say!(
            teller,
            "So no digit is spare: to fill the {size}, each digit must be used."
        );
    } else {
        say!(
            teller,
            "Only {} can be used twice. To fill the {size}, {} must go in both sets, and each other digit must be used too.",
            all(twice),
            agree(twice.len(), "it", "they")
        );
    }
    let mut left = teller.removed();
    for (house, _, own, _) in sides {
        let used = own | in_core;
        let removed = left & CandidateSet::product(used, house.cells());
        left = left - removed;
        if !removed.is_empty() {
            let lead = format_args!("{house} gets its {} in these cells, so", all(used));
            teller
                .conclude_some(removed, lead)
                .house(house, Role::Pattern);
        }
    }
    summarize!(
        teller,
        "In {line} and {block}, it takes all of {1} to fill {0}, so",
        all(cells),
        all(digits)
    );
}
