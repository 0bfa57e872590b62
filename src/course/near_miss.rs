//! A look-alike: the pattern that someone sees who overlooks one thing on the board.
//!
//! The overlooked thing, the spoiler, is a true candidate or else a given. Without it the finder
//! reports a step, and that step contradicts the solution. So the lesson can show not only that
//! the look-alike is unproven, but that it would ruin the puzzle.

use super::demonstration::simplest;
use super::{Backdrop, Demonstration};
use crate::board::{Candidate, Cell, Position};
use crate::narrate::{Mark, Narration, Role, Sentence, sentence};
use crate::search::{self, Solution};
use crate::solve::{Cancel, Solver};
use crate::step::{Basis, Fish, Grade, Link, Locked, Pattern, Premise, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct NearMiss {
    pub technique: Technique,
    pub position: Position,
    pub spoiler: Candidate,
}

/// The step that seems to be there.
pub struct Illusion {
    pub step: Step,
    /// A digit of the solution that the step would rule out.
    pub victim: Candidate,
}

impl NearMiss {
    /// The position as it looks with the spoiler overlooked.
    pub fn as_misread(&self) -> Position {
        let Position { mut grid, givens } = self.position;
        let cell = self.spoiler.cell;
        grid.eliminate(self.spoiler);
        if matches!(self.technique, Technique::FullHouse | Technique::LastInCage)
            && let Some(digit) = grid.candidates(cell).single()
        {
            grid.place(Candidate { cell, digit });
        }
        Position {
            grid,
            givens: givens.without(cell),
        }
    }

    pub fn illusion(&self, solution: &Solution, cancel: &Cancel) -> Option<Illusion> {
        let misread = self.as_misread();
        let solver = Solver::for_unique(misread.givens).with_cancel(cancel.clone());
        // In a killer some other instance is nearly always there, and easier.
        let is_wrong = |step: &Step| {
            step.placements.iter().any(|&it| !solution.holds(it))
                || step.eliminations.iter().any(|&it| solution.holds(it))
        };
        let step = match misread.rules().is_classic() {
            true => simplest(&solver, &misread, self.technique)?,
            false => solver
                .with_ceiling(Grade::Hard.ceiling())
                .steps_of(&misread.grid, &[self.technique])
                .into_iter()
                .find(is_wrong)?,
        };
        let victim = match step.placement() {
            Some(placed) if !solution.holds(placed) => {
                Candidate::new(placed.cell, solution.digit(placed.cell))
            }
            _ => *step
                .eliminations
                .iter()
                .find(|&&gone| solution.holds(gone))?,
        };
        Some(Illusion { step, victim })
    }

    /// The `moral` is the last thing said.
    pub fn demonstrate(&self, moral: &Sentence, cancel: &Cancel) -> Option<Demonstration> {
        let solution = search::any_solution(&self.position.grid)?;
        let Illusion { step, victim } = self.illusion(&solution, cancel)?;
        let tempting = Narration::of(&step, &self.as_misread().grid);
        let pattern = tempting.overview();
        let (flaw, flaw_marks) = self.flaw(&step)?;
        let (Candidate { cell, digit }, name) = (victim, self.technique);
        let (claim, harm) = match step.placement().filter(|placed| placed.cell == cell) {
            Some(placed) => (
                sentence!("put {digit} in {cell}", digit = placed.digit, cell),
                "written in a wrong digit",
            ),
            None => (
                sentence!("remove {digit} from {cell}", digit, cell),
                "removed the right digit",
            ),
        };
        let truth = [
            Mark::Cell(cell, Role::Placed),
            Mark::Ghost(victim, Role::Placed),
        ];
        let script = [
            (
                sentence!(
                    "This looks like a case of {name}, which would {claim}. But something is wrong. Can you tell what?",
                    name,
                    claim
                ),
                pattern.to_vec(),
            ),
            (
                sentence!(
                    "It is tempting to say: “{summary}”",
                    summary = tempting.summary_sentence()
                ),
                pattern.to_vec(),
            ),
            (flaw, [pattern, &flaw_marks].concat()),
            (
                sentence!(
                    "In the solution, {cell} is {digit}. Trusting the look-alike would have {harm}.",
                    cell,
                    digit,
                    harm
                ),
                [&flaw_marks[..], &truth].concat(),
            ),
            (moral.clone(), [pattern, &flaw_marks].concat()),
        ];
        let backdrop = Backdrop::for_technique(self.position, self.technique);
        Demonstration::scripted(backdrop, &script)
    }

    /// What was overlooked, in words and marks.
    fn flaw(&self, step: &Step) -> Option<(Sentence, Vec<Mark>)> {
        let Candidate { cell, digit } = self.spoiler;
        let mut marks = vec![Mark::Cell(cell, Role::Conflict)];
        if self.position.givens.contains(cell) {
            let words = sentence!(
                "But {cell} is a [given]. It cannot be swapped, so this is no [deadly pattern].",
                cell
            );
            return Some((words, marks));
        }
        marks.push(Mark::Candidate(self.spoiler, Role::Conflict));
        if let Pattern::FullHouse(house) = step.pattern {
            let words = sentence!(
                "But {house} has a second gap, {cell}, and {digit} fits there too.",
                house,
                cell,
                digit
            );
            return Some((words, marks));
        }
        let rules = self.position.rules();
        if let Some(cage) = rules
            .cage_at(cell)
            .filter(|_| self.technique == Technique::LastInCage)
        {
            return Some((
                sentence!(
                    "But {cage} has a second gap, {cell}, and {digit} fits there too.",
                    cage,
                    cell,
                    digit
                ),
                marks,
            ));
        }
        let is_spoiled = |premise: &&Premise| premise.scope(rules).contains(self.spoiler);
        let words = match step.premises.iter().find(is_spoiled)? {
            &Premise::House(house, _) => {
                marks.insert(0, Mark::House(house, Role::Pattern));
                let harm = harm_of_place(&step.pattern, self.spoiler);
                sentence!(
                    "But {house} has another place for its {digit}, in {cell}. {harm}",
                    house,
                    digit,
                    cell,
                    harm
                )
            }
            Premise::Cell(_) => {
                let harm = harm_of_candidate(&step.pattern, cell);
                sentence!("But {cell} can also be {digit}. {harm}", cell, digit, harm)
            }
            Premise::Cage(_) | Premise::Total(_) => sentence!(
                "But {cell} can also be {digit}. That gives another way to make the sum.",
                cell,
                digit
            ),
            Premise::Deadly(_) => {
                sentence!(
                    "But {cell} can also be {digit}. That is another way to avoid a second solution.",
                    cell,
                    digit
                )
            }
        };
        Some((words, marks))
    }
}

/// What an overlooked place for a digit does to the argument.
fn harm_of_place(pattern: &Pattern, Candidate { cell, digit }: Candidate) -> Sentence {
    match *pattern {
        Pattern::Fish(Fish { cover, .. }) => sentence!(
            "If {cell} is {digit}, the pattern has one {digit} too few for {cover}, and the missing one must go somewhere else.",
            cell,
            digit,
            cover
        ),
        Pattern::Locked(Locked { cover, .. }) => sentence!(
            "If {cell} is {digit}, {cover} must take its {digit} somewhere else.",
            cell,
            digit,
            cover
        ),
        Pattern::Chain(_) | Pattern::Colouring(_) => {
            sentence!("So the link there is not a [strong link]: both of its ends can be false.")
        }
        _ => sentence!("The argument leaves that place out."),
    }
}

/// What an overlooked candidate of a cell does to the argument.
fn harm_of_candidate(pattern: &Pattern, cell: Cell) -> Sentence {
    let is_in_set = |link: &Link| matches!(link.basis, Basis::Set(cells) if cells.contains(cell));
    match pattern {
        Pattern::Chain(chain) if chain.links.iter().any(is_in_set) => {
            sentence!("So its set has two digits to spare, and losing one forces nothing.")
        }
        Pattern::Chain(_) => {
            sentence!("So it has three [candidates], and losing one forces nothing.")
        }
        _ => sentence!("The argument leaves that [candidate] out."),
    }
}
