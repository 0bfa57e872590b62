//! What a game remembers: where it started, and every move since.
//!
//! A board is its setup with the moves played in order, so undo, the step list, cell histories and
//! saving all rest on this one list. Saved files replay it: a move may never change its meaning.

use std::sync::Arc;
use std::time::Duration;

use super::Title;
use crate::board::{Candidate, CandidateSet, CellSet, Combination, Digit, Position};
use crate::formats::RuleText;
use crate::step::{Step, StepRecord, Technique};
use crate::words::Message;

/// What it means that a cell's pencil marks leave out a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NoteMeaning {
    /// It is ruled out where the marks were filled in for the learner, or are plainly complete.
    #[default]
    Automatic,
    /// Nothing: the marks are reminders.
    Partial,
    /// It is ruled out, in every cell that has any mark.
    Complete,
}

/// One of the colours that a learner can give to a cell or a candidate. The theme gives it a look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swatch(u8);

impl Swatch {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The board before any move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub position: Position,
    /// Pencil marks that came with the position and rule nothing out.
    pub notes: CandidateSet,
    /// The time and the number of hints that earlier attempts took, after a restart.
    pub earlier_time: Duration,
    pub earlier_hints: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Enter(CellSet, Digit),
    Erase(CellSet),
    Step(Arc<TakenStep>),
    /// The candidates that routine arithmetic takes out before a step. They come back when a digit
    /// leaves the board, and the next step does the arithmetic afresh.
    Pencil(Box<CandidateSet>),
    /// Show Answer.
    Reveal(Candidate),
    Search(Box<CandidateSet>),
    AddNote(CellSet, Digit),
    RemoveNote(CellSet, Digit),
    ClearNotes(CellSet),
    /// Rules out a candidate, whatever the notes mean.
    Strike(CellSet, Digit),
    Restore(CellSet, Digit),
    FillNotes,
    /// Removes the notes that a digit on the board rules out.
    TidyNotes,
    /// From now on, the notes in these cells are taken as complete.
    CountNotes(CellSet),
    Meaning(NoteMeaning),
    /// Colours cells or, with a digit, that candidate in them.
    Colour(CellSet, Option<Digit>, Option<Swatch>),
    ClearColours,
    /// Writes a corner note in these cells, or rubs it out.
    CornerNote(CellSet, Digit, bool),
    /// Makes these cells a cage of the learner's own or, with no sum, removes that.
    OwnCage(CellSet, Option<u8>),
    /// Crosses a combination off its cage's list, or puts it back.
    CrossOff(Combination, bool),
    /// These are now the candidates that only crossed-off combinations use. It ends an action, so
    /// that each step of a plan is played on the grid that it was found on.
    CrossedAway(Box<CandidateSet>),
    /// What follows is only supposed. It is dropped by going back to before this move.
    BeginTrial,
    KeepTrial,
}

impl Move {
    /// If it places just one.
    pub(super) fn digit_placed(&self) -> Option<Candidate> {
        match *self {
            Self::Enter(cells, digit) => Some(Candidate::new(cells.single()?, digit)),
            Self::Step(ref taken) => taken.record.placements.first().copied(),
            Self::Reveal(entry) => Some(entry),
            _ => None,
        }
    }

    /// Whether it has a line in the step list.
    pub(super) fn is_teachers(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Reveal(_) | Self::Search(_))
    }
}

#[derive(Clone, Debug, Eq)]
pub struct TakenStep {
    pub record: StepRecord,
    /// The learner named the digit before the teacher did, or drew the chain.
    pub found_by_learner: bool,
    pub telling: Telling,
}

/// What there is to tell a step from, besides its record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Telling {
    /// The step with its pattern, and its summary. Neither is saved.
    Whole(Box<Step>, Message),
    /// Nothing. The pattern is found again when the step is shown.
    RecordOnly,
    /// The same, with the English summary that files had before version 5, in case it is not found.
    StoredSentence(String),
}

impl TakenStep {
    pub fn whole(&self) -> Option<&Step> {
        match &self.telling {
            Telling::Whole(step, _) => Some(step),
            _ => None,
        }
    }

    pub fn stored_sentence(&self) -> Option<&str> {
        match &self.telling {
            Telling::StoredSentence(sentence) => Some(sentence),
            _ => None,
        }
    }
}

/// A step is the same once it has been saved and opened again.
impl PartialEq for TakenStep {
    fn eq(&self, other: &Self) -> bool {
        (&self.record, self.stored_sentence(), self.found_by_learner)
            == (
                &other.record,
                other.stored_sentence(),
                other.found_by_learner,
            )
    }
}

/// What one command did, and so what one undo takes back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Action {
    /// A new start: the game was restarted, or its givens were corrected.
    pub setup: Option<Box<Setup>>,
    /// Only this many of the earlier moves still stand.
    pub keep: Option<usize>,
    pub moves: Vec<Move>,
    /// The seconds that had passed since the action before.
    pub thought: u64,
}

/// Something that a review needs to know, and that left no move behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incident {
    /// How many actions had been done.
    pub after: usize,
    pub kind: IncidentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncidentKind {
    Hint(Technique),
    /// The learner saw a step or an answer that they had not found.
    Glimpse,
    /// A wrong digit that was undone.
    TakenBack(Candidate),
}

/// All that must be kept of a game. The rest follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    pub title: Title,
    pub rule_text: Option<RuleText>,
    pub opening: Setup,
    pub actions: Vec<Arc<Action>>,
    /// How many of the last actions are undone, and can be redone.
    pub undone: usize,
    pub time: Duration,
    /// The technique of each step that a hint was asked for.
    pub hints: Vec<Technique>,
    /// In the order in which they happened.
    pub incidents: Vec<Incident>,
    /// How many of the actions a learner's progress has already counted.
    pub counted: usize,
}

impl Journal {
    pub(super) fn new(position: Position, notes: CandidateSet, title: Title) -> Self {
        Self {
            title,
            rule_text: None,
            opening: Setup {
                position,
                notes,
                earlier_time: Duration::ZERO,
                earlier_hints: 0,
            },
            actions: Vec::new(),
            undone: 0,
            time: Duration::ZERO,
            hints: Vec::new(),
            incidents: Vec::new(),
            counted: 0,
        }
    }

    /// How many actions are not undone.
    pub fn done(&self) -> usize {
        self.actions.len().saturating_sub(self.undone)
    }

    /// Notes what has just happened, unless that is the last thing noted.
    pub(super) fn note(&mut self, kind: IncidentKind) {
        let incident = Incident {
            after: self.done(),
            kind,
        };
        if self.incidents.last() != Some(&incident) {
            self.incidents.push(incident);
        }
    }

    /// The setup and the moves that stand now.
    pub(super) fn standing(&self) -> (Setup, Vec<Move>) {
        let mut setup = &self.opening;
        let mut moves = Vec::new();
        for action in &self.actions[..self.done()] {
            setup = action.setup.as_deref().unwrap_or(setup);
            moves.truncate(action.keep.unwrap_or(usize::MAX));
            moves.extend_from_slice(&action.moves);
        }
        (setup.clone(), moves)
    }
}
