//! What the teacher is showing.

use super::shown_hint::ShownHint;
use super::shown_step::ShownStep;
use crate::board::Candidate;
use crate::game::{Challenge, Game, Obstacle, Proof, first_mistake, history};
use crate::narrate::{Mark, Role};
use crate::session::settings::{Settings, ShowMistakes};
use crate::session::shown_diagnosis::ShownDiagnosis;
use crate::session::walkthrough::Walkthrough;
use crate::solve::Mistake;
use crate::words::{Message, msg};

#[derive(Default)]
pub enum CardState {
    /// Nothing was asked. The card speaks of the game as it stands.
    #[default]
    Idle,
    /// The givens were just typed, and the learner may add their own digits.
    Inviting,
    Hinting(Box<ShownHint>),
    /// With the learner's last wrong guess, and the reason against it.
    Challenging(Challenge, Option<(Candidate, Message)>),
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
    pub title: Message,
    pub text: Message,
    pub marks: Vec<Mark>,
}

impl From<Option<ShownStep>> for CardState {
    fn from(shown: Option<ShownStep>) -> CardState {
        shown.map_or(Self::Idle, |shown| Self::Explaining(Box::new(shown)))
    }
}

impl CardState {
    pub fn remark(title: Message, text: impl Into<Message>, marks: Vec<Mark>) -> CardState {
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
            None => (msg!(teach_no_short_proof), Vec::new()),
        };
        let title = msg!(label_why_wrong);
        Self::Mistaken(mistake, Some(Remark { title, text, marks }))
    }

    /// A loss that no step caused is shown on the present board.
    pub fn loss(lost: Candidate, game: &Game) -> Option<CardState> {
        let mut losses = history(game, lost.cell).into_iter();
        let loss = losses.find(|loss| loss.digit == lost.digit)?;
        let (cell, digit) = (lost.cell, lost.digit);
        let mut marks = vec![Mark::Candidate(lost, Role::Removed)];
        if let Some(other) = loss.because_of
            && let Some(unit) = cell.unit_with(other, game.rules())
        {
            marks.push(Mark::of_unit(unit, Role::Context));
            marks.push(Mark::Digit(other, Role::Pattern));
        }
        let text = msg!(guess_is_wrong, cell, digit).then(loss.reason);
        Some(Self::remark(msg!(teach_ruled_out), text, marks))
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
    pub fn argument(&self) -> Option<(&Walkthrough, Message)> {
        match self {
            Self::Explaining(shown) => Some((&shown.walkthrough, shown.name.clone())),
            Self::Hinting(shown) => Some((shown.argument()?, shown.hint.step().technique.into())),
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
        is_told.then(|| first_mistake(game)).flatten()
    }
}
