//! A diagnosis on show, in play or while typing: one guess at a time, or the defect itself.

use super::card::{Block, ButtonStyle, Tone};
use super::intent::{self, DiagnosisPart};
use crate::board::{Grid, Position};
use crate::game::{Defect, Diagnosis};
use crate::narrate::Mark;
use crate::slips::{ExtraHouses, MissingRule, Suspect};
use crate::words::{Message, msg};

pub struct ShownDiagnosis {
    pub diagnosis: Diagnosis,
    pub part: DiagnosisPart,
}

/// What may have gone wrong in copying the puzzle. Missing rules come before any slip.
#[derive(Clone, Copy)]
enum Guess<'a> {
    Rule(MissingRule),
    /// With its place among the slips.
    Slip(usize, &'a Suspect),
}

impl Guess<'_> {
    fn sentence(self) -> Message {
        match self {
            Self::Rule(rule) => rule.sentence(),
            Self::Slip(_, suspect) => suspect.sentence(),
        }
    }
}

impl ShownDiagnosis {
    pub fn new(diagnosis: Diagnosis) -> ShownDiagnosis {
        let part = match diagnosis.guess_count() {
            0 => DiagnosisPart::Defect,
            _ => DiagnosisPart::Suspect(0),
        };
        ShownDiagnosis { diagnosis, part }
    }

    /// The guess on show, and its place.
    fn guess(&self) -> Option<(usize, Guess<'_>)> {
        let DiagnosisPart::Suspect(place) = self.part else {
            return None;
        };
        let rules = &self.diagnosis.missing_rules;
        let guess = match place.checked_sub(rules.len()) {
            None => Guess::Rule(rules[place]),
            Some(slip) => Guess::Slip(slip, self.diagnosis.suspects.get(slip)?),
        };
        Some((place, guess))
    }

    /// The words of the guess on show.
    pub fn guess_sentence(&self) -> Option<Message> {
        Some(self.guess()?.1.sentence())
    }

    /// The givens and the rules that the guess on show stands for.
    pub fn mended(&self) -> Option<Grid> {
        Some(match self.guess()?.1 {
            Guess::Rule(rule) => rule.added_to(&Position::new(*self.diagnosis.start)).grid,
            Guess::Slip(_, suspect) => suspect.meant(),
        })
    }

    /// The solution that is on the board in place of the givens.
    pub fn solution(&self) -> Option<Grid> {
        match (&self.diagnosis.defect, self.part) {
            (Defect::Several(both), DiagnosisPart::Solution(which)) => {
                Some(both.get(which)?.grid())
            }
            _ => None,
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        match self.guess() {
            Some((_, Guess::Rule(rule))) => rule.marks(),
            Some((_, Guess::Slip(_, suspect))) => suspect.marks(),
            None => self.diagnosis.defect.marks(),
        }
    }

    /// Names the guess on show, with the button that takes it and the way to the others.
    pub fn guess_blocks(&self) -> Vec<Block> {
        let Some((place, guess)) = self.guess() else {
            return Vec::new();
        };
        let count = self.diagnosis.guess_count();
        let step = |label, place| {
            ButtonStyle::Quiet.offer(label, intent::Examine(DiagnosisPart::Suspect(place)))
        };
        let next = (count > 1).then(|| step(msg!(miscopied_not_that), (place + 1) % count));
        let previous = place
            .checked_sub(1)
            .map(|it| step(msg!(miscopied_previous), it));
        let slips = self.diagnosis.suspects.len();
        let (title, take, caution) = match guess {
            Guess::Rule(rule) => (question(rule), adding(rule), rule.caution()),
            Guess::Slip(place, _) => (
                match place {
                    0 => msg!(label_likeliest_slip),
                    _ => msg!(miscopied_other_slip, number = place + 1, count = slips),
                },
                msg!(label_mend),
                msg!(miscopied_caution),
            ),
        };
        let take = Some(ButtonStyle::Primary.offer(take, intent::Mend));
        vec![
            Block::Callout(title, Tone::Notable, guess.sentence()),
            Block::Buttons([take, next, previous].into_iter().flatten().collect()),
            Block::note(caution),
        ]
    }
}

fn question(rule: MissingRule) -> Message {
    match rule.houses {
        ExtraHouses::Diagonals => msg!(miscopied_diagonals),
        ExtraHouses::Windows => msg!(miscopied_windows),
        ExtraHouses::Both => msg!(miscopied_both),
    }
}

/// The label of the button that adds a rule.
pub fn adding(rule: MissingRule) -> Message {
    match rule.houses {
        ExtraHouses::Diagonals => msg!(miscopied_add_diagonals),
        ExtraHouses::Windows => msg!(miscopied_add_windows),
        ExtraHouses::Both => msg!(miscopied_add_both),
    }
}
