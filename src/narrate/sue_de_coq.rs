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
        .set(core, Role::Pattern)
        .contents(grid, core, Role::Pattern);
    say!(
        teller,
        "Where {line} crosses {block}, {} have the candidates {} between them.",
        all(core),
        all(grid.candidates_in(core))
    );
    for (house, partners, digits, group) in sides {
        let marker = teller.out.keep();
        marker
            .set(partners, Role::Group(group))
            .contents(grid, partners, Role::Pattern);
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
    if twice.is_empty() {
        say!(
            teller,
            "Together that makes {size}, with just {} digits to fill them: {}.",
            number(digits.len()),
            all(digits)
        );
    } else {
        say!(
            teller,
            "Together that makes {size} to fill with {}. Only {} can be used twice, once in each set.",
            all(digits),
            all(twice)
        );
    }
    for (house, _, own, _) in sides {
        let once = (own | in_core) - twice;
        if !once.is_empty() {
            say!(
                teller,
                "Among these cells, {} {} only in {house}, so {} be used twice.",
                all(once),
                agree(once.len(), "fits", "fit"),
                match once.len() {
                    1 => "it cannot",
                    2 => "neither can",
                    _ => "none can",
                }
            )
            .house(house, Role::Pattern)
            .candidates(
                CandidateSet::product(once, cells) & *grid.all_candidates(),
                Role::Assumed,
            );
        }
    }
    say!(
        teller,
        "There is no digit to spare, then: to fill the {size}, every one must be used{}.",
        if twice.is_empty() {
            ""
        } else {
            " as often as it can be"
        }
    );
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
        "{} must use up {} in {line} and {block}, so",
        all(cells),
        all(digits)
    );
}
