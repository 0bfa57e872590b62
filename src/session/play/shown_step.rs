//! One step on show: taken, looked back at, previewed, or proving a mistake.

use crate::board::{Candidate, CandidateSet, Grid};
use crate::course;
use crate::game::{Board, Footing, Game, ListedStep, Plan, pencilling_out};
use crate::narrate::{Mark, Narration, Role};
use crate::session::walkthrough::Walkthrough;
use crate::solve::{Goal, Mistake, Solver};
use crate::step::{KnownTotals, Pattern, Premise, Step};
use crate::words::Message;

pub struct ShownStep {
    pub occasion: Occasion,
    /// None for a digit from search, or a saved step whose pattern was not found again.
    pub step: Option<Step>,
    pub name: Message,
    /// Whose digits, notes and colours stand on `grid`.
    pub board: Board,
    /// The grid as it stood before the step.
    pub grid: Grid,
    /// The totals that stood on it.
    pub totals: KnownTotals,
    pub footing: Option<Footing>,
    pub walkthrough: Walkthrough,
}

#[derive(Clone)]
pub enum Occasion {
    /// The last step of the list, just taken with those from number `first` on.
    Latest {
        first: usize,
        number: usize,
    },
    Listed(usize),
    /// The step at this place among those available.
    Offered(usize),
    /// The step at `index` on the way to a goal.
    Route {
        plan: Plan,
        goal: Goal,
        index: usize,
        /// Whether it leads to a digit that stands already, from the board as it was then.
        is_past: bool,
    },
    Mistake(Mistake),
    /// The routine arithmetic that rules out a candidate which was asked about.
    Pencilling(Candidate),
}

impl ShownStep {
    pub fn new(game: &Game, occasion: Occasion, step: Step, board: Board, grid: Grid) -> ShownStep {
        let (on_route, before) = match &occasion {
            Occasion::Route { plan, index, .. } => (plan.steps_citing().nth(*index), usize::MAX),
            Occasion::Listed(number) => (None, *number),
            _ => (None, usize::MAX),
        };
        let totals = on_route.map_or_else(|| board.totals().clone(), |(_, _, totals)| totals);
        let earlier = game.steps().take_while(|it| it.number < before);
        ShownStep {
            occasion,
            name: step.technique.into(),
            walkthrough: Walkthrough::citing(&step, &grid, &totals),
            footing: Footing::of(&step, &grid, earlier),
            totals,
            step: Some(step),
            board,
            grid,
        }
    }

    pub fn listed(game: &Game, number: usize, solver: &Solver) -> Option<ShownStep> {
        let listed = game.listed_step(number)?;
        let board = listed.board_before();
        let (occasion, grid) = (Occasion::Listed(number), board.grid());
        if let Some(step) = listed.whole(solver) {
            return Some(ShownStep::new(game, occasion, step, board, grid));
        }
        let placed = |entry| Mark::Ghost(entry, Role::Placed);
        let marks: Vec<Mark> = match listed.record() {
            Some(record) => {
                let placements = record.placements.iter().copied().map(placed);
                let removals = record.eliminations.iter().copied().map(removed);
                placements.chain(removals).collect()
            }
            None => {
                let entries = game.grid().all_placed().iter();
                let own = entries.filter(|entry| listed.cells().contains(entry.cell));
                own.map(placed).collect()
            }
        };
        let all = (&listed.summary(), &marks[..]);
        Some(ShownStep {
            occasion,
            step: None,
            name: listed.name(),
            totals: board.totals().clone(),
            footing: None,
            board,
            grid,
            walkthrough: Walkthrough::at_summary(Narration::compose(all, [all])),
        })
    }

    /// The last step, which was taken together with those from number `first` on.
    pub fn latest(game: &Game, first: usize) -> Option<ShownStep> {
        let number = game.steps().count();
        // A step just taken still has its pattern, so this asks nothing of the solver.
        let shown = Self::listed(game, number, &game.solver())?;
        let occasion = Occasion::Latest { first, number };
        Some(ShownStep { occasion, ..shown })
    }

    /// The plan starts from `board`.
    pub fn on_route(
        game: &Game,
        board: Board,
        plan: Plan,
        goal: Goal,
        index: usize,
    ) -> Option<ShownStep> {
        let (step, grid) = plan.steps().nth(index)?;
        let (step, is_past) = (step.clone(), !plan.is_for(game));
        let occasion = Occasion::Route {
            plan,
            goal,
            index,
            is_past,
        };
        Some(Self::new(game, occasion, step, board, grid))
    }

    /// None unless routine arithmetic rules the candidate out.
    pub fn pencilling(game: &Game, lost: Candidate) -> Option<ShownStep> {
        let ((step, grid), board) = (pencilling_out(game, lost)?, game.board().clone());
        Some(Self::new(
            game,
            Occasion::Pencilling(lost),
            step,
            board,
            grid,
        ))
    }

    /// The step's number in the list, if it has one.
    pub fn number(&self) -> Option<usize> {
        match self.occasion {
            Occasion::Latest { number, .. } | Occasion::Listed(number) => Some(number),
            _ => None,
        }
    }

    /// The place, from 0, of the next or the previous step on the route or in the list.
    pub fn place_beside(&self, later: bool, game: &Game) -> Option<usize> {
        let (place, count) = match &self.occasion {
            Occasion::Route { plan, index, .. } => (*index, plan.steps().count()),
            _ => (self.number()? - 1, game.steps().count()),
        };
        let beside = place.checked_add_signed(if later { 1 } else { -1 });
        beside.filter(|&place| place < count)
    }

    /// Whether the board shows the game as it stands, which it does for a step just taken.
    pub fn is_on_present_board(&self) -> bool {
        match self.occasion {
            Occasion::Latest { .. } => self.walkthrough.shows_summary(),
            Occasion::Offered(_)
            | Occasion::Route {
                index: 0,
                is_past: false,
                ..
            } => true,
            _ => false,
        }
    }

    /// The steps that were taken just before it with one press, while its summary speaks for them.
    pub fn taken_together<'a>(&self, game: &'a Game) -> Vec<ListedStep<'a>> {
        match self.occasion {
            Occasion::Latest { first, number } if self.walkthrough.shows_summary() => {
                game.steps().take(number - 1).skip(first - 1).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `in_sight` are the pencil marks that the board showed before the step.
    pub fn marks(&self, in_sight: CandidateSet, game: &Game) -> Vec<Mark> {
        let mut gone = Vec::new();
        if self.walkthrough.shows_summary() {
            for placed in self.step.iter().flat_map(|step| &step.placements) {
                let cleared = placed.cell.peers(game.rules()) & in_sight[placed.digit];
                gone.extend(CandidateSet::of(placed.digit, cleared).iter());
            }
        }
        // In a killer they are too many to show at once.
        let together = self.taken_together(game);
        for earlier in together.iter().filter(|_| !game.rules().has_pencilling()) {
            gone.extend(earlier.record().iter().flat_map(|it| &it.eliminations));
        }
        let own = self.walkthrough.marks().iter().copied();
        gone.into_iter().map(removed).chain(own).collect()
    }
}

fn removed(candidate: Candidate) -> Mark {
    Mark::Candidate(candidate, Role::Removed)
}

/// Whether a step cannot be followed from the digits alone.
pub fn needs_candidates(step: &Step, grid: &Grid) -> bool {
    let rests_on_a_removal =
        |premise: &Premise| premise.scope(grid.rules()).intersects(&grid.removed());
    !is_arithmetic(step)
        && (course::needs_candidates(step.technique)
            || step.premises.iter().any(rests_on_a_removal))
}

/// Whether a sum alone gives its digit.
pub fn is_arithmetic(step: &Step) -> bool {
    step.pattern == Pattern::Sum && step.placement().is_some()
}

/// The candidates that a step speaks of, and that were removed before it.
pub fn struck_earlier(step: &Step, grid: &Grid) -> CandidateSet {
    step.scope(grid.rules()) & grid.removed()
}
