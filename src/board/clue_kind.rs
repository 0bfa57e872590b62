//! The kinds of clue, and what each is made of.

use super::Rule;

/// What a clue has besides its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Cells in order.
    Line,
    /// A circle, and cells in order.
    Arrow,
    /// The cells of a diagonal, from the end where the clue stands, and a sum.
    Diagonal,
    /// A whole row or column, and a sum.
    WholeLine,
    TwoCells,
    OneCell,
    /// Four cells, and up to four digits.
    Corner,
    /// Nothing: it holds all over the grid.
    Everywhere,
}

macro_rules! kinds {
    ($($kind:ident $id:literal $rule:ident $form:ident;)*) => {
        /// Saved steps cite a clue by its place, and clues are sorted by kind. So a new kind goes last.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum ClueKind {
            $($kind,)*
        }

        impl ClueKind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The word in JSON and in saved games.
            pub const fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }

            /// What a puzzle with one of these is named for.
            pub const fn rule(self) -> Rule {
                [$(Rule::$rule),*][self as usize]
            }

            pub const fn form(self) -> Form {
                [$(Form::$form),*][self as usize]
            }
        }
    };
}

kinds! {
    Arrow "arrow" Arrow Arrow;
    LittleKiller "little-killer" LittleKiller Diagonal;
    X "x" Xv TwoCells;
    V "v" Xv TwoCells;
    Thermometer "thermometer" Thermometer Line;
    Sandwich "sandwich" Sandwich WholeLine;
    WhiteDot "white-dot" Kropki TwoCells;
    BlackDot "black-dot" Kropki TwoCells;
    Greater "greater" GreaterThan TwoCells;
    Odd "odd" OddEven OneCell;
    Even "even" OddEven OneCell;
    Quadruple "quadruple" Quadruple Corner;
    Whisper "whisper" Whisper Line;
    Renban "renban" Renban Line;
    Palindrome "palindrome" Palindrome Line;
    Between "between" Between Line;
    RegionSum "region-sum" RegionSum Line;
    AntiKnight "anti-knight" AntiKnight Everywhere;
    AntiKing "anti-king" AntiKing Everywhere;
    NonConsecutive "non-consecutive" NonConsecutive Everywhere;
    AllWhiteDots "all-white-dots" Kropki Everywhere;
    AllDots "all-dots" Kropki Everywhere;
    AllXv "all-xv" Xv Everywhere;
}

impl ClueKind {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.id() == id)
    }

    /// The move by which equal digits may not be apart: the fewer and the more of its rows and columns.
    pub const fn chess_move(self) -> Option<(usize, usize)> {
        match self {
            Self::AntiKnight => Some((1, 2)),
            Self::AntiKing => Some((1, 1)),
            _ => None,
        }
    }

    /// The marks that neighbours must not obey unless they have one of them.
    pub const fn barred(self) -> &'static [Self] {
        match self {
            Self::NonConsecutive | Self::AllWhiteDots => &[Self::WhiteDot],
            Self::AllDots => &[Self::WhiteDot, Self::BlackDot],
            Self::AllXv => &[Self::X, Self::V],
            _ => &[],
        }
    }
}
