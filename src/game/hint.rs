//! Help that waits for the learner's own move: a hint ladder in a game, and "Let me find the digit".

use super::board::everything_in;
use super::pattern_marks::{has_pattern, has_whole_step, written};
use super::{Command, Game, Ladder, Plan, Rung, RungKind};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid};
use crate::narrate::ruled_out_by_a_clue;
use crate::narrate::{Mark, Narration, Role};
use crate::step::{KnownTotals, Premise, Step, fitting, unfit};
use crate::words::{Message, msg};

/// A learner's way up the ladder to one step.
#[derive(Clone, Debug)]
pub struct Hint {
    step: Step,
    /// The step, after the pencilling that it needs.
    plan: Plan,
    /// The grid that the step is taken on.
    grid: Grid,
    totals: KnownTotals,
    /// The learner's pencil marks when the hint was asked for.
    notes: CandidateSet,
    ladder: Ladder,
    height: usize,
}

/// What the learner has made of a hint.
#[derive(Clone, Debug)]
pub enum HintProgress {
    /// Nothing that bears on it has changed. Keep showing the rung.
    Waiting,
    /// They have removed some of the candidates, and this many are left. Keep showing the rung.
    Partly { left: usize },
    /// They have pencilled the pattern, and have yet to use it. Keep showing the rung.
    HasPattern,
    /// They have made the move. Say so, close the hint and apply `rest`, which records the
    /// eliminations that partial notes could not, so that no later hint repeats them.
    Right { text: Message, rest: Command },
    /// They have done something else, right or wrong, and the hint no longer fits. Close it.
    Elsewhere,
}

impl Hint {
    /// The first rung towards a plan's first step. When it is first shown, apply [`Command::CountHint`].
    pub fn towards(plan: &Plan, game: &Game) -> Option<Self> {
        let (step, grid, totals) = plan.steps_citing().next()?;
        Some(Self {
            ladder: Ladder::citing(step, &grid, &totals, game.last_digit()),
            step: step.clone(),
            plan: plan.split_at(1).0,
            grid,
            totals,
            notes: written(game.board()),
            height: 0,
        })
    }

    /// The same for a learner who knows which cell the plan solves, and must not be told its digit.
    pub fn for_its_cell(plan: &Plan, game: &Game) -> Option<Self> {
        let mut hint = Self::towards(plan, game)?;
        if hint.step.is_a_single() {
            hint.ladder = Ladder::citing(&hint.step, &hint.grid, &hint.totals, None);
            hint.ladder.leave_out(RungKind::Digit);
        }
        Some(hint)
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn totals(&self) -> &KnownTotals {
        &self.totals
    }

    /// For a step whose result the board shows already, which leaves nothing to find.
    pub fn skip_to_conclusion(&mut self) {
        self.height = self.ladder.rungs().len() - 1;
    }

    /// For a child, to whom a technique's name says nothing.
    pub fn without_its_name(&mut self) {
        self.ladder.leave_out(RungKind::Technique);
    }

    /// The rungs told so far. The board shows the marks of the last.
    pub fn rungs(&self) -> &[Rung] {
        &self.ladder.rungs()[..=self.height]
    }

    pub fn rung(&self) -> &Rung {
        &self.ladder.rungs()[self.height]
    }

    /// Goes up one rung. From the top it gives the command that takes the step instead.
    pub fn climb(&mut self, game: &Game) -> Option<Command> {
        if self.height + 1 < self.ladder.rungs().len() {
            self.height += 1;
            return None;
        }
        self.still_fits(game.grid())
            .then(|| Command::Take(self.plan.still_to_do(game)))
    }

    /// Ask after each of the learner's moves.
    pub fn review(&self, game: &Game) -> HintProgress {
        let (grid, notes) = (game.grid(), written(game.board()));
        let technique_name = self.step.technique;
        let removed: CandidateSet = self.step.eliminations.iter().copied().collect();
        let rest = Command::RuleOut(removed);
        if let Some(Candidate { cell, digit }) = self.step.placement()
            && grid.digit(cell) == Some(digit)
        {
            let text = msg!(hint_followed_to_digit, cell, digit, technique_name);
            return HintProgress::Right { text, rest };
        }
        if !self.still_fits(grid) {
            return HintProgress::Elsewhere;
        }
        if self.has_survivors_noted(notes, removed) {
            let text = msg!(hint_followed_to_survivors, technique_name);
            let rest = Command::Take(self.plan.still_to_do(game).found_by_learner());
            return HintProgress::Right { text, rest };
        }
        let is_new = |has: fn(CandidateSet, &Step, &Grid) -> bool| {
            has(notes, &self.step, &self.grid) && !has(self.notes, &self.step, &self.grid)
        };
        if is_new(has_whole_step) && !self.notes.intersects(&removed) {
            let summary = Narration::citing(&self.step, &self.grid, &self.totals).summary();
            let text = msg!(hint_followed_to_pattern, technique_name).then(summary);
            let rest = Command::Take(self.plan.still_to_do(game).found_by_learner());
            return HintProgress::Right { text, rest };
        }
        let standing = removed & *grid.all_candidates();
        let rubbed_out = (removed & self.notes) - notes;
        // A learner who rubs out partial notes can only remove those that they had written.
        let left = match rubbed_out.is_empty() {
            true => standing,
            false => standing & notes,
        };
        if left == removed && is_new(has_pattern) {
            HintProgress::HasPattern
        } else if left == removed {
            HintProgress::Waiting
        } else if left.is_empty() {
            let text = msg!(hint_followed_to_removal, technique_name);
            HintProgress::Right { text, rest }
        } else {
            HintProgress::Partly { left: left.len() }
        }
    }

    /// Whether the learner of a killer has now noted just what is left of the sum's own cells.
    fn has_survivors_noted(&self, notes: CandidateSet, removed: CandidateSet) -> bool {
        let (premises, rules) = (self.step.premises.iter(), self.grid.rules());
        let summed: CellSet = premises.map(|it| it.ruled_cells(rules)).collect();
        let own = everything_in(summed & removed.cells());
        let left = (fitting(&self.grid) - removed) & own;
        !(left - self.notes).is_empty() && notes & own == left
    }

    /// Whether the grid is the hint's, but for pencilling and some of the step's own eliminations.
    fn still_fits(&self, grid: &Grid) -> bool {
        let removed: CandidateSet = self.step.eliminations.iter().copied().collect();
        grid.digits() == self.grid.digits()
            && fitting(grid) - removed == fitting(&self.grid) - removed
    }
}

/// "Let me find the digit": the cell of the next placement, with its digit and reason kept back.
#[derive(Clone, Debug)]
pub struct Challenge {
    plan: Plan,
    answer: Candidate,
}

impl Challenge {
    /// From a plan for Solve Cell.
    pub fn new(plan: Plan) -> Option<Self> {
        let answer = plan.last_placement()?;
        Some(Self { plan, answer })
    }

    pub fn is_for(&self, game: &Game) -> bool {
        self.plan.is_for(game)
    }

    pub fn cell(&self) -> Cell {
        self.answer.cell
    }

    pub fn text(&self) -> Message {
        let has_groundwork = self.plan.steps().count() > 1;
        msg!(challenge_task, cell = self.cell())
            .then(has_groundwork.then(|| msg!(challenge_needs_removals)))
    }

    pub fn marks(&self) -> Vec<Mark> {
        vec![Mark::Cell(self.cell(), Role::Pattern)]
    }

    /// Give this the digit that the learner types in the cell, in place of entering it. The right
    /// one gives the command that takes the steps, with the digit as the learner's own. A wrong one
    /// gives the reason against it, and leaves the board as it is.
    pub fn attempt(&self, digit: Digit) -> Result<Command, Message> {
        match digit == self.answer.digit {
            true => Ok(Command::Take(self.plan.clone().found_by_learner())),
            false => Err(self.why_not(Candidate::new(self.cell(), digit))),
        }
    }

    /// The reason against a guess, which does not name the right digit.
    fn why_not(&self, guess @ Candidate { cell, digit }: Candidate) -> Message {
        let Some((step, grid)) = self
            .plan
            .steps()
            .find(|(step, grid)| step.falsified(grid.rules()).contains(guess))
        else {
            return msg!(guess_is_wrong, cell, digit);
        };
        let rules = grid.rules();
        if let Some((words, _)) = ruled_out_by_a_clue(guess, &grid) {
            return words;
        }
        if let Some(cage) = rules.cage_at(cell).filter(|_| unfit(&grid).contains(guess)) {
            return msg!(guess_spoils_cage, cell, digit, cage);
        }
        let holder = (grid.placed(digit) & cell.peers(rules)).first();
        let needy = step
            .premises
            .iter()
            .rev()
            .find_map(|premise| match *premise {
                Premise::House(house, needed)
                    if needed == self.answer.digit && house.cells(rules).contains(cell) =>
                {
                    Some(house)
                }
                _ => None,
            });
        match (
            holder.and_then(|it| Some((it, cell.unit_with(it, rules)?))),
            needy,
        ) {
            (Some((other_cell, house)), _) => msg!(guess_clashes, cell, digit, house, other_cell),
            _ if !grid.has(guess) => msg!(guess_was_removed, cell, digit),
            (_, Some(house)) if step.placement().is_some() => {
                msg!(guess_takes_a_place, cell, digit, house)
            }
            _ => {
                let technique_name = step.technique;
                msg!(guess_fails_by_technique, cell, digit, technique_name)
            }
        }
    }

    /// The command that takes only the eliminations which the digit needs, if it needs any.
    pub fn groundwork(&self) -> Option<Command> {
        let count = self.plan.steps().count() - 1;
        (count > 0).then(|| Command::Take(self.plan.split_at(count).0))
    }

    /// A hint for the first step on the way to the digit.
    pub fn hint(&self, game: &Game) -> Option<Hint> {
        Hint::for_its_cell(&self.plan, game)
    }

    /// The command that takes the steps as the teacher's.
    pub fn give_up(&self) -> Command {
        Command::Take(self.plan.clone())
    }
}
