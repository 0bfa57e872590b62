//! The teacher's decisions: what each request leads to, and what a move makes stale.

use super::card_state::CardState;
use super::shown_hint::ShownHint;
use super::shown_step::ShownStep;
use super::solver_client::{Asked, Planned, Question, SolverClient, pupil};
use super::way::Way;
use crate::board::{Candidate, CellSet, Digit};
use crate::course::ProgressEvent;
use crate::game::{Challenge, Command, Game, Hint, HintProgress, Plan, Request};
use crate::narrate::{Mark, Role};
use crate::session::intent::{self, HelpIntent, PlayIntent, StepList};
use crate::session::job::Answer;
use crate::session::shared::Shared;
use crate::words::{Message, msg};

#[derive(Default)]
pub struct Teacher {
    pub state: CardState,
    pub client: SolverClient,
    pub way: Option<Way>,
}

impl Teacher {
    pub fn help(&mut self, help: HelpIntent, game: &mut Game, shared: &mut Shared) {
        if self.client.is_helping() {
            return self.client.waiting.push_back(help);
        }
        match (help, &mut self.state) {
            (intent::Hint, CardState::Hinting(shown)) => {
                if let Some(top) = shown.hint.climb(game) {
                    self.take(top, game);
                }
            }
            (intent::Hint, CardState::Challenging(challenge, _)) => {
                if let Some(hint) = challenge.hint(game) {
                    self.offer(hint, None, game, shared);
                }
            }
            (intent::SolveCell, CardState::Challenging(challenge, _)) => {
                let steps = challenge.give_up();
                self.take(steps, game);
            }
            (intent::SolveCell, _) if shared.settings.find_the_digit => {
                shared.ask(intent::FindTheDigit)
            }
            (intent::SolveCell, _) if shared.settings.full_pass => shared.ask(intent::FullPass),
            (help, _) => self.ask(Question::Help(help), game, shared),
        }
    }

    /// Brings the way up to date with the game and the settings, and gives what is left of it.
    pub fn way_on(&mut self, game: &Game, shared: &Shared) -> Option<&Plan> {
        let (settings, repertoire) = (&shared.settings, shared.settings.repertoire());
        self.way
            .take_if(|way| !settings.follows_routes() || !way.keep_up(game, &repertoire));
        self.way.as_ref()?.left()
    }

    pub fn ask(&mut self, question: Question, game: &mut Game, shared: &mut Shared) {
        if question.request(&shared.settings) == Request::NextDigit
            && let Some(left) = self.way_on(game, shared).cloned()
        {
            self.client.drop_question();
            self.follow(question, left, game, shared);
        } else if let Some(known) = self.client.ask(question, game, shared) {
            self.answer(question, known, game, shared);
        }
    }

    pub fn on_answer(&mut self, answer: &mut Answer, game: &mut Game, shared: &mut Shared) {
        match self.client.on_answer(answer) {
            None => {}
            Some(Asked::Card(ticket)) if let Some(state) = ticket.redeem(answer) => {
                self.state = state
            }
            Some(Asked::Steps(question, ticket)) if let Some(planned) = ticket.redeem(answer) => {
                self.client.remember(question, &planned, &shared.settings);
                self.answer(question, planned, game, shared)
            }
            Some(_) => shared.notices.refuse(msg!(teach_failed)),
        }
    }

    fn answer(
        &mut self,
        question: Question,
        planned: Planned,
        game: &mut Game,
        shared: &mut Shared,
    ) {
        let needs_a_digit = matches!(
            question,
            Question::Help(intent::SolveCell | intent::FindTheDigit)
        );
        match planned {
            Err(obstacle) => self.show(CardState::blocked(obstacle)),
            Ok(plan) if let Some(stall) = plan.stall.filter(|_| needs_a_digit) => {
                self.show(CardState::blocked(stall))
            }
            Ok(plan) => {
                if question.request(&shared.settings) == Request::NextDigit {
                    self.way = Some(Way::new(plan.clone(), game, shared.settings.repertoire()));
                }
                self.follow(question, plan, game, shared);
            }
        }
    }

    fn follow(&mut self, question: Question, plan: Plan, game: &mut Game, shared: &mut Shared) {
        let (plan, credit) = match question.request(&shared.settings) {
            Request::NextDigit => credit_pairs(plan, game, shared),
            _ => (plan, None),
        };
        match question {
            Question::Help(intent::Hint) => {
                if let Some(hint) = Hint::towards(&plan, game) {
                    self.offer(hint, credit, game, shared)
                }
            }
            Question::Help(intent::FindTheDigit) => {
                game.apply(Command::NoteGlimpse);
                if let Some(challenge) = Challenge::new(plan) {
                    shared.ask(intent::Select(challenge.cell()));
                    self.state = CardState::Challenging(challenge, None);
                }
            }
            Question::Why(goal) => {
                game.apply(Command::NoteGlimpse);
                self.state = ShownStep::on_route(game, plan, goal, 0).into()
            }
            Question::Help(intent::SingleStep) => {
                self.take(Command::Take(plan.split_at(1).0), game)
            }
            Question::Help(intent::SolveAll) => {
                self.state = plan.stall.map_or(CardState::Idle, CardState::blocked);
                game.apply(Command::Take(plan));
            }
            Question::Help(help @ (intent::SolveCell | intent::FullPass)) => {
                let open = game.grid().open_cells();
                self.take(Command::Take(plan), game);
                let filled = open - game.grid().open_cells();
                if help == intent::FullPass && filled.len() > 1 && !game.is_solved() {
                    let text = msg!(teach_swept, count = filled.len());
                    self.state = CardState::remark(msg!(teach_swept_title), text, placed(filled));
                }
            }
        }
    }

    fn offer(&mut self, hint: Hint, remark: Option<Message>, game: &mut Game, shared: &mut Shared) {
        let technique = hint.step().technique;
        game.apply(Command::CountHint(technique));
        shared.record(ProgressEvent::HintInGame(technique));
        self.state = CardState::Hinting(Box::new(ShownHint::new(hint, game.grid(), remark)));
    }

    /// Shows this, in place of any answer that is still to come.
    pub fn show(&mut self, state: CardState) {
        self.client.stop();
        self.state = state;
    }

    /// Applies a command that adds to the step list, and explains the last step that it adds.
    pub fn take(&mut self, command: Command, game: &mut Game) {
        let first = game.steps().count() + 1;
        if game.apply(command) {
            self.client.drop_question();
            self.state = ShownStep::latest(game, first).into();
        }
    }

    /// Applies a command after which whatever was being said no longer holds.
    pub fn command(&mut self, command: Command, game: &mut Game) {
        let corrects_givens = matches!(command, Command::CorrectGivens(_));
        if game.apply(command) {
            // A mistyped puzzle had its diagnosis in place of the invitation.
            self.show(
                match corrects_givens && game.position().entries().is_empty() {
                    true => CardState::Inviting,
                    false => CardState::Idle,
                },
            );
        }
    }

    /// The learner's digit. In the cell that they were asked to solve, it is their answer.
    pub fn enter(&mut self, cells: CellSet, digit: Digit, game: &mut Game) {
        match &mut self.state {
            CardState::Challenging(challenge, remark) if cells == CellSet::of(challenge.cell()) => {
                match challenge.attempt(digit) {
                    Ok(steps) => self.take(steps, game),
                    Err(words) => *remark = Some((Candidate::new(challenge.cell(), digit), words)),
                }
            }
            _ => self.edit(Command::Enter(cells, digit), game),
        }
    }

    /// Whether a hint has pencilled this digit in these cells only for it to be struck out.
    pub fn asks_to_strike(&self, cells: CellSet, digit: Digit, game: &Game) -> bool {
        let CardState::Hinting(shown) = &self.state else {
            return false;
        };
        let lent = shown.hint.step().falsified(game.rules()) - game.board().notes();
        shown.argument().is_some()
            && shown.hint.step().placements.is_empty()
            && cells.is_subset(lent[digit])
    }

    /// A move of the learner's. A hint or a challenge stays for as long as it still fits.
    pub fn edit(&mut self, command: Command, game: &mut Game) {
        // A move must not land on a board that the learner cannot see.
        if self.state.shows_another_board() {
            return self.show(CardState::Idle);
        }
        if !game.apply(command) {
            return;
        }
        let state = match std::mem::take(&mut self.state) {
            CardState::Hinting(mut shown) => match shown.hint.review(game) {
                HintProgress::Waiting => CardState::Hinting(shown),
                HintProgress::Partly { left } => {
                    let remark = msg!(teach_more_to_remove, count = left);
                    shown.remark = Some(remark);
                    CardState::Hinting(shown)
                }
                HintProgress::Right { text, rest } => {
                    game.apply(rest);
                    CardState::remark(
                        msg!(teach_well_done),
                        text,
                        placed(shown.hint.step().changed_cells()),
                    )
                }
                HintProgress::Elsewhere => CardState::Idle,
            },
            CardState::Challenging(challenge, remark) if challenge.is_for(game) => {
                CardState::Challenging(challenge, remark)
            }
            CardState::Inviting => CardState::Inviting,
            _ => CardState::Idle,
        };
        self.show(state);
    }
}

/// Takes the first steps of a route if the learner's pairs already show them. Gives the other
/// steps, and a word on any part that the pairs play.
fn credit_pairs(route: Plan, game: &mut Game, shared: &Shared) -> (Plan, Option<Message>) {
    let pupil = pupil(game, shared);
    let noted = route
        .steps()
        .take_while(|(step, grid)| pupil.has_noted(step, grid));
    let (known, left) = route.split_at(noted.count());
    if game.apply(Command::Take(known)) {
        return (left, Some(msg!(teach_pairs_are_right)));
    }
    let mut premises = left.steps().take(1).flat_map(|(step, _)| &step.premises);
    let pair = premises.find_map(|premise| pupil.pair_for(premise, game.grid()));
    drop(premises);
    (left, pair.map(|house| msg!(teach_pair_is_used, house)))
}

/// Whether the answer would say if a supposition is right.
pub fn would_spoil_a_trial(intent: PlayIntent) -> bool {
    use PlayIntent::*;
    matches!(
        intent,
        CheckForMistakes | Why(_) | ShowAnswer(_) | ShowList(StepList::Available)
    )
}

pub fn placed(cells: CellSet) -> Vec<Mark> {
    cells
        .iter()
        .map(|cell| Mark::Cell(cell, Role::Placed))
        .collect()
}
