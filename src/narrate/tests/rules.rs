//! What must hold of every narration.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet};
use crate::narrate::{Frame, Mark, Narration, Role, Strength};
use crate::step::Step;

/// Each rule that the narration of this step breaks.
pub fn faults(step: &Step, grid: &Grid) -> Vec<String> {
    let narration = Narration::of(step, grid);
    let mut faults = Vec::new();
    for frame in narration.frames() {
        let mut found = wording_faults(frame.text);
        found.extend(naming_faults(frame, grid));
        found.extend(mark_faults(frame.marks, grid));
        if frame.text.split_whitespace().count() > 40 {
            found.push("over 40 words".into());
        }
        faults.extend(found.iter().map(|fault| format!("{fault}: {}", frame.text)));
    }
    faults.extend(wording_faults(narration.summary()));
    faults.extend(mark_faults(narration.overview(), grid));
    if narration.summary().contains(". ") {
        faults.push(format!("not one sentence: {}", narration.summary()));
    }
    faults.extend(unstated_changes(step, &narration));

    let mut plain = Narration::words_only();
    plain.rewrite(step, grid);
    let is_same = |(one, other): (Frame, Frame)| one.text == other.text && one.marks.is_empty();
    if plain.summary() != narration.summary()
        || !plain.frames().zip(narration.frames()).all(is_same)
    {
        faults.push("the words alone differ".into());
    }
    let starts: Vec<_> = narration
        .outline()
        .map(|part| part.first_frame)
        .chain([narration.frames().len()])
        .collect();
    if starts.len() > 1 && (starts[0] != 0 || !starts.is_sorted_by(|a, b| a < b)) {
        faults.push(format!("the parts start at {starts:?}"));
    }
    faults
}

fn wording_faults(text: &str) -> Vec<String> {
    let slips = [
        "  ",
        " ,",
        " .",
        ",.",
        "..",
        " a 8",
        "=",
        "<",
        "This step shows",
    ];
    let slips = slips.iter().filter(|&slip| text.contains(slip));
    let mut faults: Vec<_> = slips.map(|slip| format!("{slip:?} in {text:?}")).collect();
    let is_cell = |sentence: &str| {
        sentence
            .get(..4)
            .is_some_and(|name| name.parse::<Cell>().is_ok())
    };
    let starts_well =
        |sentence: &str| sentence.starts_with(char::is_uppercase) || is_cell(sentence);
    if !text.split(". ").skip(1).all(starts_well) {
        faults.push(format!("no capital in {text:?}"));
    }
    faults
}

/// The cells, houses and digits that a text names.
#[derive(Default)]
struct Names {
    cells: CellSet,
    houses: HouseSet,
    digits: DigitSet,
}

impl Names {
    fn of(text: &str) -> Self {
        let mut names = Self::default();
        // After "row" one number names a house, and after "rows" a whole list does.
        let mut house_kind = None;
        for word in text
            .to_lowercase()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
        {
            if let Ok(cell) = word.parse() {
                names.cells.insert(cell);
                house_kind = None;
            } else if let Ok(digit) = word.trim_end_matches('s').parse::<Digit>() {
                match house_kind {
                    Some((letter, _)) => names
                        .houses
                        .insert(format!("{letter}{digit}").parse::<House>().unwrap()),
                    None => names.digits.insert(digit),
                }
                house_kind = house_kind.filter(|&(_, is_list)| is_list);
            } else if word != "and" {
                let is_kind = ["row", "rows", "column", "columns", "box", "boxes"].contains(&word);
                house_kind = word
                    .chars()
                    .next()
                    .filter(|_| is_kind)
                    .zip(Some(word.ends_with('s')));
            }
        }
        names
    }

    /// What marks point at, with the digits that can be seen in the marked cells.
    fn shown(marks: &[Mark], grid: &Grid) -> Self {
        let mut shown = Self::default();
        for mark in marks {
            match *mark {
                Mark::House(house, _) => shown.houses.insert(house),
                Mark::Candidate(one, _) | Mark::Ghost(one, _) => shown.digits.insert(one.digit),
                _ => {}
            }
            if !matches!(mark, Mark::House(..)) {
                shown.cells |= mark.cells();
            }
            shown.digits |= grid.candidates_in(mark.cells());
            shown.digits |= mark
                .cells()
                .iter()
                .filter_map(|cell| grid.digit(cell))
                .collect();
        }
        shown
    }
}

fn naming_faults(frame: Frame, grid: &Grid) -> Vec<String> {
    let (named, shown) = (Names::of(frame.text), Names::shown(frame.marks, grid));
    let cells = (named.cells - shown.cells)
        .iter()
        .map(|cell| cell.to_string());
    let houses = (named.houses - shown.houses)
        .iter()
        .map(|house| house.to_string());
    let digits = (named.digits - shown.digits)
        .iter()
        .map(|digit| digit.to_string());
    let missing = cells.chain(houses).chain(digits);
    missing
        .map(|name| format!("{name} is not marked"))
        .collect()
}

/// Marks must be true of the grid too.
fn mark_faults(marks: &[Mark], grid: &Grid) -> Vec<String> {
    let is_sound = |mark: &&Mark| match **mark {
        Mark::Candidate(one, Role::Excluded) | Mark::Ghost(one, _) => {
            grid.digit(one.cell).is_none()
        }
        Mark::Candidate(one, _) => grid.has(one),
        Mark::Digit(cell, _) => grid.digit(cell).is_some(),
        Mark::Link {
            from,
            to,
            strength: Strength::Weak,
        } => from.excludes(to),
        Mark::Link { from, to, .. } => from != to && grid.has(from) && grid.has(to),
        Mark::Sight { from, to } => {
            grid.digit(from).is_some() && (from.row() == to.row() || from.column() == to.column())
        }
        Mark::Set(cells, _) => !cells.is_empty(),
        Mark::House(..) | Mark::Cell(..) => true,
    };
    let unsound = marks.iter().filter(|mark| !is_sound(mark));
    let mut faults: Vec<_> = unsound.map(|mark| format!("{mark:?} is untrue")).collect();
    if marks.is_empty() {
        faults.push("no marks".into());
    }
    faults
}

/// The closing frames, and no others, show changes. Together they name and mark every one.
fn unstated_changes(step: &Step, narration: &Narration) -> Vec<String> {
    let is_change = |mark: &Mark| {
        matches!(
            mark,
            Mark::Ghost(_, Role::Placed) | Mark::Candidate(_, Role::Removed)
        )
    };
    let closing = narration
        .frames()
        .rev()
        .take_while(|frame| frame.marks.iter().any(is_change));
    let is_stated = |change: Candidate, mark: Mark| {
        let marking = closing.clone().filter(|frame| frame.marks.contains(&mark));
        let names = Names::of(
            &marking
                .map(|frame| frame.text)
                .collect::<Vec<_>>()
                .join(" "),
        );
        names.cells.contains(change.cell)
            && names.digits.contains(change.digit)
            && narration.overview().contains(&mark)
    };
    let placed = step
        .placements
        .iter()
        .map(|&one| (one, Mark::Ghost(one, Role::Placed)));
    let removed = step
        .eliminations
        .iter()
        .map(|&one| (one, Mark::Candidate(one, Role::Removed)));
    let unstated = placed
        .chain(removed)
        .filter(|&(change, mark)| !is_stated(change, mark));
    unstated
        .map(|(change, _)| format!("{change:?} is not stated"))
        .collect()
}
