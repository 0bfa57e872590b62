//! Cuts a trace down to the inferences that one result needs.

use std::cmp::Reverse;

use super::trace::Trace;
use super::trace_log::{EventId, Log, each_need};
use crate::board::{Candidate, CandidateSet};
use crate::step::{Branch, Inference};
use crate::techniques::needs::network::{Asks, Need};

impl Trace<'_> {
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
                    let others = premise.is_rule().then(|| {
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

    /// Adds the events before `index` that took this need's options. Of a rule whose result is known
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
        let rule = network.further(need).filter(|it| it.premise.is_rule());
        let Some((rule, refuted)) = rule.zip(refuted) else {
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
        let rules = &network.rules;
        let losses = match &rule.asks {
            Asks::Sum(tried) => {
                let options = tried.sum.options(|cell| start.digits(cell));
                tried.sum.needed_losses(options, &lost, refuted, rules)
            }
            &Asks::Relation(place) => rules.relations()[place].needed_losses(
                &start.choices(rule.cells),
                &lost,
                refuted,
                rules,
            ),
            Asks::OneOption => lost.into_iter().collect(),
        };
        for lost in losses.iter() {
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
