//! An explanation in the teacher's card.

use eframe::egui::{Popup, Ui};

use super::{Explanation, Occasion};
use crate::board::{Candidate, CellSet};
use crate::game::{Command, Game, Plan, idea};
use crate::narrate::{placement_rules_out, sentence};
use crate::solve::Goal;
use crate::ui::action::{Action, Move};
use crate::ui::notices::Notices;
use crate::ui::play::Reply;
use crate::ui::play::card::Card;
use crate::ui::play::teaching::Teaching;
use crate::ui::play::tutor::Question;
use crate::ui::theme::Theme;
use crate::ui::widgets::controls::{from_the_right, link, note, primary, symbol_button};
use crate::ui::widgets::menu;
use crate::ui::widgets::prose::prose;

impl Explanation {
    pub(in crate::ui::play) fn show(
        &mut self,
        card: &mut Card,
        game: &Game,
        notices: &mut Notices,
    ) {
        // The proof of a mistake is told plainly: its technique's name and rating would only alarm.
        let taught = self
            .step
            .as_ref()
            .filter(|_| !matches!(self.occasion, Occasion::Mistake(_)));
        let taught = taught.map(|step| (step.technique, step.difficulty));
        card.top(true, |ui, reply| {
            self.copy_menu(ui, notices);
            if let Some((technique, _)) = taught
                && link(ui, "Learn this").clicked()
            {
                *reply = Some(Reply::Lesson(technique));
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
        let difficulty = taught.map(|(_, difficulty)| difficulty.to_string());
        let chips = [
            difficulty.as_deref().map(|text| (text, palette.learner)),
            self.found_by_learner.then_some(("✓ Right", palette.good)),
        ];
        card.title(title, chips.into_iter().flatten());
        card.announce(self.walkthrough.sentence().text());
        let heading = self.walkthrough.sentence().to_string();
        card.body_over_buttons(&heading, |ui, reply| {
            let mut pointed_at = self.walkthrough.show_words(ui);
            pointed_at |= self.show_bearing_on_question(ui);
            if let Some((technique, _)) = taught
                && self.walkthrough.at_summary()
                && !self.has_outline()
            {
                note(ui, format!("The idea: {}.", idea(technique)));
            }
            if let Occasion::Latest { first, number, .. } = self.occasion
                && first < number
                && self.walkthrough.at_summary()
                && link(ui, &format!("See what led here, from step {first}")).clicked()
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

    /// On a route, says what the step has to do with the question that was asked.
    fn show_bearing_on_question(&self, ui: &mut Ui) -> CellSet {
        let (Occasion::Route { goal, .. }, Some(step), true) =
            (&self.occasion, &self.step, self.walkthrough.at_summary())
        else {
            return CellSet::EMPTY;
        };
        let words = match *goal {
            Goal::Digit(cell) if !goal.is_met_by(step) => {
                Some(sentence!("This is needed on the way to {cell}.", cell))
            }
            Goal::Not(Candidate { cell, digit }) if !goal.is_met_by(step) => Some(sentence!(
                "This is needed to rule out {digit} in {cell}.",
                digit,
                cell
            )),
            Goal::Digit(_) => None,
            Goal::Not(asked) => placement_rules_out(step, asked),
        };
        words.map_or(CellSet::EMPTY, |words| prose(ui, &words))
    }

    fn lead_in(&self, game: &Game) -> String {
        match &self.occasion {
            Occasion::Latest { number, .. } => format!("Step {number}"),
            Occasion::Listed(number) => format!("Step {number} of {}", game.steps().count()),
            Occasion::Offered(_) => "Preview".to_owned(),
            Occasion::Route { plan, goal, index } => match (plan.steps().count(), goal) {
                (1, Goal::Digit(cell)) => format!("Why {cell}?"),
                (1, Goal::Not(asked)) => format!("Why not {} in {}?", asked.digit, asked.cell),
                (count, _) => format!("Reason {} of {count}", index + 1),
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
        let ways = [
            ("‹", Move::EarlierStep, false),
            ("›", Move::LaterStep, true),
        ];
        if ways
            .iter()
            .all(|&(.., later)| self.place_beside(later, game).is_none())
        {
            return;
        }
        for (symbol, play, later) in ways {
            let button = symbol_button(
                ui,
                symbol,
                play.label(),
                self.place_beside(later, game).is_some(),
            );
            if button.on_hover_text(Action::Play(play).tip(ui)).clicked() {
                *reply = self.neighbour(later, game);
            }
        }
    }

    /// The place of the next or the previous step, on the route or in the list.
    fn place_beside(&self, later: bool, game: &Game) -> Option<usize> {
        let (place, count) = match &self.occasion {
            Occasion::Route { plan, index, .. } => (*index, plan.steps().count()),
            _ => (self.number()? - 1, game.steps().count()),
        };
        place
            .checked_add_signed(if later { 1 } else { -1 })
            .filter(|&place| place < count)
    }

    pub(in crate::ui::play) fn neighbour(&self, later: bool, game: &Game) -> Option<Reply> {
        let place = self.place_beside(later, game)?;
        Some(match &self.occasion {
            Occasion::Route { plan, goal, .. } => {
                Reply::Teach(Self::of_route(game, plan.clone(), *goal, place))
            }
            _ => Reply::Ask(Question::Review(place + 1)),
        })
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
            Occasion::Listed(_) => button("Return").then_some(Reply::Teach(Teaching::Resting)),
            Occasion::Offered(_) => button("Apply")
                .then(|| Reply::Take(Command::Take(Plan::new(game.position(), self.step.clone())))),
            Occasion::Route { plan, index, .. } if index + 1 < plan.steps().count() => {
                button("Go on").then(|| self.neighbour(true, game))?
            }
            Occasion::Route { plan, .. } => {
                button("Apply").then(|| Reply::Take(Command::Take(plan.clone())))
            }
            Occasion::Mistake(mistake) => {
                button("Mend it…").then_some(Reply::Teach(Teaching::Mistaken(*mistake, None)))
            }
        }
    }

    fn copy_menu(&self, ui: &mut Ui, notices: &mut Notices) {
        let button =
            symbol_button(ui, "···", "Copy this step", true).on_hover_text("Copy this step");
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
