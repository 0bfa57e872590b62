//! The catalogue of techniques. A released row keeps its place, since other programs can see it,
//! so new ones go at the end.

use std::cmp::Ordering;

use super::{Difficulty, Requirement};
use crate::board::{ClueKind, Rules};

/// Techniques that share an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    Singles,
    Intersections,
    Direct,
    Cages,
    RuleOf45,
    OtherHouses,
    Clues,
    Subsets,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    Colouring,
    Chains,
    AlmostLockedSets,
    Exotic,
    LastResorts,
}

impl Family {
    /// What its techniques need, unless their rows say otherwise.
    const fn requirement(self) -> Requirement {
        match self {
            Self::Uniqueness => Requirement::Classic,
            Self::Exotic => Requirement::NineBoxes,
            Self::Cages => Requirement::Cages,
            Self::RuleOf45 => Requirement::Sums,
            Self::Clues => Requirement::Relations,
            _ => Requirement::Nothing,
        }
    }
}

/// All that is known of a technique, apart from its finder, its words and its lesson.
struct CatalogueRow {
    id: &'static str,
    family: Family,
    difficulty: Difficulty,
    special_cases: &'static [Technique],
    is_standard: bool,
    requirement: Requirement,
}

/// A row is the difficulty in tenths, the variant, id and family, and then any of the last three
/// fields that it needs.
macro_rules! catalogue {
    ($($tenths:literal $variant:ident $id:literal $family:ident $(, $field:ident: $value:expr)*;)*) => {
        /// A named way to deduce something.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("The technique with the id `", $id, "`.")] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &easiest_first([$(($tenths, Self::$variant)),*]);

            /// In the order of the catalogue, for tables.
            pub(crate) fn by_index() -> impl Iterator<Item = Self> {
                [$(Self::$variant),*].into_iter()
            }
        }

        static CATALOGUE: &[CatalogueRow] = {
            use Technique::*;
            &[$(CatalogueRow {
                $($field: $value,)*
                ..CatalogueRow {
                    id: $id,
                    family: Family::$family,
                    difficulty: Difficulty::from_tenths($tenths),
                    special_cases: &[],
                    is_standard: true,
                    requirement: Family::$family.requirement(),
                }
            }),*]
        };
    };
}

macro_rules! clues {
    ($($kind:ident),*) => { Requirement::Clue(&[$(ClueKind::$kind),*]) };
}

catalogue! {
    10 FullHouse "full-house" Singles;
    12 HiddenSingle "hidden-single" Singles, special_cases: &[FullHouse];
    17 DirectPointing "direct-pointing" Direct;
    19 DirectClaiming "direct-claiming" Direct;
    20 DirectHiddenPair "direct-hidden-pair" Direct;
    23 NakedSingle "naked-single" Singles, special_cases: &[FullHouse];
    25 DirectHiddenTriple "direct-hidden-triple" Direct;
    26 Pointing "pointing" Intersections;
    28 Claiming "claiming" Intersections;
    30 NakedPair "naked-pair" Subsets;
    32 XWing "x-wing" Fish;
    34 HiddenPair "hidden-pair" Subsets;
    36 NakedTriple "naked-triple" Subsets;
    38 Swordfish "swordfish" Fish;
    40 HiddenTriple "hidden-triple" Subsets;
    40 Skyscraper "skyscraper" SingleDigit;
    41 TwoStringKite "two-string-kite" SingleDigit;
    41 TurbotFish "turbot-fish" SingleDigit,
        special_cases: &[Skyscraper, TwoStringKite, EmptyRectangle];
    42 XyWing "xy-wing" Wings;
    43 FinnedXWing "finned-x-wing" Fish, special_cases: &[SashimiXWing];
    43 SashimiXWing "sashimi-x-wing" Fish;
    43 EmptyRectangle "empty-rectangle" SingleDigit, requirement: Requirement::Boxes;
    44 XyzWing "xyz-wing" Wings;
    45 UniqueRectangle1 "unique-rectangle-1" Uniqueness;
    45 UniqueRectangle2 "unique-rectangle-2" Uniqueness;
    45 UniqueRectangle3 "unique-rectangle-3" Uniqueness;
    45 UniqueRectangle4 "unique-rectangle-4" Uniqueness;
    46 UniqueRectangle5 "unique-rectangle-5" Uniqueness;
    46 UniqueLoop "unique-loop" Uniqueness;
    50 NakedQuad "naked-quad" Subsets;
    52 Jellyfish "jellyfish" Fish;
    53 RemotePair "remote-pair" Chains;
    54 HiddenQuad "hidden-quad" Subsets;
    54 SimpleColoring "simple-coloring" Colouring;
    55 WxyzWing "wxyz-wing" Wings;
    56 BugPlusOne "bug-plus-1" Uniqueness;
    56 FinnedSwordfish "finned-swordfish" Fish, special_cases: &[SashimiSwordfish];
    56 SashimiSwordfish "sashimi-swordfish" Fish;
    57 MultiColoring "multi-coloring" Colouring;
    60 FinnedJellyfish "finned-jellyfish" Fish, special_cases: &[SashimiJellyfish];
    60 SashimiJellyfish "sashimi-jellyfish" Fish;
    61 WWing "w-wing" Wings;
    62 UniqueRectangle6 "unique-rectangle-6" Uniqueness;
    63 AlsXz "als-xz" AlmostLockedSets, special_cases: &[XyzWing, WxyzWing];
    65 XChain "x-chain" Chains, special_cases: &[Skyscraper, TwoStringKite, TurbotFish];
    69 AvoidableRectangle "avoidable-rectangle" Uniqueness;
    70 HiddenRectangle "hidden-rectangle" Uniqueness;
    70 XyChain "xy-chain" Chains, special_cases: &[XyWing, RemotePair];
    71 Aic "aic" Chains,
        special_cases: &[Skyscraper, TwoStringKite, TurbotFish, XyWing, WWing, RemotePair, XChain, XyChain, AicLoop];
    71 AicLoop "aic-loop" Chains;
    73 SueDeCoq "sue-de-coq" AlmostLockedSets;
    74 GroupedAic "grouped-aic" Chains, special_cases: &[EmptyRectangle];
    74 Medusa "3d-medusa" Colouring;
    75 AlsXyWing "als-xy-wing" AlmostLockedSets, special_cases: &[XyWing];
    75 AlsAic "als-aic" Chains, special_cases: &[AlsXz, AlsXyWing, AlsChain];
    76 FrankenFish "franken-fish" Fish;
    76 Nishio "nishio" LastResorts;
    78 AlsChain "als-chain" AlmostLockedSets, special_cases: &[AlsXyWing];
    79 MutantFish "mutant-fish" Fish, is_standard: false;
    80 PatternOverlay "pattern-overlay" LastResorts, is_standard: false;
    81 DeathBlossom "death-blossom" AlmostLockedSets;
    82 CellForcingChain "cell-forcing-chain" LastResorts;
    82 HouseForcingChain "house-forcing-chain" LastResorts;
    87 Contradiction "contradiction" LastResorts;
    87 Tautology "tautology" LastResorts;
    88 ForcingNet "forcing-net" LastResorts,
        special_cases: &[Nishio, CellForcingChain, HouseForcingChain, Contradiction, Tautology];
    99 NestedForcingNet "nested-forcing-net" LastResorts;
    11 LastInCage "last-in-cage" Cages;
    14 CageCombinations "cage-combinations" Cages;
    15 Innies "innies" RuleOf45;
    15 Outies "outies" RuleOf45;
    24 HiddenWindow "hidden-window" OtherHouses, requirement: Requirement::HiddenWindows;
    26 SplitCage "split-cage" RuleOf45, requirement: Requirement::Cages;
    27 CageDigit "cage-digit" Cages;
    28 ExtraIntersection "extra-intersection" OtherHouses, requirement: Requirement::ExtraHouses;
    29 CageLock "cage-lock" Cages;
    31 CommonPeers "common-peers" OtherHouses, requirement: Requirement::OddPeers;
    33 Leftovers "law-of-leftovers" OtherHouses, requirement: Requirement::Pieces;
    35 InnieOutieDifference "innie-outie-difference" RuleOf45;
    37 CageClash "cage-clash" Cages;
    41 KillerSubset "killer-subset" Cages;
    83 Tridagon "tridagon" Exotic;
    84 SkLoop "sk-loop" Exotic;
    85 JuniorExocet "junior-exocet" Exotic;
    86 Msls "msls" Exotic, special_cases: &[SkLoop], requirement: Requirement::Nothing;
    38 Overlap "overlap" RuleOf45;
    46 HiddenKillerSubset "hidden-killer-subset" Cages;
    48 CombinedCages "combined-cages" Cages;
    52 CageBlocker "cage-blocker" Cages;
    72 KillerChain "killer-chain" Chains, requirement: Requirement::Cages;
    13 OddEven "odd-even" Clues, requirement: clues![Odd, Even];
    14 Thermometer "thermometer" Clues, requirement: clues![Thermometer];
    14 GreaterThan "greater-than" Clues, requirement: clues![Greater];
    14 WhiteDot "white-dot" Clues, requirement: clues![WhiteDot];
    14 BlackDot "black-dot" Clues, requirement: clues![BlackDot];
    14 XAndV "x-and-v" Clues, requirement: clues![X, V];
    14 Unmarked "unmarked-neighbours" Clues, requirement: clues![NonConsecutive, AllWhiteDots, AllDots, AllXv];
    14 Palindrome "palindrome" Clues, requirement: clues![Palindrome];
    14 Quadruple "quadruple" Clues, requirement: clues![Quadruple];
    15 ArrowSum "arrow-sum" Clues, requirement: clues![Arrow];
    15 Whisper "whisper" Clues, requirement: clues![Whisper];
    15 Renban "renban" Clues, requirement: clues![Renban];
    16 LittleKiller "little-killer" Clues, requirement: clues![LittleKiller];
    18 BetweenLine "between-line" Clues, requirement: clues![Between];
    20 RegionSum "region-sum" Clues, requirement: clues![RegionSum];
    21 Sandwich "sandwich" Clues, requirement: clues![Sandwich];
    27 ChessMove "chess-move" Clues, requirement: clues![AntiKnight, AntiKing];
    27 ClueDigit "clue-digit" Clues;
    33 ClueClash "clue-clash" Clues;
    66 ClueChain "clue-chain" Chains, requirement: Requirement::Relations;
}

/// Among techniques of one difficulty, the catalogue's order stands.
const fn easiest_first<const N: usize>(rows: [(u8, Technique); N]) -> [Technique; N] {
    let (mut sorted, mut count, mut turn) = ([Technique::FullHouse; N], 0, 0);
    while count < N {
        let (tenths, technique) = rows[turn % N];
        if tenths as usize == turn / N {
            sorted[count] = technique;
            count += 1;
        }
        turn += 1;
    }
    sorted
}

/// The easier technique is the lesser.
impl Ord for Technique {
    fn cmp(&self, other: &Technique) -> Ordering {
        (self.difficulty(), *self as usize).cmp(&(other.difficulty(), *other as usize))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Technique) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Technique {
    fn row(self) -> &'static CatalogueRow {
        &CATALOGUE[self as usize]
    }

    /// The name that the command line and saved files use, such as `x-wing`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// The technique with this id.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|technique| technique.id() == id)
    }

    /// The difficulty of the technique's simplest form.
    pub fn difficulty(self) -> Difficulty {
        self.row().difficulty
    }

    pub(crate) fn family(self) -> Family {
        self.row().family
    }

    /// Techniques whose steps have a name of their own, and are instances of this one all the same.
    pub(crate) fn special_cases(self) -> &'static [Self] {
        self.row().special_cases
    }

    /// Whether the teacher uses it unasked. The others are used only when switched on or asked for.
    pub(crate) fn is_standard(self) -> bool {
        self.row().is_standard
    }

    pub(crate) fn requirement(self) -> Requirement {
        self.row().requirement
    }

    /// The kinds of clue whose own move it is.
    pub(crate) fn clue_kinds(self) -> &'static [ClueKind] {
        match self.requirement() {
            Requirement::Clue(kinds) => kinds,
            _ => &[],
        }
    }

    pub(crate) fn of_clue(kind: ClueKind) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|it| it.clue_kinds().contains(&kind))
    }

    /// Whether it is sound under these rules, and has anything to work on.
    pub(crate) fn suits(self, rules: &Rules) -> bool {
        self.requirement().is_met_by(rules)
    }

    /// Whether it lies beyond singles, intersections, subsets and a variant's own techniques.
    pub(crate) fn is_advanced(self) -> bool {
        self.family() > Family::Subsets
    }

    pub(crate) fn is_single(self) -> bool {
        self.family() == Family::Singles
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_runs_from_easy_to_hard_and_ids_read_back() {
        assert!(Technique::ALL.is_sorted_by_key(|technique| technique.difficulty()));
        for &technique in Technique::ALL {
            assert_eq!(Technique::from_id(technique.id()), Some(technique));
        }
    }
}
