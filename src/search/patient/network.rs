//! The houses and primitives of the rules, and all that follows from them without a guess.

use super::Options;
use super::implied_sums::implied_sums;
use super::primitive::Primitive;
use crate::board::{Cell, CellSet, DigitSet, House, HouseSet, Rules};

/// The primitives that are due fit in one mask. If there are more, those this far apart share a bit.
const SLOTS: usize = u128::BITS as usize;

/// The error has the cells of the rule that is broken.
pub type Narrowed = Result<(), CellSet>;

pub struct Network<'a> {
    pub rules: &'a Rules,
    /// For each cell, those that cannot have its digit.
    pub peers: [CellSet; 81],
    /// The smallest first.
    pub primitives: Vec<Primitive<'a>>,
    /// The cells in which it matters which digit is which.
    pub constrained: CellSet,
    watchers: [Watchers; 81],
}

/// What is to be looked at when a cell changes.
#[derive(Clone, Copy, Default)]
struct Watchers {
    houses: HouseSet,
    slots: u128,
}

impl<'a> Network<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let sums = [rules.sums(), &implied_sums(rules)].concat().into_iter();
        let relations = rules.relations().iter();
        let mut primitives = Vec::from_iter(
            sums.map(|it| Primitive::sum(it, rules))
                .chain(relations.map(|it| Primitive::relation(it, rules))),
        );
        primitives.sort_by_key(|it| it.cells.len());
        let mut watchers = Cell::table(|cell| Watchers {
            houses: cell.houses(rules),
            slots: 0,
        });
        for (place, primitive) in primitives.iter().enumerate() {
            // Sums that do not add up leave one with no cells, which must be looked at too.
            let cells = Some(primitive.cells).filter(|it| !it.is_empty());
            for cell in cells.unwrap_or(rules.cells()) {
                watchers[cell.index()].slots |= 1 << (place % SLOTS);
            }
        }
        Self {
            rules,
            peers: Cell::table(|cell| cell.peers(rules)),
            constrained: primitives.iter().map(|it| it.cells).collect(),
            primitives,
            watchers,
        }
    }

    /// Narrows the options until nothing changes. Each look at a house or a primitive adds one to the work.
    ///
    /// Primitives come before houses, as they find a dead end sooner. They take turns, so that the
    /// small ones do not go over the same ground while a larger one has news.
    #[inline(always)]
    pub fn narrow(&self, now: &mut Options, work: &mut u64) -> Narrowed {
        let (mut due, mut slot) = (Watchers::default(), 0);
        self.spread(now, &mut due, 0)?;
        loop {
            if due.slots != 0 {
                let later = due.slots & !0 << slot;
                slot = if later != 0 { later } else { due.slots }.trailing_zeros() as usize;
                due.slots ^= 1 << slot;
                for primitive in self.primitives[slot..].iter().step_by(SLOTS) {
                    *work += primitive.work;
                    primitive.narrow(now, &self.peers)?;
                    self.spread(now, &mut due, 1 << slot)?;
                }
            } else if let Some(house) = due.houses.first() {
                due.houses = due.houses.without_first();
                *work += 1;
                self.fill(now, house)?;
                self.spread(now, &mut due, 0)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Tells the watchers of the changed cells, and clears each cell's last option from its peers. The
    /// slot that made the changes seldom has more to add, so it hears only of cells that are settled.
    #[inline(always)]
    fn spread(&self, now: &mut Options, due: &mut Watchers, own_slot: u128) -> Narrowed {
        while let Some(cell) = now.changed.first() {
            now.changed = now.changed.without_first();
            let (watchers, digits) = (self.watchers[cell.index()], now.digits(cell));
            due.houses |= watchers.houses;
            due.slots |= watchers.slots & !own_slot;
            if digits.without_first().is_empty() {
                due.slots |= watchers.slots;
                now.unsettled.remove(cell);
                let digit = digits.first().ok_or(CellSet::of(cell))?;
                now.clear(digit, self.peers[cell.index()]);
            }
        }
        Ok(())
    }

    /// Places the digits that have one place left in the house.
    #[inline(always)]
    fn fill(&self, now: &mut Options, house: House) -> Narrowed {
        let (rules, [mut once, mut twice, mut placed]) = (self.rules, [DigitSet::EMPTY; 3]);
        for &cell in &house.members(rules)[..rules.size().get()] {
            let digits = now.digits(cell);
            twice |= once & digits;
            once |= digits;
            if digits.without_first().is_empty() {
                placed |= digits;
            }
        }
        let open = house.cells(rules) & now.unsettled;
        if once != rules.digits() {
            return Err(open);
        }
        for digit in once - twice - placed {
            let cell = (now.places(digit) & open).first().ok_or(open)?;
            now.keep(cell, DigitSet::of(digit));
        }
        Ok(())
    }
}
