//! One supposition of a net, followed inference by inference and cut into parts.

use std::fmt::{Display, from_fn};

use super::inference::{Reasons, all_true};
use super::outcome::{Removals, is, ruled_out_by};
use super::teller::{Teller, say};
use super::words::a;
use super::{Mark, Role, Strength};
use crate::board::{Candidate, CandidateSet};
use crate::step::{Branch, Inference, Premise, Technique};

/// A part of the outline has at most this many inferences.
const PART_SIZE: usize = 7;

/// The state of a walk through a net's branches.
pub struct Walk {
    has_outline: bool,
    /// A straight chain keeps its arrows; in a net they would soon be a tangle.
    keeps_arrows: bool,
    /// The suppositions in force, outermost first.
    suppositions: Vec<Candidate>,
    /// The suppositions and all that they have forced.
    truths: Vec<Candidate>,
    overview: Vec<Mark>,
}

impl Walk {
    pub fn new(teller: &Teller, has_outline: bool) -> Self {
        let technique = teller.step.technique;
        Self {
            has_outline,
            keeps_arrows: matches!(
                technique,
                Technique::CellForcingChain | Technique::HouseForcingChain
            ),
            suppositions: Vec::new(),
            truths: Vec::new(),
            overview: Vec::new(),
        }
    }

    /// What the outermost suppositions have forced.
    pub fn overview(&self) -> impl Iterator<Item = Mark> {
        self.overview.iter().copied()
    }

    pub fn branch(&mut self, teller: &mut Teller, branch: &Branch, opening: &str) {
        let (kept, known) = (teller.out.kept(), self.truths.len());
        let assumed = branch.assumed;
        self.suppositions.push(assumed);
        self.learn(teller, assumed);
        teller.out.keep().cell(assumed.cell, Role::Assumed);

        let mut rest = &branch.inferences[..];
        let mut opening = Some(opening);
        loop {
            let is_forced = |inference: &&Inference| matches!(inference, Inference::Forced(..));
            let run = rest.iter().take_while(is_forced).count();
            // Parts of even size read better than full ones and a stub.
            let (part, later) = rest.split_at(run.div_ceil(run.div_ceil(PART_SIZE).max(1)));
            self.part(teller, branch, part, opening.take(), later);
            rest = later;
            if rest.is_empty() {
                break;
            }
            while let [Inference::Refuted(inner), later @ ..] = rest {
                self.branch(teller, inner, "Within that case, suppose also");
                rest = later;
            }
        }
        teller.out.restore(kept);
        self.truths.truncate(known);
        self.suppositions.pop();
        if !self.suppositions.is_empty() {
            teller.out.keep().candidate(assumed, Role::Excluded);
            say!(
                teller,
                "So {} cannot be {}, as long as {}.",
                assumed.cell,
                assumed.digit,
                all_true(&self.suppositions)
            );
        }
    }

    /// Forced digits in a row, after the branch's opening if they are its first, and before its
    /// ending if nothing comes later.
    fn part(
        &mut self,
        teller: &mut Teller,
        branch: &Branch,
        part: &[Inference],
        opening: Option<&str>,
        later: &[Inference],
    ) {
        let result = match part.last() {
            Some(&Inference::Forced(last, _)) => Some(last),
            _ => None,
        };
        if self.has_outline {
            self.title(teller, branch, result, later.is_empty());
        }
        if let Some(opening) = opening {
            say!(teller, "{opening} that {}.", is(branch.assumed));
        }
        for inference in part {
            if let Inference::Forced(forced, premise) = inference {
                self.force(teller, *forced, premise);
            }
        }
        match (&branch.dead_end, later, result) {
            (Some(premise), [], _) => self.dead_end(teller, premise),
            (None, [], _) => self.reach_result(teller),
            (_, [Inference::Forced(..), ..], Some(result)) if self.has_outline => {
                say!(
                    teller,
                    "So far: if {}, then {}.",
                    all_true(&self.suppositions),
                    is(result)
                )
                .cell(result.cell, Role::Pattern);
            }
            _ => {}
        }
    }

    fn title(
        &self,
        teller: &mut Teller,
        branch: &Branch,
        result: Option<Candidate>,
        is_last: bool,
    ) {
        let supposed = all_true(&self.suppositions);
        let (placed, removed) = (teller.step.placement(), teller.removed());
        let out = &mut *teller.out;
        match (is_last, &branch.dead_end, result) {
            (true, Some(_), _) => {
                out.begin_part(format_args!("If {supposed}, there is a dead end"))
            }
            (true, None, _) => match placed {
                Some(placed) => out.begin_part(format_args!("If {supposed}, {}", is(placed))),
                None => out.begin_part(format_args!("If {supposed}, {}", Removals::of(&removed))),
            },
            (false, _, Some(result)) => {
                out.begin_part(format_args!("If {supposed}, {}", is(result)))
            }
            (false, _, None) => out.begin_part(format_args!("Suppose that {supposed}")),
        }
    }

    fn learn(&mut self, teller: &mut Teller, truth: Candidate) {
        self.truths.push(truth);
        teller.out.keep().ghosts([truth]);
        if self.suppositions.len() == 1 {
            self.overview.push(Mark::Candidate(truth, Role::Assumed));
        }
    }

    fn force(&mut self, teller: &mut Teller, forced: Candidate, premise: &Premise) {
        let mut others = premise.options(teller.grid);
        others.remove(forced);
        let reasons = Reasons::new(&self.truths, others);
        self.learn(teller, forced);
        let Candidate { cell, digit } = forced;
        let left = if reasons.is_empty() { "" } else { " left" };
        let result = from_fn(|f| match premise {
            Premise::House(house, _) => write!(
                f,
                "the only place{left} for {} in {house} is {cell}",
                a(digit)
            ),
            _ => write!(f, "the only digit{left} for {cell} is {digit}"),
        });
        let marker =
            say!(teller, "{}{result}.", because(&reasons, premise)).premise(premise, Role::Pattern);
        reasons.draw(marker, Some(forced));
        self.keep_arrows(teller, &reasons, Some(forced));
    }

    fn dead_end(&mut self, teller: &mut Teller, premise: &Premise) {
        let grid = teller.grid;
        let options = premise.options(grid);
        let reasons = Reasons::new(&self.truths, options);
        let standing = options & *grid.all_placed();
        if let (Some(placed), Some(&(truth, _))) = (standing.iter().next(), reasons.causes.first())
        {
            say!(
                teller,
                "But {} already, and it sees {}. That is a dead end.",
                is(placed),
                truth.cell
            )
            .digits(standing.cells(), Role::Conflict)
            .cell(truth.cell, Role::Conflict);
            return;
        }
        let result = from_fn(|f| match *premise {
            Premise::House(house, digit) => write!(f, "{house} has no place left for {}", a(digit)),
            Premise::Cell(cell) => write!(f, "no digit is left for {cell}"),
            Premise::Deadly(_) => f.write_str("nothing prevents a deadly pattern"),
        });
        let marker = say!(
            teller,
            "{}{result}. That is a dead end.",
            because(&reasons, premise)
        );
        reasons.draw(marker.premise(premise, Role::Conflict), None);
    }

    /// The end of a case that agrees with the others.
    fn reach_result(&mut self, teller: &mut Teller) {
        let supposed = all_true(&self.suppositions);
        if let Some(placed) = teller.step.placement() {
            say!(teller, "So if {supposed}, then {}.", is(placed))
                .cell(placed.cell, Role::Pattern)
                .ghosts([placed]);
            return;
        }
        let reasons = Reasons::new(&self.truths, teller.removed());
        for &(truth, excluded) in &reasons.causes {
            let marker = say!(
                teller,
                "Since {} in this case, {}.",
                is(truth),
                ruled_out_by(truth.into(), excluded)
            );
            Reasons {
                causes: vec![(truth, excluded)],
                refuted: CandidateSet::EMPTY,
            }
            .draw(marker, None);
        }
        drop(supposed);
        self.keep_arrows(teller, &reasons, None);
    }

    fn keep_arrows(&mut self, teller: &mut Teller, reasons: &Reasons, forced: Option<Candidate>) {
        if !self.keeps_arrows {
            return;
        }
        reasons.draw(teller.out.keep(), forced);
        for (&(from, excluded), to) in reasons.causes.iter().zip(forced) {
            for option in excluded.iter() {
                self.overview.extend([
                    Mark::Candidate(option, Role::Excluded),
                    Mark::Link {
                        from,
                        to: option,
                        strength: Strength::Weak,
                    },
                    Mark::Link {
                        from: option,
                        to,
                        strength: Strength::Strong,
                    },
                ]);
            }
        }
    }
}

/// "r4c9 sees the 3 in r4c1, so ", or nothing if there was no other option to begin with.
fn because(reasons: &Reasons, premise: &Premise) -> impl Display {
    from_fn(move |f| {
        if reasons.is_empty() {
            Ok(())
        } else {
            write!(f, "{}, so ", reasons.words(premise))
        }
    })
}
