//! The game on the board, with the teacher beside it.

mod card;
mod cell_menu;
mod clock;
mod colours;
mod editing;
mod explanation;
mod lists;
mod picture;
mod resting;
mod selection;
mod summary;
mod surface;
mod teaching;
mod toolbar;
mod trouble;
mod tutor;

use eframe::egui::{Context, Ui};

use super::action::{Action, Move};
use super::desk::{Desk, Errand};
use super::settings::ShowMistakes;
use super::stage;
use crate::board::{CellSet, Digit};
use crate::game::{Command, Game, Request, Swatch};
use crate::step::Technique;
use cell_menu::CellMenu;
use explanation::Explanation;
use lists::Lists;
pub use resting::NOTE_MEANINGS;
use selection::Selection;
use teaching::Teaching;
use tutor::{Question, Tutor};

pub struct Play {
    game: Game,
    teaching: Teaching,
    tutor: Tutor,
    lists: Lists,
    selection: Selection,
    notes_mode: bool,
    two_candidate_filter: bool,
    /// A digit that stays highlighted wherever the selection goes.
    pinned_digit: Option<Digit>,
    /// The colour used last.
    swatch: Swatch,
    cell_menu: Option<CellMenu>,
    colours_open: bool,
    /// The cells whose name is under the pointer.
    pointed_at: CellSet,
    /// The time up to which the clock has been advanced, while it runs.
    clock_read_at: Option<f64>,
}

/// What the learner chose in the teacher's card, a list or the cell's menu.
enum Reply {
    Do(Action),
    Ask(Question),
    Command(Command),
    /// Take steps, and explain the last of them.
    Take(Command),
    /// Take steps, and then ask for the next digit.
    ChallengeAfter(Command),
    Teach(Teaching),
    Lesson(Technique),
    Enable(Technique),
}

impl Play {
    pub fn new(game: Game) -> Play {
        Play {
            game,
            teaching: Teaching::Resting,
            tutor: Tutor::default(),
            lists: Lists::default(),
            selection: Selection::default(),
            notes_mode: false,
            two_candidate_filter: false,
            pinned_digit: None,
            swatch: Swatch::ALL[0],
            cell_menu: None,
            colours_open: false,
            pointed_at: CellSet::EMPTY,
            clock_read_at: None,
        }
    }

    /// Invites the learner to add their own digits to a puzzle that was just typed in.
    pub fn invite(&mut self) {
        self.teaching = Teaching::Inviting;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The step that is being explained.
    fn explanation(&self) -> Option<&Explanation> {
        match &self.teaching {
            Teaching::Explaining(explanation) => Some(explanation),
            _ => None,
        }
    }

    /// Whether a move can be made now.
    pub fn allows(&self, play: Move, desk: &Desk) -> bool {
        match play {
            Move::Hint | Move::SingleStep | Move::SolveCell | Move::SolveAll | Move::AllSteps => {
                !self.game.is_solved()
            }
            Move::Check => desk.settings.mistakes != ShowMistakes::Never,
            Move::Undo => self.game.can_undo(),
            Move::Redo => self.game.can_redo(),
            _ => true,
        }
    }

    /// Whether a move that switches something is on.
    pub fn is_on(&self, play: Move) -> Option<bool> {
        match play {
            Move::Notes => Some(self.notes_mode),
            Move::TwoCandidateCells => Some(self.two_candidate_filter),
            _ => None,
        }
    }

    pub fn make(&mut self, play: Move, ctx: &Context, desk: &mut Desk) {
        if !self.allows(play, desk) {
            return;
        }
        let settings = &desk.settings;
        match play {
            Move::Hint => self.hint(ctx, desk),
            Move::SingleStep if settings.essential_only => {
                self.ask(Question::EssentialStep, ctx, desk)
            }
            Move::SingleStep => self.ask(Question::Take(Request::Step), ctx, desk),
            Move::SolveCell => self.solve_cell(ctx, desk),
            Move::SolveAll if settings.essential_only => {
                self.ask(Question::Take(Request::Essential), ctx, desk)
            }
            Move::SolveAll => self.ask(Question::Take(Request::SolveAll), ctx, desk),
            Move::AllSteps => self.ask(Question::AllSteps, ctx, desk),
            Move::Check => self.check(),
            Move::NextFrame | Move::PreviousFrame => {
                if let Teaching::Explaining(explanation) = &mut self.teaching {
                    explanation.turn(play == Move::NextFrame);
                }
            }
            Move::EarlierStep | Move::LaterStep => {
                if let Some(reply) = self.neighbouring_step(play == Move::LaterStep) {
                    self.follow(reply, ctx, desk);
                }
            }
            Move::Undo => self.command(Command::Undo),
            Move::Redo => self.command(Command::Redo),
            Move::Restart => self.command(Command::Restart),
            Move::Erase => self.edit(Command::Erase(self.selection.cells())),
            Move::FillCandidates => self.edit(Command::FillNotes),
            Move::ClearNotes => self.edit(Command::ClearNotes),
            Move::ClearColours => self.edit(Command::ClearColours),
            Move::Notes => self.notes_mode ^= true,
            Move::TwoCandidateCells => self.two_candidate_filter ^= true,
            Move::Colours => self.colours_open = true,
            Move::SelectAll => self.selection.select_all(),
            Move::CellMenu => {
                self.cell_menu = self
                    .selection
                    .cursor()
                    .map(|cell| CellMenu::new(cell, &self.game))
            }
        }
    }

    /// The way to the step before or after the one on show. With none on show, the last is earlier.
    fn neighbouring_step(&self, later: bool) -> Option<Reply> {
        let last = self.game.steps().count();
        match self.explanation() {
            Some(explanation) => explanation.neighbour(later, &self.game),
            None => (!later && last > 0).then_some(Reply::Ask(Question::Review(last))),
        }
    }

    /// Carries out a command. If it changes the game, whatever was being said no longer applies.
    pub fn command(&mut self, command: Command) {
        let corrects_givens = matches!(command, Command::CorrectGivens(_));
        if self.game.apply(command) {
            self.tutor.stop();
            self.teaching = Teaching::Resting;
            // A mistyped puzzle had its diagnosis in place of the invitation.
            if corrects_givens && self.game.position().entries().is_empty() {
                self.invite();
            }
        }
    }

    fn follow(&mut self, reply: Reply, ctx: &Context, desk: &mut Desk) {
        match reply {
            Reply::Do(action) => desk.ask_for(action),
            Reply::Ask(question) => self.ask(question, ctx, desk),
            Reply::Command(command) => self.command(command),
            Reply::Take(command) => {
                self.tutor.stop();
                self.take(command);
            }
            Reply::ChallengeAfter(command) => {
                self.command(command);
                // What was ruled out can be seen only among the candidates.
                desk.settings.candidates = true;
                self.ask(Question::Challenge, ctx, desk);
            }
            Reply::Teach(teaching) => {
                self.tutor.stop();
                self.teaching = teaching;
            }
            Reply::Lesson(technique) => desk.errands.push(Errand::OpenLesson(technique)),
            Reply::Enable(technique) => {
                desk.settings.enable(technique);
                self.ask(Question::Take(Request::Step), ctx, desk);
            }
        }
        ctx.request_repaint();
    }

    /// Takes in what has been worked out, and sets the next work going.
    pub fn catch_up(&mut self, ctx: &Context, desk: &mut Desk) {
        self.game
            .apply(Command::SetTidying(desk.settings.tidy_notes));
        // Whoever has begun to play has passed the welcome by.
        desk.settings.tour_offered |= self.game.can_undo();
        if self.tutor.survey(&self.game, ctx) && self.game.puzzle().solution().is_none() {
            self.ask(Question::Diagnosis, ctx, desk);
        }
        self.hear_answers(ctx, desk);
        if self.lists.wants_steps(&self.game, &desk.settings) && !self.tutor.is_thinking() {
            self.ask(Question::AllSteps, ctx, desk);
        }
        self.tutor.look_ahead(&self.game, ctx, &desk.settings);
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.pointed_at = CellSet::EMPTY;
        self.toolbar(ui, desk);
        let mut reply = None;
        stage::side_panel(ui, |ui| {
            let room =
                ui.available_height() - toolbar::STATUS_HEIGHT - 2.0 * ui.spacing().item_spacing.y;
            let card_height = self.card_height(room);
            reply = self.teacher(ui, card_height, desk);
            reply = self.lists(ui, room - card_height, desk).or(reply.take());
            self.status(ui);
        });
        stage::board_and_pad(ui, |board_ui, pad_ui| {
            reply = self.cell_menu(board_ui).or(reply.take());
            self.board(board_ui, desk);
            self.pad(pad_ui, desk);
        });
        if let Some(reply) = reply {
            self.follow(reply, ui, desk);
        }
    }
}
