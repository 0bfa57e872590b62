//! Follows a supposition while keeping the reasons, and cuts them down to what a result needs.
//!
//! Of the singles on offer it always takes the one that rests on the fewest others, so the first
//! dead end that it meets has a short explanation.

use crate::processor::at_its_best;
use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::further::Demand;
use super::narrowing::Narrowing;
use super::network::Need;
use super::options::OpenNeeds;
use crate::board::{Candidate, CandidateSet, CellSet};
use crate::step::{Branch, Inference};

/// Which conclusions a trial may draw.
#[derive(Clone, Copy)]
pub enum Leeway {
    /// Any single, what any sum rules out, and any dead end.
    Net,
    /// Those, and pointing, claiming and pairs.
    ShortNet,
    /// Only strong links of the starting position, up to a dead end in a cell or in a house.
    Chains { ends_in_cell: bool },
}

/// One thing that became true or false.
#[derive(Clone)]
struct Consequence {
    /// None for the supposition.
    inference: Option<Inference>,
    /// The cells that it takes to get here, its own among them.
    support: CellSet,
}

/// A need that is down to one option or to none, or that narrows others.
#[derive(Clone, Copy)]
struct TightNeed {
    need: Need,
    is_dead_end: bool,
    narrows: bool,
    cost: u8,
    support: CellSet,
}

/// An event's place in the trial.
pub type EventId = u16;

#[derive(Clone)]
pub struct Trial<'a> {
    now: OpenNeeds<'a>,
    /// The options when the further needs were last examined.
    examined: Option<Box<OpenNeeds<'a>>>,
    /// The same, for pointing and pairs.
    scanned: Option<Box<OpenNeeds<'a>>>,
    log: Log<'a>,
    supposed: Candidate,
}

#[derive(Clone)]
struct Log<'a> {
    start: &'a OpenNeeds<'a>,
    leeway: Leeway,
    events: Vec<Consequence>,
    /// For each candidate that this trial removed, the event that did.
    causes: [EventId; 729],
    pending: Vec<TightNeed>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a OpenNeeds<'a>, leeway: Leeway, supposed: Candidate) -> Self {
        let log = Log {
            start,
            leeway,
            events: Vec::with_capacity(32),
            causes: [0; 729],
            pending: Vec::with_capacity(32),
        };
        let now = *start;
        let mut trial = Self {
            now,
            examined: None,
            scanned: matches!(leeway, Leeway::ShortNet).then(|| Box::new(now)),
            log,
            supposed,
        };
        at_its_best(
            #[inline(always)]
            || trial.place(supposed, None, CellSet::EMPTY),
        );
        trial
    }

    /// Also uses the singles that were there before the supposition.
    pub fn with_standing_singles(mut self) -> Self {
        for need in Need::all() {
            if self.log.start.count(need) == Some(1) && self.now.count(need) == Some(1) {
                self.log.note(&self.now, need);
            }
        }
        self.note_further(CellSet::ALL);
        if self.scanned.is_some() {
            Need::all().for_each(|need| self.log.note_narrowing(&self.now, need));
        }
        self
    }

    pub fn leeway(&self) -> Leeway {
        self.log.leeway
    }

    /// The way to the first dead end that takes at most this many premises.
    pub fn refutation(mut self, most_premises: usize) -> Option<Branch> {
        self.run(most_premises)
            .map(|dead_end| self.branch_to_dead_end(dead_end))
    }

    pub fn now(&self) -> &OpenNeeds<'a> {
        &self.now
    }

    /// Follows singles to the first dead end that takes at most this many premises.
    pub fn run(&mut self, most_premises: usize) -> Option<Need> {
        at_its_best(
            #[inline(always)]
            || self.run_inlined(most_premises),
        )
    }

    #[inline(always)]
    fn run_inlined(&mut self, most_premises: usize) -> Option<Need> {
        loop {
            if self.now.has_further_needs() {
                self.note_further(
                    self.now
                        .changed_since(self.examined.as_deref().unwrap_or(self.log.start)),
                );
            }
            if let Some(scanned) = &mut self.scanned {
                self.now
                    .each_tightened(scanned, |need| self.log.note_narrowing(&self.now, need));
                **scanned = self.now;
            }
            let pending = &mut self.log.pending;
            let ranks = pending.iter().zip(0..).map(|(it, place): (_, u32)| {
                u32::from(it.cost) << 24 | u32::from(!it.is_dead_end) << 23 | place
            });
            let index = (ranks.min()? & 0x7f_ffff) as usize;
            let tight = pending.swap_remove(index);
            if usize::from(tight.cost) > most_premises {
                return None;
            }
            if tight.is_dead_end {
                return Some(tight.need);
            }
            let network = self.now.network;
            if tight.narrows {
                self.narrow(tight.need);
            } else if network.further(tight.need).is_some() {
                if self.meet_further(tight.need).is_break() {
                    return Some(tight.need);
                }
            } else if self.now.count(tight.need).is_some()
                && let Some(candidate) = self.now.left(tight.need).next()
            {
                let inference = Inference::Forced(candidate, network.premise(tight.need));
                self.place(candidate, Some(inference), tight.support);
            }
        }
    }

    /// Queues each further need of these cells that has something to say.
    fn note_further(&mut self, cells: CellSet) {
        if cells.is_empty()
            || !self.now.has_further_needs()
            || matches!(self.log.leeway, Leeway::Chains { .. })
        {
            return;
        }
        self.examined = Some(Box::new(self.now));
        for need in self.now.further_in(cells) {
            self.log.pending.retain(|it| it.need != need);
            if let Some(demand) = self.now.demand(need) {
                let support = self.log.support(&self.now, need);
                // What only narrows is put off a little, as a digit is easier to follow.
                let cost = support.len() as u8 + u8::from(matches!(demand, Demand::Removes(_)));
                let is_dead_end = matches!(demand, Demand::Impossible);
                self.log.pending.push(TightNeed {
                    need,
                    is_dead_end,
                    narrows: false,
                    cost,
                    support,
                });
            }
        }
    }

    fn narrow(&mut self, need: Need) {
        let Some(narrowing) = self.now.narrowing(need) else {
            return;
        };
        let support = self.log.support_of(&self.now, need, &narrowing);
        let (gone, premise) = (narrowing.gone.to_vec(), |it| self.now.network.premise(it));
        let inference = Some(match narrowing.twin {
            Some(twin) => Inference::Paired(gone, [need, twin].map(premise)),
            None => Inference::Narrowed(gone, premise(need)),
        });
        self.log.events.push(Consequence { inference, support });
        narrowing
            .gone
            .into_iter()
            .for_each(|it| self.log.remove(&mut self.now, it));
        self.log.note_narrowing(&self.now, need);
    }

    /// Breaks at a dead end.
    fn meet_further(&mut self, need: Need) -> ControlFlow<()> {
        let (premise, support) = (
            self.now.network.premise(need),
            self.log.support(&self.now, need),
        );
        match self.now.demand(need) {
            None => {}
            Some(Demand::Impossible) => return ControlFlow::Break(()),
            Some(Demand::Forces(candidate)) => self.place(
                candidate,
                Some(Inference::Forced(candidate, premise)),
                support,
            ),
            Some(Demand::Removes(gone)) => {
                let support = support | gone.first().map(|it| it.cell).into_iter().collect();
                let inference = Some(Inference::Narrowed(gone.clone(), premise));
                self.log.events.push(Consequence { inference, support });
                gone.into_iter()
                    .for_each(|it| self.log.remove(&mut self.now, it));
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn place(&mut self, candidate: Candidate, inference: Option<Inference>, support: CellSet) {
        let (log, support) = (&mut self.log, support.with(candidate.cell));
        log.events.push(Consequence { inference, support });
        self.now.place(
            candidate,
            #[inline(always)]
            |now, rival| log.remove(now, rival),
        );
    }

    /// Removes a candidate that a further supposition has refuted from the present options.
    pub fn exclude(&mut self, refutation: Branch) {
        let candidate = refutation.assumed;
        let mut support = CellSet::of(candidate.cell);
        each_need(&refutation, &self.now, |need| {
            support |= self.log.support(&self.now, need)
        });
        for inference in &refutation.inferences {
            if let Inference::Forced(forced, _) = inference {
                support.insert(forced.cell);
            }
        }
        self.log.events.push(Consequence {
            inference: Some(Inference::Refuted(refutation)),
            support,
        });
        self.log.remove(&mut self.now, candidate);
    }

    /// The event that removed a candidate.
    pub fn cause(&self, removed: Candidate) -> EventId {
        self.log.causes[removed.index()]
    }

    /// The candidate that an event made true.
    pub fn made_true(&self, event: EventId) -> Option<Candidate> {
        match &self.log.events[usize::from(event)].inference {
            None => Some(self.supposed),
            Some(Inference::Forced(candidate, _)) => Some(*candidate),
            Some(_) => None,
        }
    }

    /// The need whose last option an event made true.
    pub fn reason(&self, event: EventId) -> Option<Need> {
        match &self.log.events[usize::from(event)].inference {
            Some(Inference::Forced(_, premise)) => self.now.network.named_by(premise),
            _ => None,
        }
    }

    pub fn events(&self) -> std::ops::Range<EventId> {
        0..self.log.events.len() as EventId
    }

    /// About how many premises an event rests on.
    pub fn cost(&self, event: EventId) -> usize {
        self.log.events[usize::from(event)].support.len() - 1
    }

    /// The inferences that empty this need.
    pub fn branch_to_dead_end(&self, need: Need) -> Branch {
        let mut needed = NeededEvents::among(&self.log);
        self.require(&mut needed, need, self.log.events.len(), Some(&[]));
        Branch {
            dead_end: Some(self.now.network.premise(need)),
            ..self.branch_with(needed)
        }
    }

    /// The inferences that lead to this event, and the event's own.
    pub fn branch_to(&self, end: EventId) -> Branch {
        let mut needed = NeededEvents::among(&self.log);
        needed.events[usize::from(end)] = true;
        self.branch_with(needed)
    }

    fn branch_with(&self, mut needed: NeededEvents) -> Branch {
        let mut inferences = Vec::new();
        for (index, event) in self.log.events.iter().enumerate().rev() {
            let Some(mut inference) = event
                .inference
                .as_ref()
                .filter(|_| needed.events[index])
                .cloned()
            else {
                continue;
            };
            let named_by = |premise| self.now.network.named_by(premise).into_iter();
            match &mut inference {
                Inference::Forced(forced, premise) => {
                    let others = premise.is_sum().then(|| {
                        Vec::from_iter(
                            self.log
                                .start
                                .digits(forced.cell)
                                .without(forced.digit)
                                .at(forced.cell),
                        )
                    });
                    named_by(premise)
                        .for_each(|need| self.require(&mut needed, need, index, others.as_deref()));
                }
                Inference::Narrowed(gone, premise) => {
                    gone.retain(|&it| needed.losses.contains(it));
                    named_by(premise)
                        .for_each(|need| self.require(&mut needed, need, index, Some(gone)));
                }
                Inference::Paired(gone, premises) => {
                    gone.retain(|&it| needed.losses.contains(it));
                    premises
                        .iter()
                        .flat_map(|it| self.now.network.named_by(it))
                        .for_each(|need| self.require(&mut needed, need, index, None));
                }
                Inference::Refuted(inner) => each_need(inner, &self.now, |need| {
                    self.require(&mut needed, need, index, None)
                }),
            }
            inferences.push(inference);
        }
        inferences.reverse();
        Branch {
            assumed: self.supposed,
            inferences,
            dead_end: None,
        }
    }

    /// Adds the events before `index` that took this need's options. Of a sum whose result is known
    /// to be that it rules out the `refuted` candidates, it adds only those which that takes.
    fn require(
        &self,
        needed: &mut NeededEvents,
        need: Need,
        index: usize,
        refuted: Option<&[Candidate]>,
    ) {
        let (start, network) = (self.log.start, self.now.network);
        let cause = |lost: Candidate| usize::from(self.cause(lost));
        let sum = network.further(need).and_then(|it| it.sum.as_ref());
        let Some((sum, refuted)) = sum.zip(refuted) else {
            return start.each_lost(&self.now, need, |lost| {
                if cause(lost) < index {
                    needed.add(lost, cause(lost));
                }
            });
        };
        let mut lost = Vec::new();
        start.each_lost(&self.now, need, |it| {
            lost.extend((cause(it) < index).then_some(it))
        });
        lost.sort_by_key(|&it| (needed.events[cause(it)], Reverse(cause(it))));
        let options = sum.options(|cell| start.digits(cell));
        for lost in sum
            .needed_losses(options, &lost, refuted, network.rules)
            .iter()
        {
            needed.add(lost, cause(lost));
        }
    }
}

/// The events that a result rests on, and what it needs them to have removed.
struct NeededEvents {
    events: Vec<bool>,
    losses: CandidateSet,
}

impl NeededEvents {
    fn among(log: &Log) -> Self {
        Self {
            events: vec![false; log.events.len()],
            losses: CandidateSet::EMPTY,
        }
    }

    fn add(&mut self, lost: Candidate, cause: usize) {
        self.events[cause] = true;
        self.losses.insert(lost);
    }
}

fn each_need(branch: &Branch, options: &OpenNeeds, mut visit: impl FnMut(Need)) {
    branch.visit_premises(&mut |premise| {
        options
            .network
            .named_by(premise)
            .into_iter()
            .for_each(&mut visit)
    });
}

impl Log<'_> {
    /// Removes a candidate, as a result of the latest event.
    #[inline(always)]
    fn remove(&mut self, now: &mut OpenNeeds, candidate: Candidate) {
        self.causes[candidate.index()] = (self.events.len() - 1) as EventId;
        // Most needs are not tight, and a branch for each would be a poor guess.
        let needs = now.remove(candidate);
        let mut tight = (0..4).fold(0_u8, |all, at| all | u8::from(needs[at].1) << at);
        while tight != 0 {
            self.note(now, needs[tight.trailing_zeros() as usize & 3].0);
            tight &= tight - 1;
        }
    }

    #[inline(always)]
    fn note(&mut self, now: &OpenNeeds, need: Need) {
        let is_dead_end = now.count(need) == Some(0);
        let is_allowed = match self.leeway {
            Leeway::Net | Leeway::ShortNet => true,
            Leeway::Chains { ends_in_cell } if is_dead_end => need.is_cell() == ends_in_cell,
            Leeway::Chains { .. } => self.start.count(need) == Some(2),
        };
        if is_allowed {
            let support = self.support(now, need);
            // The supposition's cell takes no premise, and this need takes one.
            self.pending.push(TightNeed {
                need,
                is_dead_end,
                narrows: false,
                cost: support.len() as u8,
                support,
            });
        }
    }

    fn note_narrowing(&mut self, now: &OpenNeeds, need: Need) {
        if let Some(narrowing) = now.narrowing(need) {
            let support = self.support_of(now, need, &narrowing);
            self.pending.push(TightNeed {
                need,
                is_dead_end: false,
                narrows: true,
                cost: support.len() as u8,
                support,
            });
        }
    }

    /// A move that places nothing is counted by a cell that it narrows.
    fn support_of(&self, now: &OpenNeeds, need: Need, narrowing: &Narrowing) -> CellSet {
        let support: CellSet = narrowing
            .twin
            .into_iter()
            .chain([need])
            .map(|it| self.support(now, it))
            .collect();
        support
            | narrowing
                .gone
                .iter()
                .map(|it| it.cell)
                .find(|&it| !support.contains(it))
                .into_iter()
                .collect()
    }

    /// The cells that it takes to remove this need's options.
    #[inline(always)]
    fn support(&self, now: &OpenNeeds, need: Need) -> CellSet {
        let mut support = CellSet::EMPTY;
        self.start.each_lost(now, need, |lost| {
            support |= self.events[usize::from(self.causes[lost.index()])].support;
        });
        support
    }
}
