//! Finds the premises that a step could do without.
//!
//! It asks what the checker asks, once for each premise. That is too often for the checker's plain
//! sets, so the candidates in play are numbered afresh and mostly fit one or two words.

use std::{array, cell::Cell};

use super::{Premise, Premises, Step};
use crate::board::{Candidate, CandidateSet, Grid, Rules};
use crate::cancel::Cancel;

impl Step {
    /// The premises that remain when each one that the changes can do without is dropped, last
    /// first.
    pub fn needed_premises(&self, grid: &Grid, cancel: &Cancel) -> Premises {
        let spare = self.spare_premises(grid, usize::MAX, cancel);
        let premises = self.premises.iter().enumerate();
        premises
            .filter(|(index, _)| !spare.contains(index))
            .map(|(_, premise)| premise.clone())
            .collect()
    }

    /// Whether the changes follow even without one of the premises.
    pub fn is_padded(&self, grid: &Grid, cancel: &Cancel) -> bool {
        self.premises.len() > 1 && !self.spare_premises(grid, 1, cancel).is_empty()
    }

    fn spare_premises(&self, grid: &Grid, wanted: usize, cancel: &Cancel) -> Vec<usize> {
        // A sum or a clue is no mere set of options. Its finders give it no premise to spare.
        if self.premises.iter().any(Premise::is_rule) {
            return Vec::new();
        }
        let rules = grid.rules();
        let options = self.premises.iter().map(|premise| premise.options(grid));
        let options: Vec<_> = options.collect();
        let in_play = options
            .iter()
            .fold(CandidateSet::EMPTY, |all, &set| all | set);
        let candidates: Vec<_> = in_play.iter().collect();
        match candidates.len() {
            ..=128 => Argument::<1>::new(self, &options, &candidates, rules).spare(wanted, cancel),
            129..=256 => {
                Argument::<2>::new(self, &options, &candidates, rules).spare(wanted, cancel)
            }
            _ => Argument::<6>::new(self, &options, &candidates, rules).spare(wanted, cancel),
        }
    }
}

/// A set of renumbered candidates.
#[derive(Clone, Copy, PartialEq)]
struct Bits<const N: usize>([u128; N]);

impl<const N: usize> Bits<N> {
    const EMPTY: Self = Self([0; N]);

    fn of(members: impl Iterator<Item = usize>) -> Self {
        let mut bits = Self::EMPTY;
        members.for_each(|member| bits.0[member / 128] |= 1 << (member % 128));
        bits
    }

    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn or(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn minus(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn pop(&mut self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        let member = word * 128 + self.0[word].trailing_zeros() as usize;
        self.0[word] &= self.0[word] - 1;
        Some(member)
    }

    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

/// A premise.
struct WeightedPremise<const N: usize> {
    options: Bits<N>,
    /// One more than the times that it was left with no option. The search goes where those are.
    failures: Cell<u32>,
}

/// What has been decided about the candidates.
#[derive(Clone, Copy)]
struct Decisions<const N: usize> {
    chosen: Bits<N>,
    excluded: Bits<N>,
}

struct Argument<const N: usize> {
    premises: Vec<WeightedPremise<N>>,
    rivals: Vec<Bits<N>>,
    /// For each change, the supposition that it is wrong.
    denials: Vec<Decisions<N>>,
}

impl<const N: usize> Argument<N> {
    fn new(step: &Step, options: &[CandidateSet], candidates: &[Candidate], rules: &Rules) -> Self {
        let mut numbers = [0; 729];
        let (mut in_cell, mut in_play) = ([Bits::EMPTY; 81], CandidateSet::EMPTY);
        for (number, &candidate) in candidates.iter().enumerate() {
            numbers[candidate.index()] = number as u16;
            let cell = &mut in_cell[candidate.cell.index()];
            *cell = cell.or(Bits::of([number].into_iter()));
            in_play.insert(candidate);
        }
        let number = |candidate: Candidate| usize::from(numbers[candidate.index()]);
        let itself = |candidate| {
            let known = in_play.contains(candidate).then(|| number(candidate));
            Bits::of(known.into_iter())
        };
        let rivals = |candidate @ Candidate { cell, digit }| {
            let peers = (in_play[digit] & cell.peers(rules)).iter();
            let peers = Bits::of(peers.map(|cell| number(Candidate { cell, digit })));
            peers.or(in_cell[cell.index()]).minus(itself(candidate))
        };
        let not_placed = step.placements.iter().map(|&placed| Decisions {
            chosen: Bits::EMPTY,
            excluded: itself(placed),
        });
        let not_removed = step.eliminations.iter().map(|&gone| Decisions {
            chosen: itself(gone),
            excluded: rivals(gone),
        });
        Self {
            premises: options
                .iter()
                .map(|set| WeightedPremise {
                    options: Bits::of(set.iter().map(number)),
                    failures: Cell::new(1),
                })
                .collect(),
            rivals: candidates.iter().copied().map(rivals).collect(),
            denials: not_placed.chain(not_removed).collect(),
        }
    }

    /// The places of up to `wanted` premises that can be dropped together.
    fn spare(&self, wanted: usize, cancel: &Cancel) -> Vec<usize> {
        let (mut spare, mut unmet) = (Vec::new(), Vec::new());
        for index in (0..self.premises.len()).rev() {
            spare.push(index);
            let is_needed = self.denials.iter().any(|&denial| {
                let kept = self.premises.iter().enumerate();
                unmet.clear();
                unmet.extend(kept.filter_map(|(at, set)| (!spare.contains(&at)).then_some(set)));
                self.can_meet(&mut unmet, denial, cancel)
            });
            if is_needed {
                spare.pop();
            } else if spare.len() == wanted {
                break;
            }
        }
        spare
    }

    /// Whether the decisions can be extended to meet each of these premises, which it reorders.
    /// Once cancelled it says yes, which keeps the premise in question.
    fn can_meet(
        &self,
        mut unmet: &mut [&WeightedPremise<N>],
        mut decisions: Decisions<N>,
        cancel: &Cancel,
    ) -> bool {
        loop {
            let (before, mut kept) = (unmet.len(), 0);
            for index in 0..before {
                let mut left = unmet[index].options.minus(decisions.excluded);
                if left.and(decisions.chosen) != Bits::EMPTY {
                    continue;
                }
                let Some(first) = left.pop() else {
                    unmet[index]
                        .failures
                        .update(|count| count.saturating_add(1));
                    return false;
                };
                if left == Bits::EMPTY {
                    decisions = self.choosing(first, decisions);
                } else {
                    unmet.swap(kept, index);
                    kept += 1;
                }
            }
            unmet = &mut unmet[..kept];
            if kept == before {
                break;
            }
        }
        let left = unmet
            .iter()
            .map(|set| (set.options.minus(decisions.excluded), set.failures.get()));
        let Some((mut options, _)) =
            left.min_by_key(|&(left, failures)| (left.len() << 16) / failures)
        else {
            return true;
        };
        while let Some(option) = options.pop() {
            if cancel.is_cancelled()
                || self.can_meet(unmet, self.choosing(option, decisions), cancel)
            {
                return true;
            }
            decisions.excluded = decisions.excluded.or(Bits::of([option].into_iter()));
        }
        false
    }

    fn choosing(&self, option: usize, decisions: Decisions<N>) -> Decisions<N> {
        Decisions {
            chosen: decisions.chosen.or(Bits::of([option].into_iter())),
            excluded: decisions.excluded.or(self.rivals[option]),
        }
    }
}
