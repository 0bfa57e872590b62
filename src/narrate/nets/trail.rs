//! One supposition of a net, followed inference by inference and cut into parts.

use std::slice::from_ref;

use smallvec::SmallVec;

use super::by_clue::{self, rules_out};
use super::narrowed::what_is_left;
use super::outline;
use super::reasons::Reasons;
use crate::board::{Candidate, CandidateSet, DigitSet, Grid, Rules};
use crate::narrate::facts::{ruled_out_by, suppose};
use crate::narrate::narrator::{Narrator, say, sentences};
use crate::narrate::sums::{SumSource, ToldSum, shortfall};
use crate::narrate::{Mark, Role};
use crate::step::{Branch, Inference, Premise, Step, Technique};
use crate::words::{Message, msg};

/// A part of the outline has at most this many inferences.
const PART_SIZE: usize = 7;

/// About how many frames it takes to tell an inference. A clue's says the rule, and then gives the reason.
pub fn frames_a_move(step: &Step) -> usize {
    1 + usize::from(step.premises.iter().any(|it| it.part().is_some()))
}

/// How a supposition stands to those before it.
#[derive(Clone, Copy)]
pub enum Opening {
    First,
    Instead,
    Afresh,
    FirstTest,
    AnotherTest,
}

impl Opening {
    fn message(self, supposed @ Candidate { cell, digit }: Candidate) -> Message {
        match self {
            Self::First => suppose(supposed.into()),
            Self::Instead => msg!(suppose_instead_is, cells = cell, digit),
            Self::Afresh => msg!(net_afresh, cell, digit),
            Self::FirstTest => msg!(net_first_test, cell, digit),
            Self::AnotherTest => msg!(net_another_test, cell, digit),
        }
    }
}

/// The state of a walk through a net's branches.
pub struct NetTrail {
    has_outline: bool,
    /// A straight chain is drawn by its links. A net is drawn by what forces what, and in which turn.
    is_straight: bool,
    /// With one case, no cell has two supposed digits, so the overview can show them full size.
    has_one_case: bool,
    /// The suppositions in force, outermost first.
    suppositions: SmallVec<[Candidate; 8]>,
    /// The suppositions and all that they have forced.
    truths: SmallVec<[Candidate; 64]>,
    /// What sums and inner tests have ruled out under those suppositions.
    falsehoods: CandidateSet,
    /// The totals that have been explained.
    known_totals: Vec<Premise>,
    rules: Rules,
    overview: Vec<Mark>,
    /// Whether a supposition has yet been made inside another.
    has_tested: bool,
    /// The inner tests that have been told.
    tested: Vec<Branch>,
}

impl NetTrail {
    pub fn new(narrator: &Narrator, has_outline: bool, has_one_case: bool) -> Self {
        let technique = narrator.step.technique;
        Self {
            has_outline,
            has_one_case,
            is_straight: matches!(
                technique,
                Technique::CellForcingChain | Technique::HouseForcingChain
            ),
            suppositions: SmallVec::new(),
            truths: SmallVec::new(),
            falsehoods: CandidateSet::EMPTY,
            known_totals: Vec::new(),
            rules: narrator.rules().clone(),
            overview: Vec::new(),
            has_tested: false,
            tested: Vec::new(),
        }
    }

    /// What the outermost suppositions have forced.
    pub fn overview(&self) -> impl Iterator<Item = Mark> {
        self.overview.iter().copied()
    }

    pub fn branch(&mut self, narrator: &mut Narrator, branch: &Branch, opening: Opening) {
        let (kept, known) = (narrator.out.kept(), self.truths.len());
        let (assumed, falsehoods) = (branch.assumed, self.falsehoods);
        self.suppositions.push(assumed);
        let start = narrator.out.frames().len();
        self.learn(narrator, assumed);
        narrator.out.keep().cell(assumed.cell, Role::Assumed);

        let mut rest = &branch.inferences[..];
        let mut opening = Some(opening);
        loop {
            let is_forced = |inference: &&Inference| !matches!(inference, Inference::Refuted(_));
            let run = rest.iter().take_while(is_forced).count();
            // Parts of even size read better than full ones and a stub.
            let (part, later) = rest.split_at(
                run.div_ceil(
                    run.div_ceil(PART_SIZE / frames_a_move(narrator.step))
                        .max(1),
                ),
            );
            self.part(narrator, branch, part, opening.take(), later);
            rest = later;
            if rest.is_empty() {
                break;
            }
            while let [Inference::Refuted(inner), later @ ..] = rest {
                let opening = match std::mem::replace(&mut self.has_tested, true) {
                    true => Opening::AnotherTest,
                    false => Opening::FirstTest,
                };
                match self.tested.contains(inner) {
                    true => self.recall(narrator, inner.assumed),
                    false => self.branch(narrator, inner, opening),
                }
                self.tested.push(inner.clone());
                rest = later;
            }
        }
        narrator.out.restore(kept);
        self.truths.truncate(known);
        self.falsehoods = falsehoods;
        self.suppositions.pop();
        if let Some(outer) = self.suppositions.last() {
            self.falsehoods.insert(assumed);
            narrator.out.keep().candidate(assumed, Role::Excluded);
            say!(narrator: net_test_failed, cell = assumed.cell, digit = assumed.digit,
                supposed_cell = outer.cell, supposed_digit = outer.digit,
                depth_count = self.suppositions.len());
        }
        narrator
            .out
            .end_case(assumed, start, self.suppositions.len() + 1);
    }

    /// A test that was made under another supposition, and goes the same way here.
    fn recall(&mut self, narrator: &mut Narrator, tested: Candidate) {
        self.falsehoods.insert(tested);
        narrator.out.keep().candidate(tested, Role::Excluded);
        say!(narrator: net_test_again, cell = tested.cell, digit = tested.digit);
    }

    /// Forced digits in a row, after the branch's opening if they are its first, and before its
    /// ending if nothing comes later.
    fn part(
        &mut self,
        narrator: &mut Narrator,
        branch: &Branch,
        part: &[Inference],
        opening: Option<Opening>,
        later: &[Inference],
    ) {
        let result = match part.last() {
            Some(&Inference::Forced(last, _)) => Some(last),
            _ => None,
        };
        if self.has_outline {
            let is_inner = self.suppositions.len() > 1;
            let title = outline::title(narrator, branch, result, later.is_empty(), is_inner);
            narrator.out.begin_part(title);
        }
        if let Some(opening) = opening.map(|it| it.message(branch.assumed)) {
            if branch.inferences.is_empty()
                && branch.dead_end.is_none()
                && narrator.step.placement().is_none()
            {
                // This case agrees with the others at once.
                let removed = narrator.removed();
                let effect = ruled_out_by(branch.assumed.into(), removed, &self.rules);
                say!(narrator: {opening}; {effect}).excluding(branch.assumed, removed);
                return;
            }
            narrator.out.say(opening);
        }
        for inference in part {
            match inference {
                Inference::Forced(forced, premise) => self.force(narrator, *forced, premise),
                Inference::Narrowed(gone, premise) if premise.is_rule() => {
                    self.narrow(narrator, gone, premise)
                }
                Inference::Narrowed(gone, premise) => {
                    self.confine(narrator, gone, from_ref(premise))
                }
                Inference::Paired(gone, premises) => self.confine(narrator, gone, premises),
                Inference::Refuted(_) => {}
            }
        }
        match (&branch.dead_end, later, result) {
            (Some(premise), [], _) => self.dead_end(narrator, premise),
            (None, [], _) => self.reach_result(narrator, branch.assumed),
            (_, [Inference::Forced(..), ..], Some(result)) if self.has_outline => {
                say!(narrator: net_so_far, supposed_cell = branch.assumed.cell,
                    supposed_digit = branch.assumed.digit, depth_count = self.suppositions.len(),
                    cell = result.cell, digit = result.digit)
                .cell(result.cell, Role::Pattern);
            }
            _ => {}
        }
    }

    fn learn(&mut self, narrator: &mut Narrator, truth: Candidate) {
        self.truths.push(truth);
        narrator.out.keep().with(|marker| {
            // There are no more truths than cells.
            let turn = (!self.is_straight).then_some(Mark::Turn(truth, self.truths.len() as u8));
            if self.suppositions.len() == 1 {
                // The supposition stays small, to be struck out.
                let shown = match self.has_one_case && self.truths.len() > 1 {
                    true => Mark::Ghost(truth, Role::Assumed),
                    false => Mark::Candidate(truth, Role::Assumed),
                };
                self.overview.extend([shown].into_iter().chain(turn));
            }
            marker.ghosts([truth]).mark(turn)
        });
    }

    /// The arrows to a forced digit from its causes. In a long net they would be a tangle, so there
    /// it has only the one from the latest.
    fn arrows_to(&self, to: Candidate, reasons: &Reasons) -> Vec<Mark> {
        let is_cause = |truth: &&Candidate| reasons.causes().any(|(cause, _)| cause == **truth);
        let latest_first = self.truths.iter().rev().filter(is_cause);
        let most = if self.has_outline { 1 } else { usize::MAX };
        let arrows = latest_first.map(|&from| Mark::Forces { from, to });
        arrows.take(most).collect()
    }

    fn force(&mut self, narrator: &mut Narrator, forced: Candidate, premise: &Premise) {
        let (told, grid) = (ToldSum::new(premise, narrator.grid), narrator.grid);
        let others = || {
            Vec::from_iter(
                grid.candidates(forced.cell)
                    .without(forced.digit)
                    .at(forced.cell),
            )
        };
        let reasons = match &told {
            Some(told) => self.reasons_in_sum(narrator, told, &others()),
            None if let Some(reasons) = self.reasons_in_clue(premise, grid, &others()) => reasons,
            None => self.reasons(premise.options(narrator.grid) - [forced].into_iter().collect()),
        };
        let (has_reasons, Candidate { cell, digit }) = (!reasons.is_empty(), forced);
        let result = match *premise {
            _ if let Some(told) = &told => msg!(net_sum_needs, sum_name = aim(told), cell, digit),
            Premise::House(house, _) => msg!(net_only_place, has_reasons, digit, house, cell),
            Premise::Deadly(_) => msg!(net_only_guardian, has_reasons, digit, cell),
            _ => msg!(net_only_digit, has_reasons, cell, digit),
        };
        if self.is_straight {
            narrator.out.keep().with(|marker| {
                self.overview.extend(reasons.chain_to(forced));
                marker.mark(reasons.chain_to(forced))
            });
        }
        let marker = match premise.part() {
            Some(_) => by_clue::tell(narrator, premise, &reasons, &others()),
            None => Some(reasons.tell(narrator, from_ref(premise), result)),
        };
        let Some(marker) = marker else {
            return;
        };
        marker.ghosts([forced]).with(|marker| {
            if self.is_straight {
                return marker;
            }
            if self.suppositions.len() == 1 {
                let arrows = self.arrows_to(forced, &reasons);
                self.overview.extend(arrows);
            }
            marker.mark([Mark::Turn(forced, self.truths.len() as u8 + 1)])
        });
        self.learn(narrator, forced);
    }

    fn narrow(&mut self, narrator: &mut Narrator, gone: &[Candidate], premise: &Premise) {
        if let Some(reasons) = self.reasons_in_clue(premise, narrator.grid, gone) {
            let removed = gone.iter().copied().collect();
            by_clue::tell(narrator, premise, &reasons, gone);
            narrator.out.keep().candidates(removed, Role::Excluded);
            self.falsehoods |= removed;
        }
        let Some(told) = ToldSum::new(premise, narrator.grid) else {
            return;
        };
        let reasons = self.reasons_in_sum(narrator, &told, gone);
        let (removed, sum_name) = (gone.iter().copied().collect(), aim(&told));
        let (need, left) = what_is_left(
            &told,
            &sum_name,
            [reasons.lost(), removed],
            narrator.rules(),
        );
        let outside = removed - CandidateSet::product(DigitSet::ALL, told.cells());
        narrator.out.keep().candidates(removed, Role::Excluded);
        reasons
            .tell(narrator, from_ref(premise), (need, rules_out(outside)))
            .candidates(left - self.excluded(), Role::Pattern);
        self.falsehoods |= removed;
    }

    /// Pointing, claiming or a pair.
    fn confine(&mut self, narrator: &mut Narrator, gone: &[Candidate], premises: &[Premise]) {
        let (grid, rules, removed) = (
            narrator.grid,
            self.rules.clone(),
            gone.iter().copied().collect(),
        );
        let options = premises
            .iter()
            .fold(CandidateSet::EMPTY, |all, it| all | it.options(grid));
        let left = options - self.excluded();
        let (cells, digits) = (
            left.cells(),
            DigitSet::from_iter(left.iter().map(|it| it.digit)),
        );
        let pattern = match *premises {
            [Premise::House(house, digit)] => msg!(net_confined, house, digit, cells),
            [Premise::House(house, _), _] => msg!(net_hidden_pair, house, digits, cells),
            _ => msg!(net_naked_pair, cells, digits),
        };
        Reasons::new(&self.truths, options - left, &rules)
            .tell(narrator, premises, (pattern, rules_out(removed)))
            .candidates(left, Role::Pattern)
            .candidates(removed, Role::Excluded);
        narrator.out.keep().candidates(removed, Role::Excluded);
        self.falsehoods |= removed;
    }

    /// All that is false under the suppositions in force.
    fn excluded(&self) -> CandidateSet {
        self.truths.iter().fold(self.falsehoods, |all, &it| {
            all | CandidateSet::rivals(it, &self.rules)
        })
    }

    /// Why a sum rules out the `refuted` candidates, or with none, why it cannot be made. A total
    /// is explained when it is first used.
    fn reasons_in_sum(
        &mut self,
        narrator: &mut Narrator,
        told: &ToldSum,
        refuted: &[Candidate],
    ) -> Reasons {
        if let SumSource::Total(total) = told.source
            && told.standing(narrator).is_none()
            && !self.known_totals.contains(told.premise)
        {
            self.known_totals.push(told.premise.clone());
            say!(narrator: {told.in_brief(narrator)})
                .houses(total.houses, Role::Context)
                .cells(told.cells(), Role::Pattern);
        }
        let rules = self.rules.clone();
        let lost = self.lost(told.sum.candidates(told.options));
        Reasons::new(
            &self.truths,
            told.sum.needed_losses(told.options, &lost, refuted, &rules),
            &rules,
        )
    }

    /// The same for a part of a clue. None for any other premise.
    fn reasons_in_clue(
        &self,
        premise: &Premise,
        grid: &Grid,
        refuted: &[Candidate],
    ) -> Option<Reasons> {
        let relation = premise.relation(&self.rules)?;
        let (start, lost) = (
            grid.choices(relation.cells),
            self.lost(premise.options(grid)),
        );
        let mut needed = relation.needed_losses(&start, &lost, refuted, &self.rules);
        // A cell that has been given a digit is told by that digit.
        for truth in &self.truths {
            if needed.cells().contains(truth.cell) {
                needed |= start[truth.cell]
                    .without(truth.digit)
                    .at(truth.cell)
                    .collect();
            }
        }
        Some(Reasons::new(&self.truths, needed, &self.rules))
    }

    /// Those of these options that are false by now, in the order in which to spare them.
    fn lost(&self, options: CandidateSet) -> Vec<Candidate> {
        let mut lost = Vec::from_iter((options & self.excluded()).iter());
        lost.sort_by_key(|it| self.truths.iter().any(|truth| truth.cell == it.cell));
        lost
    }

    /// In a straight chain each inference rests on the one before, whatever else might explain it.
    fn reasons(&self, candidates: CandidateSet) -> Reasons {
        let rules = self.rules.clone();
        match self.truths.last() {
            Some(&last)
                if self.is_straight
                    && (candidates - CandidateSet::rivals(last, &rules)).is_empty() =>
            {
                Reasons::new(&[last], candidates, &rules)
            }
            _ => Reasons::new(&self.truths, candidates, &rules),
        }
    }

    fn dead_end(&mut self, narrator: &mut Narrator, premise: &Premise) {
        let rules = narrator.rules();
        let grid = narrator.grid;
        if let Some(told) = ToldSum::new(premise, grid) {
            let reasons = self.reasons_in_sum(narrator, &told, &[]);
            let result = sentences!({shortfall(&told, reasons.lost())}; that_is_a_dead_end);
            let marker = reasons.tell(narrator, from_ref(premise), result);
            marker.premise(premise, Role::Conflict, rules);
            return;
        }
        if let Some(reasons) = self.reasons_in_clue(premise, grid, &[]) {
            if let Some(marker) = by_clue::tell(narrator, premise, &reasons, &[]) {
                marker.premise(premise, Role::Conflict, rules);
            }
            return;
        }
        let options = premise.options(grid);
        let reasons = Reasons::new(&self.truths, options, rules);
        let standing = options & *grid.all_placed();
        let clash = standing.iter().find_map(|placed| {
            Some((
                placed,
                self.truths
                    .iter()
                    .find(|truth| truth.excludes(placed, rules))?,
            ))
        });
        if let Some((placed, truth)) = clash {
            say!(narrator: net_already, cell = placed.cell, digit = placed.digit,
                other_cell = truth.cell; that_is_a_dead_end)
            .digits(standing.cells(), Role::Conflict)
            .cell(truth.cell, Role::Conflict);
            return;
        }
        let result = match *premise {
            Premise::House(house, digit) => msg!(net_no_place, house, digit),
            Premise::Cell(cell) => msg!(net_no_digit, cell),
            _ => msg!(net_no_guardian),
        };
        reasons
            .tell(
                narrator,
                from_ref(premise),
                (result, msg!(that_is_a_dead_end)),
            )
            .premise(premise, Role::Conflict, rules)
            .with(|marker| {
                if self.suppositions.len() == 1 {
                    self.overview.extend(reasons.blockings());
                }
                marker
            });
    }

    /// The end of a case that agrees with the others.
    fn reach_result(&self, narrator: &mut Narrator, supposed: Candidate) {
        if let Some(placed @ Candidate { cell, digit }) = narrator.step.placement() {
            say!(narrator: net_case_gives, supposed_cell = supposed.cell,
                supposed_digit = supposed.digit, cell, digit)
            .cell(cell, Role::Pattern)
            .ghosts([placed]);
            return;
        }
        for (truth, excluded) in self.reasons(narrator.removed()).causes() {
            say!(narrator: net_in_this_case, cell = truth.cell, digit = truth.digit;
                {ruled_out_by(truth.into(), excluded, &self.rules)})
            .excluding(truth, excluded);
        }
    }
}

/// What a sum has to make: "the sum of the 12 cage at r1c1".
fn aim(told: &ToldSum) -> Message {
    let (cells, sum) = (told.cells(), told.amount());
    match (told.source, told.sum.equation.minus.is_empty()) {
        (SumSource::Cage(cage), _) => msg!(name_sum_of_cage, cage),
        (_, true) => msg!(name_sum_in_cells, sum, cells),
        (_, false) => msg!(name_difference, cells),
    }
}
