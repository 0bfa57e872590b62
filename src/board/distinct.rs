//! Makes a sum from different digits, trying all sets of digits at once.
//!
//! With no digit twice, the digits used so far say all that matters of a partial way. There are
//! only 512 such sets, so a bit can stand for each.

use std::array::from_fn;

use super::{Digit, DigitSet};

/// Sets of digits. A set's own bits give the place of its bit here.
#[derive(Clone, Copy, PartialEq)]
struct DigitSets([u64; 8]);

/// For each of the digits 1 to 6, the places within a word of the sets that have it. The other
/// three digits choose the word.
const HAVING: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// The sets that add up to each amount.
static MAKING: [DigitSets; 46] = {
    let (mut making, mut set) = ([DigitSets::NONE; 46], 0);
    while set < 512 {
        let (mut amount, mut digit) = (0, 0);
        while digit < 9 {
            amount += (set >> digit & 1) * (digit + 1);
            digit += 1;
        }
        making[amount].0[set / 64] |= 1 << (set % 64);
        set += 1;
    }
    making
};

impl DigitSet {
    /// What the digits add up to.
    #[inline(always)]
    pub(crate) const fn total(self) -> i32 {
        const TOTALS: &[u8; 512] = &{
            let (mut totals, mut bits) = ([0; 512], 1_usize);
            while bits < 512 {
                totals[bits] = totals[bits & (bits - 1)] + bits.trailing_zeros() as u8 + 1;
                bits += 1;
            }
            totals
        };
        TOTALS[self.bits() as usize % 512] as i32
    }
}

impl DigitSets {
    const NONE: Self = Self([0; 8]);

    fn or(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    fn and(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Those that lack the digit, each with it added.
    fn adding(self, digit: Digit) -> Self {
        let ([a, b, c, d, e, f, g, _], index) = (self.0, digit.index());
        Self(match index {
            0..6 => self.0.map(|word| (word & !HAVING[index]) << (1 << index)),
            6 => [0, a, 0, c, 0, e, 0, g],
            7 => [0, 0, a, b, 0, 0, e, f],
            _ => [0, 0, 0, 0, a, b, c, d],
        })
    }

    /// Those that have the digit, each with it taken out.
    fn dropping(self, digit: Digit) -> Self {
        let ([_, b, c, d, e, f, g, h], index) = (self.0, digit.index());
        Self(match index {
            0..6 => self.0.map(|word| (word & HAVING[index]) >> (1 << index)),
            6 => [b, 0, d, 0, f, 0, h, 0],
            7 => [c, d, 0, 0, g, h, 0, 0],
            _ => [e, f, g, h, 0, 0, 0, 0],
        })
    }
}

/// The digits that some way uses in each cell, and those that every way uses. No way makes
/// up a set that is crossed off.
pub fn fit(
    options: &[DigitSet],
    amount: i32,
    crossed_off: &[DigitSet],
) -> Option<([DigitSet; 9], DigitSet)> {
    let begun = begun(options);
    let mut whole = begun[options.len()].and(*MAKING.get(usize::try_from(amount).ok()?)?);
    for set in crossed_off {
        whole.0[usize::from(set.bits() / 64)] &= !(1 << (set.bits() % 64));
    }
    let used = used(options, &begun, whole)?;
    let possible: DigitSet = used.into_iter().collect();
    let required = possible
        .iter()
        .filter(|&digit| whole.adding(digit).is_empty())
        .collect();
    Some((used, required))
}

/// The digits that each cell has in some way to make one of the amounts, which have a bit each.
pub fn fit_any(options: &[DigitSet], amounts: u64) -> Option<[DigitSet; 9]> {
    let (begun, mut wanted) = (begun(options), DigitSets::NONE);
    let mut left = amounts & ((1 << MAKING.len()) - 1);
    while left != 0 {
        wanted = wanted.or(MAKING[left.trailing_zeros() as usize]);
        left &= left - 1;
    }
    used(options, &begun, begun[options.len()].and(wanted))
}

/// A bit for each amount that can be made.
pub fn totals(options: &[DigitSet]) -> u64 {
    let mut totals = 0;
    for (mut sets, word) in begun(options)[options.len()].0.into_iter().zip(0..) {
        while sets != 0 {
            totals |= 1 << DigitSet::from_bits(word * 64 + sets.trailing_zeros() as u16).total();
            sets &= sets - 1;
        }
    }
    totals
}

/// For each number of cells, the sets that the first so many can hold.
#[inline(always)]
fn begun(options: &[DigitSet]) -> [DigitSets; 10] {
    let mut begun = [MAKING[0]; 10];
    for (place, digits) in options.iter().enumerate() {
        let longer = digits.iter().map(|digit| begun[place].adding(digit));
        begun[place + 1] = longer.fold(DigitSets::NONE, DigitSets::or);
    }
    begun
}

/// The digits that each cell has on the way to one of the `whole` sets.
#[inline(always)]
fn used(options: &[DigitSet], begun: &[DigitSets; 10], whole: DigitSets) -> Option<[DigitSet; 9]> {
    if whole.is_empty() {
        return None;
    }
    let (mut used, mut going_on) = ([DigitSet::EMPTY; 9], whole);
    for (place, digits) in options.iter().enumerate().rev() {
        going_on = digits.iter().fold(DigitSets::NONE, |all, digit| {
            let shorter = going_on.dropping(digit).and(begun[place]);
            if !shorter.is_empty() {
                used[place].insert(digit);
            }
            all.or(shorter)
        });
    }
    Some(used)
}
