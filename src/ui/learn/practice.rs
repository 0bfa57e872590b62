//! A run of exercises on one technique: the task, the hints, and what comes after each.

use eframe::egui::{Align, Key, Layout, Sense, Ui, Vec2};

use super::answering::Answering;
use super::lesson::Part;
use super::pending::Pending;
use super::{Reply, Request, card, idea, standing, verdict};
use crate::board::{CellSet, Grid};
use crate::course::{Attempt, Exercise, Lesson, Moment, Progress, ProgressEvent};
use crate::drawing::Scene;
use crate::generate::{PuzzleRequest, can_deliver};
use crate::step::Technique;
use crate::ui::action::{Action, Move};
use crate::ui::keys::Press;
use crate::ui::theme::Theme;
use crate::ui::widgets::board::board;
use crate::ui::widgets::controls::{caption, from_the_right, link, note, primary, quiet};
use crate::ui::widgets::prose::{announce, prose};
use crate::ui::widgets::walkthrough::Walkthrough;

pub struct Practice {
    lesson: &'static Lesson,
    technique: Technique,
    /// The exercise's number, counted from 0.
    number: u32,
    answering: Pending<Answering>,
}

impl Practice {
    pub fn new(lesson: &'static Lesson, number: u32) -> Option<Practice> {
        Some(Practice {
            lesson,
            technique: lesson.technique?,
            number,
            answering: Pending::Unasked,
        })
    }

    pub fn press(&mut self, press: &Press, replies: &mut Vec<Reply>) {
        let Some(answering) = self.answering.ready() else {
            return;
        };
        match *press {
            Press::Digit(digit, held) if held.command || held.alt => answering.light(digit),
            Press::Digit(digit, held) => answering.press_digit(digit, held.shift),
            Press::Arrow(direction, _) => answering.go(direction),
            Press::Other(keys) if keys.logical_key == Key::Enter => self.go_on(replies),
            Press::Other(keys) => match (Action::for_keys(keys), answering.walkthrough()) {
                (Some(Action::Play(Move::NextFrame)), Some(argument)) => argument.forward(),
                (Some(Action::Play(Move::PreviousFrame)), Some(argument)) => argument.back(),
                (Some(Action::Play(Move::Hint)), _) => self.submit(Attempt::hint, replies),
                (Some(Action::Play(Move::Erase)), _) => answering.erase(),
                (Some(Action::Play(Move::Notes)), _) => answering.switch_tool(),
                _ => {}
            },
            _ => {}
        }
    }

    /// Checks the answer, or after a right one brings the next exercise.
    fn go_on(&mut self, replies: &mut Vec<Reply>) {
        match self
            .answering
            .ready()
            .is_some_and(|answering| answering.attempt.is_over())
        {
            true => self.next(),
            false => self.submit(Attempt::check, replies),
        }
    }

    fn next(&mut self) {
        (self.number, self.answering) = (self.number.wrapping_add(1), Pending::Unasked);
    }

    fn submit(&mut self, act: fn(&mut Attempt) -> Option<ProgressEvent>, replies: &mut Vec<Reply>) {
        if let Some(answering) = self
            .answering
            .ready()
            .filter(|answering| !answering.attempt.is_over())
        {
            replies.extend(act(&mut answering.attempt).map(Reply::Record));
            answering.explanation = answering.attempt.explanation().map(Walkthrough::new);
            answering.disproof = None;
        }
    }

    /// Returns the cells being pointed at.
    pub fn card(&mut self, ui: &mut Ui, progress: &Progress, replies: &mut Vec<Reply>) -> CellSet {
        let (technique, number) = (self.technique, self.number);
        let work = move |cancel: &_| Exercise::new(technique, number, cancel).map(Answering::new);
        self.answering.want(ui, work);
        self.heading(ui, progress);
        // Whatever the teacher has just said stands at the top, and must be in view.
        let attempt = self.answering.ready().map(|answering| &answering.attempt);
        let said = attempt.map(|it| {
            (
                it.verdict().map(|verdict| verdict.sentence().to_string()),
                it.rung().map(|rung| rung.kind),
            )
        });
        let pointed_at = card::body(ui, &format!("{number} {said:?}"), |ui| {
            let answering = self.answering.or_excuse(ui)?;
            if answering.walkthrough().is_none() {
                card::turn_pages(ui);
            }
            let pointed_at =
                verdict::show(ui, answering) | guidance(ui, &answering.attempt, self.lesson);
            if answering.attempt.is_over() {
                self.outlook(ui, progress, replies);
            }
            Some(pointed_at)
        });
        card::buttons(ui, |ui| self.buttons(ui, replies));
        pointed_at.unwrap_or(CellSet::EMPTY)
    }

    fn heading(&self, ui: &mut Ui, progress: &Progress) {
        let size = Vec2::new(ui.available_width(), standing::RING);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().interact_size.y = standing::RING;
            let (ring, _) = ui.allocate_exact_size(Vec2::splat(standing::RING), Sense::hover());
            standing::paint_ring(ui, ring.center(), self.lesson, progress);
            note(ui, standing::words(self.lesson, progress))
                .on_hover_text(progress.tally(self.lesson).describe(Moment::now()));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                caption(ui, &format!("Exercise {}", u64::from(self.number) + 1));
            });
        });
        ui.add_space(-4.0);
    }

    /// The learner's record, and once the technique is learned, where to go from here.
    fn outlook(&self, ui: &mut Ui, progress: &Progress, replies: &mut Vec<Reply>) {
        let tally = progress.tally(self.lesson);
        ui.separator();
        if !progress.has_learned(self.lesson) {
            note(ui, tally.still_to_do());
            return;
        }
        note(
            ui,
            format!("You have learned this. {}", tally.describe(Moment::now())),
        );
        if let Some(next) = self.lesson.next()
            && link(ui, &format!("Next lesson: {}", next.title)).clicked()
        {
            replies.push(Reply::Open(next, Part::Idea));
        }
        let wish = PuzzleRequest::for_technique(self.technique);
        if can_deliver(&wish) && link(ui, "Play a puzzle that needs it").clicked() {
            replies.push(Reply::Ask(Request::NewPuzzle(wish)));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, replies: &mut Vec<Reply>) {
        let attempt = self.answering.ready().map(|answering| &answering.attempt);
        let is_over = attempt.is_some_and(Attempt::is_over);
        let hint = match attempt {
            Some(attempt) if !attempt.has_more_hints() => "Show me",
            Some(attempt) if attempt.rung().is_some() => "More help",
            _ => "Hint",
        };
        let label = if is_over { "Next exercise" } else { "Check" };
        let possible = attempt.is_some_and(Attempt::has_answer);
        let go_on = ui
            .add_enabled_ui(possible, |ui| {
                if possible {
                    primary(ui, label)
                } else {
                    ui.button(label)
                }
            })
            .inner;
        if go_on.on_hover_text("Enter").clicked() {
            self.go_on(replies);
        }
        if !is_over {
            if ui.button(hint).on_hover_text("H").clicked() {
                self.submit(Attempt::hint, replies);
            }
            if from_the_right(ui, |ui| ui.add(quiet("Skip"))).clicked() {
                self.next();
            }
        }
    }

    pub fn surface(&mut self, board_ui: &mut Ui, pad_ui: &mut Ui, pointed_at: CellSet) {
        if let Some(answering) = self.answering.ready() {
            answering.board(board_ui, pointed_at);
            answering.pad(pad_ui);
        } else {
            board(board_ui, &Scene::new(Grid::EMPTY, CellSet::EMPTY));
        }
    }
}

/// The latest hint, and the task until there is a verdict.
fn guidance(ui: &mut Ui, attempt: &Attempt, lesson: &Lesson) -> CellSet {
    let (mut pointed_at, is_judged) = (CellSet::EMPTY, attempt.verdict().is_some());
    let (rung, exercise) = (
        attempt.rung().filter(|_| !attempt.is_over()),
        attempt.exercise(),
    );
    if let Some(rung) = rung {
        let hue = Theme::of(ui).board.learner;
        pointed_at = card::callout(ui, rung.kind.title(), hue, |ui| prose(ui, &rung.text));
    }
    if !is_judged {
        announce(
            ui,
            "lesson",
            rung.map_or(&exercise.task(), |rung| &rung.text).text(),
        );
        prose(ui, &exercise.task());
        note(
            ui,
            "Click a filled cell to pick out its digit all over the board.",
        );
        ui.add_space(4.0);
        // The last section tells how to spot the pattern.
        if let Some(tips) = lesson.sections.last() {
            idea::section(ui, tips.heading, &tips.paragraphs);
        }
    }
    pointed_at
}
