//! The game on the board, with the teacher beside it.

mod actions;
mod card_state;
mod cards;
pub mod cell_menu;
mod groundwork;
mod idle_cards;
mod lists;
mod problem_cards;
mod scene;
mod shown_hint;
mod shown_step;
mod solver_client;
mod step_filter;
mod teacher;
mod teaching_cards;
mod variant_notes;
mod way;

use std::time::Duration;

pub use idle_cards::{NOTE_MEANINGS, clock_reading};
pub use solver_client::consult;

use super::action::Action;
use super::activity::{Activity, UnderBoard};
use super::card::Card;
use super::export::Subject;
use super::input::Input;
use super::intent::{self, StepList};
use super::job::{Answer, Waiting};
use super::pad::PadTool;
use super::shared::Shared;
use super::tools::Tools;
use crate::board::{Digit, Grid};
use crate::drawing::Scene;
use crate::game::{Command, Game, Plan};
use crate::step::Step;
use card_state::CardState;
use lists::Lists;
use solver_client::sees_candidates;
use teacher::Teacher;

/// A longer pause than this is time spent away from the puzzle.
const LONGEST_THOUGHT_SECONDS: u64 = 900;

pub struct Play {
    game: Game,
    tools: Tools,
    teacher: Teacher,
    lists: Lists,
    /// The time up to which the clock has been advanced, while it runs.
    pub clock_read_at: Option<Duration>,
}

impl Play {
    pub fn new(game: Game) -> Play {
        Play {
            game,
            tools: Tools::default(),
            teacher: Teacher::default(),
            lists: Lists::default(),
            clock_read_at: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rename(&mut self, title: &str) {
        self.game.rename(title);
    }

    /// Invites the learner to add their own digits to a puzzle that was just typed in.
    pub fn invite(&mut self) {
        self.teacher.show(CardState::Inviting);
    }

    pub fn correct_givens(&mut self, givens: Grid) {
        let command = Command::CorrectGivens(Box::new(givens));
        self.teacher.command(command, &mut self.game);
    }

    /// A copy of the game to review. Before its end, that shows steps which are still to be found.
    pub fn for_review(&mut self) -> Game {
        self.game.apply(Command::NoteGlimpse);
        self.game.clone()
    }

    /// Gives the game as it is if it has actions that no progress has counted, and marks them as counted.
    pub fn take_uncounted(&mut self) -> Option<Box<Game>> {
        let journal = self.game.journal();
        let game = (journal.counted < journal.done()).then(|| Box::new(self.game.clone()))?;
        self.game.apply(Command::MarkCounted);
        Some(game)
    }

    /// Advances the clock by whole seconds while the learner is present.
    pub fn keep_time(&mut self, now: Duration, is_present: bool) {
        let passed = now.saturating_sub(self.clock_read_at.unwrap_or(now));
        let whole = Duration::from_secs(passed.as_secs().min(LONGEST_THOUGHT_SECONDS));
        self.game.apply(Command::AddTime(whole));
        self.clock_read_at = is_present.then(|| now - Duration::new(0, passed.subsec_nanos()));
    }

    pub fn lists(&self, shared: &Shared) -> Card {
        let Teacher { state, client, .. } = &self.teacher;
        self.lists
            .card(&self.game, state.shown_step(), client, shared.now)
            .tall(self.lists.open == StepList::Available)
    }

    /// The work that Stop would end.
    pub fn work(&self) -> Option<&Waiting> {
        self.teacher.client.awaited().or(self.lists.awaited())
    }

    /// Lets the teacher act. If it begins to keep something back, the lists must not tell it.
    fn teach(&mut self, act: impl FnOnce(&mut Teacher, &mut Game)) {
        let was_withholding = self.teacher.state.is_withholding();
        act(&mut self.teacher, &mut self.game);
        if self.teacher.state.is_withholding() && !was_withholding {
            self.lists.show(StepList::Taken);
        }
    }

    pub fn stop(&mut self) {
        match self.teacher.client.awaited() {
            Some(_) => self.teacher.client.stop(),
            None => self.lists.stop(),
        }
    }
}

impl Activity for Play {
    fn tools(&self) -> &Tools {
        &self.tools
    }

    fn tools_mut(&mut self) -> &mut Tools {
        &mut self.tools
    }

    fn plain_scene(&self, shared: &Shared) -> Scene {
        scene::marked_board(&self.game, &self.teacher, &shared.settings)
    }

    fn scene(&self, shared: &Shared) -> Scene {
        scene::scene(&self.game, &self.teacher, &self.tools, &shared.settings)
    }

    fn card(&self, shared: &Shared) -> Card {
        self.teachers_card(shared)
    }

    fn takes_digit_first(&self) -> bool {
        true
    }

    fn chain_board(&self, shared: &Shared) -> Option<Scene> {
        let board = || scene::marked_board(&self.game, &Teacher::default(), &shared.settings);
        (!self.game.grid().is_full()).then(board)
    }

    fn take_chain(&mut self, step: Step, shared: &mut Shared) {
        // What it removes would be out of sight otherwise.
        shared.settings.candidates |=
            !sees_candidates(&self.game, &shared.settings) && step.placements.is_empty();
        let plan = Plan::new(self.game.position(), [step]).found_by_learner();
        self.teacher.take(Command::Take(plan), &mut self.game);
    }

    fn leave(&mut self) {
        self.teacher.client.abandon();
        self.lists.abandon();
    }

    fn under_board(&self) -> UnderBoard {
        let mut left = [0; 9];
        Digit::all().for_each(|digit| left[digit.index()] = self.game.digits_left(digit));
        UnderBoard::Pad {
            left: Some(left),
            tools: vec![PadTool::Erase, self.tools.notes_key(), PadTool::Colour],
        }
    }

    fn subject(&self, shared: &Shared) -> Subject {
        let board = scene::board_on_show(&self.game, &self.teacher.state);
        let (notes, complete) = (board.notes().iter(), board.cells_with_complete_notes());
        let argument = self.teacher.state.argument();
        Subject {
            start: *self.game.puzzle().start(),
            before_step: self.teacher.state.shown_step().map(|it| it.grid),
            notes: notes.filter(|note| !complete.contains(note.cell)).collect(),
            explanation: argument.map(|(it, name)| it.lines(name)).or_else(|| {
                match &self.teacher.state {
                    CardState::Hinting(shown) => Some(vec![shown.hint.rung().text.clone()]),
                    _ => None,
                }
            }),
            ..Subject::new(self.game.title(), self.plain_scene(shared))
        }
    }

    fn action(&self, input: Input) -> Option<Action<Self>> {
        self.input_action(input)
    }

    fn on_answer(&mut self, answer: &mut Answer, shared: &mut Shared) {
        self.lists.on_answer(answer);
        self.teach(|teacher, game| teacher.on_answer(answer, game, shared))
    }

    fn sync(&mut self, shared: &mut Shared) {
        let is_on_a_way = self.teacher.way_on(&self.game, shared).is_some();
        let (game, client) = (&mut self.game, &mut self.teacher.client);
        if client.awaited().is_none()
            && let Some(help) = client.waiting.pop_front()
        {
            return shared.ask(help);
        }
        game.apply(Command::SetTidying(shared.settings.tidy_notes));
        // Whoever has begun to play has passed the welcome by.
        shared.settings.tour_offered |= game.can_undo();
        if game.board().is_on_trial() && self.lists.open == StepList::Available {
            self.lists.show(StepList::Taken);
        }
        self.lists.sync(game, shared);
        if self.lists.open == StepList::Available {
            game.apply(Command::NoteGlimpse);
        }
        let is_new = client.prepare(game, is_on_a_way, shared);
        client.want_short_way(
            self.lists.open == StepList::Rating || game.is_solved(),
            game,
            shared,
        );
        if is_new && game.puzzle().solution().is_none() {
            shared.ask(intent::Diagnose);
        }
    }

    fn awaited(&self) -> Option<&Waiting> {
        self.teacher.client.awaited()
    }
}
