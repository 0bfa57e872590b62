use std::fmt;

/// How hard a step is to find, on Sudoku Explainer's scale of 1.0 to about 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

impl Difficulty {
    /// Above every step.
    pub(crate) const MAX: Self = Self(u8::MAX);

    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub(crate) const fn tenths(self) -> u8 {
        self.0
    }

    /// A tenth more for each of these sizes that a pattern of `size` exceeds.
    pub(crate) fn raised(self, size: usize, thresholds: &[usize]) -> Self {
        Self(self.0 + thresholds.iter().take_while(|&&limit| size > limit).count() as u8)
    }

    /// The number on the scale, such as 3.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The grade of a puzzle whose hardest step is this hard.
    pub fn grade(self) -> Grade {
        let fits = |grade: &Grade| self <= grade.ceiling();
        Grade::ALL.into_iter().find(fits).unwrap_or(Grade::Extreme)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings, with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Up to 1.5.
    Easy,
    /// Up to 2.8.
    Medium,
    /// Up to 4.4.
    Hard,
    /// Up to 6.4.
    Expert,
    /// Up to 8.9.
    Fiendish,
    /// Above 8.9.
    Extreme,
}

impl Grade {
    pub(crate) const ALL: [Self; 6] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Fiendish,
        Self::Extreme,
    ];

    /// The highest rating of this grade.
    pub(crate) const fn ceiling(self) -> Difficulty {
        Difficulty([15, 28, 44, 64, 89, u8::MAX][self as usize])
    }

    /// The word that the command line uses, such as `easy`.
    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "fiendish", "extreme"][self as usize]
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.id() == id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grades_change_just_above_their_ceilings() {
        let grades = [15, 17, 28, 30, 44, 45, 64, 65, 89, 90].map(|t| Difficulty(t).grade().id());
        assert_eq!(
            grades.join(" "),
            "easy medium medium hard hard expert expert fiendish fiendish extreme"
        );
    }
}
