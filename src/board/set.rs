//! Small sets, each one machine word or two.

use std::{fmt, ops};

use super::{Cell, Digit};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $item:ty, $bits:ty, $size:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        #[allow(dead_code, reason = "not every kind of set needs every method")]
        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self(<$bits>::MAX >> (<$bits>::BITS - $size));

            /// Bit 0 is the first member; bits beyond the last are dropped.
            pub(crate) const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            pub(crate) const fn of(member: $item) -> Self {
                Self(1 << member.index())
            }

            /// Whether the set holds this member.
            pub const fn contains(self, member: $item) -> bool {
                self.0 & Self::of(member).0 != 0
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the set has no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The members, in order.
            pub fn iter(self) -> $iter {
                $iter(self)
            }

            pub(crate) const fn first(self) -> Option<$item> {
                match self.0 {
                    0 => None,
                    bits => Some(<$item>::from_index(bits.trailing_zeros() as usize)),
                }
            }

            pub(crate) const fn last(self) -> Option<$item> {
                match self.0.checked_ilog2() {
                    None => None,
                    Some(index) => Some(<$item>::from_index(index as usize)),
                }
            }

            pub(crate) const fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// The only member, if there is exactly one.
            pub(crate) const fn single(self) -> Option<$item> {
                if self.without_first().is_empty() { self.first() } else { None }
            }

            /// Both members, if there are exactly two.
            pub(crate) const fn pair(self) -> Option<[$item; 2]> {
                match (self.without_first().single(), self.first()) {
                    (Some(second), Some(first)) => Some([first, second]),
                    _ => None,
                }
            }

            pub(crate) const fn with(self, member: $item) -> Self {
                Self(self.0 | Self::of(member).0)
            }

            pub(crate) const fn without(self, member: $item) -> Self {
                Self(self.0 & !Self::of(member).0)
            }

            pub(crate) fn insert(&mut self, member: $item) {
                *self = self.with(member);
            }

            pub(crate) fn remove(&mut self, member: $item) {
                *self = self.without(member);
            }

            /// The members that come after this one.
            pub(crate) const fn after(self, member: $item) -> Self {
                Self(self.0 & (!1 << member.index()))
            }

            pub(crate) const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub(crate) const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }
        }

        /// The members of a set, in order.
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                let member = self.0.first()?;
                self.0 = self.0.without_first();
                Some(member)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, ops::BitOr::bitor)
            }
        }

        impl ops::Not for $set {
            type Output = Self;

            fn not(self) -> Self {
                Self(self.0 ^ Self::ALL.0)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        operator!($set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        operator!($set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        operator!($set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
}

macro_rules! operator {
    ($set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        #[allow(
            clippy::suspicious_arithmetic_impl,
            reason = "a set difference is a mask"
        )]
        impl ops::$op for $set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl ops::$assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use {bit_set, operator};

bit_set!(
    /// A set of digits, such as the candidates of a cell.
    DigitSet, Digits, Digit, u16, 9
);
bit_set!(
    /// A set of cells.
    CellSet, Cells, Cell, u128, 81
);
