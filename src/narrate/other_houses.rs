//! Hidden windows, common peers and the law of leftovers.

use super::cross_hatch::CrossHatch;
use super::facts::fits_only;
use super::moves::move_name;
use super::narrator::{Narrator, ask, conclude, say, sentences, summarize};
use super::{Mark, Role};
use crate::board::{CandidateSet, CellSet, Digit, House, HouseKind, HouseSet, Unit};
use crate::step::Leftovers;
use crate::step::Premise;
use crate::words::{Message, msg};

/// Says why cells that nothing marks must hold every digit.
pub fn introduce_hidden_window(narrator: &mut Narrator, house: House) {
    let rules = narrator.rules();
    let touched = house.cells(rules).houses(rules);
    let windows = HouseKind::Window.houses();
    let beside = |lines: HouseSet| {
        let within = windows
            .iter()
            .filter(|it| it.cells(rules).is_subset(lines.cells(rules)));
        Some((lines, within.collect::<HouseSet>())).filter(|(_, within)| !within.is_empty())
    };
    match beside(touched & HouseSet::ROWS).or_else(|| beside(touched & HouseSet::COLUMNS)) {
        Some((houses, window_houses)) => {
            say!(narrator: hidden_window_beside, houses, window_houses, house)
                .houses(houses | window_houses, Role::Context)
        }
        None => say!(narrator: hidden_window_last, house).houses(windows, Role::Context),
    }
    .house(house, Role::Pattern);
}

pub fn hidden_window(narrator: &mut Narrator, house: House) {
    let (grid, digits) = (narrator.grid, narrator.step.changed_digits());
    let holders = CandidateSet::product(digits, house.cells(grid.rules())) & *grid.all_placed();
    ask!(narrator: hidden_window_question);
    introduce_hidden_window(narrator, house);
    let marker = narrator.out.keep().house(house, Role::Pattern);
    marker.digits(holders.cells(), Role::Pattern);
    conclude!(narrator: hidden_window_has, candidate_names = holders.iter());
    summarize!(narrator: hidden_window_summary, house, digits);
}

pub fn common_peers(narrator: &mut Narrator, house: House, digit: Digit) {
    let (grid, rules) = (narrator.grid, narrator.rules());
    let (places, losers) = (grid.places_in(house, digit), narrator.step.changed_cells());
    ask!(narrator: common_peers_question, house, digit);
    if HouseSet::HIDDEN.contains(house) {
        introduce_hidden_window(narrator, house);
    }
    let hatch = CrossHatch::new(grid, house, digit, CellSet::EMPTY);
    let marker = narrator.out.keep().house(house, Role::Pattern);
    marker.places(digit, places, Role::Pattern);
    hatch
        .clone()
        .show(say!(narrator: {fits_only(grid, house, digit)}; {hatch.reason()}));
    if let Some(unit @ Unit::Cage(cage)) = (places | losers).common_unit(rules) {
        let marker = narrator.out.keep();
        marker.mark([Mark::of_unit(unit, Role::Context)]);
        say!(narrator: common_peers_in_cage, cage, digit, house);
        conclude!(narrator: common_peers_no_repeat);
        summarize!(narrator: locked_summary, house, digit, other_house = unit)
            .blockers_of(grid, &Premise::House(house, digit));
        return;
    }
    for cell in losers {
        let moves = places
            .iter()
            .filter_map(|it| Some((it, move_name(cell, it, rules)?)));
        let moves = Vec::from_iter(moves);
        let mut left = places - moves.iter().map(|it| it.0).collect();
        let moves = moves.chunk_by(|one, next| one.1 == next.1).map(|alike| {
            let cells = CellSet::from_iter(alike.iter().map(|it| it.0));
            msg!(move_apart, cell, move_name = &alike[0].1, cells)
        });
        let shared = Vec::from_iter(std::iter::from_fn(|| {
            let unit = cell.unit_with(left.first()?, rules)?;
            let seen = left & unit.cells(rules);
            left -= seen;
            Some((unit, seen))
        }));
        let shares = shared.iter().enumerate().map(|(index, &(house, cells))| {
            msg!(
                common_peers_shares,
                is_first = index == 0,
                cell,
                house,
                cells
            )
        });
        say!(narrator: {Message::from_iter(shares.chain(moves))})
            .mark(shared.iter().map(|it| Mark::of_unit(it.0, Role::Context)))
            .cell(cell, Role::Excluded);
    }
    narrator.conclude_seeing(sentences!(common_peers_must, house, digit), places);
    summarize!(narrator: common_peers_summary, house, digit, cells = places);
}

pub fn leftovers(narrator: &mut Narrator, pattern: Leftovers) {
    let (houses, piece_houses, cells) = (pattern.lines, pattern.pieces, pattern.cells);
    let (grid, rules) = (narrator.grid, narrator.rules());
    let (in_lines, in_pieces) = (houses.cells(rules), piece_houses.cells(rules));
    let (inner, outer) = (in_lines - in_pieces, in_pieces - in_lines);
    let other_cells = (inner | outer) - cells;
    let letter = |side| Role::letter(u8::from(side != inner));
    let (letter_text, other_letter_text) = (letter(cells), letter(other_cells));
    ask!(narrator: leftovers_question);
    say!(narrator: leftovers_match, houses, piece_houses)
        .houses(houses, Role::Pattern)
        .houses(piece_houses, Role::Context);
    let marker = narrator.out.keep().houses(houses, Role::Context);
    marker.set(inner, Role::Group(0));
    say!(narrator: leftovers_inner, houses, cells = inner, piece_count = piece_houses.len());
    narrator.out.keep().set(outer, Role::Group(1));
    say!(narrator: leftovers_outer, houses = piece_houses, cells = outer)
        .houses(piece_houses, Role::Pattern);
    say!(narrator: leftovers_same);
    let Some(digit) = pattern.required else {
        let digits = narrator.step.changed_digits();
        let marker = conclude!(narrator: leftovers_lacks, letter_text = other_letter_text, digits);
        marker.contents(grid, other_cells, Role::Pattern);
        summarize!(narrator: leftovers_summary, houses, piece_houses, cells, other_cells);
        return;
    };
    let (places, holding_cells) = (cells & grid.places(digit), other_cells & grid.placed(digit));
    let marker = narrator.out.keep().digits(holding_cells, Role::Pattern);
    marker.places(digit, places, Role::Pattern);
    let reason = sentences!(
        leftovers_needs,
        other_letter_text,
        digit,
        holding_cells,
        letter_text,
        cells = places
    );
    narrator.conclude_seeing(reason, places);
    summarize!(narrator: leftovers_digit_summary, houses, piece_houses, cells, digit, other_cells);
}
