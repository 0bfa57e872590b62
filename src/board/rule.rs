macro_rules! rules {
    ($($rule:ident $id:literal;)*) => {
        /// What a puzzle can add to the classic rules, or change in them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Rule {
            $($rule,)*
        }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule),*];

            /// The word on the command line.
            pub const fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }
        }
    };
}

rules! {
    Diagonal "diagonal";
    Windoku "windoku";
    ShadedAreas "shaded-areas";
    Jigsaw "jigsaw";
    Killer "killer";
    Disjoint "disjoint-groups";
    NoBoxes "no-boxes";
    Thermometer "thermometer";
    Arrow "arrow";
    Kropki "kropki";
    Xv "xv";
    GreaterThan "greater-than";
    OddEven "odd-even";
    LittleKiller "little-killer";
    Sandwich "sandwich";
    Quadruple "quadruple";
    Whisper "whisper";
    Renban "renban";
    Palindrome "palindrome";
    Between "between";
    RegionSum "region-sum";
    AntiKnight "anti-knight";
    AntiKing "anti-king";
    NonConsecutive "non-consecutive";
}
