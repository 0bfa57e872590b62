//! What each intent would do in a game.

use super::Play;
use super::card_state::CardState;
use super::shown_step::{Occasion, ShownStep};
use super::solver_client::{Question, sees_candidates};
use super::teacher::{Teacher, placed, would_spoil_a_trial};
use crate::board::CellSet;
use crate::game::{Command, Diagnosis, Game, Obstacle, Plan, Proof};
use crate::narrate::notation;
use crate::session::action::{Action, Actor};
use crate::session::activity::{move_cursor, set_tool};
use crate::session::history::Travel;
use crate::session::input::{Edit, Input};
use crate::session::intent::*;
use crate::session::settings::ShowMistakes;
use crate::session::shared::Shared;
use crate::session::shown_diagnosis::ShownDiagnosis;
use crate::solve::Solver;
use crate::words::{Message, msg};

fn teach(act: impl FnOnce(&mut Teacher, &mut Game, &mut Shared) + 'static) -> Option<Action<Play>> {
    Play::act(|play, shared| play.teach(|teacher, game| act(teacher, game, shared)))
}

fn command(command: Command) -> Option<Action<Play>> {
    teach(|teacher, game, _| teacher.command(command, game))
}

/// For a command that adds steps, of which the last is then explained.
fn take(command: Command) -> Option<Action<Play>> {
    teach(|teacher, game, _| teacher.take(command, game))
}

fn show(state: impl FnOnce(&Game) -> CardState + 'static) -> Option<Action<Play>> {
    teach(|teacher, game, _| teacher.show(state(game)))
}

/// The same for what takes the solver's time.
fn work_out(
    state: impl FnOnce(&Game, &Solver) -> Option<CardState> + Send + 'static,
) -> Option<Action<Play>> {
    teach(|teacher, game, shared| teacher.client.ask_for_card(game, shared, state))
}

impl Play {
    pub(super) fn input_action(&self, input: Input) -> Option<Action<Self>> {
        let (game, Teacher { state, client, .. }) = (&self.game, &self.teacher);
        match input {
            Input::Cursor(intent) => move_cursor(intent),
            Input::Tool(intent) => set_tool(intent),
            Input::Edit(Edit::Click(_)) => None,
            Input::Edit(edit) => Self::act(|it, shared| it.edit(edit, shared)),
            // A step that has not come yet is the last thing asked for, and so what is taken back.
            Input::Travel(Travel::Back) if client.is_helping() => Self::act(|it, _| it.stop()),
            Input::Travel(Travel::Back) => command(Command::Undo).filter(|_| game.can_undo()),
            Input::Travel(Travel::Forward) => command(Command::Redo).filter(|_| game.can_redo()),
            Input::Trial(intent) => self.trial_action(intent),
            Input::Help(_) if game.is_solved() || game.board().is_on_trial() => None,
            Input::Help(help) => {
                teach(move |teacher, game, shared| teacher.help(help, game, shared))
            }
            Input::Frame(intent) => {
                let turn = state.argument()?.0.action(intent);
                Self::within(turn, |it| it.teacher.state.argument_mut())
            }
            Input::Card(EarlierStep) => self.going_beside(false),
            Input::Card(LaterStep) => self.going_beside(true),
            Input::Card(GoOn | GoBack) => None,
            Input::Escape if self.work().is_some() => Self::act(|it, _| it.stop()),
            Input::Escape if matches!(state, CardState::Idle) => {
                Self::act(|it, _| it.tools.put_down())
            }
            Input::Escape | Input::Card(CloseCard) => show(|_| CardState::Idle),
        }
    }

    fn edit(&mut self, edit: Edit, shared: &Shared) {
        let (teacher, game, cells) = (&mut self.teacher, &mut self.game, self.tools.selected);
        match edit {
            Edit::Digit(digit) | Edit::Note(digit) if cells.is_subset(game.position().givens) => {
                self.tools.light(digit)
            }
            Edit::Digit(digit) => teacher.enter(cells, digit, game),
            Edit::DoubleClick(mark) => teacher.enter(CellSet::of(mark.cell), mark.digit, game),
            edit => {
                let strikes = shared.settings.candidates
                    || matches!(edit, Edit::Note(digit) if teacher.asks_to_strike(cells, digit, game));
                if let Some(command) = edit.command(cells, strikes) {
                    teacher.edit(command, game)
                }
            }
        }
    }

    fn trial_action(&self, intent: TrialIntent) -> Option<Action<Self>> {
        match (intent, self.game.board().is_on_trial()) {
            (BeginTrial, false) => {
                command(Command::BeginTrial).filter(|_| !self.game.grid().is_full())
            }
            (KeepTrial, true) => command(Command::KeepTrial),
            (DropTrial, true) => teach(|teacher, game, shared| {
                teacher.command(Command::DropTrial, game);
                shared.notices.tell(msg!(trial_dropped));
            }),
            (RefuteTrial, true) => teach(|teacher, game, shared| {
                shared.settings.candidates |= !sees_candidates(game, &shared.settings);
                teacher.command(Command::RefuteTrial, game);
            }),
            (BeginTrial, true) | (KeepTrial | DropTrial | RefuteTrial, false) => None,
        }
    }

    /// With no step on show, the last one is the earlier.
    fn going_beside(&self, later: bool) -> Option<Action<Self>> {
        let Some(shown) = self.teacher.state.shown_step() else {
            let last = self.game.steps().count();
            return Self::lead_to(ShowStep(last)).filter(|_| !later && last > 0);
        };
        let place = shown.place_beside(later, &self.game)?;
        match shown.occasion.clone() {
            Occasion::Route { plan, goal, .. } => {
                show(move |game| ShownStep::on_route(game, plan, goal, place).into())
            }
            _ => Self::lead_to(ShowStep(place + 1)),
        }
    }

    pub fn own_action(&self, intent: PlayIntent, shared: &Shared) -> Option<Action<Self>> {
        let (game, state) = (&self.game, &self.teacher.state);
        if game.board().is_on_trial() && would_spoil_a_trial(intent) {
            return None;
        }
        match intent {
            SetNoteMeaning(meaning) => command(Command::SetNoteMeaning(meaning)),
            Restart => command(Command::Restart),
            BackBeforeMistake => command(Command::BackBeforeMistake),
            RemoveMistakes => command(Command::RemoveMistakes),
            OpenCellMenu => Self::lead_to(Show(Dialog::CellMenu(self.tools.cursor?))),
            RuleThemOut => {
                let CardState::Challenging(challenge, _) = state else {
                    return None;
                };
                let groundwork = challenge.groundwork(game)?;
                teach(|teacher, game, shared| {
                    teacher.command(groundwork, game);
                    // Without a route's marks, what was ruled out shows only among the candidates.
                    shared.settings.candidates |= teacher.way.is_none();
                    shared.ask(FindTheDigit)
                })
            }
            CheckForMistakes if shared.settings.mistakes == ShowMistakes::Never => None,
            CheckForMistakes => show(|game| match Obstacle::of(game) {
                Some(obstacle) => CardState::blocked(obstacle),
                None => {
                    CardState::remark(msg!(teach_no_mistakes), msg!(teach_all_right), Vec::new())
                }
            }),
            Why(goal) => teach(move |teacher, game, shared| {
                teacher.client.stop();
                teacher.ask(Question::Why(goal), game, shared)
            }),
            WhyLost(lost) => {
                let loss = CardState::loss(lost, game)?;
                show(|_| loss)
            }
            ShowAnswer(cell) => {
                let digit = game.answer(cell)?;
                if game.grid().digit(cell) != Some(digit) {
                    return take(Command::Reveal(cell));
                }
                let text = msg!(teach_as_you_have_it, cell, digit);
                show(move |_| {
                    CardState::remark(msg!(teach_have_it), text, placed(CellSet::of(cell)))
                })
            }
            ShowMistake(mistake) => show(move |_| CardState::Mistaken(mistake, None)),
            Prove(mistake) => work_out(move |game, solver| {
                Some(CardState::proven(mistake, Proof::of(game, mistake, solver)))
            }),
            Diagnose => work_out(|game, solver| {
                Some(CardState::Diagnosing(ShownDiagnosis::new(Diagnosis::of(
                    game.puzzle(),
                    &solver.cancel,
                )?)))
            }),
            FinishBySearch => take(Command::FinishBySearch),
            Enable(technique) => Self::act(move |_, shared| {
                let repertoire = shared.settings.repertoire().with(technique);
                shared.settings.set_repertoire(&repertoire);
                shared.ask(SingleStep)
            }),
            ShowList(list) => Self::act(move |it, _| {
                if list == StepList::Available && it.teacher.state.is_withholding() {
                    it.teacher.show(CardState::Idle);
                }
                it.lists.show(list);
            }),
            Unfold(technique) => Self::act(move |it, _| it.lists.unfold(technique)),
            FilterSteps(filter) => Self::act(move |it, _| it.lists.set_filter(filter)),
            ShowStep(number) => work_out(move |game, solver| {
                Some(
                    ShownStep::listed(game, number, game.listed_step(number)?.whole(solver)).into(),
                )
            }),
            Preview(place) => {
                let (step, occasion) = (
                    self.lists.available_step(place)?.clone(),
                    Occasion::Offered(place),
                );
                show(|game| {
                    Some(ShownStep::new(
                        occasion,
                        step,
                        game.board().clone(),
                        *game.grid(),
                    ))
                    .into()
                })
            }
            Apply => {
                let shown = state.shown_step()?;
                take(Command::Take(match &shown.occasion {
                    Occasion::Route { plan, .. } => plan.clone(),
                    Occasion::Offered(_) => Plan::new(game.position(), shown.step.clone()),
                    Occasion::Latest { .. } | Occasion::Listed(_) | Occasion::Mistake(_) => {
                        return None;
                    }
                }))
            }
            CopyNotation => {
                let shown = state.shown_step()?;
                let text = notation(shown.step.as_ref()?, &shown.grid);
                Self::act(|_, shared| {
                    shared.copy(vec![Message::verbatim(text)], msg!(notice_copied_step))
                })
            }
        }
    }

    pub fn diagnosis_action(&self, intent: DiagnosisIntent) -> Option<Action<Self>> {
        let CardState::Diagnosing(shown) = &self.teacher.state else {
            return None;
        };
        match intent {
            Examine(part) => Self::act(move |it, _| {
                if let CardState::Diagnosing(shown) = &mut it.teacher.state {
                    shown.part = part
                }
            }),
            Mend => command(Command::CorrectGivens(Box::new(shown.guess()?.meant))),
        }
    }
}
