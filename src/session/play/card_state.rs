//! What the teacher is showing.

use super::shown_hint::ShownHint;
use super::shown_step::ShownStep;
use crate::board::Candidate;
use crate::game::{Challenge, Game, Obstacle, Proof};
use crate::narrate::{Mark, Role, Sentence, sentence};
use crate::session::settings::{Settings, ShowMistakes};
use crate::session::shown_diagnosis::ShownDiagnosis;
use crate::session::walkthrough::Walkthrough;
use crate::solve::Mistake;

#[derive(Default)]
pub enum CardState {
    /// Nothing was asked. The card speaks of the game as it stands.
    #[default]
    Idle,
    /// The givens were just typed, and the learner may add their own digits.
    Inviting,
    Hinting(Box<ShownHint>),
    /// With the learner's last wrong guess, and the reason against it.
    Challenging(Challenge, Option<(Candidate, Sentence)>),
    Explaining(Box<ShownStep>),
    Remarking(Remark),
    /// The teacher cannot go on.
    Blocked(Obstacle),
    /// A mistake, with the clash that proves it, if that has been asked for.
    Mistaken(Mistake, Option<Remark>),
    Diagnosing(ShownDiagnosis),
}

/// A few words about the present board.
pub struct Remark {
    pub title: &'static str,
    pub text: Sentence,
    pub marks: Vec<Mark>,
}

impl From<Option<ShownStep>> for CardState {
    fn from(shown: Option<ShownStep>) -> CardState {
        shown.map_or(Self::Idle, |shown| Self::Explaining(Box::new(shown)))
    }
}

impl CardState {
    pub fn remark(title: &'static str, text: impl Into<Sentence>, marks: Vec<Mark>) -> CardState {
        let text = text.into();
        Self::Remarking(Remark { title, text, marks })
    }

    pub fn blocked(obstacle: Obstacle) -> CardState {
        match obstacle {
            Obstacle::Solved => Self::Idle,
            Obstacle::WrongDigit(entry) => Self::Mistaken(Mistake::WrongDigit(entry), None),
            Obstacle::WronglyRemoved(gone) => Self::Mistaken(Mistake::WronglyRemoved(gone), None),
            _ => Self::Blocked(obstacle),
        }
    }

    pub fn proven(mistake: Mistake, proof: Option<Proof>) -> CardState {
        let (text, marks) = match proof {
            Some(Proof::Contradiction { step, board }) => {
                return Some(ShownStep::proving(mistake, *step, *board)).into();
            }
            Some(Proof::Clash { text, marks }) => (text, marks),
            None => (
                "No short contradiction shows it, but a search finds no solution with this move."
                    .into(),
                Vec::new(),
            ),
        };
        let title = "Why it is wrong";
        Self::Mistaken(mistake, Some(Remark { title, text, marks }))
    }

    /// A loss that no step caused is shown on the present board.
    pub fn loss(lost: Candidate, game: &Game) -> Option<CardState> {
        let mut history = game.history(lost.cell).into_iter();
        let loss = history.find(|loss| loss.digit == lost.digit)?;
        let (cell, digit) = (lost.cell, lost.digit);
        let mut marks = vec![Mark::Candidate(lost, Role::Removed)];
        let text = match loss
            .because_of
            .and_then(|it| Some((it, cell.unit_with(it, game.rules())?)))
        {
            Some((other, unit)) => {
                marks.push(Mark::of_unit(unit, Role::Context));
                marks.push(Mark::Digit(other, Role::Pattern));
                sentence!(
                    "{cell} cannot be {digit}: {other} in this {kind} is {digit}.",
                    cell,
                    digit,
                    other,
                    kind = unit.kind_name()
                )
            }
            None => sentence!(
                "{cell} cannot be {digit}: {reason}.",
                cell,
                digit,
                reason = loss.reason.as_str()
            ),
        };
        Some(Self::remark("Ruled out", text, marks))
    }

    /// Whether the teacher has nothing on the board.
    pub fn is_quiet(&self) -> bool {
        matches!(self, Self::Idle | Self::Inviting)
    }

    /// Whether it waits for the learner's own move, and so keeps something back.
    pub fn is_withholding(&self) -> bool {
        matches!(self, Self::Hinting(..) | Self::Challenging(..))
    }

    pub fn shown_step(&self) -> Option<&ShownStep> {
        match self {
            Self::Explaining(shown) => Some(shown),
            _ => None,
        }
    }

    /// The argument on show, and the name of its technique.
    pub fn argument(&self) -> Option<(&Walkthrough, &'static str)> {
        match self {
            Self::Explaining(shown) => Some((&shown.walkthrough, shown.name)),
            Self::Hinting(shown) => Some((shown.argument()?, shown.hint.step().technique.name())),
            _ => None,
        }
    }

    pub fn argument_mut(&mut self) -> Option<&mut Walkthrough> {
        match self {
            Self::Explaining(shown) => Some(&mut shown.walkthrough),
            Self::Hinting(shown) => Some(&mut shown.walkthrough),
            _ => None,
        }
    }

    pub fn shows_another_board(&self) -> bool {
        match self {
            Self::Explaining(shown) => !shown.is_on_present_board(),
            Self::Diagnosing(shown_diagnosis) => shown_diagnosis.solution().is_some(),
            _ => false,
        }
    }

    /// The mistake that the card speaks of without being asked.
    pub fn unasked_mistake(&self, game: &Game, settings: &Settings) -> Option<Mistake> {
        let is_told = self.is_quiet()
            && settings.mistakes == ShowMistakes::AtOnce
            && !game.board().is_on_trial();
        is_told.then(|| game.first_mistake()).flatten()
    }
}
