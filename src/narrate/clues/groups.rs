//! What a few cells that all differ can be, once it is known what they may add up to.

use super::reason::{Now, Reason, numbers};
use crate::board::{Amounts, Cell, CellSet, DigitSet, Group};
use crate::words::{Message, msg};

/// More amounts than this are not listed.
const MOST_LISTED: usize = 5;

/// The reasons that follow once `lead` has said that the group makes one of these totals.
pub fn reasons(
    group: Group,
    totals: Amounts,
    lead: &[Message],
    witnesses: CellSet,
    now: Now,
) -> Vec<Reason> {
    let mut left = *now.choices;
    let Some((least, most)) = totals
        .range()
        .filter(|_| group.keep_totals(&mut left, totals).is_some())
    else {
        return vec![
            Reason::dead_end(falls_short(group, totals, now), witnesses | group.0)
                .after(lead.to_vec()),
        ];
    };
    let mut reasons = Vec::new();
    for cell in group.0.iter().filter(|&it| left[it] != now.choices[it]) {
        let (own, cells) = (CellSet::of(cell), group.0.without(cell));
        let mut add = |words, gone, rank| {
            let reason = Reason::new(words, own, gone).after(lead.to_vec());
            reasons.push(reason.from(witnesses | cells, rank));
        };
        let Some((low, high)) = Group(cells)
            .totals(now.choices)
            .range()
            .filter(|_| !cells.is_empty())
        else {
            // With nothing to add, the last of the lead is the reason itself.
            let (words, lead) = lead
                .split_last()
                .map_or((Message::default(), lead), |it| (it.0.clone(), it.1));
            reasons.push(
                Reason::new(words, own, !left[cell])
                    .after(lead.to_vec())
                    .from(witnesses, 0),
            );
            continue;
        };
        add(
            msg!(group_others, cell, cells, is_most = false, sum = low),
            DigitSet::from_to(most - low + 1, 9),
            1,
        );
        add(
            msg!(group_others, cell, cells, is_most = true, sum = high),
            DigitSet::from_to(1, least - high - 1),
            1,
        );
        let gone = (now.choices[cell] - left[cell]) & DigitSet::from_to(least - high, most - low);
        add(no_rest(cell, gone, cells, totals, now), gone, 3);
    }
    reasons
}

fn no_rest(
    cell: Cell,
    gone_digits: DigitSet,
    cells: CellSet,
    totals: Amounts,
    now: Now,
) -> Message {
    let possible = Group(cells).totals(now.choices);
    let (low, high) = possible.range().unwrap_or_default();
    let rests = gone_digits
        .iter()
        .flat_map(|digit| totals.iter().map(move |it| it - digit.value()));
    let mut rests = Vec::from_iter(rests.filter(|it| (low..=high).contains(it)));
    rests.sort_unstable();
    rests.dedup();
    let has_repeat = rests
        .iter()
        .any(|&it| possible.iter().any(|total| total == it));
    match rests.len() {
        1..=MOST_LISTED => msg!(
            group_no_rest,
            gone_digits,
            cell,
            cells,
            sum_names = numbers(rests),
            has_repeat
        ),
        _ => msg!(group_no_rests, gone_digits, cell, cells),
    }
}

/// Why the group makes none of these totals.
pub fn falls_short(Group(cells): Group, totals: Amounts, now: Now) -> Message {
    let possible = Group(cells).totals(now.choices);
    match (possible.range(), totals.range()) {
        (None, _) => msg!(group_too_few, cells),
        (Some((sum, _)), Some((_, most))) if sum > most => {
            msg!(group_but, cells, is_most = false, sum)
        }
        (Some((_, sum)), Some((least, _))) if sum < least => {
            msg!(group_but, cells, is_most = true, sum)
        }
        _ if possible.iter().count() <= MOST_LISTED => {
            msg!(group_but_only, cells, sum_names = numbers(possible.iter()))
        }
        _ => msg!(group_but_not, cells),
    }
}
