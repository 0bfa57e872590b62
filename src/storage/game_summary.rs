//! What a list says of a game, taken from the head of its file.
//!
//! Loading a game replays its moves, solves its puzzle and builds its rules, which stay in memory
//! for good. A list of thousands can afford none of that.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::game_file::{GAME, SavedBoard};
use super::saved_rules::SavedRules;
use super::saved_title::SavedTitle;
use super::spelling::Parsed;
use super::{DecodeError, envelope};
use crate::board::{Cell, CellSet, Declaration, Digit, DigitSet, Grid, Rules, Size};
use crate::game::{Game, Title};
use crate::words::{Message, msg};

/// Where the moves begin in a file as this program lays it out, and an ending that stands for them.
const MOVES: &[u8] = b"\n    actions: [\n";
const SOME_MOVES: &[u8] = b"actions: [0]))";

#[derive(Debug)]
pub struct GameSummary {
    pub title: Title,
    /// Such as `Classic` or `6x6 Killer`.
    pub kind: Message,
    pub declaration: Declaration,
    pub givens: CellSet,
    pub digits: [Option<Digit>; 81],
    pub is_begun: bool,
    pub is_solved: bool,
    pub(super) opening: OpeningKey,
}

/// The same for all games that began from one position, whatever they are called. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningKey(u64);

impl OpeningKey {
    pub fn of(game: &Game) -> Self {
        Self::of_board(&SavedBoard::of(&game.journal().opening))
    }

    fn of_board(board: &SavedBoard) -> Self {
        let mut hasher = DefaultHasher::new();
        board.hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Deserialize)]
struct GameHead {
    title: String,
    #[serde(default)]
    made_up_title: Option<SavedTitle>,
    hints: String,
    now: SavedBoard,
    opening: SavedBoard,
    actions: Vec<IgnoredAny>,
}

impl GameSummary {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let head: GameHead = match memchr::memmem::find(bytes, MOVES) {
            Some(end) => envelope::decode(GAME, &[&bytes[..end], SOME_MOVES].concat()),
            None => envelope::decode(GAME, bytes),
        }?;
        let is_begun = !head.actions.is_empty() || !head.hints.is_empty();
        let opening = OpeningKey::of_board(&head.opening);
        SavedTitle::read(&head.title, head.made_up_title)
            .and_then(|title| Self::new(title, &head.now, opening, is_begun))
            .map_err(DecodeError::damaged)
    }

    pub(super) fn of(game: &Game) -> Parsed<Self> {
        let (journal, now) = (game.journal(), SavedBoard::now(game));
        let is_begun = !journal.actions.is_empty() || !journal.hints.is_empty();
        Self::new(journal.title.clone(), &now, OpeningKey::of(game), is_begun)
    }

    fn new(title: Title, now: &SavedBoard, opening: OpeningKey, is_begun: bool) -> Parsed<Self> {
        let rules = now.rules.as_ref().map(SavedRules::to_declaration);
        let declaration = rules.unwrap_or_else(|| Ok(Declaration::plain(Size::FULL)))?;
        declaration.check().map_err(|fault| fault.message())?;
        let digits = read_digits(&now.digits, declaration.size)?;
        let givens = filled(&read_digits(&now.givens, declaration.size)?);
        Ok(Self {
            title,
            kind: Message::from(&declaration),
            givens: givens & filled(&digits),
            is_solved: is_solution(&digits, &declaration),
            declaration,
            digits,
            is_begun,
            opening,
        })
    }

    /// How many of the cells without a given are filled, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let cells = self.declaration.size.cells() - self.givens;
        ((cells & filled(&self.digits)).len(), cells.len())
    }
}

fn read_digits(line: &str, size: Size) -> Parsed<[Option<Digit>; 81]> {
    if line.len() != size.cells().len() {
        return Err(msg!(stored_cell_count));
    }
    let mut digits = [None; 81];
    for (cell, character) in size.cells().iter().zip(line.chars()) {
        digits[cell.index()] = Digit::from_char(character);
    }
    Ok(digits)
}

fn filled(digits: &[Option<Digit>; 81]) -> CellSet {
    Cell::all()
        .filter(|cell| digits[cell.index()].is_some())
        .collect()
}

fn is_solution(digits: &[Option<Digit>; 81], rules: &Declaration) -> bool {
    // Most saved games have no clue, and their tables need not be built.
    if rules.clues().next().is_some() {
        return Rules::new(rules.clone())
            .is_ok_and(|it| Grid::from_digits(*digits, &it).is_solved());
    }
    let digits_in = |cells: CellSet| cells.iter().filter_map(|cell| digits[cell.index()]);
    let all_differ = |cells| DigitSet::from_iter(digits_in(cells)).len() == cells.len();
    let total = |cells| digits_in(cells).map(Digit::value).sum();
    let primitives = rules.lowered();
    let others = rules
        .regions
        .iter()
        .chain(&rules.extra)
        .chain(&primitives.groups);
    rules.size.lines().chain(others.copied()).all(all_differ)
        && primitives.wrong_sums(CellSet::EMPTY, total).is_empty()
}
