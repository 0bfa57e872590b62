//! One step on show: taken, looked back at, previewed, or proving a mistake.

use eframe::egui::{Popup, Ui};

use super::Reply;
use super::card::Card;
use super::teaching::Teaching;
use super::tutor::Question;
use crate::board::{Candidate, Grid};
use crate::game::{Board, Command, Game, Plan};
use crate::narrate::{Frame, Mark, Narration, Role, notation};
use crate::solve::{Goal, Mistake};
use crate::step::{Family, Step};
use crate::ui::notices::Notices;
use crate::ui::theme::Theme;
use crate::ui::widgets::controls::{from_the_right, link, primary, symbol_button};
use crate::ui::widgets::menu;
use crate::ui::widgets::walkthrough::Walkthrough;

pub struct Explanation {
    pub(super) occasion: Occasion,
    /// None for a digit from search, or a saved step whose pattern was not found again.
    step: Option<Step>,
    name: &'static str,
    /// Whose digits, notes and colours stand on `grid`.
    pub(super) board: Board,
    /// The grid as it stood before the step.
    pub(super) grid: Grid,
    walkthrough: Walkthrough,
    pub(super) found_by_learner: bool,
}

pub(super) enum Occasion {
    /// The last step of the list, just taken with those from number `first` on.
    Latest {
        first: usize,
        number: usize,
        removed_on_the_way: Vec<Candidate>,
    },
    Listed(usize),
    /// The step at this place among those available.
    Offered(usize),
    /// The step at `index` on the way to a goal.
    Route {
        plan: Plan,
        goal: Goal,
        index: usize,
    },
    Mistake(Mistake),
}

impl Explanation {
    fn of(occasion: Occasion, step: Step, board: Board, grid: Grid) -> Explanation {
        let walkthrough = Walkthrough::new(Narration::of(&step, &grid));
        Explanation {
            occasion,
            name: step.technique.name(),
            step: Some(step),
            board,
            grid,
            walkthrough,
            found_by_learner: false,
        }
    }

    fn teach(self) -> Teaching {
        Teaching::Explaining(Box::new(self))
    }

    fn listed(
        game: &Game,
        occasion: Occasion,
        number: usize,
        step: Option<Step>,
    ) -> Option<Explanation> {
        let (listed, board) = (game.listed_step(number)?, game.board_before(number)?);
        let grid = board.grid();
        if let Some(step) = step {
            return Some(Explanation::of(occasion, step, board, grid));
        }
        let marks: Vec<Mark> = match listed.record() {
            Some(record) => (record
                .placements
                .iter()
                .map(|&placed| Mark::Ghost(placed, Role::Placed)))
            .chain(
                record
                    .eliminations
                    .iter()
                    .map(|&gone| Mark::Candidate(gone, Role::Removed)),
            )
            .collect(),
            None => (game.grid().all_placed().iter())
                .filter(|placed| listed.cells().contains(placed.cell))
                .map(|placed| Mark::Ghost(placed, Role::Placed))
                .collect(),
        };
        let all = Frame {
            text: &listed.summary(),
            marks: &marks,
        };
        let walkthrough = Walkthrough::new(Narration::compose(all, [all]));
        Some(Explanation {
            occasion,
            step: None,
            name: listed.name(),
            board,
            grid,
            walkthrough,
            found_by_learner: false,
        })
    }

    pub(super) fn of_listed(game: &Game, number: usize, step: Option<Step>) -> Teaching {
        Self::listed(game, Occasion::Listed(number), number, step)
            .map_or(Teaching::Resting, Self::teach)
    }

    pub(super) fn of_latest(game: &Game, first: usize) -> Teaching {
        let number = game.steps().count();
        let earlier = game
            .steps()
            .filter(|step| (first..number).contains(&step.number));
        let removed_on_the_way = earlier
            .filter_map(|step| step.record())
            .flat_map(|step| step.eliminations.clone())
            .collect();
        // A step just taken still has its pattern, so this asks nothing of the solver.
        let step = game.whole_step(number, &game.solver());
        let occasion = Occasion::Latest {
            first,
            number,
            removed_on_the_way,
        };
        Self::listed(game, occasion, number, step).map_or(Teaching::Resting, Self::teach)
    }

    pub(super) fn of_offered(game: &Game, place: usize, step: Step) -> Teaching {
        Self::of(
            Occasion::Offered(place),
            step,
            game.board().clone(),
            *game.grid(),
        )
        .teach()
    }

    pub(super) fn of_route(game: &Game, plan: Plan, goal: Goal, index: usize) -> Teaching {
        let Some((step, grid)) = plan
            .steps()
            .nth(index)
            .map(|(step, grid)| (step.clone(), grid))
        else {
            return Teaching::Resting;
        };
        Self::of(
            Occasion::Route { plan, goal, index },
            step,
            game.board().clone(),
            grid,
        )
        .teach()
    }

    pub(super) fn of_mistake(mistake: Mistake, step: Step, board: Board) -> Teaching {
        let grid = board.grid();
        let mut explanation = Self::of(Occasion::Mistake(mistake), step, board, grid);
        // Its summary only says again that the move is wrong.
        explanation.walkthrough.forward();
        explanation.teach()
    }

    /// The step's number in the list, if it has one.
    pub(super) fn number(&self) -> Option<usize> {
        match self.occasion {
            Occasion::Latest { number, .. } | Occasion::Listed(number) => Some(number),
            _ => None,
        }
    }

    /// Whether the board shows the game as it stands, which it does for a step just taken.
    pub(super) fn is_on_present_board(&self) -> bool {
        match self.occasion {
            Occasion::Latest { .. } => self.walkthrough.at_summary(),
            Occasion::Offered(_) | Occasion::Route { index: 0, .. } => true,
            _ => false,
        }
    }

    /// Whether the step cannot be followed without candidates on the board.
    pub(super) fn needs_candidates(&self) -> bool {
        let beyond_singles =
            |step: &Step| !matches!(step.technique.family(), Family::Singles | Family::Direct);
        self.step.as_ref().is_some_and(beyond_singles)
    }

    pub(super) fn has_outline(&self) -> bool {
        self.walkthrough.narration().outline().len() > 0
    }

    pub(super) fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        if let (
            Occasion::Latest {
                removed_on_the_way, ..
            },
            true,
        ) = (&self.occasion, self.walkthrough.at_summary())
        {
            marks.extend(
                removed_on_the_way
                    .iter()
                    .map(|&gone| Mark::Candidate(gone, Role::Removed)),
            );
        }
        marks.extend(self.walkthrough.marks());
        marks
    }

    pub(super) fn turn(&mut self, forward: bool) {
        if forward {
            self.walkthrough.forward()
        } else {
            self.walkthrough.back()
        }
    }

    /// The summary and every frame, as text to copy.
    pub fn text(&self) -> String {
        let narration = self.walkthrough.narration();
        let frames = (1..)
            .zip(narration.frames())
            .map(|(number, frame)| format!("{number}. {}\n", frame.text));
        format!(
            "{}: {}\n{}",
            self.name,
            narration.summary(),
            frames.collect::<String>()
        )
    }

    pub fn notation(&self) -> Option<String> {
        self.step.as_ref().map(notation)
    }

    pub(super) fn show(&mut self, card: &mut Card, game: &Game, notices: &mut Notices) {
        card.top(true, |ui, reply| {
            self.copy_menu(ui, notices);
            if let Some(step) = &self.step
                && link(ui, "Learn this").clicked()
            {
                *reply = Some(Reply::Lesson(step.technique));
            }
            Card::lead_in(ui, &self.lead_in(game), |ui| {
                self.neighbours(ui, game, reply)
            });
        });
        let title = match self.occasion {
            Occasion::Mistake(_) => "Why it is wrong",
            _ => self.name,
        };
        let palette = Theme::of(card.ctx()).board;
        let difficulty = self.step.as_ref().map(|step| step.difficulty.to_string());
        let chips = [
            difficulty.as_deref().map(|text| (text, palette.learner)),
            self.found_by_learner.then_some(("✓ Right", palette.good)),
        ];
        card.title(title, chips.into_iter().flatten());
        card.announce(self.walkthrough.text());
        let heading = self.walkthrough.text().to_owned();
        card.body_over_buttons(&heading, |ui, reply| {
            let pointed_at = self.walkthrough.show_words(ui);
            if let Occasion::Latest { first, number, .. } = self.occasion
                && first < number
                && link(
                    ui,
                    &format!("This rests on earlier work: start at step {first}"),
                )
                .clicked()
            {
                *reply = Some(Reply::Ask(Question::Review(first)));
            }
            pointed_at
        });
        card.buttons(|ui, reply| {
            if self.step.is_some() {
                self.walkthrough.show_pager(ui);
            }
            *reply = from_the_right(ui, |ui| self.last_button(ui, game)).or(reply.take());
        });
    }

    fn lead_in(&self, game: &Game) -> String {
        match &self.occasion {
            Occasion::Latest { number, .. } => format!("Step {number}"),
            Occasion::Listed(number) => format!("Step {number} of {}", game.steps().count()),
            Occasion::Offered(_) => "Preview".to_owned(),
            Occasion::Route { plan, goal, index } => match (plan.steps().count(), goal) {
                (1, Goal::Digit(cell)) => format!("Why {cell}?"),
                (1, Goal::Not(asked)) => format!("Why not {} in {}?", asked.digit, asked.cell),
                (count, _) => format!("Why: {} of {count}", index + 1),
            },
            Occasion::Mistake(mistake) => format!(
                "The {} in {}",
                mistake.candidate().digit,
                mistake.candidate().cell
            ),
        }
    }

    /// Buttons for the steps before and after this one, where there are any.
    fn neighbours(&self, ui: &mut Ui, game: &Game, reply: &mut Option<Reply>) {
        let (place, count) = match &self.occasion {
            Occasion::Listed(number) => (number - 1, game.steps().count()),
            Occasion::Route { plan, index, .. } if plan.steps().count() > 1 => {
                (*index, plan.steps().count())
            }
            _ => return,
        };
        for (symbol, name, target) in [
            ("‹", "Previous step", place.wrapping_sub(1)),
            ("›", "Next step", place + 1),
        ] {
            if symbol_button(ui, symbol, name, target < count)
                .on_hover_text(name)
                .clicked()
            {
                *reply = Some(self.go_to(target, game));
            }
        }
    }

    fn go_to(&self, place: usize, game: &Game) -> Reply {
        match &self.occasion {
            Occasion::Route { plan, goal, .. } => {
                Reply::Teach(Self::of_route(game, plan.clone(), *goal, place))
            }
            _ => Reply::Ask(Question::Review(place + 1)),
        }
    }

    fn last_button(&self, ui: &mut Ui, game: &Game) -> Option<Reply> {
        // While the frames are turning, theirs is the suggested button.
        let mut button = |label| match self.walkthrough.at_summary() {
            true => primary(ui, label).clicked(),
            false => ui.button(label).clicked(),
        };
        match &self.occasion {
            Occasion::Latest { .. } => {
                (game.is_solved() && button("Finish")).then_some(Reply::Teach(Teaching::Resting))
            }
            Occasion::Listed(_) => button("To now").then_some(Reply::Teach(Teaching::Resting)),
            Occasion::Offered(_) => button("Apply")
                .then(|| Reply::Take(Command::Take(Plan::new(game.position(), self.step.clone())))),
            Occasion::Route { plan, index, .. } if index + 1 < plan.steps().count() => {
                button("Go on").then(|| self.go_to(index + 1, game))
            }
            Occasion::Route { plan, .. } => {
                button("Apply").then(|| Reply::Take(Command::Take(plan.clone())))
            }
            Occasion::Mistake(mistake) => {
                button("Mend it").then_some(Reply::Teach(Teaching::Mistaken(*mistake, None)))
            }
        }
    }

    fn copy_menu(&self, ui: &mut Ui, notices: &mut Notices) {
        let button = symbol_button(ui, "…", "Copy this step", true).on_hover_text("Copy this step");
        Popup::menu(&button).style(menu::style).show(|ui| {
            for (label, text) in [
                ("Copy as Text", Some(self.text())),
                ("Copy in Forum Notation", self.notation()),
            ] {
                if let Some(text) = text.filter(|_| menu::entry(ui, label, "", None).clicked()) {
                    ui.copy_text(text);
                    notices.tell("The step was copied.");
                }
            }
        });
    }
}
