//! What is asked of a new puzzle, and whether a puzzle is that.

use super::{PuzzleKind, Symmetry};
use crate::board::{Position, Rule, Size};
use crate::solve::{Cancel, Path, Solver};
use crate::step::{Difficulty, Grade, Step, Technique};
use crate::teach::fewest_steps;
use crate::words::{Message, msg};

/// A smaller grid has hardly any digits that are 5 apart.
const SMALLEST_WHISPERED: usize = 7;

/// What a new puzzle should be like. The default is any puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRequest {
    pub grade: Option<Grade>,
    /// The essential path uses this technique, and nothing harder.
    pub technique: Option<Technique>,
    /// A variant rates at most this.
    pub hardest: Option<Difficulty>,
    pub symmetry: Symmetry,
    pub kind: PuzzleKind,
}

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub position: Position,
    pub rating: Difficulty,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenerateError {
    Cancelled,
    WrongGrade(Technique, Grade),
    NeverNeeded(Technique),
    NotWithSymmetry,
    NotFound,
    SmallWindoku,
    NoSuchBoard,
    Unsuited(Technique),
    NotOfThisKind,
    NotSoSmall,
    SmallWhisper,
    NoRoomForClues,
    NeverSoEasy(Grade),
    NeverSoHard(Grade),
}

#[cfg(test)]
crate::words::error_in_english!(GenerateError);

impl GenerateError {
    pub fn message(self) -> Message {
        match self {
            Self::Cancelled => msg!(generate_stopped),
            Self::WrongGrade(technique, grade) => msg!(
                generate_wrong_grade,
                technique_name = technique,
                own_grade_name = technique.difficulty().grade(),
                grade_name = grade
            ),
            Self::NeverNeeded(technique_name) => msg!(generate_never_needed, technique_name),
            Self::NotWithSymmetry => msg!(generate_not_with_symmetry),
            Self::NotFound => msg!(generate_not_found),
            Self::SmallWindoku => msg!(generate_small_windoku),
            Self::NoSuchBoard => msg!(generate_no_such_board),
            Self::Unsuited(technique_name) => msg!(generate_unsuited, technique_name),
            Self::NotSoSmall => msg!(generate_not_so_small),
            Self::SmallWhisper => msg!(generate_small_whisper),
            Self::NoRoomForClues => msg!(generate_no_room_for_clues),
            Self::NeverSoEasy(grade_name) => msg!(generate_never_so_easy, grade_name),
            Self::NeverSoHard(grade_name) => msg!(generate_never_so_hard, grade_name),
            Self::NotOfThisKind => msg!(generate_not_of_this_kind),
        }
    }
}

impl PuzzleRequest {
    pub fn for_technique(technique: Technique) -> Self {
        Self {
            technique: Some(technique),
            kind: PuzzleKind::for_technique(technique),
            ..Self::default()
        }
    }

    pub fn for_grade(grade: Grade) -> Self {
        Self {
            grade: Some(grade),
            ..Self::default()
        }
    }

    /// A number that differs from request to request, and is the same on every machine.
    pub(super) fn fingerprint(&self) -> u64 {
        let grade = self.grade.map_or(0, |grade| grade as u64 + 1);
        let technique = self.technique.map_or(0, |technique| technique as u64 + 1);
        (grade << 16 | technique << 8 | self.symmetry as u64) << 40 | self.kind.number()
    }

    /// Refuses what cannot be: above all, a grade that the technique cannot have.
    pub fn check(&self) -> Result<(), GenerateError> {
        let (easiest, hardest) = (self.kind.easiest_grade(), self.kind.hardest_grade());
        match (self.technique, self.grade) {
            _ if self.kind.has(Rule::Windoku) && self.kind.size != Size::FULL => {
                Err(GenerateError::SmallWindoku)
            }
            _ if self.kind.has(Rule::Whisper) && self.kind.size.get() < SMALLEST_WHISPERED => {
                Err(GenerateError::SmallWhisper)
            }
            (_, Some(grade)) if grade < easiest => Err(GenerateError::NeverSoEasy(easiest)),
            (_, Some(grade)) if grade > hardest => Err(GenerateError::NeverSoHard(hardest)),
            (Some(technique), Some(grade))
                if !self.kind.is_classic() && technique.difficulty().grade() <= grade =>
            {
                Ok(())
            }
            (Some(technique), Some(grade))
                if !(technique.difficulty().grade()..=ceiling(technique).grade())
                    .contains(&grade) =>
            {
                Err(GenerateError::WrongGrade(technique, grade))
            }
            _ => Ok(()),
        }
    }

    /// The rating beyond which a puzzle need not be looked at.
    pub(super) fn ceiling(&self) -> Difficulty {
        let by_grade = self.grade.map_or(Difficulty::MAX, Grade::ceiling);
        by_grade.min(self.technique.map_or(Difficulty::MAX, ceiling))
    }

    /// The same for a variant, whose techniques' larger forms rate well above their smallest.
    pub(super) fn variant_ceiling(&self) -> Difficulty {
        let by_technique = self.technique.map(|it| match it {
            Technique::FullHouse => it.difficulty(),
            _ => Difficulty::from_tenths(it.difficulty().tenths() + 10),
        });
        let by_grade = self.grade.map(Grade::ceiling);
        let ceiling = by_grade.or(by_technique).unwrap_or(Grade::Hard.ceiling());
        ceiling.min(self.hardest.unwrap_or(ceiling))
    }

    /// Nested nets take seconds among cages or clues, and the generator would try many.
    pub(super) fn ceiling_with_pencilling(&self) -> Difficulty {
        self.variant_ceiling().min(Difficulty::from_tenths(97))
    }

    /// Whether a variant's path solves it, has the grade and uses the technique.
    pub(super) fn is_met_by(&self, path: &Path) -> bool {
        let uses = |technique| path.steps.iter().any(|step| step.technique == technique);
        let has_grade = |rating: Difficulty| self.grade.is_none_or(|it| it == rating.grade());
        path.rating().is_some_and(has_grade) && self.technique.is_none_or(uses)
    }

    /// How many random puzzles to try before turning to the bank: a fraction of a second's work.
    pub(super) fn fresh_attempts(&self) -> usize {
        let difficulty = self.technique.map(Technique::difficulty);
        match self.grade.or(difficulty.map(Difficulty::grade)) {
            Some(Grade::Extreme) => 0,
            Some(Grade::Fiendish) => 40,
            Some(Grade::Expert) => 150,
            _ => 400,
        }
    }

    /// The rating of a puzzle with one solution, if it has the grade and needs the technique.
    pub(super) fn rate(&self, puzzle: &Position, cancel: &Cancel) -> Option<Difficulty> {
        let solver = Solver::for_unique(puzzle.givens).with_cancel(cancel.clone());
        let limited = solver.clone().with_ceiling(self.ceiling());
        let has_grade =
            |rating: &Difficulty| self.grade.is_none_or(|grade| grade == rating.grade());
        let Some(technique) = self.technique else {
            return limited.rate(&puzzle.grid).filter(has_grade);
        };
        // The plain path is what Single Step shows, so it should meet the technique too.
        let path = limited.rough_path(&puzzle.grid);
        let rating = path.rating().filter(has_grade)?;
        let essential = || fewest_steps(&solver, &puzzle.grid, solver.rough_path(&puzzle.grid));
        let fits = meets(&path, technique, rating) && peaks_at(&essential(), technique, rating);
        fits.then_some(rating)
    }
}

/// Whether the path's hardest step is one of this technique, with this rating, and no step belongs
/// to a technique that the catalogue rates higher.
pub fn peaks_at(path: &Path, technique: Technique, rating: Difficulty) -> bool {
    let is_no_higher = |step: &Step| step.technique.difficulty() <= technique.difficulty();
    meets(path, technique, rating) && path.steps.iter().all(is_no_higher)
}

/// Whether the path has this rating, and a step of this technique that is rated so.
fn meets(path: &Path, technique: Technique, rating: Difficulty) -> bool {
    let is_peak = |step: &Step| step.technique == technique && step.difficulty == rating;
    path.rating() == Some(rating) && path.steps.iter().any(is_peak)
}

/// The highest rating of a puzzle made for this technique. Larger forms of a pattern rate higher.
fn ceiling(technique: Technique) -> Difficulty {
    let base = technique.difficulty();
    match base.grade() {
        _ if technique == Technique::HiddenSingle => Grade::Easy.ceiling(),
        Grade::Easy | Grade::Medium | Grade::Hard => base,
        Grade::Expert => Difficulty::from_tenths(base.tenths() + 4).min(Grade::Expert.ceiling()),
        Grade::Fiendish => Difficulty::from_tenths(base.tenths() + 10),
        Grade::Extreme => Difficulty::MAX,
    }
}
