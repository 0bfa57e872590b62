//! The catalogue: every technique, easiest first.

use super::Difficulty;

/// Techniques that share an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    Singles,
    Intersections,
    Direct,
    Subsets,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    Coloring,
    Chains,
    AlmostLockedSets,
    LastResorts,
}

impl Family {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::Intersections => "Intersections",
            Self::Direct => "Direct",
            Self::Subsets => "Subsets",
            Self::Fish => "Fish",
            Self::SingleDigit => "Single digit",
            Self::Wings => "Wings",
            Self::Uniqueness => "Uniqueness",
            Self::Coloring => "Coloring",
            Self::Chains => "Chains",
            Self::AlmostLockedSets => "Almost locked sets",
            Self::LastResorts => "Last resorts",
        }
    }
}

struct Entry {
    id: &'static str,
    name: &'static str,
    family: Family,
    difficulty: Difficulty,
}

macro_rules! catalogue {
    ($($tenths:literal $variant:ident $id:literal $name:literal $family:ident;)*) => {
        /// A named way to deduce something.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        static CATALOGUE: &[Entry] = &[$(Entry {
            id: $id,
            name: $name,
            family: Family::$family,
            difficulty: Difficulty::from_tenths($tenths),
        }),*];
    };
}

catalogue! {
    10 FullHouse          "full-house"           "Full House"               Singles;
    12 HiddenSingle       "hidden-single"        "Hidden Single"            Singles;
    17 DirectPointing     "direct-pointing"      "Direct Pointing"          Direct;
    19 DirectClaiming     "direct-claiming"      "Direct Claiming"          Direct;
    20 DirectHiddenPair   "direct-hidden-pair"   "Direct Hidden Pair"       Direct;
    23 NakedSingle        "naked-single"         "Naked Single"             Singles;
    25 DirectHiddenTriple "direct-hidden-triple" "Direct Hidden Triple"     Direct;
    26 Pointing           "pointing"             "Pointing"                 Intersections;
    28 Claiming           "claiming"             "Claiming"                 Intersections;
    30 NakedPair          "naked-pair"           "Naked Pair"               Subsets;
    32 XWing              "x-wing"               "X-Wing"                   Fish;
    34 HiddenPair         "hidden-pair"          "Hidden Pair"              Subsets;
    36 NakedTriple        "naked-triple"         "Naked Triple"             Subsets;
    38 Swordfish          "swordfish"            "Swordfish"                Fish;
    40 HiddenTriple       "hidden-triple"        "Hidden Triple"            Subsets;
    40 Skyscraper         "skyscraper"           "Skyscraper"               SingleDigit;
    41 TwoStringKite      "two-string-kite"      "Two-String Kite"          SingleDigit;
    41 TurbotFish         "turbot-fish"          "Turbot Fish"              SingleDigit;
    42 XyWing             "xy-wing"              "XY-Wing"                  Wings;
    43 FinnedXWing        "finned-x-wing"        "Finned X-Wing"            Fish;
    43 SashimiXWing       "sashimi-x-wing"       "Sashimi X-Wing"           Fish;
    43 EmptyRectangle     "empty-rectangle"      "Empty Rectangle"          SingleDigit;
    44 XyzWing            "xyz-wing"             "XYZ-Wing"                 Wings;
    45 UniqueRectangle1   "unique-rectangle-1"   "Unique Rectangle Type 1"  Uniqueness;
    45 UniqueRectangle2   "unique-rectangle-2"   "Unique Rectangle Type 2"  Uniqueness;
    45 UniqueRectangle3   "unique-rectangle-3"   "Unique Rectangle Type 3"  Uniqueness;
    45 UniqueRectangle4   "unique-rectangle-4"   "Unique Rectangle Type 4"  Uniqueness;
    46 UniqueRectangle5   "unique-rectangle-5"   "Unique Rectangle Type 5"  Uniqueness;
    46 UniqueLoop         "unique-loop"          "Unique Loop"              Uniqueness;
    50 NakedQuad          "naked-quad"           "Naked Quad"               Subsets;
    52 Jellyfish          "jellyfish"            "Jellyfish"                Fish;
    53 RemotePair         "remote-pair"          "Remote Pair"              Chains;
    54 HiddenQuad         "hidden-quad"          "Hidden Quad"              Subsets;
    54 SimpleColoring     "simple-coloring"      "Simple Coloring"          Coloring;
    55 WxyzWing           "wxyz-wing"            "WXYZ-Wing"                Wings;
    56 BugPlusOne         "bug-plus-1"           "BUG+1"                    Uniqueness;
    56 FinnedSwordfish    "finned-swordfish"     "Finned Swordfish"         Fish;
    56 SashimiSwordfish   "sashimi-swordfish"    "Sashimi Swordfish"        Fish;
    57 MultiColoring      "multi-coloring"       "Multi-Coloring"           Coloring;
    60 FinnedJellyfish    "finned-jellyfish"     "Finned Jellyfish"         Fish;
    60 SashimiJellyfish   "sashimi-jellyfish"    "Sashimi Jellyfish"        Fish;
    61 WWing              "w-wing"               "W-Wing"                   Wings;
    62 UniqueRectangle6   "unique-rectangle-6"   "Unique Rectangle Type 6"  Uniqueness;
    63 AlsXz              "als-xz"               "ALS-XZ"                   AlmostLockedSets;
    65 XChain             "x-chain"              "X-Chain"                  Chains;
    69 AvoidableRectangle "avoidable-rectangle"  "Avoidable Rectangle"      Uniqueness;
    70 HiddenRectangle    "hidden-rectangle"     "Hidden Rectangle"         Uniqueness;
    70 XyChain            "xy-chain"             "XY-Chain"                 Chains;
    71 Aic                "aic"                  "Alternating Inference Chain" Chains;
    71 AicLoop            "aic-loop"             "Continuous Loop"          Chains;
    73 SueDeCoq           "sue-de-coq"           "Sue de Coq"               AlmostLockedSets;
    74 GroupedAic         "grouped-aic"          "Grouped Chain"            Chains;
    74 Medusa             "3d-medusa"            "3D Medusa"                Coloring;
    75 AlsXyWing          "als-xy-wing"          "ALS-XY-Wing"              AlmostLockedSets;
    75 AlsAic             "als-aic"              "Chain with Almost Locked Sets" Chains;
    76 FrankenFish        "franken-fish"         "Franken Fish"             Fish;
    76 Nishio             "nishio"               "Nishio"                   LastResorts;
    78 AlsChain           "als-chain"            "ALS Chain"                AlmostLockedSets;
    79 MutantFish         "mutant-fish"          "Mutant Fish"              Fish;
    80 PatternOverlay     "pattern-overlay"      "Pattern Overlay"          LastResorts;
    81 DeathBlossom       "death-blossom"        "Death Blossom"            AlmostLockedSets;
    82 CellForcingChain   "cell-forcing-chain"   "Cell Forcing Chain"       LastResorts;
    82 HouseForcingChain  "house-forcing-chain"  "House Forcing Chain"      LastResorts;
    87 Contradiction      "contradiction"        "Contradiction"            LastResorts;
    87 Tautology          "tautology"            "Tautology"                LastResorts;
    88 ForcingNet         "forcing-net"          "Forcing Net"              LastResorts;
    99 NestedForcingNet   "nested-forcing-net"   "Nested Forcing Net"       LastResorts;
}

impl Technique {
    fn entry(self) -> &'static Entry {
        &CATALOGUE[self as usize]
    }

    /// The name that the command line and saved files use, such as `x-wing`.
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// The technique with this id.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|technique| technique.id() == id)
    }

    /// The name that people use, such as `X-Wing`.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The difficulty of the technique's simplest form.
    pub fn difficulty(self) -> Difficulty {
        self.entry().difficulty
    }

    pub(crate) fn family(self) -> Family {
        self.entry().family
    }

    /// Names from older books and programs.
    pub(crate) fn older_names(self) -> &'static [&'static str] {
        match self {
            Self::HiddenSingle => &["Island"],
            Self::HiddenPair | Self::HiddenTriple | Self::HiddenQuad => &["Pile Exclusion"],
            Self::NakedPair | Self::NakedTriple | Self::NakedQuad => &["Chain Exclusion"],
            Self::Claiming => &["Box-Line Reduction"],
            Self::Pointing => &["Pointing Pairs"],
            Self::XyWing => &["Y-Wing"],
            Self::Aic => &["AIC"],
            Self::AicLoop => &["Nice Loop"],
            _ => &[],
        }
    }

    /// Whether it lies beyond singles, intersections and subsets.
    pub(crate) fn is_advanced(self) -> bool {
        self.family() > Family::Subsets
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

    #[test]
    fn the_manual_has_every_technique_with_its_difficulty() {
        for technique in Technique::ALL {
            let (name, id) = (technique.name(), technique.id());
            let row = format!("| {name} | `{id}` | {}", technique.difficulty());
            assert!(
                include_str!("../../docs/techniques.md").contains(&row),
                "{row}"
            );
        }
    }
}
