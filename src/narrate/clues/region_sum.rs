//! What one part of a region sum line says of the others.

use super::groups;
use super::reason::{Now, Reason, numbers};
use crate::board::{Amounts, CellSet, Group, RegionSum};
use crate::words::{Message, msg};

pub fn reasons(line: &RegionSum, now: Now) -> Vec<Reason> {
    let totals = Vec::from_iter(line.0.iter().map(|run| (run.0, run.totals(now.choices))));
    if let Some(&(cells, _)) = totals.iter().find(|it| it.1.range().is_none()) {
        return vec![Reason::dead_end(msg!(group_too_few, cells), cells)];
    }
    let ranges = totals
        .iter()
        .filter_map(|&(cells, it)| Some((cells, it.range()?)));
    let floor = ranges
        .clone()
        .max_by_key(|it| it.1.0)
        .map(|it| (it.0, false, it.1.0));
    let cap = ranges
        .min_by_key(|it| it.1.1)
        .map(|it| (it.0, true, it.1.1));
    let bounds = [floor, cap].into_iter().flatten();
    let exact =
        |&(cells, it): &(CellSet, Amounts)| Some((cells, it.range().filter(|it| it.0 == it.1)?.0));
    let known = totals.iter().find_map(exact);
    let mut leads = Vec::from_iter(bounds.map(|(cells, is_most, sum)| {
        let allowed = if is_most {
            Amounts::from_to(0, sum)
        } else {
            Amounts::from_to(sum, 45)
        };
        (
            vec![msg!(region_sum_bound, cells, is_most, sum)],
            allowed,
            cells,
            0,
        )
    }));
    if let Some((cells, sum)) = known {
        leads = vec![(
            vec![msg!(region_sum_known, cells, sum)],
            Amounts::from_to(sum, sum),
            cells,
            0,
        )];
    } else {
        leads.push(exactly(&totals, line.totals(now.choices), &leads));
    }
    let each = leads.iter().flat_map(|(lead, allowed, witnesses, rank)| {
        let of_run = |&run: &Group| groups::reasons(run, *allowed, lead, *witnesses, now);
        line.0.iter().flat_map(of_run).map(move |it| Reason {
            rank: it.rank + rank,
            ..it
        })
    });
    each.collect()
}

/// Sentences, the sums that they leave for each part, the cells that they are about, and a rank.
type Lead = (Vec<Message>, Amounts, CellSet, u8);

/// Both bounds, and each gap between them.
fn exactly(totals: &[(CellSet, Amounts)], common: Amounts, bounds: &[Lead]) -> Lead {
    let mut words = Vec::from_iter(bounds.iter().flat_map(|it| it.0.clone()));
    let mut left = bounds.iter().fold(Amounts::ALL, |all, it| all.and(it.1));
    for &(cells, possible) in totals {
        let gaps = left.and(Amounts(!possible.0));
        words.extend(
            (gaps.0 != 0).then(|| msg!(region_sum_gaps, cells, sum_names = numbers(gaps.iter()))),
        );
        left = left.and(possible);
    }
    words
        .extend((common.0 != 0).then(|| msg!(region_sum_left, sum_names = numbers(common.iter()))));
    (words, common, totals.iter().map(|it| it.0).collect(), 2)
}
