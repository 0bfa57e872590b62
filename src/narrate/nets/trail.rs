//! One supposition of a net, followed inference by inference and cut into parts.

use smallvec::SmallVec;

use super::reasons::{Reasons, all_true};
use crate::board::{Candidate, CandidateSet, DigitSet, Rules};
use crate::narrate::narrator::{Narrator, say};
use crate::narrate::outcome::{Removals, cannot_be, is, ruled_out_by};
use crate::narrate::phrase::{Phrase, from_fn};
use crate::narrate::sums::{SumSource, ToldSum};
use crate::narrate::template::{borrowing, put};
use crate::narrate::words::{a, any, clauses};
use crate::narrate::{Mark, Role};
use crate::step::{Branch, Inference, Premise, Technique};

/// A part of the outline has at most this many inferences.
const PART_SIZE: usize = 7;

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
            rules: narrator.rules(),
            overview: Vec::new(),
            has_tested: false,
            tested: Vec::new(),
        }
    }

    /// What the outermost suppositions have forced.
    pub fn overview(&self) -> impl Iterator<Item = Mark> {
        self.overview.iter().copied()
    }

    pub fn branch(&mut self, narrator: &mut Narrator, branch: &Branch, opening: &str) {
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
            let (part, later) = rest.split_at(run.div_ceil(run.div_ceil(PART_SIZE).max(1)));
            self.part(narrator, branch, part, opening.take(), later);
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
        if !self.suppositions.is_empty() {
            self.falsehoods.insert(assumed);
            narrator.out.keep().candidate(assumed, Role::Excluded);
            say!(narrator: "So {cell} cannot be {digit}, as long as {supposed}.",
                cell = assumed.cell, digit = assumed.digit,
                supposed = all_true(&self.suppositions));
        }
        narrator
            .out
            .end_case(assumed, start, self.suppositions.len() + 1);
    }

    /// A test that was made under another supposition, and goes the same way here.
    fn recall(&mut self, narrator: &mut Narrator, Candidate { cell, digit }: Candidate) {
        self.falsehoods.insert(Candidate { cell, digit });
        narrator
            .out
            .keep()
            .candidate(Candidate { cell, digit }, Role::Excluded);
        say!(narrator: "The test of {digit} in {cell} goes just as it did before, so {cell} cannot be {digit} here either.", cell, digit);
    }

    /// Forced digits in a row, after the branch's opening if they are its first, and before its
    /// ending if nothing comes later.
    fn part(
        &mut self,
        narrator: &mut Narrator,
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
            self.title(narrator, branch, result, later.is_empty());
        }
        if let Some(opening) = opening {
            if branch.inferences.is_empty()
                && branch.dead_end.is_none()
                && narrator.step.placement().is_none()
            {
                return self.reach_result_at_once(narrator, branch.assumed, opening);
            }
            say!(narrator: "{opening} that {truth}.", opening, truth = is(branch.assumed));
        }
        for inference in part {
            match inference {
                Inference::Forced(forced, premise) => self.force(narrator, *forced, premise),
                Inference::Narrowed(gone, premise) if premise.is_sum() => {
                    self.narrow(narrator, gone, premise)
                }
                Inference::Narrowed(gone, premise) => {
                    self.confine(narrator, gone, std::slice::from_ref(premise))
                }
                Inference::Paired(gone, premises) => self.confine(narrator, gone, premises),
                Inference::Refuted(_) => {}
            }
        }
        match (&branch.dead_end, later, result) {
            (Some(premise), [], _) => self.dead_end(narrator, premise),
            (None, [], _) => self.reach_result(narrator),
            (_, [Inference::Forced(..), ..], Some(result)) if self.has_outline => {
                say!(narrator: "So far: if {supposed}, then {truth}.",
                    supposed = all_true(&self.suppositions), truth = is(result))
                .cell(result.cell, Role::Pattern);
            }
            _ => {}
        }
    }

    fn title(
        &self,
        narrator: &mut Narrator,
        branch: &Branch,
        result: Option<Candidate>,
        is_last: bool,
    ) {
        let supposed = all_true(&self.suppositions);
        let (placed, removed) = (narrator.step.placement(), Removals::of(&narrator.removed()));

        let Candidate { cell, digit } = branch.assumed;
        let outer = self
            .suppositions
            .split_last()
            .map_or(&[][..], |(_, outer)| outer);
        let title = from_fn(|out| match (is_last, &branch.dead_end, placed, result) {
            (true, Some(_), ..) if outer.is_empty() => {
                put!(out: "{cell} cannot be {digit}", cell, digit)
            }
            (true, Some(_), ..) => {
                put!(out: "If {supposed}, then {cell} cannot be {digit}",
                    supposed = all_true(outer), cell, digit)
            }
            (true, None, None, _) => put!(out: "If {supposed}, then {removed}", supposed, removed),
            (true, None, Some(result), _) | (false, _, _, Some(result)) => {
                put!(out: "If {supposed}, then {truth}", supposed, truth = is(result))
            }
            (false, _, _, None) => put!(out: "Suppose that {supposed}", supposed),
        });
        narrator.out.begin_part(title);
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
        let told = ToldSum::new(premise, narrator.grid);
        let reasons = match &told {
            Some(told) => {
                let others = narrator
                    .grid
                    .candidates(forced.cell)
                    .without(forced.digit)
                    .at(forced.cell);
                self.reasons_in_sum(narrator, told, &Vec::from_iter(others))
            }
            None => self.reasons(premise.options(narrator.grid) - [forced].into_iter().collect()),
        };
        let left = if reasons.is_empty() { "" } else { " left" };
        let Candidate { cell, digit } = forced;
        let result = from_fn(|out| match premise {
            _ if let Some(told) = &told => {
                put!(out: "{aim}, {cell} must be {digit}", aim = aim(told), cell, digit)
            }
            Premise::House(house, _) => {
                put!(out: "the only place{left} for {a_digit} in {house} is {cell}",
                    left, a_digit = a(digit), house, cell)
            }
            Premise::Deadly(_) => {
                put!(out: "the only [guardian]{left} is the {digit} in {cell}", left, digit, cell)
            }
            _ => put!(out: "the only digit{left} for {cell} is {digit}", left, cell, digit),
        });
        if self.is_straight {
            narrator.out.keep().with(|marker| {
                self.overview.extend(reasons.chain_to(forced));
                marker.mark(reasons.chain_to(forced))
            });
        }
        let marker = reasons.tell(narrator, premise, result).ghosts([forced]);
        marker.with(|marker| {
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
        let Some(told) = ToldSum::new(premise, narrator.grid) else {
            return;
        };
        let (reasons, removed) = (
            self.reasons_in_sum(narrator, &told, gone),
            gone.iter().copied().collect(),
        );
        let lost = CandidateSet::bundles(&removed);
        let (aim, lost) = (aim(&told), clauses(lost.iter().copied().map(cannot_be)));
        let result = from_fn(|out| {
            match gone.first().filter(|it| !told.cells().contains(it.cell)) {
                Some(outside) => {
                    put!(out: "{aim}, one of its cells must be {digit}. Then {lost}", aim, digit = outside.digit, lost)
                }
                None => put!(out: "{aim}, {lost}", aim, lost),
            }
        });
        narrator.out.keep().candidates(removed, Role::Excluded);
        reasons.tell(narrator, premise, result);
        self.falsehoods |= removed;
    }

    /// Pointing, claiming or a pair.
    fn confine(&mut self, narrator: &mut Narrator, gone: &[Candidate], premises: &[Premise]) {
        let (grid, rules, removed) = (narrator.grid, self.rules, gone.iter().copied().collect());
        let options = premises
            .iter()
            .fold(CandidateSet::EMPTY, |all, it| all | it.options(grid));
        let left = options - self.excluded();
        let (cells, digits) = (
            left.cells(),
            left.iter().map(|it| it.digit).collect::<DigitSet>(),
        );
        let lost = CandidateSet::bundles(&removed);
        let lost = clauses(lost.iter().copied().map(cannot_be));
        let result = from_fn(|out| match *premises {
            [Premise::House(house, digit)] => {
                put!(out: "{house} must take its {digit} in {cells}. Then {lost}", house, digit, cells = any(cells), lost)
            }
            [Premise::House(house, _), _] => {
                put!(out: "{house} must take its {digits} in {cells}, a hidden pair. Then {lost}", house, digits, cells, lost)
            }
            _ => {
                put!(out: "{cells} take {digits} between them, a [naked pair]. Then {lost}", cells, digits, lost)
            }
        });
        let reasons = Reasons::new(&self.truths, options - left, rules);

        reasons
            .tell_of(narrator, premises, result)
            .candidates(left, Role::Pattern)
            .candidates(removed, Role::Excluded);
        narrator.out.keep().candidates(removed, Role::Excluded);
        self.falsehoods |= removed;
    }

    /// All that is false under the suppositions in force.
    fn excluded(&self) -> CandidateSet {
        self.truths.iter().fold(self.falsehoods, |all, &it| {
            all | CandidateSet::rivals(it, self.rules)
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
            && !self.known_totals.contains(told.premise)
        {
            self.known_totals.push(told.premise.clone());
            say!(narrator: "{brief}.", brief = told.in_brief())
                .houses(total.houses, Role::Context)
                .cells(told.cells(), Role::Pattern);
        }
        let rules = self.rules;
        let excluded = self.excluded();
        let mut lost = Vec::from_iter((told.sum.candidates(told.options) & excluded).iter());
        lost.sort_by_key(|it| self.truths.iter().any(|truth| truth.cell == it.cell));
        Reasons::new(
            &self.truths,
            told.sum.needed_losses(told.options, &lost, refuted, rules),
            rules,
        )
    }

    /// In a straight chain each inference rests on the one before, whatever else might explain it.
    fn reasons(&self, candidates: CandidateSet) -> Reasons {
        let rules = self.rules;
        match self.truths.last() {
            Some(&last)
                if self.is_straight
                    && (candidates - CandidateSet::rivals(last, rules)).is_empty() =>
            {
                Reasons::new(&[last], candidates, rules)
            }
            _ => Reasons::new(&self.truths, candidates, rules),
        }
    }

    fn dead_end(&mut self, narrator: &mut Narrator, premise: &Premise) {
        let rules = narrator.rules();
        let grid = narrator.grid;
        if let Some(told) = ToldSum::new(premise, grid) {
            let reasons = self.reasons_in_sum(narrator, &told, &[]);
            let result = borrowing!(
                "there is no way {aim}. That is a [dead end]",
                aim = aim(&told)
            );
            reasons
                .tell(narrator, premise, result)
                .premise(premise, Role::Conflict, self.rules);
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
            say!(narrator: "But {truth} already, and it [sees] {cell}. That is a [dead end].",
                truth = is(placed), cell = truth.cell)
            .digits(standing.cells(), Role::Conflict)
            .cell(truth.cell, Role::Conflict);
            return;
        }
        let result = from_fn(|out| match *premise {
            Premise::House(house, digit) => {
                put!(out: "{house} has no place left for {a_digit}", house, a_digit = a(digit))
            }
            Premise::Cell(cell) => put!(out: "no digit is left for {cell}", cell),
            _ => put!(out: "the [tridagon] has no [guardian] left"),
        });
        let result = borrowing!("{result}. That is a [dead end]", result);
        reasons
            .tell(narrator, premise, result)
            .premise(premise, Role::Conflict, rules)
            .with(|marker| {
                if self.suppositions.len() == 1 {
                    self.overview.extend(reasons.blockings());
                }
                marker
            });
    }

    /// The end of a case that agrees with the others.
    fn reach_result(&self, narrator: &mut Narrator) {
        if let Some(placed) = narrator.step.placement() {
            say!(narrator: "So if {supposed}, then {truth}.",
                supposed = all_true(&self.suppositions), truth = is(placed))
            .cell(placed.cell, Role::Pattern)
            .ghosts([placed]);
            return;
        }
        for (truth, excluded) in self.reasons(narrator.removed()).causes() {
            let effect = ruled_out_by(truth.into(), excluded, narrator.rules());
            say!(narrator: "In this case {truth}, so {effect}.", truth = is(truth), effect)
                .excluding(truth, excluded);
        }
    }

    /// A case that needs no inference to agree with the others.
    fn reach_result_at_once(&self, narrator: &mut Narrator, assumed: Candidate, opening: &str) {
        let removed = narrator.removed();
        let effect = ruled_out_by(assumed.into(), removed, narrator.rules());
        say!(narrator: "{opening} that {truth}. Then {effect}.",
            opening, truth = is(assumed), effect)
        .excluding(assumed, removed);
    }
}

/// "to make the sum of the 12 cage at r1c1".
fn aim(told: &ToldSum) -> impl Phrase {
    from_fn(
        |out| match (told.source, told.sum.equation.minus.is_empty()) {
            (SumSource::Cage(cage), _) => put!(out: "to make the sum of {cage}", cage),
            (_, true) => {
                put!(out: "to make {amount} in {cells}", amount = told.amount(), cells = told.cells())
            }
            (_, false) => put!(out: "to keep the difference among {cells}", cells = told.cells()),
        },
    )
}
