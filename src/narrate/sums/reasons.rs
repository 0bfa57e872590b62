//! Why one cell of a sum cannot take a digit, in the plainest terms that will do.

use std::cmp::Reverse;

use super::results::Change;
use super::ways::listed;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Equation, Grid, Sum};
use crate::words::{Message, msg};

/// More amounts than this are not listed.
const MOST_AMOUNTS: usize = 4;

/// One sentence with its result.
pub struct Reason {
    pub words: Message,
    pub removed: CandidateSet,
    /// The cells that it argues from.
    pub witnesses: CellSet,
}

/// A sum part-way through its telling.
pub struct Narrowing<'a> {
    pub sum: &'a Sum,
    pub grid: &'a Grid,
    /// The candidates that its cells still have, and those of them that are yet to go.
    pub options: CandidateSet,
    pub to_go: CandidateSet,
    /// The combinations that are left, if they have been listed.
    pub ways: Option<&'a [DigitSet]>,
}

/// A kind of reason, tried on one cell.
type Kind<'a> = fn(&Narrowing<'a>, Cell) -> Option<Reason>;

/// The other cells of a sum, as one of its cells sees them.
struct Others {
    /// Those on its own side, and those on the other.
    beside: CellSet,
    opposite: CellSet,
    /// What its side makes more than the other.
    amount: i32,
}

impl<'a> Iterator for Narrowing<'a> {
    type Item = Reason;

    fn next(&mut self) -> Option<Reason> {
        let reason = self
            .plainest()
            .or_else(|| self.best_of(Self::rest_tangled))
            .or_else(|| self.best_of(Self::repeating))?;
        (self.options, self.to_go) = (self.options - reason.removed, self.to_go - reason.removed);
        Some(reason)
    }
}

impl<'a> Narrowing<'a> {
    /// The plainest reason that settles a cell, or else the one that removes most. None where only trying shows it.
    pub fn plainest(&self) -> Option<Reason> {
        let plain: [Kind<'a>; _] = [
            Self::partner,
            Self::only_takers,
            Self::each_bounded,
            Self::few_amounts,
            Self::bounded,
            Self::rest_lacking,
            Self::missing_amounts,
        ];
        let mut partial = Vec::new();
        for reason in plain.into_iter().filter_map(|it| self.best_of(it)) {
            if self.is_settled_by(&reason) {
                return Some(reason);
            }
            partial.push(reason);
        }
        partial
            .into_iter()
            .min_by_key(|it| Reverse(it.removed.len()))
    }

    fn best_of(&self, kind: Kind<'a>) -> Option<Reason> {
        let reasons = self.to_go.cells().iter().filter_map(|it| kind(self, it));
        reasons.min_by_key(|it| (!self.is_settled_by(it), Reverse(it.removed.len())))
    }

    /// Whether the cells that it narrows have nothing more to lose.
    fn is_settled_by(&self, reason: &Reason) -> bool {
        !(self.to_go - reason.removed)
            .cells()
            .intersects(reason.removed.cells())
    }

    /// "r1c4 cannot be 4, so r1c3 cannot be 6."
    fn partner(&self, cell: Cell) -> Option<Reason> {
        let others = self.others(cell);
        let other_cell = others.cells().single()?;
        let held = self.options.digits_at(other_cell);
        let partner = |digit| Digit::new(u8::try_from(others.need(digit)).ok()?);
        let lacks_one = |digit| partner(digit).is_none_or(|it| !held.contains(it));
        self.reason(
            cell,
            others.cells(),
            lacks_one,
            |Change {
                 is_left, digits, ..
             }| {
                let lacking: Option<DigitSet> = digits.iter().map(partner).collect();
                let lacking =
                    lacking.filter(|it| !is_left && it.is_subset(self.grid.rules().digits()));
                let (is_other_left, other_digits) = (lacking.is_none(), lacking.unwrap_or(held));
                msg!(
                    sum_partner,
                    other_cell,
                    is_other_left,
                    other_digits,
                    cell,
                    is_left,
                    digits
                )
            },
        )
        .filter(|_| held.len() < self.grid.rules().size().get() - 1 || self.bounded(cell).is_none())
    }

    /// "Every way needs an 8 or a 9, and only r3c6 can take one."
    fn only_takers(&self, cell: Cell) -> Option<Reason> {
        let (ways, kept) = (self.ways?, (self.options - self.to_go).digits_at(cell));
        let others = self.others(cell).cells();
        let needed_digits = kept - self.digits_in(others);
        if needed_digits == kept && ways.iter().all(|it| it.intersects(kept)) {
            let words = |_| msg!(sum_only_taker, count = ways.len(), needed_digits, cell);
            return self.reason(cell, others, |it| !needed_digits.contains(it), words);
        }
        // Or some digits that every way needs fill as many cells.
        let cells: CellSet = kept.iter().map(|it| self.options[it]).collect();
        let removed = self.options & CandidateSet::product(!kept, cells);
        let is_subset = cells.len() == kept.len() && ways.iter().all(|&it| kept.is_subset(it));
        let words = msg!(sum_only_takers, count = ways.len(), digits = kept, cells);
        (is_subset && !removed.is_empty() && (removed - self.to_go).is_empty()).then_some(Reason {
            words,
            removed,
            witnesses: self.sum.cells() - cells,
        })
    }

    /// "Any three of them make at least 6, so none is more than 4."
    fn each_bounded(&self, cell: Cell) -> Option<Reason> {
        let (cells, amount) = (self.sum.cells(), self.sum.equation.amount);
        let is_asked = self.to_go.cells().first() == Some(cell) && self.to_go.cells().len() > 1;
        (is_asked && self.sum.equation.minus.is_empty()).then_some(())?;
        let ranges = Vec::from_iter(cells.iter().filter_map(|it| self.range(cells.without(it))));
        let least = ranges.iter().map(|it| it.0).min()?;
        let most = ranges.iter().map(|it| it.1).max()?;
        [(false, least), (true, most)]
            .into_iter()
            .find_map(|(is_most, sum)| {
                let is_beyond = |it: &Digit| match is_most {
                    true => it.value() < amount - sum,
                    false => it.value() > amount - sum,
                };
                let beyond = CandidateSet::product(Digit::all().filter(is_beyond).collect(), cells);
                let removed = self.to_go & beyond;
                let is_whole = removed.cells().len() > 1 && removed == self.options & beyond;
                let words = msg!(
                    sum_each_bounded,
                    count = cells.len() - 1,
                    is_most,
                    sum,
                    cells,
                    number = amount - sum
                );
                is_whole.then_some(Reason {
                    words,
                    removed,
                    witnesses: CellSet::EMPTY,
                })
            })
    }

    /// "r6c7 and r6c8 make at least 9, so r6c6 can only be 1 or 2."
    fn bounded(&self, cell: Cell) -> Option<Reason> {
        let others = self.others(cell);
        let (with, against) = (self.range(others.beside)?, self.range(others.opposite)?);
        let towards = |is_high: bool| {
            let (sum, other_sum) = if is_high {
                (with.0, against.1)
            } else {
                (with.1, against.0)
            };
            let limit = others.amount + other_sum - sum;
            let is_beyond = |it: Digit| {
                if is_high {
                    it.value() > limit
                } else {
                    it.value() < limit
                }
            };
            self.reason(
                cell,
                others.cells(),
                is_beyond,
                |Change {
                     is_left, digits, ..
                 }| {
                    let (cells, other_cells, is_most) = (others.beside, others.opposite, !is_high);
                    match (cells.is_empty(), other_cells.is_empty()) {
                        (_, true) => msg!(sum_bounded, cells, is_most, sum, cell, is_left, digits),
                        (true, _) => msg!(
                            sum_bounded,
                            cells = other_cells,
                            is_most = is_high,
                            sum = other_sum,
                            cell,
                            is_left,
                            digits
                        ),
                        _ => msg!(
                            difference_bounded,
                            cells,
                            is_most,
                            sum,
                            other_cells,
                            other_sum,
                            cell,
                            is_left,
                            digits
                        ),
                    }
                },
            )
        };
        [true, false]
            .into_iter()
            .filter_map(towards)
            .max_by_key(|it| it.removed.len())
    }

    /// "r2c2 and r2c3 can make only 9, 10 or 12, so r2c1 can only be 2, 4 or 5."
    fn few_amounts(&self, cell: Cell) -> Option<Reason> {
        let others = self.others(cell);
        let cells = others.one_side().filter(|it| it.len() == 2)?;
        let amounts = Some(self.amounts(cells)).filter(|it| it.len() <= MOST_AMOUNTS)?;
        let is_missing = |digit| !amounts.contains(&others.need(digit));
        self.reason(
            cell,
            cells,
            is_missing,
            |Change {
                 is_left, digits, ..
             }| {
                msg!(
                    sum_few_amounts,
                    cells,
                    sum_names = numbers(amounts.iter().copied()),
                    cell,
                    is_left,
                    digits
                )
            },
        )
    }

    /// "If r1c1 were 3, the others would be 5+9. None of them can be 9."
    fn rest_lacking(&self, cell: Cell) -> Option<Reason> {
        let others = self.ways.and(Some(self.others(cell).cells()))?;
        let (elsewhere, rests) = (self.digits_in(others), |it| self.rests(DigitSet::of(it)));
        let has_absent = |digit| rests(digit).iter().all(|it| !it.is_subset(elsewhere));
        let absent = self.reason(
            cell,
            others,
            has_absent,
            |Change {
                 is_left,
                 digits,
                 gone,
             }| {
                let absent_digits = DigitSet::from_iter(self.rests(gone)) - elsewhere;
                let lack = msg!(
                    sum_rest_lacking,
                    count = others.len(),
                    absent_digits,
                    cell,
                    is_left,
                    digits
                );
                self.supposing(cell, gone).then(lack)
            },
        );
        let by_one = others.iter().filter_map(|other_cell| {
            let other_digits = self.options.digits_at(other_cell);
            let misses = |digit| rests(digit).iter().all(|it| !it.intersects(other_digits));
            self.reason(
                cell,
                CellSet::of(other_cell),
                misses,
                |Change {
                     is_left,
                     digits,
                     gone,
                 }| {
                    let miss = msg!(
                        sum_rest_misses,
                        other_cell,
                        other_digits,
                        cell,
                        is_left,
                        digits
                    );
                    self.supposing(cell, gone).then(miss)
                },
            )
        });
        by_one.chain(absent).max_by_key(|it| it.removed.len())
    }

    /// The same where no one cell or digit is to blame.
    fn rest_tangled(&self, cell: Cell) -> Option<Reason> {
        let others = self.ways.and(Some(self.others(cell).cells()))?;
        self.reason(
            cell,
            others,
            |_| true,
            |Change {
                 is_left,
                 digits,
                 gone,
             }| {
                self.supposing(cell, gone)
                    .then(msg!(sum_rest_tangled, cell, is_left, digits))
            },
        )
    }

    fn supposing(&self, cell: Cell, gone_digits: DigitSet) -> Message {
        let (cells, ways_name) = (self.others(cell).cells(), listed(&self.rests(gone_digits)));
        msg!(sum_rest_would_be, cell, gone_digits, cells, ways_name)
    }

    /// What is left of each way that has one of these digits, without it.
    fn rests(&self, digits: DigitSet) -> Vec<DigitSet> {
        let ways = self.ways.unwrap_or_default().iter();
        ways.flat_map(|&way| (way & digits).iter().map(move |it| way.without(it)))
            .collect()
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|it| self.options.digits_at(it)).collect()
    }

    /// "r2c2 and r2c3 cannot make 11, so r2c1 cannot be 3."
    fn missing_amounts(&self, cell: Cell) -> Option<Reason> {
        let others = self.others(cell);
        let (cells, need) = (others.one_side()?, |digit| others.need(digit));
        let amounts = self.amounts(cells);
        self.reason(
            cell,
            cells,
            |it| !amounts.contains(&need(it)),
            |Change {
                 is_left,
                 digits,
                 gone,
             }| {
                msg!(
                    sum_missing_amounts,
                    cells,
                    sum_names = numbers(gone.iter().map(need)),
                    cell,
                    is_left,
                    digits
                )
            },
        )
    }

    /// What is left when the amounts are right: the digit would have to be used again.
    fn repeating(&self, cell: Cell) -> Option<Reason> {
        let (others, digit) = (self.others(cell), self.to_go.digits_at(cell).first()?);
        match others.one_side() {
            Some(cells) => self.reason(
                cell,
                cells,
                |it| it == digit,
                |_| msg!(sum_repeating, digit, cell, cells, sum = others.need(digit)),
            ),
            None => self.reason(
                cell,
                others.cells(),
                |_| true,
                |Change {
                     is_left,
                     digits,
                     gone,
                 }| {
                    msg!(
                        difference_not_made,
                        cell,
                        gone_digits = gone,
                        is_left,
                        digits
                    )
                },
            ),
        }
    }

    /// A reason for those of the cell's digits to go that it `rules_out`, if there are any.
    fn reason(
        &self,
        cell: Cell,
        witnesses: CellSet,
        rules_out: impl Fn(Digit) -> bool,
        words: impl FnOnce(Change) -> Message,
    ) -> Option<Reason> {
        let gone = self
            .to_go
            .digits_at(cell)
            .iter()
            .filter(|&it| rules_out(it));
        let gone = Some(DigitSet::from_iter(gone)).filter(|it| !it.is_empty())?;
        Some(Reason {
            words: words(Change::new(self.options.digits_at(cell), gone)),
            removed: gone.at(cell).collect(),
            witnesses,
        })
    }

    fn others(&self, cell: Cell) -> Others {
        let Equation {
            plus,
            minus,
            amount,
            ..
        } = self.sum.equation;
        match plus.contains(cell) {
            true => Others {
                beside: plus.without(cell),
                opposite: minus,
                amount,
            },
            false => Others {
                beside: minus.without(cell),
                opposite: plus,
                amount: -amount,
            },
        }
    }

    fn can_make(&self, cells: CellSet, amount: i32) -> bool {
        let equation = Equation {
            plus: cells,
            minus: CellSet::EMPTY,
            amount,
        };
        let sum = Sum::on(self.grid, equation);
        sum.is_some_and(|it| it.can_make(&it.options(|cell| self.options.digits_at(cell))))
    }

    /// From the lowest candidates of these cells to their highest.
    fn reach(&self, cells: CellSet) -> std::ops::RangeInclusive<i32> {
        let total = |end: fn(DigitSet) -> Option<Digit>| {
            let ends = cells
                .iter()
                .filter_map(|it| end(self.options.digits_at(it)));
            ends.map(Digit::value).sum()
        };
        total(DigitSet::first)..=total(DigitSet::last)
    }

    /// What the candidates of these cells can add up to.
    fn amounts(&self, cells: CellSet) -> Vec<i32> {
        self.reach(cells)
            .filter(|&it| self.can_make(cells, it))
            .collect()
    }

    /// The least and the most of that.
    fn range(&self, cells: CellSet) -> Option<(i32, i32)> {
        let can_make = |&amount: &i32| self.can_make(cells, amount);
        Some((
            self.reach(cells).find(can_make)?,
            self.reach(cells).rfind(can_make)?,
        ))
    }
}

impl Others {
    fn cells(&self) -> CellSet {
        self.beside | self.opposite
    }

    /// All of them, if they are added together.
    fn one_side(&self) -> Option<CellSet> {
        (self.beside.is_empty() || self.opposite.is_empty()).then(|| self.cells())
    }

    /// What those on one side must make if the cell takes this digit.
    fn need(&self, digit: Digit) -> i32 {
        match self.opposite.is_empty() {
            true => self.amount - digit.value(),
            false => digit.value() - self.amount,
        }
    }
}

fn numbers(numbers: impl Iterator<Item = i32>) -> Vec<Message> {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_unstable();
    numbers
        .iter()
        .map(|it| Message::verbatim(it.to_string()))
        .collect()
}
