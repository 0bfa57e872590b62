//! One supposition of a net, followed inference by inference and cut into parts.

use std::fmt::from_fn;

use smallvec::SmallVec;

use super::reasons::{Reasons, all_true};
use crate::board::{Candidate, CandidateSet};
use crate::narrate::outcome::{Removals, is, ruled_out_by};
use crate::narrate::teller::{Teller, say};
use crate::narrate::words::a;
use crate::narrate::{Mark, Role};
use crate::step::{Branch, Inference, Premise, Technique};

/// A part of the outline has at most this many inferences.
const PART_SIZE: usize = 7;

/// The state of a walk through a net's branches.
pub struct Walk {
    has_outline: bool,
    /// A straight chain keeps its arrows; in a net they would soon be a tangle.
    keeps_arrows: bool,
    /// The suppositions in force, outermost first.
    suppositions: SmallVec<[Candidate; 8]>,
    /// The suppositions and all that they have forced.
    truths: SmallVec<[Candidate; 64]>,
    overview: Vec<Mark>,
    /// Whether a supposition has yet been made inside another.
    has_tested: bool,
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
            suppositions: SmallVec::new(),
            truths: SmallVec::new(),
            overview: Vec::new(),
            has_tested: false,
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
                let opening = if std::mem::replace(&mut self.has_tested, true) {
                    "Make another test: suppose also"
                } else {
                    "To get further, make a test inside this case: suppose also"
                };
                self.branch(teller, inner, opening);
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
            if branch.inferences.is_empty()
                && branch.dead_end.is_none()
                && teller.step.placement().is_none()
            {
                return self.reach_result_at_once(teller, branch.assumed, opening);
            }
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
        let (placed, removed) = (teller.step.placement(), Removals::of(&teller.removed()));
        let removed = removed.clause();
        let Candidate { cell, digit } = branch.assumed;
        let outer = self
            .suppositions
            .split_last()
            .map_or(&[][..], |(_, outer)| outer);
        let title = from_fn(|f| match (is_last, &branch.dead_end, placed, result) {
            (true, Some(_), ..) if outer.is_empty() => write!(f, "{cell} cannot be {digit}"),
            (true, Some(_), ..) => {
                write!(f, "If {}, then {cell} cannot be {digit}", all_true(outer))
            }
            (true, None, None, _) => write!(f, "If {supposed}, then {removed}"),
            (true, None, Some(result), _) | (false, _, _, Some(result)) => {
                write!(f, "If {supposed}, then {}", is(result))
            }
            (false, _, _, None) => write!(f, "Suppose that {supposed}"),
        });
        teller.out.begin_part(title);
    }

    fn learn(&mut self, teller: &mut Teller, truth: Candidate) {
        self.truths.push(truth);
        teller.out.keep().with(|marker| {
            if self.suppositions.len() == 1 {
                self.overview.push(Mark::Candidate(truth, Role::Assumed));
            }
            marker.ghosts([truth])
        });
    }

    fn force(&mut self, teller: &mut Teller, forced: Candidate, premise: &Premise) {
        let mut others = premise.options(teller.grid);
        others.remove(forced);
        let reasons = self.reasons(others);
        let left = if reasons.is_empty() { "" } else { " left" };
        let Candidate { cell, digit } = forced;
        let result = from_fn(|f| match premise {
            Premise::House(house, _) => write!(
                f,
                "the only place{left} for {} in {house} is {cell}",
                a(digit)
            ),
            _ => write!(f, "the only digit{left} for {cell} is {digit}"),
        });
        if self.keeps_arrows {
            teller.out.keep().with(|marker| {
                self.overview.extend(reasons.chain_to(forced));
                marker.mark(reasons.chain_to(forced))
            });
        }
        reasons.tell(teller, premise, result).ghosts([forced]);
        self.learn(teller, forced);
    }

    /// In a straight chain each inference rests on the one before, whatever else might explain it.
    fn reasons(&self, candidates: CandidateSet) -> Reasons {
        match self.truths.last() {
            Some(&last)
                if self.keeps_arrows && (candidates - CandidateSet::rivals(last)).is_empty() =>
            {
                Reasons::new(&[last], candidates)
            }
            _ => Reasons::new(&self.truths, candidates),
        }
    }

    fn dead_end(&mut self, teller: &mut Teller, premise: &Premise) {
        let grid = teller.grid;
        let options = premise.options(grid);
        let reasons = Reasons::new(&self.truths, options);
        let standing = options & *grid.all_placed();
        let clash = standing.iter().find_map(|placed| {
            Some((
                placed,
                self.truths.iter().find(|truth| truth.excludes(placed))?,
            ))
        });
        if let Some((placed, truth)) = clash {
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
        let result = format_args!("{result}. That is a dead end");
        reasons
            .tell(teller, premise, result)
            .premise(premise, Role::Conflict);
    }

    /// The end of a case that agrees with the others.
    fn reach_result(&self, teller: &mut Teller) {
        if let Some(placed) = teller.step.placement() {
            say!(
                teller,
                "So if {}, then {}.",
                all_true(&self.suppositions),
                is(placed)
            )
            .cell(placed.cell, Role::Pattern)
            .ghosts([placed]);
            return;
        }
        for (truth, excluded) in self.reasons(teller.removed()).causes() {
            let effect = ruled_out_by(truth.into(), excluded);
            say!(teller, "In this case {}, so {effect}.", is(truth)).excluding(truth, excluded);
        }
    }

    /// A case that needs no inference to agree with the others.
    fn reach_result_at_once(&self, teller: &mut Teller, assumed: Candidate, opening: &str) {
        let removed = teller.removed();
        let effect = ruled_out_by(assumed.into(), removed);
        say!(teller, "{opening} that {}. Then {effect}.", is(assumed)).excluding(assumed, removed);
    }
}
