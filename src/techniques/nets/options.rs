//! The board as 324 premises with their remaining options, for following many suppositions fast.

use crate::board::{Candidate, Cell, Digit, Grid, House};
use crate::step::Premise;
use crate::techniques::combinations::members;

/// A cell, or a digit in a house: something that needs exactly one true candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Need(u16);

const NEEDS: usize = 81 + 27 * 9;
/// Set beside a need's options once it is met or left out, so that it never looks forced or empty.
const IGNORED: u16 = 0b11 << 14;

/// The candidate for each option of each need.
static CANDIDATES: [[Candidate; 9]; NEEDS] = {
    let mut table = [[Candidate::new(Cell::from_index(0), Digit::from_index(0)); 9]; NEEDS];
    let mut n = 0;
    while n < NEEDS * 9 {
        let (need, option) = (n / 9, n % 9);
        table[need][option] = if need < 81 {
            Candidate::new(Cell::from_index(need), Digit::from_index(option))
        } else {
            Candidate::new(
                House::from_index((need - 81) / 9).members()[option],
                Digit::from_index(need % 9),
            )
        };
        n += 1;
    }
    table
};

/// The four needs of each candidate, with its bit in each.
static MEMBERSHIPS: [[(Need, u16); 4]; 729] = {
    let mut table = [[(Need(0), 0); 4]; 729];
    let mut n = 0;
    while n < NEEDS * 9 {
        let (need, option) = (n / 9, n % 9);
        table[CANDIDATES[need][option].index()][need / 81] = (Need(need as u16), 1 << option);
        n += 1;
    }
    table
};

impl Need {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NEEDS as u16).map(Self)
    }

    pub fn of(candidate: Candidate) -> impl Iterator<Item = Self> {
        MEMBERSHIPS[candidate.index()].iter().map(|&(need, _)| need)
    }

    pub fn named_by(premise: &Premise) -> Option<Self> {
        match premise {
            Premise::Cell(cell) => Some(Self(cell.index() as u16)),
            Premise::House(house, digit) => {
                Some(Self((81 + house.index() * 9 + digit.index()) as u16))
            }
            Premise::Deadly(_) => None,
        }
    }

    pub fn is_cell(self) -> bool {
        self.0 < 81
    }

    pub fn premise(self) -> Premise {
        match self.index().checked_sub(81) {
            None => Premise::Cell(Cell::from_index(self.index())),
            Some(rest) => Premise::House(House::from_index(rest / 9), Digit::from_index(rest % 9)),
        }
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn candidates(self, mut mask: u16) -> impl Iterator<Item = Candidate> + Clone {
        mask &= !IGNORED;
        std::iter::from_fn(move || {
            let option = CANDIDATES[self.index()].get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(*option)
        })
    }
}

/// For each need, a mask of the options that are still possible.
#[derive(Clone, Copy)]
pub struct OpenNeeds([u16; NEEDS]);

impl OpenNeeds {
    pub fn of(grid: &Grid) -> Self {
        let mut options = Self([0; NEEDS]);
        for candidate in grid.all_candidates().iter() {
            options.add(candidate);
        }
        grid.all_placed()
            .iter()
            .for_each(|placed| options.meet(placed));
        options
    }

    /// Only these needs, and of the other needs only the options that they share with these.
    pub fn using_only(&self, needs: impl IntoIterator<Item = Need> + Clone) -> Self {
        let mut options = Self([IGNORED; NEEDS]);
        for need in needs.clone() {
            self.left(need).for_each(|option| options.add(option));
        }
        for need in needs {
            options.0[need.index()] = self.0[need.index()];
        }
        options
    }

    fn add(&mut self, candidate: Candidate) {
        for (need, bit) in MEMBERSHIPS[candidate.index()] {
            self.0[need.index()] |= bit;
        }
    }

    pub fn left(&self, need: Need) -> impl Iterator<Item = Candidate> + Clone + use<> {
        need.candidates(self.0[need.index()])
    }

    /// How many options an unmet need has; none if it is met or left out.
    pub fn count(&self, need: Need) -> Option<usize> {
        let mask = self.0[need.index()];
        (mask & IGNORED == 0).then(|| members(mask))
    }

    /// The options that `self` has for a need and `later` has not.
    pub fn lost(&self, later: &Self, need: Need) -> impl Iterator<Item = Candidate> + use<> {
        need.candidates(self.0[need.index()] & !later.0[need.index()])
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.0[candidate.cell.index()] >> candidate.digit.index() & 1 == 1
    }

    /// Whether the candidate is possible and could still meet some need.
    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.has(candidate) && Need::of(candidate).any(|need| self.count(need).is_some())
    }

    pub fn open_candidates(&self) -> impl Iterator<Item = Candidate> {
        Need::all()
            .take(81)
            .flat_map(|cell| self.left(cell))
            .filter(|&candidate| self.is_open(candidate))
    }

    /// In how many needs the candidate is one of just two options.
    pub fn strong_links(&self, candidate: Candidate) -> usize {
        Need::of(candidate)
            .filter(|&need| self.count(need) == Some(2))
            .count()
    }

    fn meet(&mut self, candidate: Candidate) {
        Need::of(candidate).for_each(|need| self.0[need.index()] |= IGNORED);
    }

    /// Makes a candidate true, and has `remove` take away each rival.
    #[inline]
    pub fn place(&mut self, candidate: Candidate, mut remove: impl FnMut(&mut Self, Candidate)) {
        self.meet(candidate);
        for &(need, bit) in &MEMBERSHIPS[candidate.index()] {
            need.candidates(self.0[need.index()] & !bit)
                .for_each(|rival| remove(self, rival));
        }
    }

    /// Takes a candidate away. The answer has each of its needs, and whether that is left with one
    /// option or none.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) -> [(Need, bool); 4] {
        MEMBERSHIPS[candidate.index()].map(|(need, bit)| {
            let mask = &mut self.0[need.index()];
            *mask &= !bit;
            (need, *mask & mask.wrapping_sub(1) == 0)
        })
    }

    /// Supposes a candidate and follows the singles, keeping no reasons. The answer is how many
    /// candidates that makes true, each shown to `visit`, or none at a dead end.
    pub fn follow(
        mut self,
        supposed: Candidate,
        mut visit: impl FnMut(Candidate),
    ) -> Option<usize> {
        // A need is queued when it has one option and again when it has none.
        let mut queue = [Need(0); 2 * NEEDS + 1];
        let (mut head, mut tail, mut placed) = (0, 0, 0);
        let mut next = Some(supposed);
        while let Some(candidate) = next.take() {
            visit(candidate);
            placed += 1;
            self.place(candidate, |options, rival| {
                for (need, is_tight) in options.remove(rival) {
                    queue[tail] = need;
                    tail += usize::from(is_tight);
                }
            });
            while next.is_none() && head < tail {
                let need = queue[head];
                head += 1;
                if self.0[need.index()] & IGNORED == 0 {
                    next = Some(self.left(need).next()?);
                }
            }
        }
        Some(placed)
    }

    /// Visits each candidate from which singles lead to a dead end, with how many it took.
    pub fn each_doomed(&self, mut visit: impl FnMut(Candidate, usize)) {
        // What a harmless supposition makes true is harmless too.
        let mut harmless = [false; 729];
        let mut made_true = Vec::with_capacity(81);
        for candidate in self.open_candidates() {
            if !harmless[candidate.index()] {
                made_true.clear();
                match self.follow(candidate, |placed| made_true.push(placed)) {
                    Some(_) => made_true
                        .iter()
                        .for_each(|placed| harmless[placed.index()] = true),
                    None => visit(candidate, made_true.len()),
                }
            }
        }
    }
}
