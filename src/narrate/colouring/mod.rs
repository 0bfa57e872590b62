//! Simple colouring, multi-colouring and 3D Medusa: what the colours show.

mod colours;

use super::facts::{can_only_be, ruled_out_by};
use super::marker::Marker;
use super::narrator::{Narrator, ask, conclude, say, summarize};
use super::{Role, Strength};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Rules};
use crate::step::{Colouring, Finding};
use crate::words::{Message, msg};
pub use colours::in_telling_order;
use colours::{Colours, paint};

pub fn tell(narrator: &mut Narrator, colouring: &Colouring) {
    let rules = narrator.rules();
    ask!(narrator: colour_question);
    let colouring = &in_telling_order(colouring);
    let colours = &Colours::new(colouring);
    paint(narrator, colouring, colours);
    let (false_colour, failure) = match colouring.finding {
        Finding::Trap => return trap(narrator, colours, [0, 1]),
        Finding::Bridge(pair) => {
            let opposites = not_both(narrator, colours, pair).map(|colour| colour ^ 1);
            let [letter_text, other_letter_text] = opposites.map(Role::letter);
            say!(narrator: colour_opposites, letter_text, other_letter_text);
            return trap(narrator, colours, opposites);
        }
        Finding::Clash(pair) => {
            let colour = colours.colour_of(pair[0]);
            let marker = say!(narrator: colour_not_true, letter_text = Role::letter(colour);
                {clash(pair, rules)});
            mark_clash(colours.suppose(marker, colour), pair, rules);
            (colour, clash(pair, rules))
        }
        Finding::Emptied(cell, colour) => {
            empty(narrator, colours, cell, colour);
            (colour, msg!(colour_summary_emptied, cell))
        }
        Finding::Squeezed(pairs) => {
            let [[colour, one], [_, other]] = pairs.map(|pair| not_both(narrator, colours, pair));
            let [letter_text, other_letter_text] = [one, other].map(Role::letter);
            say!(narrator: colour_squeezed, letter_text, other_letter_text,
                false_letter_text = Role::letter(colour));
            (colour, msg!(colour_summary_squeezed))
        }
    };
    let [letter_text, other_letter_text] = [false_colour, false_colour ^ 1].map(Role::letter);
    conclude!(narrator: colour_decided, letter_text, other_letter_text);
    summarize!(narrator: colour_summary_false, digits = colours.digits, letter_text; {failure});
}

/// Says why the colours of two candidates cannot both be true, and gives those colours.
fn not_both(narrator: &mut Narrator, colours: &Colours, pair: [Candidate; 2]) -> [u8; 2] {
    let (rules, both) = (narrator.rules(), pair.map(|it| colours.colour_of(it)));
    let [letter_text, other_letter_text] = both.map(Role::letter);
    say!(narrator: colour_not_both, letter_text, other_letter_text; {clash(pair, rules)})
        .with(|marker| mark_clash(marker, pair, rules));
    both
}

/// Shows how a colour would take every digit from a cell.
fn empty(narrator: &mut Narrator, colours: &Colours, cell: Cell, colour: u8) {
    let grid = narrator.grid;
    let with_rival = |option| Some((colours.rival(colour, option, grid.rules())?, option));
    let rivals = Vec::from_iter(grid.candidates(cell).at(cell).filter_map(with_rival));
    let marker = say!(narrator: {can_only_be(grid, cell)}; colour_empties, cell,
        letter_text = Role::letter(colour), candidate_names = rivals.iter().map(|it| it.0));
    let marker = colours.suppose(marker, colour).cell(cell, Role::Conflict);
    rivals.into_iter().fold(marker, |marker, (rival, option)| {
        marker.excluding(rival, [option].into_iter().collect())
    });
}

/// The removals that each of two colours would make, where one of the colours is true.
fn trap(narrator: &mut Narrator, colours: &Colours, either: [u8; 2]) {
    let (rules, removed) = (narrator.rules(), narrator.removed());
    for (is_second, colour) in [(false, either[0]), (true, either[1])] {
        let (mut left, letter_text) = (removed, Role::letter(colour));
        while let Some(rival) = left.iter().find_map(|it| colours.rival(colour, it, rules)) {
            let Candidate { cell, digit } = rival;
            let case = match left == removed {
                true => msg!(colour_case, is_second, letter_text, cell, digit),
                false => msg!(colour_case_also, letter_text, cell, digit),
            };
            let hit = left & CandidateSet::rivals(rival, rules);
            left = left - hit;
            let marker = say!(narrator: {case}; {ruled_out_by(rival.into(), hit, rules)});
            colours.suppose(marker, colour).excluding(rival, hit);
        }
    }
    conclude!(narrator: cases_agree, count = either.len());
    let [letter_text, other_letter_text] = either.map(Role::letter);
    summarize!(narrator: colour_summary_either, digits = colours.digits, letter_text, other_letter_text);
}

/// Why two candidates cannot both be true.
fn clash([one, other]: [Candidate; 2], rules: &Rules) -> Message {
    let (cell, digit, cells) = (one.cell, one.digit, CellSet::of(one.cell).with(other.cell));
    let digits = DigitSet::of(digit).with(other.digit);
    match cell.unit_with(other.cell, rules) {
        Some(house) if cell != other.cell => msg!(colour_clash_in_house, house, digit, cells),
        _ if let Some(move_name) = crate::narrate::move_name(cell, other.cell, rules) => {
            msg!(move_clash, cell, other_cell = other.cell, move_name, digit)
        }
        _ => msg!(colour_clash_in_cell, cell, digits),
    }
}

fn mark_clash<'a>(marker: Marker<'a>, [one, other]: [Candidate; 2], rules: &Rules) -> Marker<'a> {
    let cells = CellSet::of(one.cell).with(other.cell);
    let house = if one.cell == other.cell {
        CellSet::EMPTY
    } else {
        cells
    };
    marker
        .shared_house(house, Role::Context, rules)
        .cells(cells, Role::Conflict)
        .candidate(one, Role::Conflict)
        .candidate(other, Role::Conflict)
        .link(one, other, Strength::Weak)
}
