//! Every game that is kept, as the Recent menu and the page of games show them.

use super::event::{Listed, StoreRequest};
use super::job::{Answer, Ticket, Waiting};
use super::shared::Shared;
use crate::storage::{GameSummary, KeptGame, KeptGames, Slot};
use crate::words::{Message, msg};

const MOST_RECENT: usize = 16;
/// Files are read in batches, so that the first games show at once and no save waits for long.
const FIRST_BATCH: usize = 64;
const LATER_BATCH: usize = 1024;

/// The parts of the page, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameGroup {
    Unfinished,
    Finished,
    Unreadable,
}

impl GameGroup {
    pub fn of(game: &KeptGame) -> Self {
        match &game.summary {
            Ok(summary) if summary.is_solved => Self::Finished,
            Ok(_) => Self::Unfinished,
            Err(_) => Self::Unreadable,
        }
    }
}

#[derive(Default)]
pub struct GameList {
    /// None until the first have been read.
    pub kept: Option<KeptGames>,
    /// The words that a game's name or kind must hold to be on the page.
    pub sought: String,
    /// The games on the page, each with its place among those kept.
    pub rows: Vec<(GameGroup, usize)>,
    /// The game that a name is being typed for.
    pub renaming: Option<KeptGame>,
    /// The name and the kind of each game that is kept, in small letters.
    texts: Vec<String>,
    reading: Option<Ticket<Listed>>,
}

impl GameList {
    /// Reads the list again, and meanwhile shows what it has.
    pub fn refresh(&mut self, shared: &mut Shared) {
        self.read(FIRST_BATCH, shared);
    }

    pub fn read_afresh(&mut self, shared: &mut Shared) {
        *self = Self::default();
        self.refresh(shared);
    }

    fn read(&mut self, most: usize, shared: &mut Shared) {
        self.reading =
            Some(shared.ask_store(msg!(busy_looking), |reply| StoreRequest::List(reply, most)));
    }

    /// The work that will bring the first games.
    pub fn first_reading(&self) -> Option<&Waiting> {
        self.kept
            .is_none()
            .then_some(&self.reading.as_ref()?.waiting)
    }

    pub fn on_answer(&mut self, answer: &mut Answer, wants_all: bool, shared: &mut Shared) {
        let ticket = self.reading.take_if(|it| it.is_answered_by(answer));
        if let Some((kept, texts)) = ticket.and_then(|it| it.redeem(answer)) {
            if wants_all && kept.unread > 0 {
                self.read(LATER_BATCH, shared);
            }
            (self.kept, self.texts) = (Some(kept), texts);
            self.seek(self.sought.clone());
        }
    }

    pub fn seek(&mut self, words: String) {
        let sought = words.to_lowercase();
        let fits = |text: &str| sought.split_whitespace().all(|word| text.contains(word));
        let shown = (0..self.texts.len()).filter(|&place| fits(&self.texts[place]));
        let mut rows =
            Vec::from_iter(shown.map(|place| (GameGroup::of(&self.games()[place]), place)));
        rows.sort_unstable();
        (self.sought, self.rows) = (words, rows);
    }

    /// Newest first.
    pub fn games(&self) -> &[KeptGame] {
        self.kept.as_ref().map_or(&[], |kept| &kept.games)
    }

    /// The newest games other than the `present` one, each with its place.
    pub fn recent(&self, present: &Slot) -> Vec<(usize, &KeptGame, &GameSummary)> {
        let others = self.games().iter().zip(0..);
        let others = others.filter(|(game, _)| !game.is_in(present));
        let whole = others.filter_map(|(it, place)| Some((place, it, it.summary.as_deref().ok()?)));
        whole.take(MOST_RECENT).collect()
    }
}

/// A game's title, or else something to know it by.
pub fn name_of_game(game: &GameSummary) -> Message {
    let title = game.title.message(&game.declaration);
    if !title.is_empty() {
        return title;
    }
    let givens = game.givens.iter().filter_map(|it| game.digits[it.index()]);
    match Vec::from_iter(givens.take(4).map(|it| it.to_string())).join(" ") {
        digits if digits.is_empty() => msg!(title_none),
        digits => msg!(title_by_digits, digits_text = digits),
    }
}
