//! The sums that follow from the stated ones, since the digits of every house make the same.

use crate::board::{CellSet, Clue, Equation, House, Rules};

/// A larger sum seldom rules out enough to pay for looking at it.
const MOST_DISTINCT: usize = 6;
const MOST_MIXED: usize = 5;
const MOST_REGIONS: u32 = 4;

/// For each area, what the sums within it leave: as cells inside it, as cells outside it, and as the fewest of both.
pub fn implied_sums(rules: &Rules) -> Vec<Equation> {
    let of_clues = Vec::from_iter(rules.clues().iter().filter_map(Clue::equation));
    let (stated, mut covered) = ([rules.sums(), &of_clues].concat(), CellSet::EMPTY);
    let tiles = Vec::from_iter(stated.iter().filter(|sum| {
        let is_tile = sum.minus.is_empty() && !sum.plus.intersects(covered);
        covered |= sum.plus;
        is_tile
    }));
    let mut implied = Vec::new();
    if tiles.is_empty() {
        return implied;
    }
    for area in areas(rules) {
        let houses = area.len() / rules.size().get();
        let whole = Equation::adding(area, rules.size().house_sum() * houses as i32);
        let mut rests = [whole; 3];
        for tile in tiles.iter().filter(|it| it.plus.intersects(area)) {
            let (inner, outer) = (tile.plus & area, tile.plus - area);
            let takes = [outer.is_empty(), true, outer.len() < inner.len()];
            for (rest, _) in rests.iter_mut().zip(takes).filter(|it| it.1) {
                rest.plus -= inner;
                rest.minus |= outer;
                rest.amount -= tile.amount;
            }
        }
        for rest in rests.map(Equation::upright) {
            let is_useful = match rest.cells().len() {
                0 => rest.amount != 0,
                _ if rest == whole => false,
                1..=MOST_MIXED => true,
                count => {
                    count <= MOST_DISTINCT && rest.minus.is_empty() && rest.plus.all_differ(rules)
                }
            };
            if is_useful && !implied.contains(&rest) && !stated.contains(&rest) {
                implied.push(rest);
            }
        }
    }
    implied
}

/// Each house, each run of rows or of columns, and a few regions that touch.
fn areas(rules: &Rules) -> Vec<CellSet> {
    let size = rules.size().get();
    let mut areas = Vec::from_iter(rules.houses().iter().map(|it| it.cells(rules)));
    for line in [House::row, House::column] {
        for first in 0..size {
            let mut run = line(first).cells(rules);
            for next in first + 1..size {
                run |= line(next).cells(rules);
                areas.push(run);
            }
        }
    }
    let regions = Vec::from_iter(rules.boxes().iter().map(|it| it.cells(rules)));
    let choices =
        (0..1_u32 << regions.len()).filter(|it| (2..=MOST_REGIONS).contains(&it.count_ones()));
    let unions = choices.map(|choice| {
        let chosen = (0..regions.len()).filter(|place| choice >> place & 1 == 1);
        chosen.map(|place| regions[place]).collect::<CellSet>()
    });
    areas.extend(unions.filter(|it| it.is_connected()));
    areas
}
