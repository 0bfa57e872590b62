//! Follows a supposition while keeping the reasons, and cuts them down to what a result needs.
//!
//! Of the singles on offer it always takes the one that rests on the fewest others, so the first
//! dead end that it meets has a short explanation.

use super::options::{Need, OpenNeeds};
use crate::board::{Candidate, CellSet};
use crate::step::{Branch, Inference};

/// Which conclusions a trial may draw.
#[derive(Clone, Copy)]
pub enum Rules {
    /// Any single, and any dead end.
    Net,
    /// Only strong links of the starting position, up to a dead end in a cell or in a house.
    Chains { ends_in_cell: bool },
}

/// One thing that became true or false.
struct Consequence {
    /// None for the supposition.
    inference: Option<Inference>,
    /// The cells that it takes to get here, its own among them.
    support: CellSet,
}

/// A need that is down to one option, or to none.
#[derive(Clone, Copy)]
struct TightNeed {
    need: Need,
    is_dead_end: bool,
    cost: u8,
    support: CellSet,
}

/// An event's place in the trial.
pub type EventId = u16;

pub struct Trial<'a> {
    now: OpenNeeds,
    log: Log<'a>,
    supposed: Candidate,
}

struct Log<'a> {
    start: &'a OpenNeeds,
    rules: Rules,
    events: Vec<Consequence>,
    /// For each candidate that this trial removed, the event that did.
    causes: [EventId; 729],
    pending: Vec<TightNeed>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a OpenNeeds, rules: Rules, supposed: Candidate) -> Self {
        let log = Log {
            start,
            rules,
            events: Vec::with_capacity(32),
            causes: [0; 729],
            pending: Vec::with_capacity(32),
        };
        let now = *start;
        let mut trial = Self { now, log, supposed };
        trial.place(supposed, None, CellSet::EMPTY);
        trial
    }

    /// Also uses the singles that were there before the supposition.
    pub fn with_standing_singles(mut self) -> Self {
        for need in Need::all() {
            if self.log.start.count(need) == Some(1) && self.now.count(need) == Some(1) {
                self.log.note(&self.now, need);
            }
        }
        self
    }

    pub fn now(&self) -> &OpenNeeds {
        &self.now
    }

    /// Follows singles to the first dead end that takes at most this many premises.
    pub fn run(&mut self, most_premises: usize) -> Option<Need> {
        loop {
            let pending = &mut self.log.pending;
            let index = (0..pending.len())
                .min_by_key(|&index| (pending[index].cost, !pending[index].is_dead_end))?;
            let tight = pending.swap_remove(index);
            if usize::from(tight.cost) > most_premises {
                return None;
            }
            if tight.is_dead_end {
                return Some(tight.need);
            }
            if self.now.count(tight.need).is_some()
                && let Some(candidate) = self.now.left(tight.need).next()
            {
                let inference = Inference::Forced(candidate, tight.need.premise());
                self.place(candidate, Some(inference), tight.support);
            }
        }
    }

    fn place(&mut self, candidate: Candidate, inference: Option<Inference>, support: CellSet) {
        let (log, support) = (&mut self.log, support.with(candidate.cell));
        log.events.push(Consequence { inference, support });
        self.now
            .place(candidate, |now, rival| log.remove(now, rival));
    }

    /// Removes a candidate that a further supposition has refuted from the present options.
    pub fn exclude(&mut self, refutation: Branch) {
        let candidate = refutation.assumed;
        let mut support = CellSet::of(candidate.cell);
        each_need(&refutation, |need| {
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
            Some(Inference::Refuted(_)) => None,
        }
    }

    /// The need whose last option an event made true.
    pub fn reason(&self, event: EventId) -> Option<Need> {
        match &self.log.events[usize::from(event)].inference {
            Some(Inference::Forced(_, premise)) => Need::named_by(premise),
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
        Branch {
            dead_end: Some(need.premise()),
            ..self.branch_to(self.log.losses(&self.now, need))
        }
    }

    /// The inferences that lead to these events, and the events' own.
    pub fn branch_to(&self, ends: impl IntoIterator<Item = EventId>) -> Branch {
        let events = &self.log.events;
        let mut needed = vec![false; events.len()];
        ends.into_iter()
            .for_each(|end| needed[usize::from(end)] = true);
        let mut inferences = Vec::new();
        for (index, event) in events.iter().enumerate().rev() {
            let Some(inference) = event.inference.as_ref().filter(|_| needed[index]) else {
                continue;
            };
            let mut require = |need| {
                let causes = self.log.losses(&self.now, need).map(usize::from);
                for cause in causes.filter(|&cause| cause < index) {
                    needed[cause] = true;
                }
            };
            match inference {
                Inference::Forced(_, premise) => {
                    Need::named_by(premise).into_iter().for_each(require)
                }
                Inference::Refuted(inner) => each_need(inner, &mut require),
            }
            inferences.push(inference.clone());
        }
        inferences.reverse();
        Branch {
            assumed: self.supposed,
            inferences,
            dead_end: None,
        }
    }
}

fn each_need(branch: &Branch, mut visit: impl FnMut(Need)) {
    branch.visit_premises(&mut |premise| Need::named_by(premise).into_iter().for_each(&mut visit));
}

impl Log<'_> {
    /// Removes a candidate, as a result of the latest event.
    fn remove(&mut self, now: &mut OpenNeeds, candidate: Candidate) {
        self.causes[candidate.index()] = (self.events.len() - 1) as EventId;
        for (need, is_tight) in now.remove(candidate) {
            if is_tight {
                self.note(now, need);
            }
        }
    }

    fn note(&mut self, now: &OpenNeeds, need: Need) {
        let is_dead_end = now.count(need) == Some(0);
        let is_allowed = match self.rules {
            Rules::Net => true,
            Rules::Chains { ends_in_cell } if is_dead_end => need.is_cell() == ends_in_cell,
            Rules::Chains { .. } => self.start.count(need) == Some(2),
        };
        if is_allowed {
            let support = self.support(now, need);
            // The supposition's cell takes no premise, and this need takes one.
            self.pending.push(TightNeed {
                need,
                is_dead_end,
                cost: support.len() as u8,
                support,
            });
        }
    }

    /// The events that took away this need's options.
    fn losses(&self, now: &OpenNeeds, need: Need) -> impl Iterator<Item = EventId> {
        let lost = self.start.lost(now, need);
        lost.map(|lost| self.causes[lost.index()])
    }

    fn support(&self, now: &OpenNeeds, need: Need) -> CellSet {
        self.losses(now, need)
            .map(|cause| self.events[usize::from(cause)].support)
            .collect()
    }
}
