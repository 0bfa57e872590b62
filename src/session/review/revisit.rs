//! One moment of a game: the board as it stood, a second try, and the simplest thing that was there.

use std::time::Duration;

use super::overview::{heading, place_in_game, thought};
use crate::board::{Candidate, CellSet, Grid};
use crate::drawing::Scene;
use crate::game::{Act, Assessment, Command, Game, Noteworthy, Plan, Request, Review, Turn};
use crate::narrate::{Mark, Narration, Role, Sentence, sentence};
use crate::session::card::{Bar, Block, ButtonStyle, Card, Tone};
use crate::session::intent::Intent;
use crate::session::job::{JobId, Outcome, Pending, Ticket};
use crate::session::jottings;
use crate::session::play::consult;
use crate::session::settings::Settings;
use crate::session::shared::Shared;
use crate::session::tools::Tools;
use crate::session::walkthrough::Walkthrough;
use crate::step::{Family, Step};

pub struct Revisit {
    /// The turn's place in the review.
    pub place: usize,
    turn: Turn,
    why: Option<Noteworthy>,
    /// The board as it stood, and a copy to jot on.
    then: Game,
    scrap: Game,
    /// The learner's second try.
    tried: Pending<(Candidate, Assessment)>,
    simplest: Pending<Plan>,
    /// The step of that plan that is on show, and its place there.
    shown: Option<(usize, Walkthrough)>,
}

impl Revisit {
    pub fn new(review: &Review, place: usize) -> Option<Revisit> {
        let turn = review.turns.get(place)?.clone();
        let then = Game::opened(turn.deed.board.position(), turn.deed.board.notes(), "");
        let mut scrap = then.clone();
        for note in turn.deed.board.corner_notes().iter() {
            scrap.apply(Command::ToggleCornerNote(
                CellSet::of(note.cell),
                note.digit,
            ));
        }
        let why = review.noteworthy(place);
        Some(Revisit {
            place,
            turn,
            why,
            then,
            scrap,
            tried: Pending::Unasked,
            simplest: Pending::Unasked,
            shown: None,
        })
    }

    pub fn is_explaining(&self) -> bool {
        self.shown.is_some()
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.simplest.ticket().or(self.tried.ticket())
    }

    pub fn abandon(&mut self) {
        self.simplest.abandon();
        self.tried.abandon();
    }

    fn step(&self) -> Option<(&Step, Grid, &Walkthrough)> {
        let (place, told) = self.shown.as_ref()?;
        let (step, grid) = self.simplest.ready()?.steps().nth(*place)?;
        Some((step, grid, told))
    }

    fn show_step(&mut self, place: usize) {
        let step = self
            .simplest
            .ready()
            .and_then(|plan| plan.steps().nth(place));
        self.shown =
            step.map(|(step, grid)| (place, Walkthrough::at_summary(Narration::of(step, &grid))));
    }

    fn step_count(&self) -> usize {
        self.simplest.ready().map_or(0, |plan| plan.steps().count())
    }

    pub fn explanation(&self) -> Option<String> {
        self.step()
            .map(|(step, _, told)| told.text(step.technique.name()))
    }

    pub fn scene(&self, settings: &Settings) -> Scene {
        let (step, board) = (self.step(), self.scrap.board());
        let grid = step.map_or(*self.scrap.grid(), |(_, grid, _)| grid);
        let mut scene = Scene::new(grid, self.then.position().givens);
        jottings::show_notes(board, &mut scene, settings.candidates, settings);
        if let Some((step, _, told)) = step {
            if !matches!(step.technique.family(), Family::Singles | Family::Direct) {
                scene.candidates |= step.seen(&grid);
            }
            let earlier = (step.scope() & grid.removed()).iter();
            scene
                .marks
                .extend(earlier.map(|it| Mark::Candidate(it, Role::RemovedEarlier)));
            scene.marks.extend(told.marks());
            return scene;
        }
        scene.marks = jottings::colours(board, &scene);
        scene.marks.extend(
            self.tried
                .ready()
                .map(|(entry, assessment)| match assessment {
                    Assessment::Wrong => Mark::Ghost(*entry, Role::Conflict),
                    _ => Mark::Ghost(*entry, Role::Placed),
                }),
        );
        scene
    }

    pub fn allows(&self, intent: Intent) -> bool {
        use Intent::*;
        match (intent, &self.shown) {
            (NextFrame | PreviousFrame | GoToFrame(_), Some((_, told))) => told.allows(intent),
            (EarlierStep, Some((place, _))) => *place > 0,
            (LaterStep, Some((place, _))) => place + 1 < self.step_count(),
            (Light(_), _) => true,
            (_, Some(_)) => false,
            (Undo, None) => self.scrap.can_undo(),
            (Redo, None) => self.scrap.can_redo(),
            (_, None) => {
                matches!(intent, Hint | Type { .. } | PadKey { .. } | Erase)
                    || jottings::is_tool(intent)
            }
        }
    }

    pub fn act(&mut self, intent: Intent, tools: &mut Tools, shared: &mut Shared) {
        let cells = tools.selected & self.then.grid().open_cells();
        let command = match (intent, &mut self.shown) {
            (Intent::EarlierStep, &mut Some((place, _))) => {
                return self.show_step(place.saturating_sub(1));
            }
            (Intent::LaterStep, &mut Some((place, _))) => return self.show_step(place + 1),
            (_, Some((_, told))) => return told.turn(intent),
            (Intent::Hint, _) => {
                let plan =
                    |game: &Game, solver: &_| Outcome::Plan(game.plan(solver, Request::NextDigit));
                self.simplest = Pending::Working(consult(&self.then, shared, plan));
                return;
            }
            (Intent::Type { digit, .. }, _) if cells.is_empty() => return tools.light(digit),
            (Intent::Type { digit, shifted }, _) => {
                match (tools.writes_note(shifted), cells.single()) {
                    (true, _) if shared.settings.candidates => {
                        Command::ToggleCandidate(cells, digit)
                    }
                    (true, _) => Command::ToggleNote(cells, digit),
                    (false, Some(cell)) => {
                        return self.try_again(Candidate::new(cell, digit), shared);
                    }
                    (false, None) => return,
                }
            }
            (Intent::Erase, _)
                if self
                    .tried
                    .ready()
                    .is_some_and(|(it, _)| cells.contains(it.cell)) =>
            {
                self.tried = Pending::Unasked;
                return;
            }
            (Intent::Erase, _) => Command::Erase(cells),
            (Intent::Undo, _) => Command::Undo,
            (Intent::Redo, _) => Command::Redo,
            _ if let Some(command) = jottings::command(intent, tools.selected) => command,
            _ => return,
        };
        self.scrap.apply(command);
    }

    /// The digit is judged just as it would have been in the game.
    fn try_again(&mut self, entry: Candidate, shared: &mut Shared) {
        let mut game = self.then.clone();
        game.apply(Command::Enter(CellSet::of(entry.cell), entry.digit));
        self.tried = Pending::Working(shared.think(move |job| {
            let turn = game
                .review(&job.cancel)
                .ok()
                .and_then(|mut it| it.turns.pop());
            turn.map_or(Outcome::Failed, |turn| {
                Outcome::Tried(entry, turn.assessment)
            })
        }));
    }

    pub fn hear(&mut self, id: JobId, outcome: Outcome) {
        match outcome {
            Outcome::Tried(entry, assessment) => self.tried.settle(id, Some((entry, assessment))),
            Outcome::Plan(Ok(plan)) if self.simplest.awaits(id) => {
                self.simplest = Pending::Ready(plan);
                self.show_step(0);
            }
            _ => {
                self.tried.settle(id, None);
                self.simplest.settle(id, None);
            }
        }
    }

    pub fn card(&self, next_moment: Option<usize>, now: Duration) -> Card {
        let Some((step, _, told)) = self.step() else {
            let card =
                Card::titled(place_in_game(&self.turn), &heading(&self.turn, self.why)).closable();
            let mut card = card.say(self.what_happened());
            card = match self.tried.ready().map(reply) {
                Some((title, tone, words)) => {
                    card.announce(&format!("{title}. {words}"));
                    card.with([Block::Callout(title.to_owned(), tone, words)])
                }
                None => card.say(
                    "This is the board as it stood. Try again: enter any digit that you can prove.",
                ),
            };
            let show = ButtonStyle::primary_if(self.tried.ready().is_some())
                .button("Show the simplest", Intent::Hint);
            let skip = next_moment
                .map(|it| ButtonStyle::Quiet.button("Next moment", Intent::RevisitTurn(it)));
            let waits = [
                Block::excuse(&self.tried, now),
                Block::excuse(&self.simplest, now),
            ];
            return card
                .with(waits.into_iter().flatten())
                .footed(Bar::of([show]).and(skip));
        };
        let (number, count) = (
            self.shown.as_ref().map_or(0, |(place, _)| place + 1),
            self.step_count(),
        );
        let lead_in = match count {
            1 => "The simplest thing there".to_owned(),
            _ => format!("The simplest, {number} of {count}"),
        };
        let card = Card::titled(lead_in, step.technique.name())
            .topped([ButtonStyle::Link.button("Learn this", Intent::LearnAbout(step.technique))])
            .closable();
        let (label, intent) = match next_moment {
            _ if number < count => ("Go on", Intent::LaterStep),
            Some(_) => ("Next moment", Intent::GoOn),
            None => ("Done", Intent::GoOn),
        };
        let onward = ButtonStyle::primary_if(told.shows_summary()).button(label, intent);
        told.tell(card)
            .footed(Bar::of(told.pager(false)).and([onward]))
    }

    fn what_happened(&self) -> Sentence {
        let time = thought(&self.turn);
        match (self.turn.deed.act, &self.turn.assessment) {
            (Act::Entered(Candidate { cell, digit }), Assessment::Wrong) => {
                sentence!(
                    "You entered {digit} in {cell}, and it does not belong there.",
                    digit,
                    cell
                )
            }
            (Act::Removed(Candidate { cell, digit }, _), _) => {
                sentence!(
                    "You ruled out {digit} in {cell}, and nothing rules it out.",
                    digit,
                    cell
                )
            }
            (Act::Entered(Candidate { cell, .. }), Assessment::Leap) => sentence!(
                "Your digit in {cell} was right. The teacher found no way to it within four steps, so you may have seen something that it did not.",
                cell
            ),
            _ if self.why == Some(Noteworthy::Pause) => {
                format!("The next digit took {time} from here.").into()
            }
            (Act::AskedForHint(_), _) => "You asked for a hint here.".into(),
            (Act::Entered(Candidate { cell, .. }), _) => sentence!("You solved {cell} next.", cell),
            (Act::Taught(Candidate { cell, .. }), _) => {
                sentence!("The teacher solved {cell} next.", cell)
            }
        }
    }
}

fn reply(
    &(Candidate { cell, digit }, ref assessment): &(Candidate, Assessment),
) -> (&'static str, Tone, Sentence) {
    match (assessment, assessment.technique()) {
        (_, Some(technique)) => (
            "✓ Right",
            Tone::Good,
            sentence!(
                "{cell} is {digit}. It follows by {technique}.",
                cell,
                digit,
                technique
            ),
        ),
        (Assessment::Wrong, _) => (
            "✗ Not that one",
            Tone::Bad,
            sentence!(
                "{cell} is not {digit}. Try again, or ask to be shown.",
                cell,
                digit
            ),
        ),
        _ => (
            "Right, by a leap",
            Tone::Notable,
            sentence!(
                "{cell} is {digit}, but the teacher sees no short way to it. There is a nearer digit.",
                cell,
                digit
            ),
        ),
    }
}
