//! A cell's right-click menu: questions about it, and how it lost its candidates.

use eframe::egui::{Align, Id, Layout, Popup, PopupKind, Rect, RectAlign, Ui};

use super::teaching::Teaching;
use super::tutor::Question;
use super::{Play, Reply};
use crate::board::{Candidate, Cell, CellSet};
use crate::game::{Author, Command, Game, Loss};
use crate::narrate::{Mark, Role};
use crate::solve::Goal;
use crate::ui::action::{Action, Move};
use crate::ui::widgets::menu::{self, divider, entry, heading};

pub(super) struct CellMenu {
    pub cell: Cell,
    /// Where the cell lies on the screen, once the board has said.
    pub anchor: Option<Rect>,
    history: Vec<Loss>,
}

impl CellMenu {
    pub fn new(cell: Cell, game: &Game) -> CellMenu {
        CellMenu {
            cell,
            anchor: None,
            history: game.history(cell),
        }
    }

    fn questions(&self, ui: &mut Ui, game: &Game, reply: &mut Option<Reply>) {
        let cell = self.cell;
        let mut offer = |label: &str, chosen: Reply| {
            let entry = entry(ui, label, "", None);
            crate::ui::dialogs::focus_by_default(&entry);
            if entry.clicked() {
                *reply = Some(chosen);
            }
        };
        let placed_by = game
            .steps()
            .filter(|step| step.cells().contains(cell))
            .last();
        match (game.board().author(cell), placed_by) {
            (None, _) => offer(
                "Why this digit?",
                Reply::Ask(Question::Why(Goal::Digit(cell))),
            ),
            (Some(Author::Teacher | Author::Search), Some(step)) => {
                offer("Why this digit?", Reply::Ask(Question::Review(step.number)))
            }
            (Some(Author::Given), _) => {
                offer("Correct the Givens", Reply::Do(Action::CorrectGivens))
            }
            _ => {}
        }
        for digit in game.grid().candidates(cell) {
            offer(
                &format!("Why not {digit} here?"),
                Reply::Ask(Question::Why(Goal::Not(Candidate::new(cell, digit)))),
            );
        }
        match (game.answer(cell), game.board().author(cell)) {
            (Some(answer), Some(Author::Learner)) if game.grid().digit(cell) == Some(answer) => {
                let text = format!("{cell} is {answer}, just as you have it.");
                offer(
                    "Show Answer",
                    Reply::Teach(Teaching::remark(
                        "You have it right",
                        text,
                        vec![Mark::Cell(cell, Role::Placed)],
                    )),
                );
            }
            (Some(_), None | Some(Author::Learner)) => {
                offer("Show Answer", Reply::Take(Command::Reveal(cell)))
            }
            _ => {}
        }
        offer("Colour…", Reply::Do(Action::Play(Move::Colours)));
    }

    /// Returns the cell that the line under the pointer blames.
    fn history(&self, ui: &mut Ui, reply: &mut Option<Reply>) -> CellSet {
        let mut pointed_at = CellSet::EMPTY;
        if !self.history.is_empty() {
            divider(ui);
            heading(ui, "Candidates lost, in order");
        }
        for loss in &self.history {
            let leads_to = loss
                .step
                .map(|number| format!("step {number} ›"))
                .unwrap_or_default();
            let line = entry(ui, &loss.to_string(), &leads_to, None);
            if line.hovered() || line.has_focus() {
                pointed_at = loss.because_of.into_iter().collect();
            }
            if line.clicked() {
                *reply = Some(loss.step.map_or_else(
                    || Reply::Teach(self.remark_on(loss)),
                    |number| Reply::Ask(Question::Review(number)),
                ));
            }
        }
        pointed_at
    }

    /// A loss that no step caused is shown on the present board.
    fn remark_on(&self, loss: &Loss) -> Teaching {
        let mut marks = vec![Mark::Candidate(
            Candidate::new(self.cell, loss.digit),
            Role::Removed,
        )];
        if let Some(other) = loss.because_of {
            marks.extend(
                self.cell
                    .house_with(other)
                    .map(|house| Mark::House(house, Role::Context)),
            );
            marks.push(Mark::Digit(other, Role::Pattern));
        }
        Teaching::remark(
            "Ruled out",
            format!("{} cannot be {}: {}.", self.cell, loss.digit, loss.reason),
            marks,
        )
    }
}

impl Play {
    /// Whether a menu of this view has the keyboard.
    pub fn has_menu_open(&self) -> bool {
        self.cell_menu.is_some() || self.colours_open
    }

    pub(super) fn cell_menu(&mut self, ui: &Ui) -> Option<Reply> {
        let menu = self.cell_menu.as_ref()?;
        let Some(anchor) = menu.anchor else {
            ui.request_repaint();
            return None;
        };
        let (mut open, mut reply) = (true, None);
        let popup = Popup::new(
            Id::unique(("cell menu", menu.cell)),
            ui.ctx().clone(),
            anchor,
            ui.layer_id(),
        );
        let popup = popup
            .kind(PopupKind::Menu)
            .layout(Layout::top_down_justified(Align::Min))
            .style(menu::style);
        let popup = popup
            .align(RectAlign::RIGHT_START)
            .gap(4.0)
            .accessible_name(format!("Menu of {}", menu.cell));
        popup.open_bool(&mut open).show(|ui| {
            menu::scrolling(ui, |ui| {
                heading(
                    ui,
                    &format!("{}, {}", menu.cell.row(), menu.cell.column()).replacen('r', "R", 1),
                );
                menu.questions(ui, &self.game, &mut reply);
                self.pointed_at |= menu.history(ui, &mut reply);
            });
        });
        if !open || reply.is_some() {
            self.cell_menu = None;
        }
        reply
    }
}
