//! Puts the learner's questions to the solver, and keeps what it has worked out beforehand.

use std::collections::VecDeque;

use crate::board::{Grid, Position};
use crate::game::{Game, Obstacle, Plan, Request};
use crate::session::intent::Intent;
use crate::session::job::{JobId, Outcome, Pending, Ticket};
use crate::session::settings::Settings;
use crate::session::shared::Shared;
use crate::solve::{Path, Repertoire, Solver};

/// All that the solver's answer depends on.
#[derive(Clone, PartialEq)]
pub struct Circumstances {
    position: Position,
    repertoire: Repertoire,
    candidates_hidden: bool,
}

impl Circumstances {
    pub fn of(game: &Game, settings: &Settings) -> Circumstances {
        Circumstances {
            position: *game.position(),
            repertoire: settings.repertoire(),
            candidates_hidden: !sees_candidates(game, settings),
        }
    }
}

pub fn sees_candidates(game: &Game, settings: &Settings) -> bool {
    settings.candidates || !game.board().cells_with_complete_notes().is_empty()
}

/// Has a copy of the game and the learner's solver worked on.
pub fn consult(
    game: &Game,
    shared: &mut Shared,
    work: impl FnOnce(&Game, &Solver) -> Outcome + Send + 'static,
) -> Ticket {
    let (now, game) = (Circumstances::of(game, &shared.settings), game.clone());
    let solver = game.solver().with_repertoire(now.repertoire);
    let solver = solver.with_candidates_hidden(now.candidates_hidden);
    shared.think(move |job| work(&game, &solver.with_cancel(job.cancel.clone())))
}

#[derive(Default)]
pub struct SolverClient {
    asked: Option<(Intent, Ticket)>,
    /// Presses of the teaching buttons that came while an earlier one was being answered.
    pub waiting: VecDeque<Intent>,
    /// The next step, worked out while the learner reads.
    ahead: Option<(Circumstances, Pending<Result<Plan, Obstacle>>)>,
    /// The essential path, and the repertoire that it was found with.
    essential: Option<(Repertoire, Plan)>,
    /// The givens, and the path by which they are rated.
    rated: Option<(Grid, Pending<Path>)>,
}

impl SolverClient {
    /// Replaces any earlier question. Gives the answer at once if it is known.
    pub fn ask(&mut self, question: Intent, game: &Game, shared: &mut Shared) -> Option<Outcome> {
        self.drop_question();
        let is_essential = shared.settings.essential_only;
        let request = match question {
            Intent::SingleStep | Intent::SolveAll if is_essential => Request::Essential,
            Intent::SolveAll => Request::SolveAll,
            Intent::SolveCell | Intent::FindTheDigit => Request::SolveCell,
            Intent::FullPass => Request::Sweep,
            Intent::Why(goal) => Request::Route(goal),
            _ => Request::Step,
        };
        if let (Intent::SingleStep, Request::Essential) = (question, request)
            && let Some(plan) = self.essential_step(game, &shared.settings)
        {
            return Some(Outcome::Plan(Ok(plan)));
        }
        let now = Circumstances::of(game, &shared.settings);
        let ahead = self.ahead.take().filter(|(then, _)| *then == now);
        let ticket = match (question, request, ahead) {
            (Intent::Prove(mistake), ..) => consult(game, shared, move |game, solver| {
                Outcome::Proof(game.prove(mistake, solver))
            }),
            (Intent::Diagnose, ..) => consult(game, shared, |game, solver| {
                game.diagnosis(solver)
                    .map_or(Outcome::Failed, Outcome::Diagnosis)
            }),
            (Intent::Review(number), ..) => consult(game, shared, move |game, solver| {
                Outcome::Step(game.whole_step(number, solver).map(Box::new))
            }),
            (_, Request::Step, Some((_, Pending::Ready(plan)))) => {
                return Some(Outcome::Plan(plan));
            }
            (_, Request::Step, Some((_, Pending::Working(ticket)))) => ticket,
            _ => planning(request, game, shared),
        };
        self.asked = Some((question, ticket));
        None
    }

    /// Takes in what a job came to. If it answers the question, gives that with its answer.
    pub fn hear(
        &mut self,
        id: JobId,
        outcome: Outcome,
        settings: &Settings,
    ) -> Option<(Intent, Outcome)> {
        if let Some((question, _)) = self.asked.take_if(|(_, ticket)| ticket.is(id)) {
            if let (Intent::SingleStep, Outcome::Plan(Ok(plan))) = (question, &outcome)
                && plan.steps().nth(1).is_some()
            {
                self.essential = Some((settings.repertoire(), plan.clone()));
            }
            return Some((question, outcome));
        }
        match outcome {
            Outcome::Plan(plan) => self.ahead.as_mut()?.1.settle(id, Some(plan)),
            Outcome::Path(path) => self.rated.as_mut()?.1.settle(id, Some(*path)),
            _ => self.ahead.as_mut()?.1.settle(id, None),
        }
        None
    }

    /// The next step of the essential path, while the game keeps to it.
    fn essential_step(&self, game: &Game, settings: &Settings) -> Option<Plan> {
        let (repertoire, plan) = self.essential.as_ref()?;
        let (step, _) = plan.steps().find(|(_, before)| before == game.grid())?;
        (*repertoire == settings.repertoire()).then(|| Plan::new(game.position(), [step.clone()]))
    }

    pub fn question(&self) -> Option<Intent> {
        self.asked.as_ref().map(|(question, _)| *question)
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.asked.as_ref().map(|(_, ticket)| ticket)
    }

    /// Cancels the present question and those that wait. Says whether there was one.
    pub fn stop(&mut self) -> bool {
        self.waiting.clear();
        self.asked.take().is_some()
    }

    /// Cancels the present question alone.
    pub fn drop_question(&mut self) {
        self.asked = None;
    }

    /// Cancels all work. What is still wanted starts again with [`Self::prepare`].
    pub fn abandon(&mut self) {
        self.stop();
        self.ahead = None;
        self.rated.iter_mut().for_each(|(_, path)| path.abandon());
    }

    /// Keeps the rating and the next step up to date, and says whether the givens are new.
    pub fn prepare(&mut self, game: &Game, shared: &mut Shared) -> bool {
        let start = *game.puzzle().start();
        let is_new = self.rated.as_ref().is_none_or(|(rated, _)| *rated != start);
        if is_new {
            (self.rated, self.essential) = (None, None);
        }
        let (_, path) = self.rated.get_or_insert((start, Pending::Unasked));
        path.want(|| {
            let solver = game.solver();
            shared.think(move |job| {
                let solver = solver.with_cancel(job.cancel.clone());
                Outcome::Path(Box::new(solver.rough_path(&start)))
            })
        });
        let now = Circumstances::of(game, &shared.settings);
        self.ahead.take_if(|(then, _)| *then != now);
        if self.asked.is_none() {
            let (_, step) = self.ahead.get_or_insert((now, Pending::Unasked));
            step.want(|| planning(Request::Step, game, shared));
        }
        is_new
    }

    /// The path by which the puzzle is rated, once it is known.
    pub fn standard_path(&self) -> Option<&Path> {
        self.rated.as_ref()?.1.ready()
    }
}

fn planning(request: Request, game: &Game, shared: &mut Shared) -> Ticket {
    consult(game, shared, move |game, solver| {
        Outcome::Plan(game.plan(solver, request))
    })
}
