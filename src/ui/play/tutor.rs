//! Puts the learner's questions to the solver, off the window's thread.

use std::collections::VecDeque;
use std::time::Duration;

use eframe::egui::Context;

use crate::board::Grid;
use crate::game::{Diagnosis, Game, Hint, Obstacle, Plan, Proof, Request};
use crate::solve::{Goal, Mistake, Path, Repertoire, Solver};
use crate::step::Step;
use crate::ui::settings::Settings;
use crate::ui::task::{Progress, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hint,
    /// Steps to take at once.
    Take(Request),
    /// One step along the essential path.
    EssentialStep,
    /// The next placement, for the learner to find.
    Challenge,
    Why(Goal),
    AllSteps,
    Prove(Mistake),
    Diagnosis,
    /// The step with this number in the list.
    Review(usize),
}

pub enum Answer {
    /// The next step, whether it was asked for as a hint or not.
    Hint(Box<Hint>),
    Plan(Plan),
    Steps(Vec<Step>),
    Proof(Option<Proof>),
    Diagnosis(Option<Diagnosis>),
    Review(Option<Box<Step>>),
    Blocked(Obstacle),
    /// The work ended without an answer.
    Failed,
}

/// All that an answer depends on.
#[derive(Clone, PartialEq)]
pub struct Basis {
    revision: u64,
    repertoire: Repertoire,
    candidates_hidden: bool,
}

impl Basis {
    pub fn of(game: &Game, settings: &Settings) -> Basis {
        Basis {
            revision: game.revision(),
            repertoire: settings.repertoire(),
            candidates_hidden: !settings.candidates
                && game.board().cells_with_complete_notes().is_empty(),
        }
    }

    fn spawn(&self, question: Question, game: &Game, ctx: &Context) -> Task<Answer> {
        let game = game.clone();
        let solver = game.solver().with_repertoire(self.repertoire.clone());
        let solver = solver.with_candidates_hidden(self.candidates_hidden);
        Task::spawn(ctx, move |cancel| {
            work_out(question, &game, &solver.with_cancel(cancel.clone()))
        })
    }
}

fn work_out(question: Question, game: &Game, solver: &Solver) -> Answer {
    let plan = |request| game.plan(solver, request).map(Answer::Plan);
    let answer = match question {
        Question::Hint | Question::Take(Request::Step) => {
            Hint::new(game, solver).map(|hint| Answer::Hint(Box::new(hint)))
        }
        Question::Take(request) => plan(request),
        Question::EssentialStep => plan(Request::Essential),
        Question::Challenge => plan(Request::SolveCell),
        Question::Why(goal) => plan(Request::Route(goal)),
        Question::AllSteps => game.all_steps(solver).map(Answer::Steps),
        Question::Prove(mistake) => Ok(Answer::Proof(game.prove(mistake, solver))),
        Question::Diagnosis => Ok(Answer::Diagnosis(game.diagnosis(solver))),
        Question::Review(number) => Ok(Answer::Review(
            game.whole_step(number, solver).map(Box::new),
        )),
    };
    answer.unwrap_or_else(Answer::Blocked)
}

#[derive(Default)]
pub struct Tutor {
    thinking: Option<(Question, Task<Answer>)>,
    /// Steps asked for while an earlier one was still being found.
    waiting: VecDeque<Question>,
    /// The next step, worked out while the learner reads.
    ahead: Option<(Basis, Task<Answer>)>,
    /// The essential path, and the repertoire that it was found with.
    essential: Option<(Repertoire, Plan)>,
    surveyed: Option<Grid>,
    surveying: Option<Task<Path>>,
    standard_path: Option<Path>,
}

/// Most answers come within a frame, and then nothing flickers.
const PATIENCE: Duration = Duration::from_millis(10);
/// A key that is held down cannot pile up more steps than this.
const MOST_WAITING: usize = 81;

impl Tutor {
    /// A step waits its turn behind other steps. Any other question replaces the one before.
    pub fn ask(&mut self, question: Question, game: &Game, ctx: &Context, settings: &Settings) {
        let takes_steps =
            |question| matches!(question, Question::Take(_) | Question::EssentialStep);
        match &self.thinking {
            Some((earlier, _)) if takes_steps(*earlier) && takes_steps(question) => {
                if self.waiting.len() < MOST_WAITING {
                    self.waiting.push_back(question);
                }
            }
            Some((earlier, _)) if *earlier == question => {}
            _ => {
                self.waiting.clear();
                self.begin(question, game, ctx, settings);
            }
        }
    }

    fn begin(&mut self, question: Question, game: &Game, ctx: &Context, settings: &Settings) {
        let basis = Basis::of(game, settings);
        let is_next_step = matches!(question, Question::Hint | Question::Take(Request::Step));
        let known = self
            .essential_step(game, &basis.repertoire)
            .filter(|_| question == Question::EssentialStep);
        let task = match (
            self.ahead
                .take()
                .filter(|(ahead, _)| is_next_step && *ahead == basis),
            known,
        ) {
            (Some((_, task)), _) => task,
            (None, Some(plan)) => Task::spawn(ctx, |_| Answer::Plan(plan)),
            (None, None) => basis.spawn(question, game, ctx),
        };
        self.thinking = Some((question, task));
    }

    /// The answer, if it has come. Once it has been acted on, call [`Self::go_on`].
    pub fn answer(&mut self, game: &Game, settings: &Settings) -> Option<(Question, Answer)> {
        let answer = match self.thinking.as_ref()?.1.wait(PATIENCE) {
            Progress::Working => return None,
            Progress::Done(answer) => answer,
            Progress::Failed => Answer::Failed,
        };
        let (question, _) = self.thinking.take()?;
        match answer {
            Answer::Plan(plan) if question == Question::EssentialStep => {
                let first = plan.steps().next().map(|(step, _)| step.clone());
                if plan.steps().nth(1).is_some() {
                    self.essential = Some((settings.repertoire(), plan));
                }
                Some((question, Answer::Plan(Plan::new(game.position(), first))))
            }
            answer => Some((question, answer)),
        }
    }

    /// Starts on the next question that waits.
    pub fn go_on(&mut self, game: &Game, ctx: &Context, settings: &Settings) {
        if let Some(question) = self.waiting.pop_front().filter(|_| !game.is_solved()) {
            self.begin(question, game, ctx, settings);
        }
    }

    /// The next step of the essential path, while the game keeps to it.
    fn essential_step(&self, game: &Game, repertoire: &Repertoire) -> Option<Plan> {
        let (_, plan) = self
            .essential
            .as_ref()
            .filter(|(found_with, _)| found_with == repertoire)?;
        let (step, _) = plan.steps().find(|(_, before)| before == game.grid())?;
        Some(Plan::new(game.position(), [step.clone()]))
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// Cancels the present question and those that wait. Says whether there was one.
    pub fn stop(&mut self) -> bool {
        self.waiting.clear();
        self.thinking.take().is_some()
    }

    pub fn look_ahead(&mut self, game: &Game, ctx: &Context, settings: &Settings) {
        let basis = Basis::of(game, settings);
        if !self.is_thinking() && self.ahead.as_ref().is_none_or(|(ahead, _)| *ahead != basis) {
            let task = basis.spawn(Question::Hint, game, ctx);
            self.ahead = Some((basis, task));
        }
    }

    /// Keeps the rating up to date, and says whether the givens are new.
    pub fn survey(&mut self, game: &Game, ctx: &Context) -> bool {
        let start = *game.puzzle().start();
        let is_new = self.surveyed.replace(start) != Some(start);
        if is_new {
            let solver = game.solver();
            self.surveying = Some(Task::spawn(ctx, move |cancel| {
                solver.with_cancel(cancel.clone()).rough_path(&start)
            }));
            (self.standard_path, self.essential) = (None, None);
        }
        self.standard_path = Task::take_answer(&mut self.surveying).or(self.standard_path.take());
        is_new
    }

    /// The path by which the puzzle is rated, once it is known.
    pub fn standard_path(&self) -> Option<&Path> {
        self.standard_path.as_ref()
    }
}
