//! One step on show: taken, looked back at, previewed, or proving a mistake.

mod view;

use super::teaching::Teaching;
use crate::board::{Candidate, CandidateSet, Grid};
use crate::game::{Board, Game, Plan};
use crate::narrate::{Mark, Narration, Role, notation};
use crate::solve::{Goal, Mistake};
use crate::step::{Family, Premise, Step};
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
        let all = (&listed.sentence(), &marks[..]);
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

    pub(super) fn needs_candidates(&self) -> bool {
        self.step
            .as_ref()
            .is_some_and(|step| needs_candidates(step, &self.grid))
    }

    pub(super) fn has_outline(&self) -> bool {
        self.walkthrough.narration().outline().len() > 0
    }

    /// `in_sight` are the pencil marks that the board showed before the step.
    pub(super) fn marks(&self, in_sight: CandidateSet) -> Vec<Mark> {
        let mut marks = Vec::new();
        if let Some(step) = self.step.as_ref().filter(|_| self.walkthrough.at_summary()) {
            for placed in &step.placements {
                let cleared = placed.cell.peers() & in_sight[placed.digit];
                let cleared = CandidateSet::of(placed.digit, cleared).iter();
                marks.extend(cleared.map(|gone| Mark::Candidate(gone, Role::Removed)));
            }
        }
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
    fn text(&self) -> String {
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

    fn notation(&self) -> Option<String> {
        self.step.as_ref().map(|step| notation(step, &self.grid))
    }
}

/// Whether a step cannot be followed from the digits alone.
pub(super) fn needs_candidates(step: &Step, grid: &Grid) -> bool {
    let rests_on_a_removal = |premise: &Premise| !(premise.scope() & grid.removed()).is_empty();
    !matches!(step.technique.family(), Family::Singles | Family::Direct)
        || step.premises.iter().any(rests_on_a_removal)
}
