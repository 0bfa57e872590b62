//! Which techniques the solver may use, and in which order.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::step::{Family, Technique};
use crate::words::{Message, msg};

/// The enabled techniques, in the order in which they are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repertoire(Cow<'static, [Technique]>);

static STANDARD: LazyLock<Vec<Technique>> = LazyLock::new(|| {
    Technique::ALL
        .iter()
        .copied()
        .filter(|technique| technique.is_standard())
        .collect()
});

impl Default for Repertoire {
    /// The standard repertoire. Puzzles are rated by it, less the exotic patterns.
    fn default() -> Self {
        Self(Cow::Borrowed(&STANDARD))
    }
}

impl Repertoire {
    /// These techniques, in this order.
    pub fn new(techniques: impl IntoIterator<Item = Technique>) -> Self {
        Self(techniques.into_iter().collect())
    }

    pub fn is_standard(&self) -> bool {
        matches!(self.0, Cow::Borrowed(_)) || *self == Self::default()
    }

    pub fn techniques(&self) -> &[Technique] {
        &self.0
    }

    pub fn contains(&self, technique: Technique) -> bool {
        self.0.contains(&technique)
    }

    /// Whether the person has put the techniques in an order of their own.
    pub fn is_reordered(&self) -> bool {
        !self.0.is_sorted()
    }

    /// With one more technique, in its place by difficulty.
    pub fn with(&self, technique: Technique) -> Self {
        let mut all = self.only(|other| other != technique).0.into_owned();
        let easier = all.iter().rposition(|&other| other < technique);
        all.insert(easier.map_or(0, |place| place + 1), technique);
        Self::new(all)
    }

    /// Only the techniques that pass the test.
    pub fn only(&self, keep: impl Fn(Technique) -> bool) -> Self {
        Self::new(self.0.iter().copied().filter(|&technique| keep(technique)))
    }
}

/// A ready-made repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Standard,
    NoUniqueness,
    Singles,
    UpToSubsets,
    UpToWings,
    NoLastResorts,
    Everything,
}

impl Preset {
    pub const ALL: [Self; 7] = [
        Self::Standard,
        Self::NoUniqueness,
        Self::Singles,
        Self::UpToSubsets,
        Self::UpToWings,
        Self::NoLastResorts,
        Self::Everything,
    ];

    pub fn repertoire(self) -> Repertoire {
        let standard = Repertoire::default();
        match self {
            Self::Standard => standard,
            Self::NoUniqueness => standard.only(|t| t.family() != Family::Uniqueness),
            Self::Singles => standard.only(|t| t.family() == Family::Singles),
            Self::UpToSubsets => standard.only(|t| !t.is_advanced()),
            Self::UpToWings => {
                standard.only(|t| t.family() <= Family::Wings && t != Technique::FrankenFish)
            }
            Self::NoLastResorts => standard.only(|t| t.family() != Family::LastResorts),
            Self::Everything => Repertoire::new(Technique::ALL.iter().copied()),
        }
    }
}

impl From<Preset> for Message {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Standard => msg!(name_preset_standard),
            Preset::NoUniqueness => msg!(name_preset_no_uniqueness),
            Preset::Singles => msg!(name_preset_singles),
            Preset::UpToSubsets => msg!(name_preset_up_to_subsets),
            Preset::UpToWings => msg!(name_preset_up_to_wings),
            Preset::NoLastResorts => msg!(name_preset_no_last_resorts),
            Preset::Everything => msg!(name_preset_everything),
        }
    }
}
