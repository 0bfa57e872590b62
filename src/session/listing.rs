//! A collection as a list: ratings that come in while it is open, solved marks, an order and a filter.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::event::{Ratings, Task};
use super::intent::{ListOrder, Sifting};
use super::job::{Answer, Ticket};
use super::shared::Shared;
use crate::course::Progress;
use crate::open::Collection;
use crate::step::Difficulty;
use crate::words::msg;

/// The rows that are shown at a time.
pub const PAGE: usize = 100;
/// The most that are rated in one job.
const BATCH_SIZE: usize = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListedRating {
    Awaited,
    /// It cannot be read, or has not exactly one solution.
    None,
    Is(Difficulty),
}

pub struct Listing {
    collection: Arc<Collection>,
    pub sifting: Sifting,
    /// The places of the puzzles that pass the filter, in the chosen order.
    pub rows: Vec<usize>,
    pub ratings: Vec<ListedRating>,
    pub solved: Vec<bool>,
    pub awaited: usize,
    /// The first row in sight. Its page is rated before the rest.
    pub first_shown: usize,
    /// How many finished games the solved marks stand for, while the list is open.
    games_marked: Option<usize>,
    work: Option<Ticket<Ratings>>,
}

impl Listing {
    pub fn new(collection: Arc<Collection>) -> Listing {
        let count = collection.len();
        Listing {
            collection,
            sifting: Sifting::default(),
            rows: (0..count).collect(),
            ratings: vec![ListedRating::Awaited; count],
            solved: vec![false; count],
            awaited: count,
            first_shown: 0,
            games_marked: None,
            work: None,
        }
    }

    pub fn sift(&mut self, sifting: Sifting) {
        let rating = |place: usize| match self.ratings[place] {
            ListedRating::Is(rating) => Some(rating),
            _ => None,
        };
        let passes = |&place: &usize| {
            !(sifting.only_unsolved && self.solved[place])
                && sifting
                    .grade
                    .is_none_or(|grade| rating(place).map(Difficulty::grade) == Some(grade))
        };
        let mut rows = Vec::from_iter((0..self.ratings.len()).filter(passes));
        match sifting.order {
            ListOrder::AsInFile => {}
            ListOrder::EasiestFirst => {
                rows.sort_by_key(|&it| rating(it).unwrap_or(Difficulty::MAX))
            }
            ListOrder::HardestFirst => rows.sort_by_key(|&it| Reverse(rating(it))),
        }
        (self.sifting, self.rows) = (sifting, rows);
    }

    /// Keeps the marks and the ratings coming for as long as the list is open.
    pub fn sync(&mut self, is_open: bool, shared: &mut Shared) {
        if !is_open {
            (self.work, self.games_marked) = (None, None);
            return;
        }
        let progress = &shared.profile.progress;
        if self.games_marked.replace(progress.games().len()) != self.games_marked {
            self.mark_solved(progress);
        }
        if self.work.is_none() && self.awaited > 0 {
            let is_awaited = |&place: &usize| self.ratings[place] == ListedRating::Awaited;
            let in_sight = self.rows.iter().copied().skip(self.first_shown).take(PAGE);
            let mut places = Vec::from_iter(in_sight.filter(is_awaited));
            if places.is_empty() {
                places.extend((0..self.ratings.len()).filter(is_awaited).take(BATCH_SIZE));
            }
            let task = |reply| Task::Rate(reply, Arc::clone(&self.collection), places);
            self.work = Some(shared.start_task(msg!(busy_rating), task));
        }
    }

    fn mark_solved(&mut self, progress: &Progress) {
        let puzzles: HashSet<&str> = progress.games().iter().map(|it| &*it.puzzle).collect();
        for (place, solved) in self.solved.iter_mut().enumerate() {
            *solved = !puzzles.is_empty()
                && self
                    .collection
                    .identity(place)
                    .is_some_and(|it| puzzles.contains(&*it));
        }
        self.sift(self.sifting);
    }

    /// After a failure the ticket stays, so that the same work is not tried without end.
    pub fn on_answer(&mut self, answer: &mut Answer) {
        if let Some(ratings) = self.work.as_ref().and_then(|it| it.redeem(answer)) {
            (self.work, self.awaited) = (None, self.awaited - ratings.len());
            for (place, rating) in ratings {
                self.ratings[place] = rating.map_or(ListedRating::None, ListedRating::Is);
            }
            if self.sifting.order != ListOrder::AsInFile || self.sifting.grade.is_some() {
                self.sift(self.sifting);
            }
        }
    }
}
