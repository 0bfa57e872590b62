use std::sync::LazyLock;
use std::{fmt, ops, str::FromStr};

use super::set::{bit_set, operator};
use super::{Expected, HouseKind, ParseError};

/// A row, a column or a box. It displays as `row 3`, `column 5` or `box 9`; boxes run left to
/// right, then down. A variant has other houses too, such as `piece 4` or `diagonal 1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl HouseKind {
    /// The house of this kind at an offset from the first.
    pub const fn house(self, offset: usize) -> House {
        House::from_index(Self::STARTS[self as usize] + offset)
    }

    /// All that there can be of this kind.
    pub const fn houses(self) -> HouseSet {
        let (start, end) = (Self::STARTS[self as usize], Self::STARTS[self as usize + 1]);
        HouseSet(((1 << (end - start)) - 1) << start)
    }
}

impl House {
    /// The size of a table of houses.
    pub(crate) const COUNT: usize = HouseKind::STARTS[HouseKind::ALL.len()];

    /// The row at this offset (0 to 8) from the top.
    pub(crate) const fn row(offset: usize) -> Self {
        HouseKind::Row.house(offset)
    }

    /// The column at this offset (0 to 8) from the left.
    pub(crate) const fn column(offset: usize) -> Self {
        HouseKind::Column.house(offset)
    }

    /// The box at this offset (0 to 8) from the top left.
    pub(crate) const fn block(offset: usize) -> Self {
        HouseKind::Box.house(offset)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// The place in a table of houses.
    pub(crate) const fn index(self) -> usize {
        // The remainder changes nothing, and spares each table its bounds check.
        self.0 as usize % Self::COUNT
    }

    /// The place among houses of its kind.
    pub(crate) const fn offset(self) -> usize {
        self.index() - HouseKind::STARTS[self.kind() as usize]
    }

    /// The number that people call it by, from 1.
    pub const fn number(self) -> u8 {
        self.offset() as u8 + 1
    }

    pub(crate) const fn kind(self) -> HouseKind {
        let mut kind = 0;
        while HouseKind::STARTS[kind + 1] <= self.index() {
            kind += 1;
        }
        HouseKind::ALL[kind]
    }

    /// Whether it is a box, or a jigsaw's piece.
    pub(crate) const fn is_box(self) -> bool {
        HouseSet::BOXES.contains(self)
    }

    pub(crate) const fn is_line(self) -> bool {
        HouseSet::LINES.contains(self)
    }

    /// `r3`, `c5` or `b9`.
    pub(crate) fn id(self) -> &'static str {
        static IDS: LazyLock<[String; House::COUNT]> = LazyLock::new(|| {
            let id = |house: House| format!("{}{}", house.kind().letter(), house.number());
            std::array::from_fn(|index| id(House::from_index(index)))
        });
        &IDS[self.index()]
    }

    /// The house of any rules that has this id.
    pub(crate) fn from_id(id: &str) -> Option<Self> {
        HouseSet::ALL
            .iter()
            .find(|house| house.id().eq_ignore_ascii_case(id))
    }
}

bit_set!(
    /// A set of houses.
    HouseSet, Houses, House, u64, 64
);

impl HouseSet {
    pub(crate) const ROWS: Self = HouseKind::Row.houses();
    pub(crate) const COLUMNS: Self = HouseKind::Column.houses();
    pub(crate) const LINES: Self = Self(Self::ROWS.0 | Self::COLUMNS.0);
    /// A jigsaw's pieces count as boxes.
    pub(crate) const BOXES: Self = Self(HouseKind::Box.houses().0 | HouseKind::Piece.houses().0);
    /// All that are not a cell's row, column or box.
    pub(crate) const EXTRA: Self = Self(!(Self::LINES.0 | Self::BOXES.0));
    pub(crate) const HIDDEN: Self = HouseKind::HiddenWindow.houses();

    /// Boxes, then rows, then columns: the order in which people look.
    pub(crate) fn boxes_first(self) -> impl Iterator<Item = House> + Clone {
        (self & Self::BOXES).iter().chain(self - Self::BOXES)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for House {
    type Err = ParseError;

    /// Reads `r3`, `c5` or `b9`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let house = Self::from_id(text).filter(|it| it.is_line() || it.kind() == HouseKind::Box);
        house.ok_or_else(|| ParseError::new(text, Expected::House))
    }
}
