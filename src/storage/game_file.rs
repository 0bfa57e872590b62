//! A game as a file. The types here are plain data and fix the file's layout, so that the engine's
//! own types are free to change.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::saved_move::SavedMove;
use super::saved_rules::SavedRules;
use super::saved_title::SavedTitle;
use super::spelling::{self, Parsed, parsed, read_candidates};
use super::{DecodeError, Kind, StorageError, disk, envelope};
use crate::board::{Candidate, CandidateSet, Grid, Position, Rules};
use crate::formats::RuleText;
use crate::game::{Action, Game, Incident, IncidentKind, Journal, Setup};
use crate::words::{Message, msg};

pub(super) const GAME: Kind = Kind {
    name: "game",
    version: 5,
};

/// A long game has a few thousand. The limit keeps a made-up file from stalling the window.
const MAX_MOVES: usize = 100_000;

/// The game in a saved file's bytes.
pub fn decode_game(bytes: &[u8]) -> Result<Game, DecodeError> {
    let saved: SavedGame = envelope::decode(GAME, bytes)?;
    saved.check_length()?;
    saved.into_game().map_err(DecodeError::damaged)
}

/// Save and Save As. A file that a newer version wrote is left alone.
pub fn save_game(path: &Path, game: &Game) -> Result<(), StorageError> {
    if let Ok(Some(bytes)) = disk::read(path)
        && let Err(cause @ DecodeError::Newer { .. }) = envelope::check_header(GAME, &bytes)
    {
        let path = path.to_owned();
        return Err(StorageError::LeftAlone { path, cause });
    }
    disk::write_encoded(path, encode_game(game))
}

pub fn encode_game(game: &Game) -> Result<String, Message> {
    let saved = SavedGame::new(game);
    saved.check_length().map_err(|limit| limit.message())?;
    envelope::encode(GAME, &saved)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    made_up_title: Option<SavedTitle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule_text: Option<String>,
    seconds: u64,
    nanoseconds: u32,
    hints: String,
    /// The board that the actions lead to: for people and other programs to read, and to show up
    /// damage.
    now: SavedBoard,
    opening: SavedBoard,
    undone: usize,
    actions: Vec<SavedAction>,
    #[serde(default)]
    incidents: Vec<SavedIncident>,
    /// Version 1 does not say which moves had help, so none of its own is left to count.
    #[serde(default = "all")]
    counted: usize,
}

/// Each with the number of actions that came before it.
#[derive(Serialize, Deserialize)]
enum SavedIncident {
    Hint(usize, String),
    Glimpse(usize),
    TakenBack(usize, String, u8),
}

#[derive(PartialEq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBoard {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<SavedRules>,
    pub givens: String,
    /// Givens and placed digits together.
    pub digits: String,
    removed: String,
    notes: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedAction {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setup: Option<Box<SavedSetup>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    keep: Option<usize>,
    moves: Vec<SavedMove>,
    #[serde(default, skip_serializing_if = "is_zero")]
    thought: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSetup {
    board: SavedBoard,
    earlier_seconds: u64,
    earlier_nanoseconds: u32,
    earlier_hints: usize,
}

impl SavedGame {
    fn new(game: &Game) -> Self {
        let journal = game.journal();
        let actions = journal.actions.iter();
        Self {
            title: journal.title.own().to_owned(),
            made_up_title: SavedTitle::new(&journal.title),
            rule_text: journal.rule_text.as_ref().map(|it| it.as_str().into()),
            seconds: journal.time.as_secs(),
            nanoseconds: journal.time.subsec_nanos(),
            hints: spelling::words(journal.hints.iter().map(|hint| hint.id())),
            now: SavedBoard::now(game),
            opening: SavedBoard::of(&journal.opening),
            undone: journal.undone,
            actions: actions.map(|action| SavedAction::new(action)).collect(),
            incidents: journal.incidents.iter().map(SavedIncident::new).collect(),
            counted: journal.counted,
        }
    }

    fn check_length(&self) -> Result<(), DecodeError> {
        let moves = self.actions.iter().map(|action| action.moves.len().max(1));
        match moves.sum::<usize>() {
            ..=MAX_MOVES => Ok(()),
            _ => Err(DecodeError::past_limit(msg!(
                stored_too_many_moves,
                count = MAX_MOVES
            ))),
        }
    }

    fn into_game(self) -> Parsed<Game> {
        if self.undone > self.actions.len() {
            return Err(msg!(stored_too_much_undone));
        }
        let count = self.actions.len();
        let actions = self.actions.into_iter().map(SavedAction::into_action);
        let hints = self.hints.split_whitespace().map(spelling::technique);
        let incidents = self.incidents.into_iter().map(SavedIncident::into_incident);
        let game = Game::from_journal(Journal {
            title: SavedTitle::read(&self.title, self.made_up_title)?,
            rule_text: self.rule_text.as_deref().and_then(RuleText::new),
            opening: self.opening.to_setup()?,
            actions: actions.collect::<Parsed<_>>()?,
            undone: self.undone,
            time: duration(self.seconds, self.nanoseconds),
            hints: hints.collect::<Parsed<_>>()?,
            incidents: incidents.collect::<Parsed<_>>()?,
            counted: self.counted.min(count),
        });
        match SavedBoard::now(&game) == self.now {
            true => Ok(game),
            false => Err(msg!(stored_moves_disagree)),
        }
    }
}

impl SavedBoard {
    fn new(position: &Position, notes: &CandidateSet) -> Self {
        Self {
            rules: SavedRules::of(position.rules()),
            givens: position.givens_grid().to_string(),
            digits: position.grid.to_string(),
            removed: spelling::candidates(position.grid.removed().iter()),
            notes: spelling::candidates(notes.iter()),
        }
    }

    pub fn now(game: &Game) -> Self {
        Self::new(game.position(), &game.board().notes())
    }

    pub fn of(setup: &Setup) -> Self {
        Self::new(&setup.position, &setup.notes)
    }

    fn to_setup(&self) -> Parsed<Setup> {
        let rules = self
            .rules
            .as_ref()
            .map_or(Ok(Rules::default()), SavedRules::to_rules)?;
        let read = |line| Grid::from_line(line, &rules).map_err(|error| error.message());
        let (givens, mut grid) = (read(&self.givens)?, read(&self.digits)?);
        if !(*givens.all_placed() - *grid.all_placed()).is_empty() {
            return Err(msg!(stored_given_missing));
        }
        grid.eliminate_all(read_candidates(&self.removed)?);
        let givens = givens.filled_cells();
        Ok(Setup {
            position: Position { grid, givens },
            notes: read_candidates(&self.notes)?.into_iter().collect(),
            earlier_time: Duration::ZERO,
            earlier_hints: 0,
        })
    }
}

impl SavedAction {
    fn new(action: &Action) -> Self {
        let setup = action.setup.as_ref().map(|setup| SavedSetup {
            board: SavedBoard::of(setup),
            earlier_seconds: setup.earlier_time.as_secs(),
            earlier_nanoseconds: setup.earlier_time.subsec_nanos(),
            earlier_hints: setup.earlier_hints,
        });
        Self {
            setup: setup.map(Box::new),
            keep: action.keep,
            moves: action.moves.iter().map(SavedMove::new).collect(),
            thought: action.thought,
        }
    }

    fn into_action(self) -> Parsed<Arc<Action>> {
        let setup = match self.setup {
            Some(saved) => Some(Box::new(Setup {
                earlier_time: duration(saved.earlier_seconds, saved.earlier_nanoseconds),
                earlier_hints: saved.earlier_hints,
                ..saved.board.to_setup()?
            })),
            None => None,
        };
        let moves = self.moves.into_iter().map(SavedMove::into_move);
        Ok(Arc::new(Action {
            setup,
            keep: self.keep,
            moves: moves.collect::<Parsed<_>>()?,
            thought: self.thought,
        }))
    }
}

impl SavedIncident {
    fn new(&Incident { after, kind }: &Incident) -> Self {
        match kind {
            IncidentKind::Hint(technique) => Self::Hint(after, technique.id().to_owned()),
            IncidentKind::Glimpse => Self::Glimpse(after),
            IncidentKind::TakenBack(it) => {
                Self::TakenBack(after, it.cell.to_string(), it.digit.get())
            }
        }
    }

    fn into_incident(self) -> Parsed<Incident> {
        let (after, kind) = match self {
            Self::Hint(after, id) => (after, IncidentKind::Hint(spelling::technique(&id)?)),
            Self::Glimpse(after) => (after, IncidentKind::Glimpse),
            Self::TakenBack(after, cell, digit) => {
                let entry = Candidate::new(parsed(&cell)?, spelling::read_digit(digit)?);
                (after, IncidentKind::TakenBack(entry))
            }
        };
        Ok(Incident { after, kind })
    }
}

fn all() -> usize {
    usize::MAX
}

fn is_zero(seconds: &u64) -> bool {
    *seconds == 0
}

fn duration(seconds: u64, nanoseconds: u32) -> Duration {
    Duration::from_secs(seconds).saturating_add(Duration::from_nanos(nanoseconds.into()))
}
