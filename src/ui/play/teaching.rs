//! What the teacher is saying, and how each answer leads to it.

use eframe::egui::Context;

use super::Play;
use super::explanation::Explanation;
use super::tutor::{Answer, Question};
use crate::game::{Challenge, Command, Diagnosis, Hint, Obstacle, Plan, Proof, Request};
use crate::narrate::{Mark, Role, Sentence};
use crate::solve::Mistake;
use crate::ui::desk::{Desk, Errand};

#[derive(Default)]
pub enum Teaching {
    /// Nothing was asked. The card speaks of the game as it stands.
    #[default]
    Resting,
    /// The givens were just typed, and the learner may add their own digits.
    Inviting,
    Hinting {
        hint: Box<Hint>,
        /// A word on what the learner has tried.
        remark: Option<Sentence>,
    },
    Challenging {
        challenge: Challenge,
        remark: Option<Sentence>,
    },
    Explaining(Box<Explanation>),
    Remarking(Remark),
    /// The teacher cannot go on.
    Blocked(Obstacle),
    /// A mistake, with the clash that proves it, if that has been asked for.
    Mistaken(Mistake, Option<Remark>),
    Diagnosing {
        diagnosis: Diagnosis,
        /// Which of two solutions is on the board.
        solution: Option<usize>,
    },
}

/// A few words about the present board.
pub struct Remark {
    pub title: &'static str,
    pub text: Sentence,
    pub marks: Vec<Mark>,
}

impl Teaching {
    pub fn remark(title: &'static str, text: impl Into<Sentence>, marks: Vec<Mark>) -> Teaching {
        Teaching::Remarking(Remark {
            title,
            text: text.into(),
            marks,
        })
    }

    /// Whether the teacher has nothing on the board.
    pub fn is_quiet(&self) -> bool {
        matches!(self, Teaching::Resting | Teaching::Inviting)
    }

    fn blocked(obstacle: Obstacle) -> Teaching {
        match obstacle {
            Obstacle::Solved => Teaching::Resting,
            Obstacle::WrongDigit(entry) => Teaching::Mistaken(Mistake::WrongDigit(entry), None),
            Obstacle::WronglyRemoved(gone) => {
                Teaching::Mistaken(Mistake::WronglyRemoved(gone), None)
            }
            _ => Teaching::Blocked(obstacle),
        }
    }
}

impl Play {
    pub(super) fn ask(&mut self, question: Question, ctx: &Context, desk: &mut Desk) {
        if question == Question::AllSteps {
            self.lists.await_steps(&self.game, &desk.settings);
            if matches!(
                self.teaching,
                Teaching::Hinting { .. } | Teaching::Challenging { .. }
            ) {
                self.teaching = Teaching::Resting;
            }
        }
        self.tutor.ask(question, &self.game, ctx, &desk.settings);
        self.hear_answers(ctx, desk);
    }

    pub(super) fn hear_answers(&mut self, ctx: &Context, desk: &mut Desk) {
        while let Some((question, answer)) = self.tutor.answer(&self.game, &desk.settings) {
            self.hear(question, answer, desk);
            self.tutor.go_on(&self.game, ctx, &desk.settings);
            ctx.request_repaint();
        }
    }

    fn hear(&mut self, question: Question, answer: Answer, desk: &mut Desk) {
        match (question, answer) {
            (Question::Hint, Answer::Hint(hint)) => {
                self.game.apply(Command::CountHint(hint.step().technique));
                desk.errands.push(Errand::CountHint(hint.step().technique));
                self.lists.give_nothing_away();
                self.teaching = Teaching::Hinting { hint, remark: None };
            }
            (_, Answer::Hint(hint)) => self.take(Command::Take(Plan::new(
                self.game.position(),
                [hint.step().clone()],
            ))),
            (Question::Challenge, Answer::Plan(plan)) => {
                if let Some(challenge) = Challenge::new(plan) {
                    self.selection.select(challenge.cell());
                    self.lists.give_nothing_away();
                    self.teaching = Teaching::Challenging {
                        challenge,
                        remark: None,
                    };
                }
            }
            (Question::Why(goal), Answer::Plan(plan)) => {
                self.teaching = Explanation::of_route(&self.game, plan, goal, 0)
            }
            (Question::Take(Request::Sweep), Answer::Plan(plan)) => self.take_sweep(plan),
            (Question::Take(Request::SolveAll | Request::Essential), Answer::Plan(plan)) => {
                self.teaching = plan.stall.map_or(Teaching::Resting, Teaching::blocked);
                self.game.apply(Command::Take(plan));
            }
            (_, Answer::Plan(plan)) => self.take(Command::Take(plan)),
            (_, Answer::Steps(steps)) => self.lists.offer(Ok(steps)),
            (Question::AllSteps, Answer::Blocked(obstacle)) => self.lists.offer(Err(obstacle)),
            (Question::Prove(mistake), Answer::Proof(proof)) => {
                self.teaching = proven(mistake, proof)
            }
            (_, Answer::Diagnosis(Some(diagnosis))) => {
                self.teaching = Teaching::Diagnosing {
                    diagnosis,
                    solution: None,
                }
            }
            (Question::Review(number), Answer::Review(step)) => {
                self.teaching = Explanation::of_listed(&self.game, number, step.map(|step| *step));
            }
            (_, Answer::Blocked(obstacle)) => self.teaching = Teaching::blocked(obstacle),
            (
                _,
                Answer::Failed | Answer::Proof(_) | Answer::Diagnosis(None) | Answer::Review(_),
            ) => {
                desk.notices
                    .refuse("The teacher could not work that out. Your game is unchanged.");
            }
        }
    }

    /// Applies a command that adds to the step list, and explains the last step that it adds.
    pub(super) fn take(&mut self, command: Command) {
        let first = self.game.steps().count() + 1;
        if self.game.apply(command) {
            self.teaching = Explanation::of_latest(&self.game, first);
        }
    }

    fn take_sweep(&mut self, plan: Plan) {
        let open = self.game.grid().open_cells();
        self.take(Command::Take(plan));
        let placed = open - self.game.grid().open_cells();
        if placed.len() > 1 && !self.game.is_solved() {
            let text = format!(
                "One pass over the grid placed {} digits. Choose one in the list below to see why.",
                placed.len()
            );
            let marks = placed
                .iter()
                .map(|cell| Mark::Cell(cell, Role::Placed))
                .collect();
            self.teaching = Teaching::remark("One full pass", text, marks);
        }
    }

    /// The first rung of a hint, or the next.
    pub(super) fn hint(&mut self, ctx: &Context, desk: &mut Desk) {
        if let Teaching::Challenging { challenge, .. } = &self.teaching
            && let Some(hint) = challenge.hint(&self.game)
        {
            return self.hear(Question::Hint, Answer::Hint(Box::new(hint)), desk);
        }
        let Teaching::Hinting { hint, .. } = &mut self.teaching else {
            return self.ask(Question::Hint, ctx, desk);
        };
        self.tutor.stop();
        if let Some(command) = hint.climb(&self.game) {
            self.take(command);
        }
    }

    pub(super) fn solve_cell(&mut self, ctx: &Context, desk: &mut Desk) {
        if let Teaching::Challenging { challenge, .. } = &self.teaching {
            self.tutor.stop();
            return self.take(challenge.give_up());
        }
        let question = match (desk.settings.find_the_digit, desk.settings.full_pass) {
            (true, _) => Question::Challenge,
            (false, true) => Question::Take(Request::Sweep),
            (false, false) => Question::Take(Request::SolveCell),
        };
        self.ask(question, ctx, desk);
    }

    pub(super) fn check(&mut self) {
        self.tutor.stop();
        self.teaching = match self.game.obstacle() {
            Some(obstacle) => Teaching::blocked(obstacle),
            None => Teaching::remark(
                "No mistakes",
                "Everything on the board is right so far.",
                Vec::new(),
            ),
        };
    }
}

fn proven(mistake: Mistake, proof: Option<Proof>) -> Teaching {
    let (text, marks) = match proof {
        Some(Proof::Contradiction { step, board }) => {
            return Explanation::of_mistake(mistake, *step, *board);
        }
        Some(Proof::Clash { text, marks }) => (text, marks),
        None => (
            "No short contradiction shows it, but a search finds no solution with this move."
                .into(),
            Vec::new(),
        ),
    };
    Teaching::Mistaken(
        mistake,
        Some(Remark {
            title: "Why it is wrong",
            text,
            marks,
        }),
    )
}
