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
    start: &'a OpenNeeds,
    rules: Rules,
    now: OpenNeeds,
    log: Log,
    supposed: Candidate,
}

struct Log {
    events: Vec<Consequence>,
    /// For each candidate that this trial removed, the event that did.
    causes: [EventId; 729],
    pending: Vec<TightNeed>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a OpenNeeds, rules: Rules, supposed: Candidate) -> Self {
        let log = Log {
            events: Vec::with_capacity(32),
            causes: [0; 729],
            pending: Vec::with_capacity(32),
        };
        let mut trial = Self {
            start,
            rules,
            now: *start,
            log,
            supposed,
        };
        trial.place(
            supposed,
            Consequence {
                inference: None,
                support: CellSet::of(supposed.cell),
            },
        );
        trial
    }

    /// Also uses the singles that were there before the supposition.
    pub fn with_standing_singles(mut self) -> Self {
        for need in Need::all()
            .filter(|&need| self.start.count(need) == Some(1) && self.now.count(need) == Some(1))
        {
            self.log.note(self.start, &self.now, self.rules, need);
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
            let TightNeed {
                need,
                is_dead_end,
                cost,
                support,
            } = pending.swap_remove(index);
            if usize::from(cost) > most_premises {
                return None;
            }
            if is_dead_end {
                return Some(need);
            }
            if let Some(candidate) = self
                .now
                .count(need)
                .and_then(|_| self.now.left(need).next())
            {
                let inference = Some(Inference::Forced(candidate, need.premise()));
                self.place(
                    candidate,
                    Consequence {
                        inference,
                        support: support.with(candidate.cell),
                    },
                );
            }
        }
    }

    fn place(&mut self, candidate: Candidate, event: Consequence) {
        let Self {
            start,
            rules,
            now,
            log,
            ..
        } = self;
        log.events.push(event);
        now.place(candidate, |now, rival| {
            log.remove(start, now, *rules, rival)
        });
    }

    /// Removes a candidate that a further supposition has refuted from the present options.
    pub fn exclude(&mut self, refutation: Branch) {
        let candidate = refutation.assumed;
        let mut support = CellSet::of(candidate.cell);
        each_need(&refutation, |need| {
            support |= self.log.support(self.start, &self.now, need)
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
        self.log
            .remove(self.start, &mut self.now, self.rules, candidate);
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
        let causes = self
            .start
            .lost(&self.now, need)
            .map(|lost| self.cause(lost));
        Branch {
            dead_end: Some(need.premise()),
            ..self.branch_to(causes)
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
                let causes = self
                    .start
                    .lost(&self.now, need)
                    .map(|lost| usize::from(self.cause(lost)));
                causes
                    .filter(|&cause| cause < index)
                    .for_each(|cause| needed[cause] = true);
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

impl Log {
    /// Removes a candidate, as a result of the latest event.
    fn remove(
        &mut self,
        start: &OpenNeeds,
        now: &mut OpenNeeds,
        rules: Rules,
        candidate: Candidate,
    ) {
        self.causes[candidate.index()] = (self.events.len() - 1) as EventId;
        for (need, is_tight) in now.remove(candidate) {
            if is_tight {
                self.note(start, now, rules, need);
            }
        }
    }

    fn note(&mut self, start: &OpenNeeds, now: &OpenNeeds, rules: Rules, need: Need) {
        let is_dead_end = now.count(need) == Some(0);
        let is_allowed = match rules {
            Rules::Net => true,
            Rules::Chains { ends_in_cell } if is_dead_end => need.is_cell() == ends_in_cell,
            Rules::Chains { .. } => start.count(need) == Some(2),
        };
        if is_allowed {
            let support = self.support(start, now, need);
            // The supposition's cell takes no premise, and this need takes one.
            self.pending.push(TightNeed {
                need,
                is_dead_end,
                cost: support.len() as u8,
                support,
            });
        }
    }

    fn support(&self, start: &OpenNeeds, now: &OpenNeeds, need: Need) -> CellSet {
        let causes = start.lost(now, need).map(|lost| self.causes[lost.index()]);
        causes
            .map(|cause| self.events[usize::from(cause)].support)
            .collect()
    }
}
