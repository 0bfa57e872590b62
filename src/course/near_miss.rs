//! A look-alike: the pattern that someone sees who overlooks one thing on the board.
//!
//! The overlooked thing, the spoiler, is a true candidate, a given, or the shape in an odd or even cell.
//! Without it the finder
//! reports a step, and that step contradicts the solution. So the lesson can show not only that
//! the look-alike is unproven, but that it would ruin the puzzle.

use super::clue_flaw::{harm_to_clue, with_other_parity};
use super::demonstration::simplest;
use super::{Backdrop, Demonstration};
use crate::board::{Candidate, Cell, Position, Unit};
use crate::narrate::{Mark, Narration, Role};
use crate::search::{self, Solution};
use crate::solve::{Cancel, Solver};
use crate::step::{Basis, Fish, Grade, Link, Locked, Pattern, Premise, Step, Technique};
use crate::words::{Message, msg};

#[derive(Clone, Debug)]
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
        let Position { mut grid, givens } = self.position.clone();
        let cell = self.spoiler.cell;
        if self.technique == Technique::OddEven {
            let grid = with_other_parity(&grid, cell).unwrap_or(grid);
            return Position { grid, givens };
        }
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
                .with_ceiling(
                    Grade::Hard
                        .ceiling()
                        .max(self.technique.difficulty().grade().ceiling()),
                )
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
    pub fn demonstrate(&self, moral: &Message, cancel: &Cancel) -> Option<Demonstration> {
        let solution = search::any_solution(&self.position.grid)?;
        let Illusion { step, victim } = self.illusion(&solution, cancel)?;
        let tempting = Narration::of(&step, &self.as_misread().grid);
        // The spoiler is overlooked, not struck out.
        let struck = Mark::Candidate(self.spoiler, Role::RemovedEarlier);
        // A misread clue has another place among the clues than the true one.
        let is_astray =
            |it: &Mark| matches!(it, Mark::Clue(..)) && self.technique == Technique::OddEven;
        let shown = tempting.overview().iter();
        let shown = shown.filter(|it| **it != struck && !is_astray(it));
        let pattern = &Vec::from_iter(shown.copied())[..];
        let (flaw, flaw_marks) = self.flaw(&step, victim, &solution)?;
        let (Candidate { cell, digit }, technique_name) = (victim, self.technique);
        let (claim, harm) = match step.placement().filter(|placed| placed.cell == cell) {
            Some(placed) => (
                msg!(
                    near_miss_would_place,
                    technique_name,
                    cell,
                    digit = placed.digit
                ),
                msg!(near_miss_wrong_digit, cell, digit),
            ),
            None => (
                msg!(near_miss_would_remove, technique_name, cell, digit),
                msg!(near_miss_lost_digit, cell, digit),
            ),
        };
        let (summary_message, guessed) = (tempting.summary(), self.spoiler.cell);
        let argument = match self.as_misread().grid.digit(guessed) {
            Some(digit) if self.position.grid.digit(guessed).is_none() => {
                msg!(
                    near_miss_tempting_guess,
                    cell = guessed,
                    digit,
                    summary_message
                )
            }
            _ => msg!(near_miss_tempting, summary_message),
        };
        let truth = [
            Mark::Cell(cell, Role::Placed),
            Mark::Ghost(victim, Role::Placed),
        ];
        let script = [
            (claim, pattern.to_vec()),
            (argument, pattern.to_vec()),
            (flaw, [pattern, &flaw_marks].concat()),
            (harm, [&flaw_marks[..], &truth].concat()),
            (moral.clone(), [pattern, &flaw_marks].concat()),
        ];
        let backdrop = Backdrop::for_technique(self.position.clone(), self.technique);
        Demonstration::scripted(backdrop, &script)
    }

    /// What was overlooked, in words and marks.
    fn flaw(
        &self,
        step: &Step,
        victim: Candidate,
        solution: &Solution,
    ) -> Option<(Message, Vec<Mark>)> {
        let Candidate { cell, digit } = self.spoiler;
        let mut marks = vec![Mark::Cell(cell, Role::Conflict)];
        if self.position.givens.contains(cell) {
            return Some((msg!(near_miss_is_given, cell), marks));
        }
        if self.technique == Technique::OddEven {
            let is_odd = digit.get() % 2 == 1;
            return Some((msg!(near_miss_other_shape, cell, is_odd), marks));
        }
        marks.push(Mark::Candidate(self.spoiler, Role::Conflict));
        let rules = self.position.rules();
        let nearly_full = match step.pattern {
            Pattern::FullHouse(house) => Some(Unit::House(house)),
            _ if self.technique == Technique::LastInCage => rules.cage_at(cell).map(Unit::Cage),
            _ => None,
        };
        if let Some(house) = nearly_full {
            return Some((msg!(near_miss_second_gap, house, cell, digit), marks));
        }
        let other_digit = msg!(near_miss_other_digit, cell, digit);
        let is_supposed = matches!(self.technique, Technique::ClueClash | Technique::ClueChain);
        let no_dead_end = msg!(
            near_miss_spoils_supposition,
            cell = victim.cell,
            digit = victim.digit
        );
        let is_spoiled = |premise: &&Premise| premise.scope(rules).contains(self.spoiler);
        let words = match step.premises.iter().find(is_spoiled)? {
            &Premise::House(house, _) => {
                marks.insert(0, Mark::House(house, Role::Pattern));
                let harm = match self.technique {
                    Technique::ChessMove => {
                        msg!(near_miss_spoils_move, cell, other_cell = victim.cell)
                    }
                    _ if is_supposed => no_dead_end,
                    _ => harm_of_place(&step.pattern, self.spoiler),
                };
                msg!(near_miss_other_place, house, digit, cell).then(harm)
            }
            Premise::Cell(_) if is_supposed => other_digit.then(no_dead_end),
            Premise::Cell(_) => other_digit.then(harm_of_candidate(&step.pattern, cell)),
            Premise::Cage(_) | Premise::Total(_) => other_digit.then(msg!(near_miss_spoils_sum)),
            Premise::Constraint(part) => other_digit.then(harm_to_clue(
                part.stated(rules)?,
                self.spoiler,
                victim,
                solution,
            )),
            Premise::Deadly(_) => other_digit.then(msg!(near_miss_spoils_deadly)),
        };
        Some((words, marks))
    }
}

/// What an overlooked place for a digit does to the argument.
fn harm_of_place(pattern: &Pattern, Candidate { cell, digit }: Candidate) -> Message {
    match *pattern {
        Pattern::Fish(Fish { cover, .. }) => {
            msg!(near_miss_spoils_fish, cell, digit, houses = cover)
        }
        Pattern::Locked(Locked { cover, .. }) => {
            msg!(near_miss_spoils_lock, cell, digit, house = cover)
        }
        Pattern::Chain(_) | Pattern::Colouring(_) => {
            msg!(near_miss_spoils_link)
        }
        _ => msg!(near_miss_overlooked),
    }
}

/// What an overlooked candidate of a cell does to the argument.
fn harm_of_candidate(pattern: &Pattern, cell: Cell) -> Message {
    let is_in_set = |link: &Link| matches!(link.basis, Basis::Set(cells) if cells.contains(cell));
    match pattern {
        Pattern::Chain(chain) if chain.links.iter().any(is_in_set) => {
            msg!(near_miss_spoils_set)
        }
        Pattern::Chain(_) => {
            msg!(near_miss_spoils_pair)
        }
        _ => msg!(near_miss_overlooked),
    }
}
