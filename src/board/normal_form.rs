//! One form for all the disguises of a classic position.
//!
//! Each row, column and digit gets a fingerprint from its cells, and each cell one from its row,
//! column, box and digits, until all differ. Nothing in that depends on their order, so they can be
//! sorted by it.

use std::array::from_fn;

use super::disguise::inverse;
use super::{Cell, Disguise, Position};

/// Those of the rows, the columns and the digits.
type Fingerprints = [[u64; 9]; 3];

impl Disguise {
    /// The disguise that gives this position its normal form.
    pub fn normalizing(position: &Position) -> Self {
        let (mut prints, mut alike) = ([[1; 9], [1; 9], [2; 9]], usize::MAX);
        for _ in 0..100 {
            prints = refined(position, &prints);
            let mut sorted: [u64; 27] = from_fn(|at| prints[at / 9][at % 9]);
            sorted.sort_unstable();
            let ties = Vec::from_iter(sorted.windows(2).filter(|it| it[0] == it[1]));
            let Some(tie) = ties.first() else { break };
            // What cannot be told apart is symmetric, so it makes no difference which is singled out.
            if std::mem::replace(&mut alike, ties.len()) == ties.len() {
                prints
                    .as_flattened_mut()
                    .iter_mut()
                    .find(|it| **it == tie[0])
                    .into_iter()
                    .for_each(|it| *it ^= 1);
            }
        }
        let [rows, columns, digits] = prints;
        let mut order: [usize; 9] = from_fn(|at| at);
        order.sort_unstable_by_key(|&at| digits[at]);
        Self {
            rows: in_bands(rows),
            columns: in_bands(columns),
            transposed: rows.iter().min() > columns.iter().min(),
            digits: inverse(order),
        }
    }
}

fn refined(position: &Position, [rows, columns, digits]: &Fingerprints) -> Fingerprints {
    let with_band = |lines: &[u64; 9]| -> [u64; 9] {
        from_fn(|at| mixed(lines[at].wrapping_add(mixed(sum(&lines[at / 3 * 3..][..3])))))
    };
    let (rows, columns, mut next) = (with_band(rows), with_band(columns), [[0_u64; 9]; 3]);
    for cell in Cell::all() {
        let (row, column, placed) = (
            cell.row().offset(),
            cell.column().offset(),
            position.grid.digit(cell),
        );
        let held = position.grid.candidates(cell) | placed.into_iter().collect();
        let role = u64::from(placed.is_some()) + u64::from(position.givens.contains(cell));
        let content = held
            .iter()
            .fold(role, |all, it| all.wrapping_add(digits[it.index()]));
        let print = mixed(sum(&[content, rows[row], columns[column]]));
        for (kind, at) in [(0, row), (1, column)]
            .into_iter()
            .chain(held.iter().map(|it| (2, it.index())))
        {
            next[kind][at] = next[kind][at].wrapping_add(print);
        }
    }
    let before = [rows, columns, *digits];
    from_fn(|kind| from_fn(|at| mixed(next[kind][at] ^ before[kind][at].rotate_left(17))))
}

/// A new place for each line, which keeps each three together.
fn in_bands(prints: [u64; 9]) -> [usize; 9] {
    let mut order: [usize; 9] = from_fn(|at| at);
    order.sort_unstable_by_key(|&at| (sum(&prints[at / 3 * 3..][..3]), at / 3, prints[at]));
    inverse(order)
}

fn sum(prints: &[u64]) -> u64 {
    prints.iter().fold(0, |all, &it| all.wrapping_add(it))
}

/// Ratings depend on this, so it cannot be a hash that may change.
fn mixed(print: u64) -> u64 {
    let spread = (print ^ print >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 29)
        .wrapping_mul(0xbf58_476d_1ce4_e5b9)
        .rotate_left(32)
}
